"""MPD, the Music Player Daemon: a player, and the library in which "play the Beatles" is looked up."""

import time
from collections.abc import Iterator, Sequence
from contextlib import contextmanager, suppress
from pathlib import PurePosixPath
from typing import Any

import mpd

from wakeful.daemon.skills.media.player import TIMEOUT_S, Control, Player, PlayerError, State, Status, UnreachableError

MAX_QUEUED_SONGS = 2_000  # of a whole library. MPD's queue holds 16,384 by default
STREAM_WAIT_S = 10.0  # for a station's first sound
_POLL_S = 0.05
_LISTING_TIMEOUT_S = 15.0
_STATES: dict[object, State] = {"play": "playing", "pause": "paused"}
_TAGS = {"artist": ("artist", "albumartist"), "album": ("album",), "song": ("title",), "genre": ("genre",)}


class QueueFullError(PlayerError):
    spoken = "Sorry, that is more than MPD's queue can hold."


def _text(tag: object) -> str:
    """A tag that a file has twice comes as a list."""
    return ", ".join(tag) if isinstance(tag, list) else str(tag or "")


class MpdPlayer(Player):
    name = "MPD"

    def __init__(self, client: Any) -> None:
        self._client = client
        status, song = self._ask("status"), self._ask("currentsong")
        volume, file = int(status.get("volume", -1)), _text(song.get("file"))
        refuses: set[Control] = set() if "nextsong" in status else {"next"}
        if status.get("playlistlength") == "0":
            refuses |= {"play", "previous"}
        self.status = Status(
            _STATES.get(status.get("state"), "stopped"),
            title=_text(song.get("title")) or ("" if "://" in file else PurePosixPath(file).stem),
            artist=_text(song.get("artist")),
            album=_text(song.get("album")),
            station=_text(song.get("name")),
            url=file,
            volume=volume / 100 if volume >= 0 else None,
            refuses=frozenset(refuses),
        )

    def _ask(self, command: str, *arguments: object) -> Any:
        """The client library quotes each argument. They are MPD's own names or the config's, never heard text."""
        try:
            return getattr(self._client, command)(*arguments)
        except mpd.CommandError as error:
            if error.errno == mpd.FailureResponseCode.PLAYLIST_MAX:
                raise QueueFullError("MPD's queue is too short. Raise `max_playlist_length` in mpd.conf.") from None
            is_denied = error.errno in (mpd.FailureResponseCode.PERMISSION, mpd.FailureResponseCode.PASSWORD)
            fix = "Check `skills.media.mpd_password`." if is_denied else "See MPD's log."
            code = error.errno.name.lower() if error.errno else "no reason"
            raise PlayerError(f"MPD refused `{command}` ({code}). {fix}") from None
        except (mpd.MPDError, OSError):
            raise UnreachableError("MPD stopped answering. Check that it is running.") from None

    def control(self, control: Control) -> None:
        if control == "pause":
            self._ask("pause", 1)
        elif self.status.state == "stopped" or control == "play":
            self._ask("play")
        if control in ("next", "previous"):
            self._ask(control)

    def set_volume(self, volume: float) -> None:
        self._ask("setvol", round(100 * volume))

    def names(self, kind: str) -> list[str]:
        """The names of the library's artists, albums, songs, genres or playlists."""
        if kind == "playlist":
            with suppress(PlayerError):  # MPD may have no folder for playlists
                return [one["playlist"] for one in self._ask("listplaylists")]
            return []
        found = (one[tag] for tag in _TAGS[kind] for one in self._ask("list", tag))
        return [*dict.fromkeys(filter(None, map(_text, found)))]

    def songs(self, kind: str, name: str) -> list[dict[str, Any]]:
        return [song for tag in _TAGS[kind] for song in self._ask("find", tag, name)]

    def _length(self) -> int:
        return int(self._ask("status")["playlistlength"])

    def _cut_queue(self, length: int) -> None:
        if self._length() > length:
            self._ask("delete", (length,))

    def _go_back(self, before: dict[str, str]) -> None:
        """Returns to the song, the moment and the state of an earlier status, unless MPD is still there."""
        now = self._ask("status")
        if all(now.get(key) == before.get(key) for key in ("songid", "state")):
            return
        self._ask("stop")
        if "song" in before:
            self._ask("play", before["song"])
            if "duration" in before:  # a live stream has none
                with suppress(PlayerError):
                    self._ask("seekcur", before.get("elapsed", 0))
            if before["state"] != "play":
                self._ask(*(("pause", 1) if before["state"] == "pause" else ("stop",)))

    @contextmanager
    def _replacing_queue(self, command: str, sources: Sequence[str]) -> Iterator[int]:
        """Queues the sources behind the old songs, and gives the place of the first.

        The old songs go if the block ends well. After any failure, MPD is put back as it was.
        """
        before = self._ask("status")
        old_length = int(before["playlistlength"])
        taken_out: list[str] = []

        def append() -> None:
            for source in sources:
                self._ask(command, source)

        try:
            try:
                append()
            except QueueFullError:  # the new songs may still fit by themselves
                taken_out = [song["file"] for song in self._ask("playlistinfo")[:old_length]]
                old_length = 0
                self._ask("clear")
                append()
            if self._length() == old_length:
                raise PlayerError("MPD found nothing to play there. Update its database with `mpc update`.")
            yield old_length
        except PlayerError:
            with suppress(PlayerError):  # the first fault is the one to report
                self._cut_queue(old_length)
                for file in taken_out:
                    with suppress(PlayerError):
                        self._ask("add", file)
                self._go_back(before)
            raise
        if old_length:
            self._ask("delete", (0, old_length))

    def play_files(self, files: Sequence[str], is_in_order: bool) -> None:
        """Replaces the queue with these files, and plays them. With `is_in_order`, MPD's random mode is turned off."""
        with self._replacing_queue("add", files[:MAX_QUEUED_SONGS]) as first:
            if is_in_order:
                self._ask("random", 0)
            self._ask("play", first)

    def play_playlist(self, name: str, is_shuffled: bool) -> None:
        with self._replacing_queue("load", [name]) as first:
            if is_shuffled:
                self._ask("shuffle", (first,))
            self._ask("play", first)

    def all_files(self) -> list[str]:
        return [one["file"] for one in self._ask("list", "file")]

    def _sounds(self, place: int, deadline_s: float) -> bool:
        """MPD opens a stream after it has answered, and goes on to another song if that fails."""
        with suppress(PlayerError):
            self._ask("play", place)
            while time.monotonic() < deadline_s:
                status = self._ask("status")
                if status["state"] != "play" or status.get("song") != str(place) or "error" in status:
                    break
                if "audio" in status and float(status.get("elapsed", 0)):
                    return True
                time.sleep(_POLL_S)
        self._ask("stop")
        return False

    def open_stream(self, url: str) -> None:
        """The old queue stays until the station is heard. A station's playlist may name several servers."""
        is_playlist = url.partition("?")[0].lower().endswith((".m3u", ".pls", ".xspf", ".asx"))
        with self._replacing_queue("load" if is_playlist else "add", [url]) as first:
            self._ask("stop")  # MPD freezes if it goes straight from a song to a server that never answers
            deadline_s = time.monotonic() + STREAM_WAIT_S
            if not any(self._sounds(place, deadline_s) for place in range(first, self._length())):
                raise PlayerError("It gives no sound.")


@contextmanager
def mpd_player(host: str, port: int | None, password: str | None) -> Iterator[MpdPlayer]:
    """Connects to MPD. `host` is a host's name, or the path of a socket."""
    client = mpd.MPDClient()
    client.timeout = TIMEOUT_S
    try:
        try:
            client.connect(host, port)
            if password:
                client.password(password)
        except mpd.CommandError:
            raise PlayerError("MPD refused the password. Check `skills.media.mpd_password`.") from None
        except (mpd.MPDError, OSError, ValueError) as error:
            cause = getattr(error, "strerror", None) or type(error).__name__
            raise UnreachableError(
                f"Cannot reach MPD at {host}: {cause}. Start it, or check `skills.media.mpd`."
            ) from None
        player = MpdPlayer(client)
        client.timeout = _LISTING_TIMEOUT_S
        yield player
    finally:
        client.disconnect()

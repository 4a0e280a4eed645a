"""MPD, the Music Player Daemon: a player, and the library in which "play the Beatles" is looked up."""

from collections.abc import Iterator, Sequence
from contextlib import contextmanager, suppress
from pathlib import PurePosixPath
from typing import Any

import mpd

from wakeful.daemon.skills.media.player import TIMEOUT_S, Control, PlayerError, State, Status, UnreachableError

MAX_QUEUED_SONGS = 2_000  # of a whole library. MPD's queue holds 16,384 by default
_LISTING_TIMEOUT_S = 15.0
_STATES: dict[object, State] = {"play": "playing", "pause": "paused"}
_TAGS = {"artist": ("artist", "albumartist"), "album": ("album",), "song": ("title",), "genre": ("genre",)}


def _text(tag: object) -> str:
    """A tag that a file has twice comes as a list."""
    return ", ".join(tag) if isinstance(tag, list) else str(tag or "")


class MpdPlayer:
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
        """Of the library's artists, albums, songs, genres or playlists."""
        if kind == "playlist":
            with suppress(PlayerError):  # MPD may have no folder for playlists
                return [one["playlist"] for one in self._ask("listplaylists")]
            return []
        found = (one[tag] for tag in _TAGS[kind] for one in self._ask("list", tag))
        return [*dict.fromkeys(filter(None, map(_text, found)))]

    def songs(self, kind: str, name: str) -> list[dict[str, Any]]:
        return [song for tag in _TAGS[kind] for song in self._ask("find", tag, name)]

    def _replace_queue(self, command: str, sources: Sequence[str], is_shuffled: bool) -> None:
        """The old queue goes only once the new songs are in, so a failure loses nothing."""
        old_length = int(self._ask("status")["playlistlength"])
        for source in sources:
            self._ask(command, source)
        if int(self._ask("status")["playlistlength"]) == old_length:
            raise PlayerError("MPD found nothing to play there. Update its database with `mpc update`.")
        if old_length:
            self._ask("delete", (0, old_length))
        if is_shuffled:
            self._ask("shuffle")
        self._ask("play", 0)

    def play_files(self, files: Sequence[str]) -> None:
        self._replace_queue("add", files[:MAX_QUEUED_SONGS], False)

    def play_playlist(self, name: str, is_shuffled: bool) -> None:
        self._replace_queue("load", [name], is_shuffled)

    def all_files(self) -> list[str]:
        return [one["file"] for one in self._ask("list", "file")]

    def can_open(self, url: str) -> bool:
        return True

    def open_stream(self, url: str) -> None:
        is_playlist = url.partition("?")[0].lower().endswith((".m3u", ".pls", ".xspf", ".asx"))
        self._replace_queue("load" if is_playlist else "add", [url], False)

    def stream_error(self) -> str:
        """MPD opens a stream after it has answered, so a dead one shows only here."""
        return _text(self._ask("status").get("error"))

    def is_sounding(self) -> bool:
        return "audio" in self._ask("status")


@contextmanager
def mpd_player(host: str, port: int | None, password: str | None) -> Iterator[MpdPlayer]:
    """`host` is a host's name, or the path of a socket."""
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

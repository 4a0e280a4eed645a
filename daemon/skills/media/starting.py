"""Starts a station or music from the library, and pauses whatever else was playing."""

import random
from collections.abc import Sequence
from contextlib import suppress
from typing import TYPE_CHECKING

from wakeful.daemon.skills.media.library import Choice
from wakeful.daemon.skills.media.player import Player, PlayerError, UnreachableError
from wakeful.daemon.skills.media.players import Players
from wakeful.daemon.wording import Wording

if TYPE_CHECKING:
    from wakeful.daemon.skills.media.mpd_player import MpdPlayer


class StationError(PlayerError):
    spoken = "Sorry, I can't reach that station."


def _pause(others: Sequence[Player]) -> None:
    for player in others:
        if player.status.state == "playing":
            with suppress(PlayerError):
                player.control("pause")


def play_station(players: Players, name: str) -> str:
    url = players.settings.stations[name]
    with players.on_the_bus() as others:
        if players.mpd:
            with players.library() as mpd:
                try:
                    mpd.open_stream(url)
                except UnreachableError:
                    raise
                except PlayerError as error:
                    fix = "Check its address in `skills.media.stations`."
                    raise StationError(f"MPD cannot play the station {name}. {error} {fix}") from None
        elif able := [player for player in others if player.can_open(url)]:
            others.remove(able[0])
            able[0].open_stream(url)
        else:
            return "To play a station, start a player such as VLC, or set skills, media, mpd in my config."
        _pause(others)
    return Wording("Playing {name}.", name=name)


def play_choice(players: Players, mpd: "MpdPlayer", choice: Choice, shuffles: bool) -> str:
    if choice.kind == "playlist":
        mpd.play_playlist(choice.name, shuffles)
    else:
        is_shuffled = shuffles or choice.kind not in ("album", "song")
        files = random.sample(choice.files, len(choice.files)) if is_shuffled else choice.files
        mpd.play_files(files, is_in_order=choice.kind == "album" and not is_shuffled)
    with players.on_the_bus() as others:
        _pause(others)
    if choice.artist:
        return Wording("Playing {name} by {artist}.", name=choice.name, artist=choice.artist)
    return Wording("Playing {name}.", name=choice.name) if choice.name else "Playing your music."

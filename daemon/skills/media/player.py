"""What Wakeful needs of a music player, whichever protocol reaches it."""

from dataclasses import dataclass
from typing import Literal, Protocol

from wakeful.errors import ActionError

TIMEOUT_S = 2.0  # for each answer from a player

State = Literal["playing", "paused", "stopped"]
Control = Literal["pause", "play", "next", "previous"]


class PlayerError(ActionError):
    """A player cannot be reached, or did not do what it was asked."""

    spoken = "Sorry, the player didn't do that."


class UnreachableError(PlayerError):
    spoken = "Sorry, I can't reach the music player."


@dataclass(frozen=True)
class Status:
    state: State
    title: str = ""
    artist: str = ""
    album: str = ""
    station: str = ""
    url: str = ""
    volume: float | None = None  # from 0 to 1, or None where the player has no volume of its own
    refuses: frozenset[Control] = frozenset()  # what it says that it cannot do now


class Player(Protocol):
    name: str
    status: Status  # as it was when the player was found

    def control(self, control: Control) -> None: ...
    def set_volume(self, volume: float) -> None: ...
    def can_open(self, url: str) -> bool: ...
    def open_stream(self, url: str) -> None: ...

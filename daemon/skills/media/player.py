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
    has_volume_keys: bool = False  # it goes up and down by steps of its own, as by a remote control
    refuses: frozenset[Control] = frozenset()  # what it says that it cannot do now


class Player(Protocol):
    name: str
    status: Status  # as it was when the player was found
    is_local: bool = True  # it plays on this machine

    def control(self, control: Control) -> None: ...
    def set_volume(self, volume: float) -> None: ...

    def press_volume_key(self, is_up: bool) -> None:
        """Turns the volume one step up or down. Only a player that `has_volume_keys` can."""
        raise PlayerError(f"The player {self.name} has no volume keys. Use its own controls.")

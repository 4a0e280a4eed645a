"""What the skills of all rooms have in common. Without `rooms` in the config, the house has one room with no name."""

from collections.abc import Callable
from typing import TYPE_CHECKING, Any, TypeVar

from wakeful.rooms_config import room_key

if TYPE_CHECKING:
    from wakeful.daemon.skills.interface import RoomContext, Skill

Shared = TypeVar("Shared")
EVERY_ROOM = "*"  # as the room of a timer or reminder


class House:
    def __init__(self) -> None:
        self.rooms: dict[str | None, RoomContext] = {}
        self.original: str | None = None  # the room that took over what was set before there were rooms
        # By room, the skills whose ring must sound in the other rooms too, as when their own cannot be reached.
        self.stray_rings: dict[str | None, list[Skill]] = {}
        self._shared: dict[str, Any] = {}

    @property
    def names(self) -> list[str]:
        return [name for name in self.rooms if name]

    def shared(self, key: str, make: Callable[[], Shared]) -> Shared:
        """The one object under that key. It outlasts a reload."""
        if key not in self._shared:
            self._shared[key] = make()
        found: Shared = self._shared[key]
        return found

    def find(self, name: str | None) -> str | None:
        """The present name of the room that something was set for. None if there is no such room."""
        name = name or self.original
        if name in self.rooms or not name:
            return name
        return next((one for one in self.names if room_key(one) == room_key(name)), None)

    def keeper(self, name: str | None) -> str | None:
        """The room whose skill rings it. The first room keeps what belongs to no single room."""
        return self.find(name) or next(iter(self.rooms))

    def is_saying(self, phrase: str, but: "RoomContext | None") -> bool:
        """Whether a room's loudspeaker is speaking these words, as in an announcement. They must wake no room."""
        speaking = (room for room in self.rooms.values() if room is not but and room.is_speaking())
        return bool(phrase) and any(room_key(phrase) in room_key(room.last_reply.replace(",", "")) for room in speaking)

    def rings_lent_to(self, name: str | None) -> "list[Skill]":
        """The other rooms' skills whose ring this room must sound, and may stop."""
        return [skill for other, some in self.stray_rings.items() if other != name for skill in some]

    def remove(self, name: str | None) -> None:
        del self.rooms[name]
        self.stray_rings.pop(name, None)

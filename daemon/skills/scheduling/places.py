"""The rooms of timers, alarms and reminders: which room a request names, and how a reply names one."""

from collections.abc import Callable, Iterable, Sequence
from typing import TypeVar

from wakeful.daemon.skills.house import EVERY_ROOM
from wakeful.daemon.skills.interface import Command, RoomContext
from wakeful.daemon.wording import Listed, Wording
from wakeful.rooms_config import room_key

Item = TypeVar("Item")


def the_rooms(names: Iterable[str]) -> Listed:
    """A name such as "Tom's Room" takes no article."""
    return Listed([name if "'s " in room_key(name) else Wording("the {room}", room=name) for name in names])


class Places:
    """The house's rooms as one room sees them.

    It is given rooms as they were saved, which may since have left the config.
    """

    def __init__(self, room: RoomContext) -> None:
        self._name, self._house = room.name, room.house

    def called(self, words: object) -> str | None:
        """The room that these words are the name of, as in "the bedroom alarm"."""
        return self._house.find(str(words)) if words and self._name else None

    def named_in(self, command: Command) -> str | None:
        """A room's name, or `EVERY_ROOM`. A follow-up such as "and another at eight" keeps the room."""
        is_like_the_last = command.previous and (command.has("another") or command.has("correction"))
        slots = (command.previous.slots if command.previous and is_like_the_last else {}) | command.slots
        return EVERY_ROOM if slots.get("room") == EVERY_ROOM else self.called(slots.get("room"))

    def is_in(self, saved: str | None, name: str | None) -> bool:
        return EVERY_ROOM in (saved, name) or self._house.find(saved) == name

    def within(self, name: str, items: Sequence[Item], room_of: Callable[[Item], str | None]) -> list[Item]:
        """Those of that room. What is for every room counts only if it has none of its own."""
        found = [item for item in items if self.is_in(room_of(item), name)]
        return found if name == EVERY_ROOM else [item for item in found if room_of(item) != EVERY_ROOM] or found

    def is_here(self, saved: str | None) -> bool:
        return not self._name or self.is_in(saved, self._name)

    def is_kept_here(self, saved: str | None) -> bool:
        """Whether it is this room's skill that rings it."""
        return self._house.keeper(saved) == self._name

    def is_for_all(self, saved: str | None) -> bool:
        """What has lost its room rings everywhere too."""
        return bool(self._name) and not self._house.find(saved)

    def nearest(self, items: Sequence[Item], room_of: Callable[[Item], str | None]) -> list[Item]:
        """The items in this room, or all if it has none."""
        return [item for item in items if self.is_here(room_of(item))] or [*items]

    def placed(self, wording: Item, saved: str | None) -> Item | Wording:
        """The wording with its room added, if that is another."""
        if self._name and saved == EVERY_ROOM:
            return Wording("{what} in every room", what=wording)
        name = self._house.find(saved) or saved or self._house.original
        return (
            Wording("{what} in {room}", what=wording, room=the_rooms([name]))
            if name and not self.is_here(saved)
            else wording
        )

    def field(self, saved: str | None) -> dict[str, str | None]:
        """The `room` field for a row of `show` or `status`."""
        return {"room": self._house.find(saved) or saved or self._house.original} if self._name else {}

    def lost_rooms(self, kind: str, saved: Iterable[str | None]) -> str | None:
        """The message of a `trouble` event, if any of them has lost its room."""
        lost = (one or self._house.original for one in saved if one != EVERY_ROOM and not self._house.find(one))
        if not (self._name and (names := ", ".join(map(repr, dict.fromkeys(lost))))):
            return None
        fix = f"`wakeful show {kind}` lists them. Set them again for a room, or put that room back."
        return (
            f"There are {kind} for {names}, which the config's rooms lack. They are kept, and ring in every room. {fix}"
        )

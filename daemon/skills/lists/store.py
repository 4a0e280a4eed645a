"""What the skill needs of a list, whether it is kept in a file or in Home Assistant."""

from collections.abc import Sequence
from dataclasses import dataclass
from typing import Protocol


@dataclass(frozen=True)
class Item:
    text: str
    uid: str  # tells it from the other items of its list, until the list is next changed


class StoredList(Protocol):
    """One list in one store. Each method raises a `WakefulError` unless it did all that it was asked."""

    name: str
    aliases: Sequence[str] = ()

    def items(self) -> list[Item]:
        """The items that are not ticked off."""

    def add(self, text: str) -> None: ...

    def remove(self, items: Sequence[Item], is_done: bool = False) -> None:
        """Removes items. With `is_done`, a store may keep them as ticked off."""

    def rename(self, item: Item, text: str) -> None:
        """The new item comes first, so that a fault between the two steps loses nothing."""
        self.add(text)
        self.remove([item])


class ListStore(Protocol):
    def lists(self) -> Sequence[StoredList]: ...

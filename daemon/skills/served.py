"""The intents that `wakeful serve` may give to a client. A client has no handler for those of the other skills."""

from collections.abc import Sequence
from dataclasses import replace
from typing import Any

from hassil import Intents

from wakeful.daemon.actions.checks import slots_by_intent
from wakeful.errors import InputError
from wakeful.models.entities.items import items_in
from wakeful.models.intents.understanding import Understanding

NOT_UNDERSTOOD = "Sorry, I didn't understand that."
_TIMER_SLOTS = ("name", "hours", "minutes", "seconds")
_BUILT_IN = {
    **dict.fromkeys(("GetTime", "GetDate", "VolumeUp", "VolumeDown", "Repeat", "Stop", "Nevermind"), ()),
    **dict.fromkeys(("StartTimer", "CancelTimer", "PauseTimer", "ResumeTimer", "TimerStatus"), _TIMER_SLOTS),
    "SetVolume": ("volume",),
    "Translate": ("phrase", "language"),
}
_OF_ONE_ITEM = (
    *("AddToList", "RemoveFromList", "HassListAddItem", "HassListRemoveItem", "HassListCompleteItem"),
    *("HassShoppingListAddItem", "HassShoppingListCompleteItem"),
)


def for_each_item(command: Understanding) -> list[Understanding]:
    """A client's handler for a list takes one item, so "lemons and olive oil" makes two commands."""
    said = str(command.slots.get("item", "")) if command.intent in _OF_ONE_ITEM else ""
    if not (items := items_in(said, command.language)) or len(parts := items.pairs or items.parts) < 2:
        return [command]
    return [
        replace(command, text=command.text.replace(said, one), slots=command.slots | {"item": one}) for one in parts
    ]


class ServedIntents:
    def __init__(self, own: Sequence[Intents]) -> None:
        """`own` are the user's sentences and Home Assistant's."""
        self._own = slots_by_intent(own)

    def knows(self, command: Understanding) -> bool:
        """A slot counts too: to a handler that knows no place, "the time in Tokyo" would be the time here."""
        intent = str(command.intent)
        if command.is_learned:
            return False  # its slots are bare words, which only its skill can read
        if intent in ("GetTime", "GetDate") and intent not in self._own and command.values:
            return False  # it asks about another place or day, or for more
        if intent == "StartTimer" and intent not in self._own and command.slots.keys() <= {"name"}:
            return False  # only the timers skill can ask how long
        return any(intent in one and command.slots.keys() <= set(one[intent]) for one in (self._own, _BUILT_IN))

    def __call__(self, command: Understanding, device_id: str) -> tuple[str, dict[str, Any], str | None]:
        """The intent for a client of which nothing more is known, under Wakeful's own name for it."""
        if not self.knows(command):
            raise InputError(NOT_UNDERSTOOD)
        return str(command.intent), command.slots, None

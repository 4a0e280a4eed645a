"""Lists that take any value of one type, such as a date. To hassil they are wildcards, and their text is read after."""

from dataclasses import dataclass
from datetime import datetime
from typing import Any, Literal

from hassil.intents import WildcardSlotList

from wakeful.models.intents.understanding import slot_value
from wakeful.models.languages.interface import language

SlotType = Literal[
    "number", "quantity", "duration", "hours_minutes_seconds", "time", "date", "datetime", "when", "place",
    "sum", "conversion",
]  # fmt: skip
_LONGEST_VALUE_CHARACTERS = 120


@dataclass
class TypedSlotList(WildcardSlotList):
    type: SlotType
    language: str = "en"

    def slot_names(self, name: str) -> list[str]:
        """Those that a reference with this slot name may fill."""
        several = {"hours_minutes_seconds": ["hours", "minutes", "seconds"], "quantity": [name, f"{name}_unit"]}
        return several.get(self.type, [name])

    def read(self, name: str, text: str) -> dict[str, Any] | None:
        """The slots that the text fills, or None if it is no value of the type."""
        if len(text) > _LONGEST_VALUE_CHARACTERS:
            return None
        slots = language(self.language).read_slot(self.type, name, text, datetime.now())
        return slots and {slot: slot_value(value) for slot, value in slots.items()}

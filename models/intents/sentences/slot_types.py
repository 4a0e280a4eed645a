"""Lists that take any value of one type, such as a date. To hassil they are wildcards, and their text is read after."""

from collections.abc import Iterator
from dataclasses import dataclass
from datetime import datetime
from typing import Any, Literal

from hassil.intents import WildcardSlotList

from wakeful.models.entities.builders import Setting
from wakeful.models.entities.dates import NO_SUCH_DAY
from wakeful.models.entities.due import first_due
from wakeful.models.entities.reader import read_entities
from wakeful.models.entities.when import When
from wakeful.models.intents.understanding import slot_value

SlotType = Literal[
    "number", "quantity", "duration", "hours_minutes_seconds", "time", "date", "datetime", "when", "place",
]  # fmt: skip
_LONGEST_VALUE_CHARACTERS = 120


def _moment(slot_type: SlotType, when: When, now: datetime) -> str | None:
    """The time in ISO 8601's form, if it is one day, one time of day or one instant, as the type asks."""
    if when.recurrence or when.until or when.days == NO_SUCH_DAY:
        return None
    due = first_due(when, now, "reminder")
    if slot_type == "date":
        return when.days.first.isoformat() if when.days and when.days.first == when.days.last and not due else None
    if slot_type == "time":
        return f"{due:%H:%M}" if due and not (when.days or when.delay_s) else None
    return due.astimezone().isoformat(timespec="seconds") if due else None


@dataclass
class TypedSlotList(WildcardSlotList):
    type: SlotType
    language: str = "en"

    def slot_names(self, name: str) -> list[str]:
        """The slots that a reference with this slot name may fill."""
        several = {"hours_minutes_seconds": ["hours", "minutes", "seconds"], "quantity": [name, f"{name}_unit"]}
        return several.get(self.type, [name])

    def _values(self, name: str, text: str) -> Iterator[dict[str, Any]]:
        now = datetime.now()
        whole = read_entities(text, Setting(self.language, now.date())).whole
        match self.type:
            case "number":
                yield from ({name: float(one)} for one in whole("number"))
            case "quantity":
                for one in whole("quantity"):
                    yield {name: float(one.amount), f"{name}_unit": one.unit.removeprefix("US_")}
            case "duration":
                yield from ({name: one.seconds} for one in whole("duration"))
            case "hours_minutes_seconds":
                yield from (one.slots for one in whole("duration") if one.seconds)
            case "place":
                yield from ({name: text} for _ in whole("place"))
            case _:  # the template may hold the "at" that shows a plain number to be a time
                for when in (*whole("when"), *whole("bare_when")):
                    if value := text if self.type == "when" else _moment(self.type, when, now):
                        yield {name: value}

    def read(self, name: str, text: str) -> dict[str, Any] | None:
        """The slots that the text fills, or None if it is no value of the type."""
        slots = next(self._values(name, text), None) if len(text) <= _LONGEST_VALUE_CHARACTERS else None
        return slots and {slot: slot_value(value) for slot, value in slots.items()}

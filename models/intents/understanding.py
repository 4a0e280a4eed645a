"""What the matcher makes of one command."""

from dataclasses import dataclass, field
from typing import Any

from wakeful import events


@dataclass(frozen=True)
class Understanding:
    text: str
    intent: str | None = None  # set only where it may be acted on
    slots: dict[str, Any] = field(default_factory=dict)
    confidence: float = 0.0
    suggestion: str | None = None
    missing: tuple[str, ...] = ()
    reason: str = ""  # why it may not be acted on
    runners_up: tuple[tuple[str, float], ...] = ()
    free_text: str = ""  # all that went into wildcards
    language: str = "en"  # of the sentences that a rewording was compared with

    def event(self, input_index: int | None = None) -> events.Intent:
        confidence, missing = round(self.confidence, 3), self.missing or None
        return events.Intent(self.intent, self.slots, confidence, self.text, self.suggestion, missing, input_index)


def slot_value(value: Any) -> Any:
    """Plain types, with whole numbers as integers."""
    if isinstance(value, bool) or not isinstance(value, int | float):
        return value
    return int(value) if value == int(value) else round(float(value), 9)

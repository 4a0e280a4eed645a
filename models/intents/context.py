"""What a request's meaning may depend on, besides its words."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass, field, replace
from datetime import date
from typing import Any

from wakeful.models.intents.understanding import Understanding


@dataclass(frozen=True)
class Context:
    today: date = field(default_factory=date.today)
    zone: str = ""  # the home's time zone
    recent_slots: Mapping[str, Any] = field(default_factory=dict)  # what "it" may stand for
    previous: Understanding | None = None  # the command that was carried out last, or that a question is about
    asked: str = ""  # the slot of `previous` that the room has just asked for
    situation: Mapping[str, Sequence[str]] = field(default_factory=dict)  # what the skills report
    is_later_clause: bool = False  # `previous` is part of this same request

    def naming(self, slots: Mapping[str, Any]) -> "Context":
        return replace(self, recent_slots={**self.recent_slots, **slots})

    def after(self, command: Understanding) -> "Context":
        """The context for the next clause of the same request."""
        return replace(self.naming(command.slots), previous=command, asked="", is_later_clause=True)

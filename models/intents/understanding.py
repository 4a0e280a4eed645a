"""What the matcher makes of one command."""

import re
from collections.abc import Mapping, Sequence
from dataclasses import dataclass, field, replace
from typing import Any, NamedTuple, TypeVar

from wakeful import events

Meaning = tuple[tuple[str, tuple[tuple[str, str], ...]], ...]
Value = TypeVar("Value")


class Role(NamedTuple):
    """What some words of a request were taken for: a phrase with its values, a filler, or nothing."""

    words: str
    name: str
    values: tuple[tuple[str, Any], ...] = ()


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
    is_one_command: bool = False  # its sentence says that an "and" in its free text joins no second command
    is_verbatim: bool = False  # not even a full order to a skill ends that text, as in a message
    language: str = "en"  # of the sentences that it was compared with
    heard: float = 1.0  # the probability that its words were said
    rival: "Understanding | None" = None  # what else may have been said, where that is the doubt
    is_withheld: bool = False  # its words hold a command that must not run, so they go to no other agent
    is_learned: bool = False  # no sentence fits it, and the trained model gave its intent
    translation: str = ""  # into English, where `text` fits nothing and is in another language
    values: Mapping[str, Any] = field(default_factory=dict)  # what a skill's frame found, each in its own type
    roles: tuple[Role, ...] = ()
    unexplained: str = ""  # words that have no role, and keep it from being acted on
    previous: "Understanding | None" = None  # the command that it follows up, or whose question it answers
    is_answer: bool = False
    effect: str = ""  # as its skill declares it: "answers", "changes" or "deletes"

    def value(self, name: str, kind: type[Value]) -> Value | None:
        """A slot's value, if it has one of that type."""
        return found if isinstance(found := self.values.get(name), kind) else None

    def has(self, name: str) -> bool:
        return name in self.values

    @classmethod
    def taken_back(cls, text: str) -> "Understanding":
        return cls(text, reason="it was taken back", is_withheld=True)

    def in_doubt(self, reason: str) -> "Understanding":
        """The command as something to ask about."""
        return replace(self, intent=None, suggestion=self.intent, reason=reason, is_withheld=True)

    def accepted(self) -> "Understanding":
        """The command that was in doubt, once the user has said that it is meant."""
        sure = replace(self, intent=self.intent or self.suggestion, confidence=1.0, heard=1.0, rival=None)
        return replace(sure, suggestion=None, reason="", unexplained="", is_withheld=False, is_learned=False)

    def event(self, input_index: int | None = None) -> events.Intent:
        confidence, missing = round(self.confidence, 3), self.missing or None
        return events.Intent(self.intent, self.slots, confidence, self.text, self.suggestion, missing, input_index)


def slot_value(value: Any) -> Any:
    """A slot's value as a plain type, with whole numbers as integers."""
    if isinstance(value, bool) or not isinstance(value, int | float):
        return value
    return int(value) if value == int(value) else round(float(value), 9)


def meaning_of(commands: Sequence[Understanding]) -> Meaning:
    """What the commands would do, as a key. It is empty where they would do nothing."""
    return tuple(
        (command.intent, tuple(sorted((name, _plain(value)) for name, value in _content(command).items())))
        for command in commands
        if command.intent
    )


def _content(command: Understanding) -> Mapping[str, Any]:
    """The command's slots, with typed values where it has them, so that "at 7" and "at seven" are one meaning."""
    return command.values if command.roles else command.slots


def _plain(value: Any) -> str:
    return " ".join(re.findall(r"-?\w+", str(value).casefold()))

"""What the assistant says: English text that remembers its parts, so that it can be said in another language."""

import re
import unicodedata
from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from datetime import datetime
from typing import Self

PLACEHOLDER = re.compile(r"\{([^\W\d]\w*)\}")


class Wording(str):
    """A pattern of ours or of the config's, filled in. Only the pattern is ever translated or stored.

    A value is another `Wording`, one of the kinds below, or anything else, which is said as it is.
    """

    pattern: str
    values: Mapping[str, object]
    is_sentence = False  # it takes a capital in every language, even after other sentences

    def __new__(cls, pattern: str, /, **values: object) -> Self:
        wording = super().__new__(cls, PLACEHOLDER.sub(lambda found: str(values[found[1]]), pattern))
        wording.pattern, wording.values = pattern, values
        return wording

    def as_sentence(self) -> Self:
        """The wording with a capital letter, for a pattern that opens with other wording."""
        sentence = super().__new__(type(self), capitalized(self))
        sentence.pattern, sentence.values, sentence.is_sentence = self.pattern, self.values, True
        return sentence


class UnitName(Wording):
    """The name of a unit. Where a language has no wording of its own for it, Unicode's CLDR gives the name."""

    cldr_name: str  # such as "length-foot"
    is_one: bool

    def __new__(cls, english: str, cldr_name: str, is_one: bool) -> Self:
        name = super().__new__(cls, english)
        name.cldr_name, name.is_one = cldr_name, is_one
        return name


class Prose(str):
    """English from outside, such as a program's answer. It is translated, and never stored."""


class Versions(str):
    """A reply that the user wrote in one language or several. Its text is the English one, or else the first."""

    by_language: Mapping[str, str]

    def __new__(cls, text: str, by_language: Mapping[str, str]) -> Self:
        versions = super().__new__(cls, text)
        versions.by_language = by_language
        return versions


class Interpretation(str):
    """A phrase in the language `source` to be said in `language`, whatever language the replies have."""

    language: str
    source: str

    def __new__(cls, phrase: str, language: str, source: str = "en") -> Self:
        interpretation = super().__new__(cls, phrase)
        interpretation.language, interpretation.source = language, source
        return interpretation


@dataclass(frozen=True)
class Listed:
    parts: Sequence[object]

    def __str__(self) -> str:
        return " and ".join(filter(None, [", ".join(map(str, self.parts[:-1])), str(self.parts[-1])]))


@dataclass(frozen=True)
class Duration:
    seconds: float

    @property
    def amounts(self) -> list[tuple[int, str]]:
        minutes, seconds = divmod(max(round(self.seconds), 1), 60)
        amounts = zip((*divmod(minutes, 60), seconds), ("hour", "minute", "second"), strict=True)
        return [(amount, unit) for amount, unit in amounts if amount]

    def __str__(self) -> str:
        return str(Listed([f"{amount} {unit}{'s' * (amount != 1)}" for amount, unit in self.amounts]))


@dataclass(frozen=True)
class ClockTime:
    at: datetime

    def __str__(self) -> str:
        return f"{self.at.hour % 12 or 12}:{self.at.minute:02} {'AM' if self.at.hour < 12 else 'PM'}"


@dataclass(frozen=True)
class CalendarDate:
    at: datetime

    def __str__(self) -> str:
        day = self.at.day
        return f"{self.at:%A, %B} {day}{'th' if 11 <= day <= 13 else {1: 'st', 2: 'nd', 3: 'rd'}.get(day % 10, 'th')}"


def capitalized(text: str) -> str:
    return text[:1].upper() + text[1:]


def joined(parts: Sequence[object]) -> Wording:
    """Joins wordings with spaces between them."""
    values = {f"part{index}": part for index, part in enumerate(parts)}
    return Wording(" ".join(f"{{{name}}}" for name in values), **values)


def one_line(text: str) -> str:
    """The text with no control characters, and single spaces."""
    if not (text := " ".join(text.split())).isprintable():
        text = " ".join("".join(one for one in text if unicodedata.category(one) not in ("Cc", "Cf", "Cs")).split())
    return unicodedata.normalize("NFC", text)

"""The first stage of understanding: a text as its words, in any language, each still knowing where it was written."""

import re
import unicodedata
from collections.abc import Iterator
from dataclasses import dataclass
from functools import cache
from pathlib import Path

FOLDER = Path(__file__).parent
_SIGNS = "²³¼½¾⅐⅑⅒⅓⅔⅕⅖⅗⅘⅙⅚⅛⅜⅝⅞"  # Unicode counts them as letters, and would fold "²" into the digit 2
# Apostrophes, quotation marks and the hyphens of words only part them. Any other hyphen may be a minus.
_MINUS = r"(?<![^\W\d_])-(?=[\d.(√])|(?<![^\s\d)])-(?!\S)"
_WORD = re.compile(rf"[{_SIGNS}]|[^\W\d_{_SIGNS}]+|\d+|{_MINUS}|[^\w\s'’`´\"“”„«»¿¡\-—…]")
_SHORTEST_MODIFIER = 2


@dataclass(frozen=True, slots=True)
class Word:
    """A run of letters, a run of digits, or one other mark: "7:30pm" is four words, and "don't" is two."""

    text: str  # without case or accents
    start: int
    stop: int


def fold(text: str) -> str:
    """The text without case or accents."""
    if text.isascii():
        return text.lower().replace("`", "'")
    letters = unicodedata.normalize("NFKD", re.sub("[’`´]", "'", text).casefold())
    return "".join(letter for letter in letters if not unicodedata.combining(letter))


@cache
def _compound_heads(code: str) -> tuple[str, ...]:
    """The last parts of compounds that count as words of their own, longest first."""
    file = FOLDER / code / "compounds.txt"
    lines = file.read_text("utf-8").splitlines() if file.is_file() else []
    return tuple(sorted((line for line in lines if line and not line.startswith("#")), key=len, reverse=True))


def _parts(written: str, start: int, heads: tuple[str, ...]) -> Iterator[Word]:
    """Splits a compound. "Eiertimer" is "Eier" and "timer", where "timer" is one of the language's compound heads."""
    lowered = written.lower()
    head = next(filter(lowered.endswith, heads), "") if lowered.endswith(heads) else ""
    cut = len(written) - len(head) if head and len(written) - len(head) >= _SHORTEST_MODIFIER else 0
    if cut:
        yield from _parts(written[:cut], start, heads)
    yield Word(written if written in _SIGNS else fold(written[cut:]), start + cut, start + len(written))


def read_words(text: str, code: str) -> tuple[Word, ...]:
    """Cuts a text into words and marks. `text` must be in NFC, or an accent would split its word."""
    heads = _compound_heads(code)
    text = text.replace("−", "-").replace("–", "-")  # a minus sign and a dash
    return tuple(word for found in _WORD.finditer(text) for word in _parts(found[0], found.start(), heads))


def name_as_words(name: str) -> str:
    """An intent's or a slot's name. `TurnOn` and `turn_on` are both "turn on"."""
    return re.sub(r"(?<=[a-z])(?=[A-Z])|[_{}]", " ", name).lower().removeprefix("hass ")

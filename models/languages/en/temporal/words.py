"""A sentence in the one spelling that the readers' patterns are written for.

It is in lower case with single spaces, and numbers are digits: "Twenty-third of May, six thirty P.M." becomes
"23th of may , 6 30 pm". Every ordinal ends in "th". Each word remembers where it stood in the sentence.
"""

import re
from collections.abc import Callable, Iterator, Sequence
from dataclasses import dataclass
from typing import Generic, TypeVar

from wakeful.models.languages.en.tokens import fold

Value = TypeVar("Value", covariant=True)
Meant = TypeVar("Meant")
Rule = tuple[str, Callable[[re.Match[str]], Value | None]]

TAKEN = "#"  # stands for each letter of the words that a reader has used
END = r"(?= |$)"

_WORD = (
    r"(?i)\d{4}-\d\d-\d\d|\d{1,9}(?:,\d{3})*(?:[:./]\d{1,9}){0,2}(?:(?:st|nd|rd|th)\b)?"
    r"|(?<![^\W\d])[ap]\. ?m\b\.?|\bo['’ ]? ?clock\b|[^\W\d_]+(?:['’][^\W\d_]+)?"
    r"|[,;+½¼¾]|(?:(?<!\w)|(?<=gmt|utc))-(?=\d)"
)
_CARDINALS = (
    "zero one two three four five six seven eight nine ten eleven twelve thirteen fourteen fifteen sixteen seventeen "
    "eighteen nineteen twenty thirty forty fifty sixty seventy eighty ninety"
)
_ORDINALS = (
    "first second third fourth fifth sixth seventh eighth ninth tenth eleventh twelfth thirteenth fourteenth "
    "fifteenth sixteenth seventeenth eighteenth nineteenth twentieth thirtieth"
)
_CARDINAL = dict(zip(_CARDINALS.split(), [*range(20), *range(20, 100, 10)], strict=True))
_ORDINAL = dict(zip(_ORDINALS.split(), [*range(1, 21), 30], strict=True))
_RESPELLED = {
    ";": ",", "½": "1/2", "¼": "1/4", "¾": "3/4", "twelveth": "twelfth", "fourty": "forty", "tonite": "tonight",
    "tommorow": "tomorrow", "tomorow": "tomorrow", "tomorrows": "tomorrow's", "todays": "today's",
    "yesterdays": "yesterday's", "tonights": "tonight's", "till": "until", "til": "until", "thru": "through",
}  # fmt: skip


def _spelled(written: str) -> str:
    word = _RESPELLED.get(written) or fold(written)
    if re.fullmatch(r"[ap]\. ?m\.?|o['’ ]? ?clock", word):
        return re.sub(r"\W", "", word)
    if word[0].isdigit():
        return re.sub(r"(st|nd|rd)$", "th", word.replace(",", ""))
    return _RESPELLED.get(word, word)


def _is_the_unit(words: Sequence[str], at: int) -> bool:
    """Whether "second" is the unit of time, as in "a twenty second timer", and not an ordinal."""
    before = words[at - 1] if at else ""
    if before == "twenty":
        return "timer" in words[at + 1 : at + 4] or words[max(at - 2, 0)] in ("a", "another")
    return before in _CARDINAL or before[:1].isdigit()


def _number(words: Sequence[str], start: int) -> tuple[str, int] | None:
    """The number that is spelled out at `start`, and where it ends."""
    following = "".join(words[start + 1 : start + 2])
    if words[start] in ("oh", "o", "zero") and 0 < _CARDINAL.get(following, 0) < 10:
        is_hundreds = "".join(words[start + 2 : start + 3]) == "hundred"
        return f"0{_CARDINAL[following]}{'00' * is_hundreds}", start + 2 + is_hundreds
    total, group, stop = 0, 0, start
    room = 100  # the next part must be smaller than this: "twenty five", but not "five twenty"
    for at, word in enumerate(words[start : start + 10], start):
        if _CARDINAL.get(word, 100) < room:
            group, room = group + _CARDINAL[word], 10 if _CARDINAL[word] >= 20 else 0
        elif _ORDINAL.get(word, 100) < room and not (word == "second" and _is_the_unit(words, at)):
            number = total + group + _ORDINAL[word]
            return f"{number}{'th' * (number < 1000)}", at + 1
        elif word == "hundred" and group < 100:
            group, room = (group or 1) * 100, 100
        elif word == "thousand" and not total:
            total, group, room = (group or 1) * 1000, 0, 100
        elif word == ("a" if at == start else "and") and stop == at and room == 100:
            continue
        else:
            break
        stop = at + 1
    if stop == start:
        return None
    digits = ""
    if words[stop : stop + 1] == ["point"]:
        for word in words[stop + 1 : stop + 7]:
            if _CARDINAL.get(word, 10) > 9:
                break
            digits += str(_CARDINAL[word])
    return (f"{total + group}.{digits}", stop + 1 + len(digits)) if digits else (str(total + group), stop)


@dataclass(frozen=True)
class Found(Generic[Value]):
    value: Value
    start: int  # in `Words.text`
    stop: int


class Words:
    def __init__(self, sentence: str) -> None:
        self.sentence = sentence
        written = list(re.finditer(_WORD, sentence))
        words = [_spelled(one[0]) for one in written]
        self._spans: dict[int, tuple[int, int]] = {}  # from a word's place in `text` to its place in the sentence
        self.text, at = "", 0
        while at < len(words):
            word, stop = _number(words, at) or (words[at], at + 1)
            self.text += " " * bool(self.text)
            self._spans[len(self.text)] = (written[at].start(), written[stop - 1].end())
            self.text, at = self.text + word, stop
        self.left = self.text  # what no reader has taken yet

    def take(self, rules: Sequence[Rule[Value]]) -> list[Found[Value]]:
        """What the rules find, in the sentence's order. An earlier rule takes its words from the later ones."""
        found = []
        for pattern, read in rules:
            for match in self.matches(pattern):
                if (value := read(match)) is not None:
                    found.append(self.mark(value, *match.span()))
        return sorted(found, key=lambda one: one.start)

    def mark(self, value: Meant, start: int, stop: int) -> Found[Meant]:
        """Takes this stretch from every later reader."""
        self.left = self.left[:start] + re.sub(r"\S", TAKEN, self.left[start:stop]) + self.left[stop:]
        return Found(value, start, stop)

    def matches(self, pattern: str) -> Iterator[re.Match[str]]:
        return re.finditer(rf"(?<!\S)(?:{pattern}){END}", self.left)

    def has(self, pattern: str) -> bool:
        return any(self.matches(pattern))

    def said(self, found: Found[object]) -> str:
        return self.text[found.start : found.stop]

    def span(self, start: int, stop: int) -> tuple[int, int]:
        """Where this stretch of `text` stands in the sentence."""
        spans = [span for at, span in self._spans.items() if start <= at < stop]
        return spans[0][0], spans[-1][1]


def read_number(text: str) -> float | None:
    """The number, if the text is nothing else: "minus two point five", "3 and a half", "1,200"."""
    pattern = r"(minus |negative |- )?(\d+(?:\.\d+)?)( million)?( and a half| 1/2)?"
    if not (found := re.fullmatch(pattern, Words(text).text)):
        return None
    return (-1 if found[1] else 1) * (float(found[2]) * (1e6 if found[3] else 1) + 0.5 * bool(found[4]))

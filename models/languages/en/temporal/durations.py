"""Lengths of time: "an hour and a quarter", "five more minutes", "1 hour 30", "2.5 hrs"."""

import re
from fractions import Fraction

from wakeful.models.languages.en.temporal.words import Found, Words

_UNITS_S = {"s": 1, "m": 60, "h": 3600, "d": 86_400, "w": 604_800}
_FRACTION = r"(?:(?:a |1 )?half|(?:a |1 )?quarter|3 quarters|(?:a|1) 3th|[1-9]/[1-9])"
_AMOUNT = (
    rf"(?:\d+(?: and)? {_FRACTION}(?: of)?(?: an?)?|{_FRACTION}(?: of)?(?: an?)?|\d+(?:\.\d+)?"
    r"|(?:a )?couple(?: of)?|an?(?= (?!second))|another(?= (?!second))|1 more)"
)
_CLOCK_UNIT = r"(?:sec(?:ond)?s?|min(?:ute)?s?|h(?:ou)?rs?|(?<=\d )[hms])(?:'s)?"
_ANY_UNIT = rf"(?:{_CLOCK_UNIT}|days?|weeks?)"


def _part(unit: str) -> str:
    fraction = rf"(?: and ({_FRACTION})(?! (?:of )?(?:an? )?{unit}\b))?"
    return rf"({_AMOUNT})(?: (?:more|extra|further|additional|fewer|less))? ({unit})\b{fraction}"


def _length(unit: str) -> str:
    part = re.sub(r"\((?!\?)", "(?:", _part(unit))
    # A last number with no unit, as in "1 hour 30", counts in the next smaller unit.
    return rf"{part}(?:(?: ,)?(?: and)? {part}){{0,3}}(?:(?: and)? [0-5]?\d(?=$| (?:timer|from|please|called|for)\b))?"


LENGTH = _length(_CLOCK_UNIT)  # days and weeks are left to the reader of dates


def _amount(words: str) -> float:
    total = 0.0
    if fraction := re.search(rf"(?<![\d/]){_FRACTION}", words):
        names = {"half": 1 / 2, "quarter": 1 / 4, "quarters": 3 / 4, "3th": 1 / 3}
        total = names.get(fraction[0].split()[-1]) or float(Fraction(fraction[0]))
        words = words[: fraction.start()]
    if whole := re.match(r"[\d.]+", words):
        return total + float(whole[0])
    return total or (2 if "couple" in words else 1)


def length_s(words: str) -> float:
    """Of words that `LENGTH` matched."""
    parts = list(re.finditer(rf"(?<!\S){_part(_ANY_UNIT)}", words))
    total_s = sum((_amount(one[1]) + (_amount(one[3]) if one[3] else 0)) * _UNITS_S[one[2][0]] for one in parts)
    if rest := re.search(r"\d+", words[parts[-1].end() :]):
        total_s += int(rest[0]) * {"h": 60, "m": 1}.get(parts[-1][2][0], 0)
    return round(total_s, 3)


def take_durations(words: Words) -> list[Found[float]]:
    """Each length in seconds."""
    return words.take([(_length(_ANY_UNIT), lambda found: length_s(found[0]))])


def read_duration(text: str) -> float | None:
    """The length in seconds, if the text is nothing else."""
    words = Words(text)
    found = take_durations(words)
    return found[0].value if len(found) == 1 and re.fullmatch(r"(an? |another )?[# ]+", words.left) else None

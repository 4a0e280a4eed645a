"""Numbers and percentages, as exact fractions: "twenty-five", "-1.5", "three quarters", "a million and a half".

A `number` is any of them. A `cardinal` is whole and has no sign, and a `fraction` lies between 0 and 1.
"""

import unicodedata
from collections.abc import Iterator, Sequence
from fractions import Fraction

from wakeful.models.entities.builders import Setting, builds, finds
from wakeful.models.entities.chart import Entity
from wakeful.models.languages import numerals
from wakeful.models.languages.words import Word

_MOST_DECIMALS = 12  # that are said one at a time
_DOZEN = 12


class Slashed(Fraction):
    """A fraction that was written with a slash, and so is also a division."""


@finds
def _numerals(text: str, words: Sequence[Word], setting: Setting) -> Iterator[Entity]:
    """Finds the numbers.

    `digits` keeps a number as it was written, since "07" is an hour of the morning and "7" may not be.

    `decimals` are what may follow a spoken decimal point, with their leading zeros.
    """
    for at, word in enumerate(words):
        for stop, number in numerals.written(text, words, at, setting.code):
            yield Entity("cardinal" if number >= 0 and number.denominator == 1 else "number", at, stop, number)
        spoken = list(numerals.spoken(text, words, at, setting.code))
        for stop, number in spoken:
            yield Entity("cardinal", at, stop, number)
            if number < 1000 and (spoken[0][1] or stop == at + 1):  # "zero five" is two decimals
                yield Entity("decimals", at, stop, str(number))
        yield from (Entity("ordinal", at, *one) for one in numerals.ordinals(words, at, setting.code))
        if word.text.isdecimal():
            yield Entity("digits", at, at + 1, word.text)
            if len(word.text) <= numerals.MOST_DIGITS:
                yield Entity("decimals", at, at + 1, word.text)
        elif len(word.text) == 1 and 0 < (size := unicodedata.numeric(word.text, 0)) < 1:
            yield Entity("written_fraction", at, at + 1, Fraction(size).limit_denominator(10))


@builds("number")
def exactly(_: Setting, value: int | str | Fraction) -> Fraction:
    return Fraction(value)


@builds("number")
def negative(_: Setting, number: Fraction) -> Fraction | None:
    return -number if number > 0 else None


@builds("fraction")
def share(_: Setting, of: int, count: int = 1) -> Fraction | None:
    return Fraction(count, of) if count < of else None


@builds("written_fraction")
def slashed(_: Setting, count: int, of: int) -> Fraction | None:
    return Slashed(count, of) if count < of else None


@builds("number")
def ratio(_: Setting, count: int, of: int) -> Fraction:
    """A fraction that may exceed 1, such as "five quarters"."""
    return Fraction(count, of)


@builds("number")
def mixed(_: Setting, whole: Fraction, fraction: Fraction | str) -> Fraction | None:
    """A whole number and a fraction. In "a million and a half", the half is of the million."""
    scale = next((10**power for power in (12, 9, 6) if whole % 10**power == 0), 1)
    return whole + Fraction(fraction) * scale if whole else None


@builds("cardinal")
def compound(_: Setting, scale: int, count: Fraction = Fraction(1), rest: Fraction = Fraction(0)) -> Fraction | None:
    """What text2num does not read: "a hundred and five", "2 million 500 thousand", "three trillion"."""
    return count * scale + rest if 0 < count < scale > rest and scale != _DOZEN else None


@builds("number")
def scaled(_: Setting, scale: int, count: Fraction = Fraction(1), more: Fraction = Fraction(0)) -> Fraction | None:
    """A count of a large unit, such as "2.5 million", "half a million" or "a dozen and a half"."""
    is_dozens = scale == _DOZEN
    return (count + more) * scale if 0 < count < max(scale, 100) and (is_dozens or not more) else None


@builds("decimals")
def more_decimals(_: Setting, first: str, rest: str) -> str | None:
    return first + rest if len(first) == 1 and len(rest) < _MOST_DECIMALS else None


@builds("number")
def decimal(_: Setting, decimals: str, whole: Fraction = Fraction(0)) -> Fraction:
    return whole + Fraction(int(decimals), 10 ** len(decimals))

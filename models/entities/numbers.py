"""Numbers, as exact fractions: "twenty-five", "1.5", "three quarters", "a million and a half"."""

from collections.abc import Iterator, Sequence
from fractions import Fraction

from wakeful.models.entities.builders import Setting, builds, finds
from wakeful.models.entities.chart import Entity
from wakeful.models.languages import numerals
from wakeful.models.languages.words import Word


@finds
def _numerals(text: str, words: Sequence[Word], setting: Setting) -> Iterator[Entity]:
    """`digits` keeps a number as it was written, since "07" is an hour of the morning and "7" may not be."""
    for at, word in enumerate(words):
        yield from (Entity("number", at, *one) for one in numerals.cardinals(text, words, at, setting.code))
        yield from (Entity("ordinal", at, *one) for one in numerals.ordinals(words, at, setting.code))
        if word.text.isdecimal():
            yield Entity("digits", at, at + 1, word.text)


@builds("number")
def exactly(_: Setting, value: int | str | Fraction) -> Fraction:
    return Fraction(value)


@builds("fraction")
def share(_: Setting, of: int, count: int = 1) -> Fraction | None:
    return Fraction(count, of) if 1 <= count < of else None


@builds("number")
def mixed(_: Setting, whole: int, fraction: Fraction) -> Fraction:
    """ "Two and a half". In "a million and a half", the half is of the million."""
    scale = next((10**power for power in (9, 6) if whole % 10**power == 0), 1)
    return whole + fraction * scale


@builds("number")
def scaled(_: Setting, number: Fraction, by: int) -> Fraction | None:
    """ "2.5 million" and "three dozen"."""
    return number * by if 0 < number < 1000 else None


@builds("decimals")
def decimals(_: Setting, first: int, rest: str = "") -> str:
    """The digits after the point, which may be said one at a time."""
    return f"{first}{rest}"


@builds("number")
def decimal(_: Setting, decimals: str, whole: int = 0) -> Fraction:
    return Fraction(f"{whole}.{decimals}")

"""Whole numbers, decimals and ordinals, in digits or in words. text2num and Unicode's CLDR know the words."""

import re
from collections.abc import Iterator, Sequence
from fractions import Fraction
from functools import cache, lru_cache

from text_to_num import text2num

from wakeful.models.languages import cldr
from wakeful.models.languages.words import Word, fold

_LONGEST_WORDS, _MOST_DIGITS = 24, 30
_DECIMAL_POINT = re.compile(r"(?P<whole>[1-9]\d{0,2}(?:,\d{3})+(?!\d)|\d+)(?:\.(?P<part>\d+))?")
_DECIMAL_COMMA = re.compile(r"(?P<whole>[1-9]\d{0,2}(?:[. \xa0\u202f]\d{3})+(?!\d)|\d+)(?:[,.](?P<part>\d+))?")


def _key(said: str) -> str:
    return "".join(re.findall(r"\w+", fold(said)))


@cache
def _small_numbers(code: str) -> dict[str, int]:
    """text2num needs the accents, which people leave out, and it knows few forms of "one"."""
    return {_key(said): number for number in range(101) for said in cldr.spoken_numbers(code, number)}


@cache
def _ordinals(code: str) -> dict[str, int]:
    return {_key(said): number for number in range(1, 101) for said in cldr.ordinals(code, number)}


@lru_cache(4096)
def _cardinal(said: str, code: str) -> int | None:
    try:
        return int(text2num(said, code))
    except ValueError:
        return _small_numbers(code).get(_key(said))


def cardinals(text: str, words: Sequence[Word], at: int, code: str) -> Iterator[tuple[int, Fraction]]:
    """Each number that begins at that word, after the place of the word that follows it. The shortest comes first."""
    if words[at].text.isdecimal():
        found = (_DECIMAL_POINT if code == "en" else _DECIMAL_COMMA).match(text, words[at].start)
        if found and len(found[0]) <= _MOST_DIGITS:
            yield at + 1, Fraction(int(words[at].text))
            if (stop := sum(word.start < found.end() for word in words)) > at + 1:
                yield stop, Fraction(re.sub(r"\D", "", found["whole"]) + "." + (found["part"] or "0"))
        return
    misses = 0  # one word, such as "and", may lie within a number
    for stop in range(at + 1, min(at + _LONGEST_WORDS, len(words)) + 1):
        if misses > (stop > at + 1) or not words[stop - 1].text.isalpha():
            return
        number = _cardinal(text[words[at].start : words[stop - 1].stop].lower(), code)
        misses = misses + 1 if number is None else 0
        if number is not None:
            yield stop, Fraction(number)


def ordinals(words: Sequence[Word], at: int, code: str) -> Iterator[tuple[int, int]]:
    """The same for ordinals in words, up to the hundredth."""
    for stop in range(at + 1, min(at + 4, len(words)) + 1):
        if number := _ordinals(code).get("".join(word.text for word in words[at:stop])):
            yield stop, number

"""Whole numbers, decimals and ordinals, in digits or in words. text2num and Unicode's CLDR know the words."""

import re
from bisect import bisect_left
from collections.abc import Iterator, Sequence
from fractions import Fraction
from functools import cache, lru_cache

from text_to_num import text2num

from wakeful.models.languages import cldr
from wakeful.models.languages.words import Word, fold

MOST_DIGITS = 30
_LONGEST_WORDS = 24
_DECIMAL_POINT = re.compile(r"(?P<whole>[1-9]\d{0,2}(?:,\d{3})+(?!\d)|\d+|(?<![\w.])(?=\.\d))(?:\.(?P<part>\d+))?")
_DECIMAL_COMMA = re.compile(r"(?P<whole>[1-9]\d{0,2}(?:[. \xa0\u202f]\d{3})+(?!\d)|\d+)(?:[,.](?P<part>\d+))?")
# Spellings that text2num lacks, each with the one that it has.
_RESPELLED = {
    "de": {"eine mil": "ein mil", "funf": "fünf", "zwolf": "zwölf", "dreissig": "dreißig"},
    "es": {"veintiún": "veintiuno"},
    "it": {"centott": "centoott"},
    "nl": {"eeen": "eeën", "ieen": "ieën"},
}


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
    if said in ("o", "ciento"):  # text2num would find numbers in "o'clock" and "por ciento"
        return None
    for spelling, known in _RESPELLED.get(code, {}).items():
        said = said.replace(spelling, known)
    try:
        return int(text2num(said, code))
    except ValueError:
        return _small_numbers(code).get(_key(said))


def written(text: str, words: Sequence[Word], at: int, code: str) -> Iterator[tuple[int, Fraction]]:
    """Each number in digits that begins at that word, after the place of the word that follows it."""
    start = words[at].start
    is_negative = words[at].text == "-" and not text[start - 1 : start].isalnum()  # "10-15" has no minus 15
    found = (_DECIMAL_POINT if code == "en" else _DECIMAL_COMMA).match(text, start + is_negative)
    if found and len(found[0]) <= MOST_DIGITS:
        stop = bisect_left(words, found.end(), key=lambda word: word.start)
        if stop > at + 1 and words[at].text.isdecimal():
            yield at + 1, Fraction(int(words[at].text))
        number = Fraction(re.sub(r"\D", "", found["whole"]) + "." + (found["part"] or "0"))
        yield stop, -number if is_negative else number


def spoken(text: str, words: Sequence[Word], at: int, code: str) -> Iterator[tuple[int, Fraction]]:
    """The same for whole numbers in words. The shortest comes first."""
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

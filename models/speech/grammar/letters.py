"""Texts as sequences of letters, for a recognizer that writes and knows no phonemes.

Case, spaces and punctuation are left out. A number may be written in digits or in words.
"""

import itertools
import re
from collections.abc import Iterator
from functools import cache

from wakeful.models.languages.interface import language
from wakeful.models.phonemes import SYMBOLS

Letters = tuple[int, ...]
_FIRST_LETTER = len(SYMBOLS) + 1  # the numbers below it mean phonemes, or a wildcard
_WORD = re.compile(r"\d+|%|[^\W\d_]+(?:['’][^\W\d_]+)*")
_LETTER = re.compile(r"[^\W_]|%")
_LARGEST_NAMED, _LONGEST_NUMBER_WORDS, _MOST_DIGITS, _MOST_WAYS = 100, 4, 6, 16


def letters_of(text: str) -> Letters:
    return tuple(_FIRST_LETTER + ord(letter) for letter in _LETTER.findall(text.casefold()))


@cache
def _signs(code: str) -> dict[Letters, str]:
    """The digits or the sign that some words may be written as."""
    said_in = language(code)
    numbers = {words: str(number) for number in range(_LARGEST_NAMED + 1) for words in said_in.spoken_numbers(number)}
    return {letters_of(words): sign for words, sign in (numbers | dict.fromkeys(_percent(code), "%")).items()}


def _percent(code: str) -> list[str]:
    return [form for form, unit in language(code).units.items() if unit == "percent" and form != "%"]


def _in_words(sign: str, code: str) -> list[str]:
    if sign.isdecimal() and len(sign) <= _MOST_DIGITS:
        return [*language(code).spoken_numbers(int(sign))]
    return _percent(code) if sign == "%" else []


def stretches(text: str, code: str) -> Iterator[list[Letters]]:
    """For each word, or each number of several words, the ways to write it."""
    words, signs = _WORD.findall(text), _signs(code)
    while words:
        counts = range(min(len(words), _LONGEST_NUMBER_WORDS), 1, -1)
        count = next((count for count in counts if letters_of("".join(words[:count])) in signs), 1)
        own, words = "".join(words[:count]), words[count:]
        ways = [own, signs.get(letters_of(own), own), *_in_words(own, code)]
        yield [*dict.fromkeys(map(letters_of, ways))]


def spellings(text: str, code: str) -> list[Letters]:
    """The ways to write a word or a name."""
    ways = itertools.islice(itertools.product(*stretches(text, code)), _MOST_WAYS)
    return [letters for way in ways if (letters := sum(way, ()))]

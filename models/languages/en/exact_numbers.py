"""Reads numbers of any size out of English, without rounding: "1.5 million", "two point oh five", "three quarters"."""

import re
import unicodedata
from collections.abc import Sequence
from fractions import Fraction

MAX_DIGITS = 30  # of one written number

_WORD = re.compile(r"\d{1,3}(?:,\d{3})+(?!\d)(?:\.\d+)?|\d*\.\d+|\d+(?:st|nd|rd|th)\b|\d+|[^\W\d_]+(?:'\w+)?|\*\*|\S")
_DIGITS = re.compile(r"[0-9,]*\.?[0-9]+")
_BELOW_TWENTY = (
    "zero one two three four five six seven eight nine ten eleven twelve thirteen fourteen fifteen sixteen seventeen "
    "eighteen nineteen"
)
_TENS = "twenty thirty forty fifty sixty seventy eighty ninety"
_SMALL = {word: value for value, word in enumerate(_BELOW_TWENTY.split())} | {"nought": 0}
_SMALL |= {word: 20 + 10 * at for at, word in enumerate(_TENS.split())}
_SCALES = {"thousand": 10**3, "million": 10**6, "billion": 10**9, "trillion": 10**12}
_ORDINAL_WORDS = "first second third fourth fifth sixth seventh eighth ninth tenth eleventh twelfth"
_ORDINALS = {word: 1 + at for at, word in enumerate(_ORDINAL_WORDS.split())} | {"sixteenth": 16, "twentieth": 20}
_PARTS = {word: value for word, value in _ORDINALS.items() if value > 2} | {"half": 2, "halve": 2, "quarter": 4}

Found = tuple[Fraction, int]  # a number, and the place of the first word after it


def split_words(text: str) -> list[str]:
    """Words, numbers and signs, in lower case. A hyphen stays only where it may be a minus."""
    text = re.sub("[¼-¾⅐-⅞]", r" \g<0>", text).replace("²", " squared ").replace("³", " cubed ")
    text = unicodedata.normalize("NFKC", text).casefold().translate(str.maketrans("’⁄−–", "'/--"))
    return _WORD.findall(re.sub(r"(?<=[a-z])-(?=[a-z])|(?<=\d)-(?=[a-z]{2})", " ", text))


def _word(words: Sequence[str], at: int) -> str:
    return words[at] if at < len(words) else ""


def ordinal(word: str) -> int | None:
    return int(word[:-2]) if re.fullmatch(r"[0-9]{1,4}(st|nd|rd|th)", word) else _ORDINALS.get(word)


def _below_hundred(words: Sequence[str], at: int) -> Found | None:
    if (value := _SMALL.get(_word(words, at))) is None:
        return None
    ones = _SMALL.get(_word(words, at + 1), 0)
    return (Fraction(value + ones), at + 2) if value >= 20 and 0 < ones < 10 else (Fraction(value), at + 1)


def _group(words: Sequence[str], at: int) -> Found | None:
    """What may stand before "thousand"."""
    word = _word(words, at)
    if _DIGITS.fullmatch(word):
        found = (Fraction(word.replace(",", "")), at + 1) if len(word) <= MAX_DIGITS else None
    elif word == "a" and _word(words, at + 1) in ("hundred", "dozen", *_SCALES):
        found = Fraction(1), at + 1
    elif word in ("hundred", "dozen", *_SCALES):
        found = Fraction(1), at
    else:
        found = _below_hundred(words, at)
    if not found or _word(words, found[1]) != "hundred":
        return found
    value, at = 100 * found[0], found[1] + 1
    rest = _below_hundred(words, at + (_word(words, at) == "and"))
    return (value + rest[0], rest[1]) if rest and _word(words, rest[1]) != "hundred" else (value, at)


def _decimals(words: Sequence[str], at: int) -> Found | None:
    if _word(words, at) != "point":
        return None
    digits, at = "", at + 1
    while len(digits) < MAX_DIGITS:
        if _word(words, at) in ("oh", "o"):
            digits, at = digits + "0", at + 1
        elif re.fullmatch("[0-9]{1,30}", _word(words, at)):
            digits, at = digits + words[at], at + 1
        elif found := _below_hundred(words, at):
            digits, at = digits + str(found[0]), found[1]
        else:
            break
    return (Fraction(f"0.{digits}"), at) if digits else None


def _cardinal(words: Sequence[str], at: int) -> Found | None:
    found = _group(words, at) or _decimals(words, at + (_word(words, at) == "oh"))
    total, last_scale = Fraction(0), 10**15
    while found:
        value, at = found
        if decimals := _decimals(words, at):
            value, at = value + decimals[0], decimals[1]
        if tuple(words[at : at + 3]) == ("and", "a", "half") and _word(words, at + 3) in ("dozen", *_SCALES):
            value, at = value + Fraction(1, 2), at + 3
        if _word(words, at) == "dozen":
            return total + 12 * value, at + 1
        if not (scale := _SCALES.get(_word(words, at))):
            return total + value, at
        total, at, last_scale = total + value * scale, at + 1, scale
        found = None if _word(words, at) in _SCALES else _group(words, at + (_word(words, at) == "and"))
        if not found or found[0] * _SCALES.get(_word(words, found[1]), 1) >= last_scale:
            return total, at
    return None


def _fraction(words: Sequence[str], at: int) -> Found | None:
    """A half, two thirds, quarter."""
    count, at = (Fraction(1), at + 1) if _word(words, at) in ("a", "an") else _group(words, at) or (Fraction(0), at)
    part = _word(words, at).removesuffix("s")
    if part not in _PARTS or not (count or part in ("half", "quarter")):
        return None
    return (count or Fraction(1)) / _PARTS[part], at + 1


def written_fraction(words: Sequence[str], at: int) -> Found | None:
    """Such as 3/4."""
    found = re.fullmatch(r"([0-9]{1,3}) / ([1-9][0-9]{0,2})", " ".join(words[at : at + 3]))
    return (Fraction(int(found[1]), int(found[2])), at + 3) if found else None


def read_number(words: Sequence[str], at: int = 0) -> Found | None:
    """The number that starts at `words[at]`, with no sign. `words` come from `split_words`."""
    if fraction := _fraction(words, at):
        value, at = fraction
        scale = _word(words, at + 1) if _word(words, at) == "a" else ""  # "half a million"
        factor = (_SCALES | {"dozen": 12}).get(scale)
        return (value * factor, at + 2) if factor else fraction
    if not (found := _cardinal(words, at)):
        return None
    value, at = found
    after_and = at + (_word(words, at) == "and")
    part = written_fraction(words, after_and) or (_fraction(words, after_and) if after_and > at else None)
    return (value + part[0], part[1]) if part and part[0] < 1 and value.denominator == 1 else found

"""Numbers as they are written and said in a language, by the rules of Unicode's CLDR."""

from contextlib import suppress
from decimal import Decimal
from functools import lru_cache
from typing import TYPE_CHECKING

import regex

if TYPE_CHECKING:
    from babel import Locale
    from unicode_rbnf import RbnfEngine

DIGITS = r"(?:[0-9]{1,3}(?:[,.'\u00a0\u202f][0-9]{3}){1,4}|[0-9]{1,15})(?:[.,][0-9]{1,9})?(?![.,:]?\d)"
NUMBER = rf"(?<![\d.,:/\p{{Latin}}\p{{Cyrillic}}]){DIGITS}"  # and no part of a word, or of a chain such as 1.2.3
PLAIN_DIGITS = "0.#########"  # espeak misreads some languages' marks between thousands
# After a letter or a digit, a hyphen joins. Chinese and Japanese have no space before a sign.
_MINUS = regex.compile(
    r"(?<![[\w%°)\]/.-]--[\p{Han}\p{Hiragana}\p{Katakana}]])[-–](?=\p{Sc}?\d)|− ?(?=\p{Sc}?\d)", regex.V1
)


@lru_cache(maxsize=8)
def locale_of(language: str) -> "Locale | None":
    from babel import Locale, UnknownLocaleError

    try:
        return Locale.parse(language)
    except (UnknownLocaleError, ValueError):
        return None


@lru_cache(maxsize=8)
def _engine(language: str) -> "RbnfEngine | None":
    from unicode_rbnf import RbnfEngine

    language = "no" if language == "nb" else language
    return RbnfEngine.for_language(language) if language in RbnfEngine.get_supported_languages() else None


def in_words(number: int, language: str, rules: str = "spellout-numbering") -> str:
    """The digits themselves for a language that has no rules."""
    from unicode_rbnf.engine import RbnfError

    if engine := _engine(language):
        with suppress(RbnfError):
            return engine.format_number(number, ruleset_names=[rules]).text.replace("\xad", "")
    return str(number)


def value_of(written: str, locale: "Locale") -> Decimal:
    """A sensor writes 3.2 in any language, so the locale decides only where both readings fit, as in 1.250."""
    from babel.numbers import get_decimal_symbol

    found = regex.fullmatch(r"(.*)([.,])(\d+)", written)
    if found and found[2] not in found[1]:
        whole, mark, fraction = found.groups()
        if len(fraction) != 3 or mark == get_decimal_symbol(locale) or not regex.fullmatch(r"[1-9]\d{0,2}", whole):
            value = Decimal(regex.sub(r"\D", "", whole) + "." + fraction)
            return Decimal(int(value)) if value == int(value) else value.normalize()
    return Decimal(regex.sub(r"\D", "", written))


def with_signs(text: str, language: str) -> str:
    """espeak passes over a minus sign in most languages."""
    text = regex.sub(r"(\p{Sc})[-−](?=\d)", r"−\1", text)
    if not _MINUS.search(text):
        return text
    word = in_words(-5, language).replace(in_words(5, language), "").strip()
    return _MINUS.sub(f"{word} " if any(map(str.isalpha, word)) and not any(map(str.isdigit, word)) else "minus ", text)


def without_digits(text: str, language: str) -> str:
    """The text with its numbers spelled out, for a voice that reads letters alone."""

    def spelled(number: regex.Match[str]) -> str:
        pieces = [number[0]] if len(number[0]) <= 12 and not number[0].startswith("0") else number[0]
        return " ".join(in_words(int(piece), language) for piece in pieces)

    # CLDR words a decimal mark only together with its number, and wrongly in some languages. A pause stands for it.
    return regex.sub(r"\d+", spelled, regex.sub(r"(?<=\d)[.,](?=\d)", ", ", text))

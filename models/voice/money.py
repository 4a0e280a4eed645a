"""Sums of money such as $4.50, with the currency's name and plural from CLDR."""

from decimal import Decimal

import regex
from babel import Locale
from babel.numbers import format_decimal, get_currency_name, get_currency_precision

from wakeful.models.voice.number_words import DIGITS, NUMBER, PLAIN_DIGITS, value_of

_SIGNS = {
    "$": "USD", "€": "EUR", "£": "GBP", "¥": "JPY", "₹": "INR", "₽": "RUB", "₴": "UAH", "₩": "KRW", "₺": "TRY",
    "₪": "ILS", "₫": "VND", "zł": "PLN", "Kč": "CZK",
}  # fmt: skip
# These name their country. Other codes are left out, since some are words: "ALL", "TOP", "TRY".
_CODES = {"US$": "USD", "CA$": "CAD", "C$": "CAD", "AU$": "AUD", "A$": "AUD", "NZ$": "NZD", "R$": "BRL"} | {
    code: code
    for code in [
        "AUD",
        "BRL",
        "CAD",
        "CHF",
        "CNY",
        "CZK",
        "DKK",
        "EUR",
        "GBP",
        "HUF",
        "INR",
        "JPY",
        "MXN",
        "NOK",
        "NZD",
        "PLN",
        "RUB",
        "SEK",
        "UAH",
        "USD",
    ]
}
# A sign stands for all currencies of one name, and that name is what two of them have in common.
_NAMESAKES = {"USD": "CAD", "GBP": "EGP", "INR": "PKR", "RUB": "BYN", "KRW": "KPW", "CZK": "SKK", "TRY": "ITL"}
_ENGLISH_CENTS = {"$": ("cent", "cents"), "€": ("cent", "cents"), "£": ("penny", "pence")}
_ENGLISH_SCALES = {"k": "thousand", "K": "thousand", "m": "million", "M": "million", "bn": "billion", "B": "billion"}
_SAY_THE_DECIMAL = ("ja", "ko", "zh")  # elsewhere the cents follow the name, as in "4 Euro 50"

_CURRENCY = "|".join(map(regex.escape, sorted(_SIGNS | _CODES, key=len, reverse=True)))
_SCALE = rf"(?P<scale>{'|'.join(_ENGLISH_SCALES)}| (?:thousand|[mb]illion|trillion))\b"
_MONEY = regex.compile(
    rf"(?<!\p{{Latin}})(?P<currency>{_CURRENCY})\p{{Zs}}?(?P<number>{DIGITS})(?:{_SCALE})?"
    rf"|(?P<number>{NUMBER})\p{{Zs}}?(?P<currency>{_CURRENCY})(?![\p{{Latin}}\d])"
)


def _name(currency: str, count: Decimal, locale: Locale) -> str:
    code = "CNY" if (currency, locale.language) == ("¥", "zh") else (_SIGNS | _CODES)[currency]
    name = get_currency_name(code, count, locale)
    if currency in _SIGNS and code in _NAMESAKES:
        others = regex.findall(r"\w+", get_currency_name(_NAMESAKES[code], count, locale))
        return " ".join(word for word in regex.findall(r"\w+", name) if word in others) or name
    return name


def _in_words(found: regex.Match[str], locale: Locale) -> str:
    currency, value, scale = found["currency"], value_of(found["number"], locale), found["scale"]
    digits = format_decimal(value, PLAIN_DIGITS, locale)
    if scale:
        return f"{digits} {_ENGLISH_SCALES.get(scale, scale.strip())} {_name(currency, Decimal(1000), locale)}"
    whole, cents = divmod(value * 100, 100)
    has_cents = cents and cents == int(cents) and get_currency_precision((_SIGNS | _CODES)[currency]) == 2
    main = f"{int(whole)} {_name(currency, Decimal(int(whole)), locale)}"
    if has_cents and locale.language == "en" and (names := _ENGLISH_CENTS.get(currency[-1])):
        return f"{main} and " * bool(whole) + f"{int(cents)} {names[cents != 1]}"
    if has_cents and whole and locale.language not in _SAY_THE_DECIMAL:
        return f"{main} {int(cents)}"
    return f"{digits} {_name(currency, value, locale)}"


def with_money_names(text: str, locale: Locale) -> str:
    return _MONEY.sub(lambda found: _in_words(found, locale), text)

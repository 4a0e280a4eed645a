"""Spells out the times, dates and amounts that espeak would misread."""

import re

from wakeful.models.languages.en.numbers import spoken_numbers
from wakeful.models.voice.number_words import in_words, locale_of, with_signs

_CLOCK_TIME = re.compile(r"\b([01]?\d|2[0-3]):([0-5]\d)\b(?!:)(?: ?([APap])(?:[Mm]\b|\.[Mm]\.(?= [a-z])|\.[Mm]\b))?")
_ENGLISH_RANGE = re.compile(r"(?<![\w.,:-])([$€£]?(\d{1,3}(?:\.\d+)?))[-–](?=[$€£]?(\d{1,3}(?:\.\d+)?)(?![-:]?\d))")
_SPACED_THOUSANDS = re.compile(r"(?<![\d.,:])\d{1,3}(?:[ \u00a0\u202f]\d{3})+(?!\d)")
_GERMAN_MONTHS = "Januar|Februar|März|April|Mai|Juni|Juli|August|September|Oktober|November|Dezember"
_GERMAN_NOT_FEMININE = r"(Uhr|Prozent|Grad|Euro|Dollar|Pfund|Volt|\w*(?i:meter|gramm|liter|watt|byte|ampere))\b"
_GERMAN_DATE = re.compile(rf"\b(?:(der|den|dem|am|vom|zum) )?([1-9]|[12]\d|3[01])\. (?={_GERMAN_MONTHS})")
_FRENCH_TIME = re.compile(r"(?<![.,])\b([01]?\d|2[0-3]) ?h(?: ?([0-5]\d))?\b")


def _english_time(time: re.Match[str]) -> str:
    hour, minute = (spoken_numbers(int(part))[0] for part in time.group(1, 2))
    if time[2] == "00":
        minute = "" if time[3] else "o'clock"
    elif time[2].startswith("0"):
        minute = f"oh {minute}"
    return " ".join(filter(None, [hour, minute, time[3] and f"{time[3].upper()}-M"]))


def _german_day(date: re.Match[str]) -> str:
    ending = {None: "r", "der": ""}.get(date[1], "n")
    return f"{date[1] or ''} {in_words(int(date[2]), 'de', 'spellout-ordinal')}{ending} ".lstrip()


def _german(text: str) -> str:
    text = re.sub(r"\b(\d?\d):(\d\d) Uhr", lambda time: f"{int(time[1])} Uhr {int(time[2]) or ''}".strip(), text)
    text = re.sub(r"(?<![\d.,])\b1 (?=\w*(?i:stunde|minute|sekunde|meile|kalorie|unze)\b)", "eine ", text)
    return re.sub(rf"(?<![\d.,])\b1 (?={_GERMAN_NOT_FEMININE})", "ein ", _GERMAN_DATE.sub(_german_day, text))


def _french(text: str) -> str:
    def feminine(number: re.Match[str]) -> str:
        return in_words(int(number[0]), "fr", "spellout-cardinal-feminine")

    return re.sub(r"(?<![\d.,])\b\d{0,2}1(?= (heure|minute|seconde))|(?<=heures )\d?1\b", feminine, text)


def _english_range(found: re.Match[str]) -> str:
    return f"{found[1]} to " if float(found[2]) < float(found[3]) else found[0]


def _with_names(text: str, language: str) -> str:
    """CLDR is loaded only for a text that has digits."""
    if not (any(map(str.isdigit, text)) and (locale := locale_of(language))):
        return text
    from babel.numbers import get_group_symbol

    from wakeful.models.voice.dates import with_date_names
    from wakeful.models.voice.money import with_money_names
    from wakeful.models.voice.units import with_unit_names

    if get_group_symbol(locale).isspace():
        text = _SPACED_THOUSANDS.sub(lambda number: "".join(number[0].split()), text)
    text = with_date_names(text, locale)
    if language == "en":
        text = _ENGLISH_RANGE.sub(_english_range, text)
    return with_unit_names(with_money_names(text, locale), locale)


def written_out(text: str, language: str) -> str:
    """espeak reads 3:05 as "three zero five", $4.50 as "dollar four point five zero", and kWh as three letters."""
    if language == "fr":  # "3 h 05" is a time of day, not hours and a number
        text = _FRENCH_TIME.sub(lambda time: f"{int(time[1])} heures {int(time[2] or 0) or ''}".strip(), text)
    text = _with_names(with_signs(text, language), language)
    if language == "en":
        return _CLOCK_TIME.sub(_english_time, text)
    return _german(text) if language == "de" else _french(text) if language == "fr" else text

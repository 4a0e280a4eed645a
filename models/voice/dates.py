"""Dates such as 2027-03-09, with the month's name and the order from CLDR."""

from datetime import date

import regex
from babel import Locale
from babel.dates import format_date, get_date_format, get_month_names

from wakeful.models.voice.number_words import in_words

_NUMERIC = regex.compile(
    r"(?<![\d./-])(?:(?P<year>\d{4})(?P<mark>[-/])(?P<month>\d\d)(?P=mark)(?P<day>\d\d)"
    r"(?:[T ](?P<time>\d\d:\d\d)(?::\d\d(?:\.\d+)?)?(?P<zone>Z|[+-]00:?00)?)?"
    r"|(?P<day>\d\d?)(?P<mark>[./])(?P<month>\d\d?)(?P=mark)(?P<year>\d{4}))(?![./]?\d)"
)
_MONTHS = [*get_month_names("wide", locale="en").values()]
_MONTH = rf"(?P<month>{'|'.join(_MONTHS)}|(?:{'|'.join(name[:3] for name in _MONTHS)}|Sept)\b(?:\.(?=,? \d))?)"
_DAY = r"(?P<day>3[01]|[12]\d|0?[1-9])(?:st|nd|rd|th)?"
_YEAR = r"(?P<year>1[1-9]\d\d|20\d\d)"
_ENGLISH = regex.compile(
    rf"(?<![\w.,:-])(?:(?:{_MONTH} {_DAY}|(?P<the>[Tt]he )?{_DAY} (?:of )?(?P<late>){_MONTH})(?:,? {_YEAR})?"
    rf"|{_MONTH} {_YEAR})(?![.,:]?\d|[\w%°])"
)


def _day_in(found: regex.Match[str], locale: Locale) -> date | None:
    """The date that was matched.

    None for what is no date, and for 3/9/2027 in English, which Britain and America read differently.
    """
    year, month, day = (int(found[name]) for name in ("year", "month", "day"))
    if found["mark"] == "/" and found.start("year") > found.start("day"):
        if locale.language == "en" and max(day, month) <= 12 and day != month:
            return None
        if month > 12 or (day <= 12 and get_date_format("short", locale).pattern.startswith("M")):
            day, month = month, day
    try:
        return date(year, month, day)
    except ValueError:
        return None


def _long_form(day: date, locale: Locale) -> str:
    if locale.language == "ru":
        ordinal = in_words(day.day, "ru", "spellout-ordinal-neuter")
        year = in_words(day.year, "ru", "spellout-ordinal-masculine-genitive")
        return f"{ordinal} {format_date(day, 'MMMM', locale)} {year} года"
    if (locale.language, day.day) == ("fr", 1):
        return format_date(day, "'1er' MMMM y", locale)
    return " ".join(format_date(day, "long", locale).split())


def _english(found: regex.Match[str]) -> str:
    month = next(name for name in _MONTHS if name.startswith(found["month"][:3]))
    year = found["year"] and in_words(int(found["year"]), "en", "spellout-numbering-year")
    if not found["day"]:
        return f"{month} {year}"
    day = in_words(int(found["day"]), "en", "spellout-ordinal")
    spoken = f"{month} {day}" if found["late"] is None else f"{found['the'] or 'the '}{day} of {month}"
    return f"{spoken}, {year}" if year else spoken


def with_date_names(text: str, locale: Locale) -> str:
    def named(found: regex.Match[str]) -> str:
        if not (day := _day_in(found, locale)):
            return found[0]
        return _long_form(day, locale) + f", {found['time']}" * bool(found["time"]) + " UTC" * bool(found["zone"])

    text = _NUMERIC.sub(named, text)
    return _ENGLISH.sub(_english, text) if locale.language == "en" else text

"""Spells out the times, dates and amounts that espeak would misread."""

import re

from wakeful.models.numbers import spoken_numbers

_CLOCK_TIME = re.compile(r"\b([01]?\d|2[0-3]):([0-5]\d)\b(?!:)(?: ?([AP])M\b)?")
_GERMAN_MONTHS = "Januar|Februar|März|April|Mai|Juni|Juli|August|September|Oktober|November|Dezember"
_GERMAN_DATE = re.compile(rf"\b(?:(der|den|dem|am|vom|zum) )?([1-9]|[12]\d|3[01])\. (?={_GERMAN_MONTHS})")
_FRENCH_TIME = re.compile(r"\b([01]?\d|2[0-3]) ?h(?: ?([0-5]\d))?\b")


def _in_words(number: int, language: str, rules: str) -> str:
    from unicode_rbnf import RbnfEngine

    return RbnfEngine.for_language(language).format_number(number, ruleset_names=[rules]).text.replace("\xad", "")


def _english_time(time: re.Match[str]) -> str:
    hour, minute = (spoken_numbers(int(part))[0] for part in time.group(1, 2))
    if time[2] == "00":
        minute = "" if time[3] else "o'clock"
    elif time[2].startswith("0"):
        minute = f"oh {minute}"
    return " ".join(filter(None, [hour, minute, time[3] and f"{time[3]}-M"]))


def _german_day(date: re.Match[str]) -> str:
    ending = {None: "r", "der": ""}.get(date[1], "n")
    return f"{date[1] or ''} {_in_words(int(date[2]), 'de', 'spellout-ordinal')}{ending} ".lstrip()


def _german(text: str) -> str:
    text = re.sub(r"\b(\d?\d):(\d\d) Uhr", lambda time: f"{int(time[1])} Uhr {int(time[2]) or ''}".strip(), text)
    text = re.sub(r"(?<![\d.,])\b1 (?=Uhr|Prozent|Grad)", "ein ", _GERMAN_DATE.sub(_german_day, text))
    return re.sub(r"(?<![\d.,])\b1 (?=Stunde|Minute|Sekunde)", "eine ", text)


def _french(text: str) -> str:
    def feminine(number: re.Match[str]) -> str:
        return _in_words(int(number[0]), "fr", "spellout-cardinal-feminine")

    text = _FRENCH_TIME.sub(lambda time: f"{int(time[1])} heures {int(time[2] or 0) or ''}".strip(), text)
    return re.sub(r"(?<![\d.,])\b\d{0,2}1(?= (heure|minute|seconde))|(?<=heures )\d?1\b", feminine, text)


def written_out(text: str, language: str) -> str:
    """espeak reads 3:05 as "three zero five", and "1 Minute" as "eins Minute"."""
    if language == "en":
        return _CLOCK_TIME.sub(_english_time, text)
    return _german(text) if language == "de" else _french(text) if language == "fr" else text

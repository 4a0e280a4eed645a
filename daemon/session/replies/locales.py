"""Times, dates, lengths and lists in a language other than English, from CLDR and the language's `formats.yaml`."""

import re
from collections.abc import Sequence
from functools import cache
from typing import Literal

from babel import Locale, dates, lists, units
from pydantic import Field

from wakeful.daemon.wording import CalendarDate, ClockTime, Duration, UnitName, capitalized
from wakeful.models.languages.words import FOLDER
from wakeful.yaml_file import Section, YamlFile


class _Formats(Section):
    """CLDR has the forms of timetables, such as "09:05". These are the forms of a sentence."""

    version: Literal[1] = 1
    time: str = "short"
    whole_hour: str = ""
    date: str = "full"
    first_of_month: str = ""
    before_one_oclock: dict[str, str] = Field(default_factory=dict)


@cache
def _formats(language: str) -> _Formats:
    file = FOLDER / language / "formats.yaml"
    return YamlFile(file).validate(_Formats) if file.is_file() else _Formats()


def for_one_oclock(pattern: str, placeholder: str, language: str) -> str:
    """The words before that time in the singular: "son las {time}" becomes "es la {time}"."""
    if not (singulars := _formats(language).before_one_oclock):
        return pattern
    singulars = singulars | {capitalized(plural): capitalized(one) for plural, one in singulars.items()}
    plurals = "|".join(map(re.escape, singulars))
    return re.sub(rf"\b({plurals})(?=\{{{placeholder}\}})", lambda found: singulars[found[1]], pattern)


def listed(parts: Sequence[str], language: str) -> str:
    return lists.format_list(parts, locale=Locale.parse(language))


def unit_name(unit: UnitName, language: str) -> str:
    count = 1 if unit.is_one else 2
    return " ".join(units.format_unit(count, unit.cldr_name, locale=language).replace(str(count), "", 1).split())


def localized(value: Duration | ClockTime | CalendarDate, language: str) -> str:
    locale, formats = Locale.parse(language), _formats(language)
    if isinstance(value, Duration):
        parts = [units.format_unit(amount, f"duration-{unit}", locale=locale) for amount, unit in value.amounts]
        text = listed(parts, language)
    elif isinstance(value, ClockTime):
        text = dates.format_time(value.at, (not value.at.minute and formats.whole_hour) or formats.time, locale=locale)
    else:
        text = dates.format_date(value.at, (value.at.day == 1 and formats.first_of_month) or formats.date, locale)
    return " ".join(text.split())  # with plain spaces

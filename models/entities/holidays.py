"""The dates of feasts and holidays, by their English names. Each language's rules give its own names for them.

Those of the Gregorian calendar are recurrence rules. The `holidays` package knows the other calendars, but takes 20 MB,
so it is imported only when one of their holidays is named.
"""

import warnings
from datetime import date, datetime, timedelta
from functools import cache, lru_cache
from pathlib import Path
from typing import Any

import yaml

from wakeful.models.entities.builders import Setting


@cache
def feasts() -> dict[str, Any]:
    """The entries of `holidays.yaml`, which describes them."""
    return dict(yaml.load(Path(__file__).with_suffix(".yaml").read_bytes(), yaml.CSafeLoader)["feasts"])


def home_country(setting: Setting) -> str:
    """The two-letter code of the time zone's country, or else of the country where most speak the language."""
    from babel.core import get_global

    country = get_global("zone_territories").get(get_global("zone_aliases").get(setting.zone, setting.zone), "")
    return str(country if country.isalpha() else get_global("likely_subtags").get(setting.code, "")[-2:])


def _listed_first_days(listed_in: str, name: str, year: int) -> list[date]:
    """The package lists every day of a feast, so the year before shows whether January's days continue one."""
    import holidays

    categories = ("public", "school") if listed_in == "IL" else ("public",)
    with warnings.catch_warnings(action="ignore", category=UserWarning):  # of a year beyond its tables
        listed = holidays.country_holidays(
            listed_in, years=(year - 1, year), observed=False, language="en_US", categories=categories
        )
    days = set(listed.get_named(name, lookup="startswith"))
    return sorted(day for day in days if day.year == year and day - timedelta(1) not in days)


@lru_cache(256)
def holiday_dates(name: str, year: int, setting: Setting) -> list[date]:
    """Each day of the year on which the feast begins.

    A feast of the Islamic calendar can begin twice in one year. The list is empty if that year's dates are not known.
    """
    from dateutil.easter import EASTER_ORTHODOX, easter
    from dateutil.rrule import rrulestr

    rule = feasts()[name]
    if isinstance(rule, dict):
        country = home_country(setting)
        rule = next((one for countries, one in rule.items() if country in countries.split()), rule.get("elsewhere"))
    match rule:
        case None:
            return []
        case [int(month), int(day)]:
            return [date(year, month, day)]
        case ["orthodox", int(days)]:
            return [easter(year, EASTER_ORTHODOX) + timedelta(days)]
        case [str(listed_in), str(listed_as)]:
            return _listed_first_days(listed_in, listed_as, year)
    found: date = next(iter(rrulestr(f"FREQ=YEARLY;{rule}", dtstart=datetime(year, 1, 1)))).date()
    gives_way = name == "Mother's Day" and "-1SU" in rule and found == easter(year) + timedelta(49)  # to Pentecost
    return [found + timedelta(7 * gives_way)]

"""The dates of feasts and holidays, by their English names. Each language's rules give its own names for them.

Those of the Gregorian calendar are recurrence rules. Those of the other calendars are listed in `lunar_feasts.tsv`,
which `scripts/make_lunar_feasts.py` writes.
"""

from datetime import date, datetime, timedelta
from functools import cache, lru_cache
from pathlib import Path
from typing import Any

import yaml
from yamlcore import CCoreLoader

from wakeful.models.entities.builders import Setting


@cache
def feasts() -> dict[str, Any]:
    """The entries of `holidays.yaml`, which describes them."""
    return dict(yaml.load(Path(__file__).with_suffix(".yaml").read_bytes(), CCoreLoader)["feasts"])


def home_country(setting: Setting) -> str:
    """The two-letter code of the time zone's country, or else of the country where most speak the language."""
    from babel.core import get_global

    country = get_global("zone_territories").get(get_global("zone_aliases").get(setting.zone, setting.zone), "")
    return str(country if country.isalpha() else get_global("likely_subtags").get(setting.code, "")[-2:])


def _listed_first_days(name: str, year: int) -> list[date]:
    rows = (line.split("\t") for line in Path(__file__).with_name("lunar_feasts.tsv").read_text("utf-8").splitlines())
    days = next(days for feast, *days in rows if feast == name)
    return [day for day in map(date.fromisoformat, days) if day.year == year]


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
        case "lunar":
            return _listed_first_days(name, year)
    found: date = next(iter(rrulestr(f"FREQ=YEARLY;{rule}", dtstart=datetime(year, 1, 1)))).date()
    gives_way = name == "Mother's Day" and "-1SU" in rule and found == easter(year) + timedelta(49)  # to Pentecost
    return [found + timedelta(7 * gives_way)]

"""The dates of holidays that people name.

Those of the Gregorian calendar are recurrence rules. The `holidays` package knows the other calendars, but takes 20 MB,
so it is imported only when one of their holidays is named.
"""

import re
import warnings
from dataclasses import dataclass, field
from datetime import date, datetime, timedelta


@dataclass(frozen=True)
class _Holiday:
    name: str
    pattern: str
    rule: str = ""  # part of an iCalendar RRULE
    by_country: dict[str, str] = field(default_factory=dict)  # where the rule is another
    listed_as: tuple[str, str] = ("", "")  # or else its country and name in the `holidays` package


def _fixed(name: str, pattern: str, month: int, day: int) -> _Holiday:
    return _Holiday(name, pattern, f"BYMONTH={month};BYMONTHDAY={day}")


_HOLIDAYS = (
    _fixed("Christmas Eve", "(?:christmas|xmas) eve", 12, 24),
    _fixed("Christmas", "(?:christmas|xmas)(?: day)?", 12, 25),
    _fixed("Boxing Day", "boxing day", 12, 26),
    _Holiday("Chinese New Year", "(?:chinese|lunar) new year", listed_as=("CN", "Chinese New Year (Spring Festival)")),
    _fixed("New Year's Eve", "new year'?s? eve", 12, 31),
    _fixed("New Year's Day", "(?:the )?new year'?s?(?: day)?", 1, 1),
    _fixed("Groundhog Day", "groundhog day", 2, 2),
    _fixed("Valentine's Day", "(?:st |saint )?valentine(?:'?s(?: day)?| day)", 2, 14),
    _fixed("Saint Patrick's Day", "(?:st|saint) (?:patrick|paddy)'?s day", 3, 17),
    _fixed("April Fools' Day", "april fool'?s(?: day)?", 4, 1),
    _fixed("May Day", "may day", 5, 1),
    _fixed("Juneteenth", "juneteenth", 6, 19),
    _fixed("Canada Day", "canada day", 7, 1),
    _fixed("Independence Day", "independence day", 7, 4),
    _fixed("Halloween", "hallowe'?en", 10, 31),
    _fixed("Bonfire Night", "bonfire night|guy fawkes (?:night|day)", 11, 5),
    _fixed("Veterans Day", "veteran'?s day", 11, 11),
    _fixed("Remembrance Day", "(?:remembrance|armistice) day", 11, 11),
    _Holiday("Shrove Tuesday", "shrove tuesday|pancake day|mardi gras", "BYEASTER=-47"),
    _Holiday("Ash Wednesday", "ash wednesday", "BYEASTER=-46"),
    _Holiday("Palm Sunday", "palm sunday", "BYEASTER=-7"),
    _Holiday("Good Friday", "good friday", "BYEASTER=-2"),
    _Holiday("Easter Monday", "easter monday", "BYEASTER=1"),
    _Holiday("Easter", "easter(?: sunday| day)?", "BYEASTER=0"),
    _Holiday("Pentecost", "pentecost|whitsun", "BYEASTER=49"),
    _Holiday("Martin Luther King Day", "(?:martin luther king(?: jr)?|mlk) day", "BYMONTH=1;BYDAY=3MO"),
    _Holiday("Presidents' Day", "president'?s day", "BYMONTH=2;BYDAY=3MO"),
    _Holiday("Mother's Day", "mother'?s day", "BYMONTH=5;BYDAY=2SU", dict.fromkeys(("GB", "IE"), "BYEASTER=-21")),
    _Holiday("Memorial Day", "memorial day", "BYMONTH=5;BYDAY=-1MO"),
    _Holiday(
        "Father's Day", "father'?s day", "BYMONTH=6;BYDAY=3SU", dict.fromkeys(("AU", "NZ"), "BYMONTH=9;BYDAY=1SU")
    ),
    _Holiday("Labor Day", "labou?r day", "BYMONTH=9;BYDAY=1MO", {"NZ": "BYMONTH=10;BYDAY=4MO"}),
    _Holiday("Columbus Day", "columbus day", "BYMONTH=10;BYDAY=2MO"),
    _Holiday("Thanksgiving", "thanksgiving(?: day)?", "BYMONTH=11;BYDAY=4TH", {"CA": "BYMONTH=10;BYDAY=2MO"}),
    _Holiday("Black Friday", "black friday", "BYMONTH=11;BYDAY=FR;BYMONTHDAY=23,24,25,26,27,28,29"),
    _Holiday("Hanukkah", "c?hanuk?kah", listed_as=("IL", "Hanukkah")),
    _Holiday("Passover", "passover|pesach", listed_as=("IL", "Pesach")),
    _Holiday("Rosh Hashanah", "rosh hashanah?", listed_as=("IL", "Rosh Hashanah")),
    _Holiday("Yom Kippur", "yom kippur", listed_as=("IL", "Yom Kippur")),
    _Holiday("Diwali", "diwali", listed_as=("IN", "Diwali")),
    _Holiday("Holi", "holi", listed_as=("IN", "Holi")),
    _Holiday("Eid al-Adha", "eid (?:al|ul) adha", listed_as=("SA", "Eid al-Adha")),
    _Holiday("Eid al-Fitr", "eid(?: (?:al|ul) fitr)?", listed_as=("SA", "Eid al-Fitr")),
)
HOLIDAY = "|".join(holiday.pattern for holiday in _HOLIDAYS)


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


def holiday_dates(words: str, year: int, country: str = "") -> list[tuple[date, str]]:
    """Each day of the year on which the holiday that `HOLIDAY` matched begins, with its name.

    A feast of the Islamic calendar can begin twice in one year. The list is empty if that year's dates are not known.
    """
    holiday = next(one for one in _HOLIDAYS if re.fullmatch(one.pattern, words))
    if not holiday.rule:
        return [(day, holiday.name) for day in _listed_first_days(*holiday.listed_as, year)]
    from dateutil.rrule import rrulestr

    rule = rrulestr(f"FREQ=YEARLY;{holiday.by_country.get(country, holiday.rule)}", dtstart=datetime(year, 1, 1))
    return [(next(iter(rule)).date(), holiday.name)]


def holiday_date(words: str, year: int, country: str = "") -> tuple[date, str] | None:
    """The first of `holiday_dates`, or None."""
    return next(iter(holiday_dates(words, year, country)), None)

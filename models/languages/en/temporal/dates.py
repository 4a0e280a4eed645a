"""Days and spans of days: "tomorrow", "the 3rd of March", "Friday next week", "in ten days", "this weekend"."""

import calendar
import re
from collections.abc import Callable, Iterable
from dataclasses import dataclass
from datetime import date, timedelta
from functools import partial

from dateutil.relativedelta import relativedelta

from wakeful.models.languages.en.temporal.holidays import HOLIDAY, holiday_date
from wakeful.models.languages.en.temporal.words import END, Found, Rule, Words

WEEKDAYS = ("monday", "tuesday", "wednesday", "thursday", "friday", "saturday", "sunday")
MONTHS = (
    "january", "february", "march", "april", "may", "june", "july", "august", "september", "october", "november",
    "december",
)  # fmt: skip
WEEKDAY = rf"(?:{'|'.join(WEEKDAYS)}|tues|weds|thurs|fri)"
MONTH = rf"(?:{'|'.join(MONTHS)}|jan|feb|mar|apr|jun|jul|aug|sept?|oct|nov|dec)"

_OWNS = r"(?:'s|s)?"  # "Friday's meeting", which is often typed without its apostrophe
_NO_TIME = rf"(?! (?:am|pm|oclock|min\w*|hours?){END})"
_YEAR = rf"(?:(?: ,| of| in)? (?P<year>(?:19|20) ?\d\d{_NO_TIME}|(?:this|next|last) year))?"
_NAMED_WEEKDAY = rf"(?:{WEEKDAY} (?:, )?)?"
_WHICH_MONTH = rf"(?P<month>{MONTH}|(?:this|next|last|the) month){_YEAR}"
_COUNT = r"(?P<count>\d{1,4}|an?|a couple of)"
_UNIT = r"(?P<unit>day|week|fortnight|month|year)s?"
_YEARS = range(1600, 2200)  # a recurrence is followed day by day up to a named date, so that must not be far
_STEPS = {"last": -1, "past": -1, "previous": -1, "next": 1, "following": 1, "coming": 1}


@dataclass(frozen=True)
class Days:
    first: date
    last: date
    name: str = ""  # of a holiday

    def holds(self, day: date) -> bool:
        return self.first <= day <= self.last


NO_SUCH_DAY = Days(date.max, date.min)  # "the 30th of February"


def weekday_index(word: str) -> int:
    return [name[:3] for name in WEEKDAYS].index(word[:3])


def month_number(word: str) -> int:
    return [name[:3] for name in MONTHS].index(word[:3]) + 1


def _one(day: date) -> Days:
    return Days(day, day) if day.year in _YEARS else NO_SUCH_DAY


def _span(found: re.Match[str]) -> relativedelta:
    count = int(found["count"]) if found["count"].isdigit() else 2 if "couple" in found["count"] else 1
    days = {"day": 1, "week": 7, "fortnight": 14}.get(found["unit"], 0)
    return relativedelta(days=count * days, months=count * {"month": 1, "year": 12}.get(found["unit"], 0))


def _whole_month(day: date) -> Days:
    return Days(day.replace(day=1), day + relativedelta(day=31))


class _Reader:
    """A date that is not fully given is the next such one, today included. `is_past` makes it the last such one."""

    def __init__(self, today: date, is_past: bool, country: str) -> None:
        self._today, self._way, self._country = today, -1 if is_past else 1, country
        self._monday = today - timedelta(today.weekday())

    def _nearest(self, choices: Iterable[Days | None], is_fixed: bool = False) -> Days:
        def fits(days: Days) -> bool:
            return is_fixed or (days.last >= self._today if self._way > 0 else days.first <= self._today)

        return next((days for days in choices if days and fits(days)), NO_SUCH_DAY)

    def _years(self, found: re.Match[str]) -> list[int]:
        if not (said := found.groupdict().get("year")):
            return [self._today.year + self._way * step for step in range(9)]  # eight years hold a 29th of February
        if said[0].isdigit():
            return [int(said.replace(" ", ""))]
        return [self._today.year + _STEPS.get(said.split()[0], 0)]

    def _in_months(self, found: re.Match[str], pick: Callable[[date], Days | None]) -> Days:
        """`pick` is given the first day of each month that may be meant."""
        said, first = found.groupdict().get("month") or "the month", self._today.replace(day=1)
        if said == "the month":
            return self._nearest(pick(first + relativedelta(months=self._way * step)) for step in range(30))
        if said.endswith(" month"):
            return pick(first + relativedelta(months=_STEPS.get(said.split()[0], 0))) or NO_SUCH_DAY
        months = (date(year, month_number(said), 1) for year in self._years(found))
        return self._nearest(map(pick, months), is_fixed=bool(found.groupdict().get("year")))

    def _day_of_month(self, found: re.Match[str]) -> Days:
        number, weekday = int(found["day"]), found.groupdict().get("weekday")

        def pick(first: date) -> Days | None:
            if not 1 <= number <= calendar.monthrange(first.year, first.month)[1]:
                return None
            day = first.replace(day=number)
            return None if weekday and day.weekday() != weekday_index(weekday) else _one(day)

        return self._in_months(found, pick)

    def _nth_of_month(self, found: re.Match[str]) -> Days:
        def pick(first: date) -> Days | None:
            days = [first + timedelta(step) for step in range(calendar.monthrange(first.year, first.month)[1])]
            if found["what"] not in (None, "day"):
                days = [day for day in days if day.weekday() == weekday_index(found["what"])]
            at = -1 if found["nth"] in ("last", "end") else int(found["nth"][0]) - 1 if found["what"] else 0
            return _one(days[at]) if at < len(days) else None

        return self._in_months(found, pick)

    def _written(self, year: int, month: int, day: int) -> Days:
        try:
            return _one(date(year, month, day))
        except ValueError:
            return NO_SUCH_DAY

    def _holiday(self, found: re.Match[str]) -> Days:
        dates = (holiday_date(found["holiday"], year, self._country) for year in self._years(found))
        return self._nearest((one and Days(one[0], one[0], one[1]) for one in dates), is_fixed=bool(found["year"]))

    def _coming(self, weekday: str, way: int, may_be_today: bool) -> date:
        steps = (way * (weekday_index(weekday) - self._today.weekday())) % 7
        return self._today + timedelta(way * (steps or (0 if may_be_today else 7)))

    def _weekday(self, found: re.Match[str]) -> Days:
        step = _STEPS.get((found["which"] or "this").split()[-1])
        return _one(self._coming(found["weekday"], step or self._way, may_be_today=not step))

    def _weekday_of_week(self, found: re.Match[str]) -> Days:
        return _one(self._monday + timedelta(7 * _STEPS.get(found["which"], 0) + weekday_index(found["weekday"])))

    def _counted_weekdays(self, found: re.Match[str]) -> Days:
        way = -1 if found["way"].startswith(("ago", "back")) else 1
        return _one(self._coming(found["weekday"], way, False) + timedelta(way * 7 * (int(found["count"]) - 1)))

    def _counted(self, found: re.Match[str]) -> Days | None:
        base = found.groupdict().get("base") or "today"
        is_weekday = re.fullmatch(WEEKDAY, base)
        start = self._coming(base, 1, False) if is_weekday else self._today + timedelta(base == "tomorrow")
        try:
            return _one(start - _span(found) if found[0].endswith("ago") else start + _span(found))
        except (ValueError, OverflowError):
            return NO_SUCH_DAY

    def _period(self, found: re.Match[str]) -> Days:
        step = 2 if found[0].endswith("after next") else _STEPS.get(found["which"].split()[-1], 0)
        if found["unit"] == "month":
            return _whole_month(self._today + relativedelta(months=step))
        if found["unit"] == "year":
            return Days(date(self._today.year + step, 1, 1), date(self._today.year + step, 12, 31))
        if found["unit"] == "weekend" and found["which"].endswith("coming"):
            step = 0
        monday = self._monday + timedelta(7 * step)
        return Days(monday + timedelta(5 * (found["unit"] == "weekend")), monday + timedelta(6))

    def _stretch(self, found: re.Match[str]) -> Days:
        span = _span(found)
        is_ahead = _STEPS[found["which"]] > 0
        return Days(self._today, self._today + span) if is_ahead else Days(self._today - span, self._today)

    def _offset(self, days: int) -> Callable[[re.Match[str]], Days]:
        return lambda _: _one(self._today + timedelta(days))

    def rules(self) -> list[Rule[Days]]:
        ordinal, weekday = r"(?P<day>\d\d?)th", rf"(?P<weekday>{WEEKDAY})"
        month, week = rf"(?P<month>{MONTH})", r"(?P<which>this|next|last) week"
        now, which = "(?:now|today)", "(?:this |the )?(?:next|last|past|previous|following|coming)|this"
        nouns = r"alarms?|reminders?|timers?|1|time|floor|week|day|scheduled|thing|half"
        return [
            (r"(\d{4})-(\d\d)-(\d\d)", lambda found: self._written(*map(int, found.groups()))),
            (rf"(?:next )?(?P<holiday>{HOLIDAY}){_YEAR}", self._holiday),
            (
                rf"(?:the )?(?P<nth>[1-5]th|last|end|start|beginning)(?: (?P<what>day|{WEEKDAY})|(?<!th)(?<!last)) "
                rf"(?:of|in) {_WHICH_MONTH}",
                self._nth_of_month,
            ),
            (rf"{_NAMED_WEEKDAY}(?:the )?{ordinal} (?:of )?{_WHICH_MONTH}", self._day_of_month),
            (rf"{_NAMED_WEEKDAY}(?P<day>\d\d?) {month}(?= (?:19|20) \d\d{_NO_TIME}){_YEAR}", self._day_of_month),
            (rf"{_NAMED_WEEKDAY}{month} (?:the )?(?P<day>\d\d?)(?:th|{_NO_TIME}){_YEAR}", self._day_of_month),
            (rf"{_NAMED_WEEKDAY}(?<!at )(?P<day>\d\d?) (?:of )?{month}{_YEAR}", self._day_of_month),
            (rf"{weekday} (?:, )?(?:the )?{ordinal}", self._day_of_month),
            (
                rf"(?:the |(?<=\bon )|(?<=\bis )|^){ordinal}(?=$| (?:[#,]|(?:at|to|on|in|is|a|an|or|and|"
                rf"of the month|this|what|already|please|for|about|that|falls?|going|be){END}))"
                rf"(?! (?:{nouns}){END})(?: of the month)?",
                self._day_of_month,
            ),
            (r"(?:the )?day after tomorrow(?:'s)?", self._offset(2)),
            (r"(?:the )?day before yesterday", self._offset(-2)),
            (rf"(?P<count>[1-9]) {weekday}s (?P<way>from {now}|ago|back(?: from {now})?)", self._counted_weekdays),
            (rf"(?:in )?{_COUNT} {_UNIT} (?:from |on |after )(?P<base>now|today|tomorrow|{WEEKDAY})", self._counted),
            (rf"(?:in|after) {_COUNT} {_UNIT}(?:(?:'s)? time)?", self._counted),
            (rf"{_COUNT} {_UNIT} ago", self._counted),
            (rf"{weekday} (?:of )?{week}", self._weekday_of_week),
            (rf"{week} (?:on )?{weekday}", self._weekday_of_week),
            (rf"tomorrow(?:'s)?(?: {WEEKDAY})?|{WEEKDAY} tomorrow|(?:the )?next day", self._offset(1)),
            (r"next(?= morning)", self._offset(1)),
            (r"yesterday(?:'s)?|last(?= night)", self._offset(-1)),
            (rf"(?:(?P<which>{which}) )?{weekday}{_OWNS}", self._weekday),
            (r"today(?:'s)?|this day|this(?= (?:morning|afternoon|evening|night|lunchtime))", self._offset(0)),
            (rf"(?:the )?(?P<which>next|last|past|coming) (?P<count>\d{{1,2}}) {_UNIT}", self._stretch),
            (
                rf"(?P<which>{which}|the(?= week))"
                rf" (?P<unit>weekend|week|month|year)(?<!of the week){_OWNS}(?: after next)?",
                self._period,
            ),
            (rf"(?:(?<=\bin )|(?<=\bfor )|(?<=\bof )){month}{_YEAR}", partial(self._in_months, pick=_whole_month)),
        ]  # fmt: skip


def take_days(words: Words, today: date, is_past: bool = False, country: str = "") -> list[Found[Days]]:
    """`country` is a two-letter code. It settles holidays such as Mother's Day."""
    return words.take(_Reader(today, is_past, country).rules())

"""How a moment and a recurrence are said."""

from datetime import datetime

from wakeful.daemon.wording import CalendarDate, ClockTime, Duration, Listed, Wording
from wakeful.models.languages.recurrence import WEEKEND, WORKING_DAYS, Recurrence

_WEEKDAYS = ("Monday", "Tuesday", "Wednesday", "Thursday", "Friday", "Saturday", "Sunday")
_DAYS = {-1: "{time} yesterday", 0: "{time} today", 1: "{time} tomorrow"}
_PARTS = {
    (0, "morning"): "{time} this morning",
    (0, "afternoon"): "{time} this afternoon",
    (0, "evening"): "{time} this evening",
    (1, "morning"): "{time} tomorrow morning",
    (1, "afternoon"): "{time} tomorrow afternoon",
    (1, "evening"): "{time} tomorrow evening",
}
_EVERY = {"day": "every day", "week": "every week", "month": "every month", "year": "every year", "hour": "every hour"}
_EVERY_FEW = {
    "day": "every {count} days",
    "week": "every {count} weeks",
    "month": "every {count} months",
    "year": "every {count} years",
}


class _WithoutAmOrPm(ClockTime):
    def __str__(self) -> str:
        return super().__str__().split()[0]


def day_and_year(at: datetime, now: datetime) -> Wording | CalendarDate:
    """The year is left out where the date is the next of its kind."""
    if 0 <= (at.date() - now.date()).days < 300 or at.year == now.year:
        return CalendarDate(at)
    return Wording("{date}, {year}", date=CalendarDate(at), year=at.year)


def moment(at: datetime, now: datetime) -> Wording:
    """Such as "6:30 tomorrow morning"."""
    days = (at.date() - now.date()).days
    part = "" if at.hour in (0, 12) else "morning" if at.hour < 12 else "afternoon" if at.hour < 18 else "evening"
    if pattern := _PARTS.get((days, part)):
        return Wording(pattern, time=_WithoutAmOrPm(at))
    if days in _DAYS:
        return Wording(_DAYS[days], time=ClockTime(at))
    return Wording("{time} on {date}", time=ClockTime(at), date=day_and_year(at, now))


def _how_often(recurrence: Recurrence) -> Wording:
    unit, count = recurrence.unit, recurrence.interval
    if count == 1 and unit in _EVERY:
        return Wording(_EVERY[unit])
    if unit in _EVERY_FEW:
        return Wording(_EVERY_FEW[unit], count=count)
    return Wording("every {length}", length=Duration(count * (60 if unit == "minute" else 3600)))


def repeating(due: datetime, recurrence: Recurrence, now: datetime) -> Wording:
    """Such as "7:00 AM on weekdays"."""
    time, days = ClockTime(due), recurrence.weekdays or (due.weekday(),)
    if recurrence.interval > 1 or recurrence.unit not in ("day", "week"):
        return Wording("{moment} and then {often}", moment=moment(due, now), often=_how_often(recurrence))
    if recurrence.unit == "day":
        return Wording("{time} every day", time=time)
    if days in (WORKING_DAYS, WEEKEND):
        return Wording("{time} on weekdays" if days == WORKING_DAYS else "{time} on weekends", time=time)
    return Wording("{time} every {days}", time=time, days=Listed([Wording(_WEEKDAYS[day]) for day in days]))

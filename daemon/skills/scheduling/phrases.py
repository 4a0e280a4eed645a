"""How a moment and a recurrence are said."""

from datetime import datetime

from wakeful.daemon.wording import CalendarDate, ClockTime, Duration, Listed, Wording, joined
from wakeful.models.entities.recurrence import WEEKEND, WORKING_DAYS, Recurrence

_WEEKDAYS = ("Monday", "Tuesday", "Wednesday", "Thursday", "Friday", "Saturday", "Sunday")
_NTHS = {-1: "last", 1: "first", 2: "second", 3: "third", 4: "fourth", 5: "fifth"}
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
    """Words for one moment, such as "6:30 tomorrow morning"."""
    days = (at.date() - now.date()).days
    part = "" if at.hour in (0, 12) else "morning" if at.hour < 12 else "afternoon" if at.hour < 18 else "evening"
    if pattern := _PARTS.get((days, part)):
        return Wording(pattern, time=_WithoutAmOrPm(at))
    if days in _DAYS:
        return Wording(_DAYS[days], time=ClockTime(at))
    return Wording("{time} on {date}", time=ClockTime(at), date=day_and_year(at, now))


def _listed(weekdays: tuple[int, ...]) -> Listed:
    return Listed([Wording(_WEEKDAYS[day]) for day in weekdays])


def _how_often(recurrence: Recurrence) -> Wording:
    unit, count, nth = recurrence.unit, recurrence.interval, recurrence.nth
    if nth and (recurrence.weekdays or nth < 0):
        day = Wording(_WEEKDAYS[recurrence.weekdays[0]] if recurrence.weekdays else "day")
        often = Wording("of every month") if count == 1 else _how_often(Recurrence(unit, count))
        return Wording("on the {nth} {day} {often}", nth=Wording(_NTHS[nth]), day=day, often=often)
    if len(recurrence.weekdays) > 1:
        return Wording(
            "{often} on {days}", often=_how_often(Recurrence(unit, count)), days=_listed(recurrence.weekdays)
        )
    if count == 1 and unit in _EVERY:
        return Wording(_EVERY[unit])
    if unit in _EVERY_FEW:
        return Wording(_EVERY_FEW[unit], count=count)
    return Wording("every {length}", length=Duration(count * (60 if unit == "minute" else 3600)))


def repeating(due: datetime, recurrence: Recurrence, now: datetime) -> Wording:
    """Words for a repeating time, such as "7:00 AM on weekdays"."""
    time, days = ClockTime(due), recurrence.weekdays or (due.weekday(),)
    if not hides_its_start(recurrence):
        return Wording("{moment} and then {often}", moment=moment(due, now), often=_how_often(recurrence))
    if recurrence.unit == "day":
        return Wording("{time} every day", time=time)
    if days in (WORKING_DAYS, WEEKEND):
        return Wording("{time} on weekdays" if days == WORKING_DAYS else "{time} on weekends", time=time)
    return Wording("{time} every {days}", time=time, days=_listed(days))


def hides_its_start(recurrence: Recurrence | None) -> bool:
    """Whether `repeating` leaves out the first day."""
    return recurrence is not None and recurrence.interval == 1 and recurrence.unit in ("day", "week")


def skipping(first: datetime, last: datetime, resumed: datetime | None, now: datetime) -> Wording:
    """The reply that the occurrences from `first` to `last` will be skipped."""
    if first == last:
        skip = Wording("I'll skip {moment}.", moment=moment(first, now))
    else:
        skip = Wording(
            "I'll skip it from {first} to {last}.", first=day_and_year(first, now), last=day_and_year(last, now)
        )
    return joined([skip, Wording("The next one is at {moment}.", moment=moment(resumed, now))]) if resumed else skip

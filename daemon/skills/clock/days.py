"""Answers about the calendar."""

from datetime import date, datetime, time, timedelta

from wakeful.daemon.skills.scheduling.phrases import day_and_year
from wakeful.daemon.wording import CalendarDate, Listed, Wording
from wakeful.models.entities.dates import Days

_NEARBY = {-1: "Yesterday was {date}.", 0: "Today is {date}.", 1: "Tomorrow is {date}."}


def _said(day: date, now: datetime) -> Wording | CalendarDate:
    return day_and_year(datetime.combine(day, time()), now)


def _count(number: int, one: str, several: str) -> Wording:
    return Wording(one) if number == 1 else Wording(several, count=number)


def which_day(days: Days, now: datetime) -> str:
    ahead, said = (days.first - now.date()).days, _said(days.first, now)
    if days.name:
        return Wording("{name} was on {date}." if ahead < 0 else "{name} is on {date}.", name=days.name, date=said)
    if days.last > days.first:
        return Wording("That is from {date} to {last}.", date=said, last=_said(days.last, now))
    return Wording(_NEARBY.get(ahead, "That was {date}." if ahead < 0 else "That is {date}."), date=said)


def how_far(days: Days, is_in_weeks: bool, now: datetime) -> str:
    ahead = (days.first - now.date()).days
    if not ahead:
        return Wording("{name} is today.", name=days.name) if days.name else "That is today."
    weeks, rest = divmod(abs(ahead), 7) if is_in_weeks else (0, abs(ahead))
    parts = [_count(weeks, "1 week", "{count} weeks")] * bool(weeks) + [_count(rest, "1 day", "{count} days")] * bool(
        rest
    )
    values = {"length": Listed(parts), "date": _said(days.first, now)}
    if ahead < 0:
        return Wording("That was {length} ago, on {date}.", **values)
    if days.name:
        return Wording("{name} is in {length}, on {date}.", name=days.name, **values)
    return Wording("That is in {length}, on {date}.", **values)


def counted_within(days: Days, weekday: int | None, is_rest: bool, now: datetime) -> str:
    """Answers "how many days are left this year" and "how many Fridays are there in May"."""
    is_rest = is_rest and days.holds(now.date())
    first = now.date() + timedelta(1) if is_rest else days.first
    count = sum(weekday in (None, (first + timedelta(step)).weekday()) for step in range((days.last - first).days + 1))
    return Wording("After today there are {count} more." if is_rest else "There are {count}.", count=count)

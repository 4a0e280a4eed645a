"""The span of time that a question about the calendar covers."""

from dataclasses import replace
from datetime import datetime, time, timedelta

from wakeful.daemon.skills.calendar.fetching import REACH
from wakeful.daemon.skills.interface import Command
from wakeful.models.entities.dates import Days
from wakeful.models.entities.durations import Duration
from wakeful.models.entities.times import TimeOfDay
from wakeful.models.entities.when import When

_DAY, _HOUR = timedelta(days=1), timedelta(hours=1)
_FIRST_MORNING_HOUR = 7  # "at three" is in the afternoon


def when_in(command: Command) -> When:
    when = command.value("when", When) or When()
    when = replace(when, days=command.value("days", Days) or when.days)
    return when.in_the_past if command.has("past") else when


def _since_midnight(said: TimeOfDay, when: When) -> timedelta:
    said = said.within(when.part)
    at = said.readings[-1] if said.at.hour < _FIRST_MORNING_HOUR else said.at
    return timedelta(hours=at.hour, minutes=at.minute)


def span_of(command: Command, now: datetime) -> tuple[datetime, datetime] | None:
    """The span that a command asks about, or None if it names no time.

    A time of day stands for the hour that begins then.
    """
    when = when_in(command)
    after, before = command.value("after", TimeOfDay), command.value("before", TimeOfDay)
    if within := command.value("within", Duration):
        return now, now + min(timedelta(seconds=within.seconds), REACH)
    if when.delay_s:
        return now, now + timedelta(seconds=when.delay_s) + _HOUR
    if not (when.days or when.time or when.part or after or before):
        return None
    first, last = (
        datetime.combine(day, time()) for day in ((when.days.first, when.days.last) if when.days else [now] * 2)
    )
    if after or before:
        start = first + (_since_midnight(after, when) if after else timedelta())
        end = last + (_since_midnight(before, when) if before else _DAY)
        return start, end if end > start else end + _DAY / 2  # "from two to eleven"
    if when.time:
        return first + _since_midnight(when.time, when), last + _since_midnight(when.time, when) + _HOUR
    if when.part:
        return first + when.part.first_hour * _HOUR, last + (when.part.last_hour + 1) * _HOUR
    return first, last + _DAY

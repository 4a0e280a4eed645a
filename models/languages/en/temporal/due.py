"""From what was said about when to the first moment that it can mean. Times here are wall-clock times with no zone."""

import re
from dataclasses import replace
from datetime import date, datetime, time, timedelta
from typing import Literal

from wakeful.models.languages.en.temporal.times import DAY_PARTS, TimeOfDay
from wakeful.models.languages.en.temporal.when import When, read_when

# What the time is for decides whether a plain "seven" is in the morning or the evening.
Purpose = Literal["waking", "alarm", "reminder"]
_FIRST_MORNING_HOUR: dict[Purpose, int] = {"waking": 1, "alarm": 4, "reminder": 7}
_NIGHT_ENDS = time(6)
_NAP_ENDS, _SOON = time(18), timedelta(hours=4)


def _upcoming(at: time, now: datetime) -> datetime:
    moment = datetime.combine(now.date(), at)
    return moment if moment > now else moment + timedelta(1)


def _half_of_day(said: TimeOfDay, when: When, now: datetime, purpose: Purpose) -> time:
    if not said.is_ambiguous:
        return said.at
    morning, evening = said.readings
    usual = morning if morning.hour >= _FIRST_MORNING_HOUR[purpose] else evening
    is_today = when.days is not None and when.days.last == now.date()
    if when.recurrence or (when.days and not is_today):
        return usual
    nearest = min(_upcoming(at, now) for at in said.readings)
    if purpose == "waking" and not is_today:
        return evening if evening < _NAP_ENDS and _upcoming(evening, now) - now <= _SOON else usual
    is_in_the_night = nearest.time() < _NIGHT_ENDS and nearest - now > _SOON
    return evening if purpose == "reminder" and is_in_the_night else nearest.time()


def _on_named_day(when: When, at: time, now: datetime) -> datetime:
    assert when.days
    day = max(when.days.first, min(now.date(), when.days.last))
    due = datetime.combine(day, at)
    is_past_midnight = at < _NIGHT_ENDS and (when.part == DAY_PARTS["night"] or (at == time() and day == now.date()))
    if is_past_midnight and not (day == now.date() and due > now):
        return due + timedelta(1)
    if due > now or day != now.date() or re.match("today|this (?!week|month)", when.day_words):
        return due
    if when.days.last > day:
        return due + timedelta(1)
    later = read_when(f"on {when.day_words}", day + timedelta(1)).days  # "Friday at seven", said on Friday at nine
    return datetime.combine(later.first, at) if later else due


def first_due(when: When, now: datetime, purpose: Purpose) -> datetime | None:
    """None if no time of day was said. It is in the past only if the words can mean nothing else."""
    if when.delay_s:
        return now + timedelta(seconds=when.delay_s)
    repeats = when.recurrence
    if not (said := when.time or (when.part and TimeOfDay(when.part.usual))):
        is_frequent = repeats and repeats.unit in ("minute", "hour")
        return repeats.next(now.replace(microsecond=0), now) if repeats and is_frequent else None
    at, lead = _half_of_day(said, when, now, purpose), timedelta(seconds=when.lead_s)
    if not repeats:
        return (_on_named_day(when, at, now) if when.days else _upcoming(at, now)) - lead
    start = datetime.combine(max(when.days.first if when.days else date.min, now.date()), at) - lead
    # "Every other Wednesday" starts on the next Wednesday.
    first = repeats if repeats.unit in ("minute", "hour") else replace(repeats, interval=1)
    return first.next(start, max(now, start - timedelta(seconds=1)))

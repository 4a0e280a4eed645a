"""From what was said about when to the first moment that it can mean. Times here are wall-clock times with no zone."""

from dataclasses import replace
from datetime import date, datetime, time, timedelta
from typing import Literal

from wakeful.models.entities.builders import Setting
from wakeful.models.entities.dates import NO_SUCH_DAY, Days
from wakeful.models.entities.reader import read_entities
from wakeful.models.entities.times import TimeOfDay
from wakeful.models.entities.when import When

# What the time is for decides whether a plain "seven" is in the morning or the evening.
Purpose = Literal["waking", "alarm", "reminder"]
_FIRST_MORNING_HOUR: dict[Purpose, int] = {"waking": 1, "alarm": 4, "reminder": 7}
_NIGHT_ENDS = time(6)
_NAP_ENDS, _SOON = time(18), timedelta(hours=4)
_STORED_WORDS = {"this": "today", "next": "tomorrow", "last": "yesterday"}  # a state file has these for "this morning"


def days_meant(day_words: str, today: date, zone: str = "") -> Days | None:
    """What a `When.day_words` means on another day."""
    sentence = read_entities(_STORED_WORDS.get(day_words, day_words), Setting("en", today, zone))
    return next((when.days for when in sentence.whole("when") + sentence.whole("bare_when") if when.days), None)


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
    is_late = when.part and when.part.name in ("evening", "night")
    is_past_midnight = at < _NIGHT_ENDS and (is_late or (at == time() and day == now.date()))
    if is_past_midnight and not (day == now.date() and due > now):
        return due + timedelta(1)
    if due > now or day != now.date():
        return due
    if when.days.last > day:
        return due + timedelta(1)
    later = when.days.later  # "Friday at seven", said on Friday at nine
    return datetime.combine(later.first, at) if later else due


def first_due(when: When, now: datetime, purpose: Purpose) -> datetime | None:
    """The first moment that the words name.

    None if no time of day was said, or its day does not exist. It is past only if the words must mean so.
    """
    if when.delay_s:
        return now + timedelta(seconds=when.delay_s)
    if when.days == NO_SUCH_DAY:
        return None
    repeats = when.recurrence
    if not (said := when.time or (when.part and TimeOfDay(when.part.usual))):
        is_frequent = (
            repeats and repeats.unit in ("minute", "hour") and not (when.days and when.days.first > now.date())
        )
        return repeats.next(now.replace(microsecond=0), now) if repeats and is_frequent else None
    at, lead = _half_of_day(said, when, now, purpose), timedelta(seconds=when.lead_s)
    if not repeats:
        return (_on_named_day(when, at, now) if when.days else _upcoming(at, now)) - lead
    start = datetime.combine(max(when.days.first if when.days else date.min, now.date()), at) - lead
    # "Every other Wednesday" starts on the next Wednesday.
    first = repeats if repeats.unit in ("minute", "hour") else replace(repeats, interval=1)
    return first.next(start, max(now, start - timedelta(seconds=1)))

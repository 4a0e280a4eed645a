"""What a follow-up such as "make it seven" or "and one on Friday" means, given the entry that it refers to."""

import re
from dataclasses import replace
from datetime import datetime, time, timedelta

from wakeful.daemon.skills.scheduling import request
from wakeful.daemon.skills.scheduling.entry import Entry, wall_time
from wakeful.daemon.system.clock import Clock
from wakeful.models.languages.en.temporal.dates import Days
from wakeful.models.languages.en.temporal.times import TimeOfDay
from wakeful.models.languages.en.temporal.when import When
from wakeful.models.languages.en.temporal.words import Words


def _as_when(entry: Entry, due: datetime) -> When:
    recurrence, its_day = entry.recurrence, Days(due.date(), due.date())
    at = TimeOfDay(time(due.hour, due.minute))
    if not recurrence:
        return When(at, days=its_day, day_words=entry.day_words) if entry.day_words else When(at)
    if recurrence.unit == "week" and not recurrence.weekdays:
        recurrence = replace(recurrence, weekdays=(due.weekday(),))
    takes_its_day_from_the_first = recurrence.unit in ("month", "year") or recurrence.interval > 1
    return When(at, days=its_day if takes_its_day_from_the_first else None, recurrence=recurrence, until=entry.until)


def _nearest(said: TimeOfDay, earlier: datetime) -> time:
    """A change from 6:30 in the morning to "seven" stays in the morning."""
    return min(said.readings, key=lambda at: min((at.hour - earlier.hour) % 24, (earlier.hour - at.hour) % 24))


def changed(entry: Entry, due: datetime, words: str, shift_s: float, clock: Clock) -> When:
    """The entry's timing with the words' changes, or else moved by `shift_s`."""
    earlier, newer, digits = _as_when(entry, due), request.when_alone(words, clock), Words(words).text
    if entry.delay_s and shift_s:
        return When(delay_s=(due - wall_time(clock)).total_seconds() + shift_s)
    if entry.delay_s and re.fullmatch(r"[1-9]\d?", digits):  # "in twenty minutes", and then "make it ten"
        return When(delay_s=int(digits) * (3600 if entry.delay_s % 3600 == 0 and int(digits) < 10 else 60))
    if shift_s:
        moved = due + timedelta(seconds=shift_s)
        days = earlier.days if earlier.recurrence else Days(moved.date(), moved.date())
        return replace(earlier, time=TimeOfDay(moved.time()), days=days)
    if newer.time and not newer.part:
        newer = replace(newer, time=TimeOfDay(_nearest(newer.time, due)))
    return earlier.updated(newer)


def slots_of_another(entry: Entry, words: str, clock: Clock) -> dict[str, object]:
    """ "And at eight" keeps the entry's day, and "and on Friday" its time."""
    newer = request.when_alone(words, clock)
    keeps_the_day = entry.day_words and not (newer.days or newer.recurrence or newer.delay_s)
    slots: dict[str, object] = {"when": f"{words} on {entry.day_words}" if keeps_the_day else words}
    if newer.part or newer.delay_s:
        return slots
    at = _nearest(newer.time, entry.first) if newer.time else entry.first.time()
    return slots | {"hour": at.hour, "minute": at.minute}

"""What a follow-up such as "make it seven" or "and one on Friday" means, given the entry that it refers to."""

from dataclasses import replace
from datetime import datetime, time, timedelta

from wakeful.daemon.skills.scheduling.entry import Entry
from wakeful.daemon.skills.scheduling.selection import days_within, weekdays_of
from wakeful.models.entities.dates import Days
from wakeful.models.entities.recurrence import Recurrence
from wakeful.models.entities.times import TimeOfDay
from wakeful.models.entities.when import When


def as_when(entry: Entry, due: datetime) -> When:
    recurrence, its_day = entry.recurrence, Days(due.date(), due.date(), words=entry.day_words)
    at = TimeOfDay(time(due.hour, due.minute))
    if not recurrence:
        return When(at, days=its_day if entry.day_words else None)
    if recurrence.unit == "week" and not recurrence.weekdays:
        recurrence = replace(recurrence, weekdays=(due.weekday(),))
    takes_its_day_from_the_first = recurrence.unit in ("month", "year") or recurrence.interval > 1
    has_a_start = takes_its_day_from_the_first or (entry.day_words and due == entry.first)
    return When(at, days=its_day if has_a_start else None, recurrence=recurrence, until=entry.until)


def followed_by(earlier: When, newer: When) -> When:
    """A change from 6:30 in the morning to "seven" stays in the morning."""
    if earlier.time and newer.time and not newer.part:
        hour = earlier.time.at.hour
        nearest = min(newer.time.readings, key=lambda at: min((at.hour - hour) % 24, (hour - at.hour) % 24))
        newer = replace(newer, time=TimeOfDay(nearest))
    return earlier.updated(newer)


def shifted(when: When, due: datetime, shift_s: float) -> When:
    """Moves a time whose next occurrence is `due`. A series that moves past midnight moves to the next weekdays too."""
    moved, repeats = due + timedelta(seconds=shift_s), when.recurrence
    steps = (moved.date() - due.date()).days
    if repeats and repeats.unit == "week":
        repeats = replace(repeats, weekdays=tuple(sorted((day + steps) % 7 for day in repeats.weekdays)))
    days = when.days if repeats and not (steps and when.days) else Days(moved.date(), moved.date())
    return replace(when, time=TimeOfDay(moved.time()), days=days, recurrence=repeats)


def part_of_series(entry: Entry, due: datetime, old: When, new: When) -> When | None:
    """The occurrences that "tomorrow's alarm" or "my alarm on Mondays" takes out of a series, if not all of it."""
    if not (repeats := entry.recurrence):
        return None
    at = TimeOfDay(time(due.hour, due.minute))
    if old.recurrence:
        named = weekdays_of(entry, due) & set(old.recurrence.weekdays)
        if not named or named == weekdays_of(entry, due) or repeats.unit not in ("day", "week"):
            return None
        part = Recurrence("week", repeats.interval if repeats.unit == "week" else 1, tuple(sorted(named)))
        return When(at, recurrence=part, until=entry.until)
    named_days = old.days or (new.days if new.time and not new.recurrence else None)
    if (
        not named_days
        or named_days.is_start
        or not (days := days_within(entry, due, named_days.first, named_days.last))
    ):
        return None
    if len(days) == 1:
        return When(at, days=Days(days[0], days[0], words=named_days.words))
    return replace(as_when(entry, due), days=Days(days[0], days[0], words=named_days.words), until=days[-1])

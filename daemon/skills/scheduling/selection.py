"""Which entries a request such as "cancel my seven o'clock" is about."""

import re
from collections.abc import Sequence
from datetime import date, datetime, time, timedelta

from wakeful.daemon.skills.scheduling.entry import Entry
from wakeful.models.languages.en.temporal.when import When
from wakeful.models.languages.en.tokens import fold

Upcoming = tuple[Entry, datetime]
_SMALL_WORDS = frozenset({"a", "an", "the", "my", "your", "our", "to", "of", "for", "about", "on", "that"})


def _stems(text: str) -> set[str]:
    words = (word for word in re.findall(r"\w+", fold(text).replace("'s", "")) if word not in _SMALL_WORDS)
    return {re.sub(r"(ing|ed|e|es|s)$", "", word) if len(word) > 3 else word for word in words}


def weekdays_of(entry: Entry, due: datetime) -> set[int]:
    if entry.recurrence and entry.recurrence.unit in ("minute", "hour", "day"):
        return set(range(7))
    return set((entry.recurrence and entry.recurrence.weekdays) or [due.weekday()])


def days_within(entry: Entry, due: datetime, first: date, last: date) -> list[date]:
    """The days of that span on which it is due."""
    found: list[date] = []
    if last < first:
        return found
    at = due if due.date() >= first else entry.occurrence_after(datetime.combine(first - timedelta(1), time.max))
    while at and at.date() <= last:
        found.append(at.date())
        at = entry.occurrence_after(datetime.combine(at.date(), time.max)) if entry.recurrence else None
    return found


def _fits(entry: Entry, due: datetime, when: When, label: str | None, sense: str) -> bool:
    at = time(due.hour, due.minute)
    if label and not _stems(label) <= _stems(entry.label or ""):
        return False
    if when.time and not {"before": at < when.time.at, "after": at > when.time.at}.get(sense, at in when.time.readings):
        return False
    if when.part and not when.time and not when.part.holds(at):
        return False
    if when.delay_s and when.delay_s != entry.delay_s:
        return False
    if when.recurrence:
        named = set(when.recurrence.weekdays)
        return bool(named & weekdays_of(entry, due)) if named else entry.recurrence is not None
    return not when.days or bool(days_within(entry, due, when.days.first, when.days.last))


def select(upcoming: Sequence[Upcoming], text: str, when: When, label: str | None) -> list[Upcoming]:
    """`upcoming` is in the order of time."""
    sense = re.search(r"\b(before|after)\b(?! tomorrow| yesterday)", text, re.IGNORECASE)
    found = [one for one in upcoming if _fits(*one, when, label, sense[1].lower() if sense else "")]
    place = re.search(r"\b(next|first|earliest|second|third|last|latest) (one|alarm|reminder)\b", text, re.IGNORECASE)
    if place and found:
        at = {"second": 1, "third": 2, "last": len(found) - 1, "latest": len(found) - 1}.get(place[1].lower(), 0)
        return found[at : at + 1]
    return found

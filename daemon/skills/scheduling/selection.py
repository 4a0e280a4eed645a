"""Which entries a request such as "cancel my seven o'clock" is about."""

from collections.abc import Sequence
from datetime import date, datetime, time, timedelta

from wakeful.daemon.skills.scheduling.entry import Entry
from wakeful.daemon.skills.scheduling.said import Description
from wakeful.models.languages.interface import language

Upcoming = tuple[Entry, datetime]
_LONGEST_SPAN = timedelta(400)  # each skipped day is stored


def _stems(text: str, code: str) -> set[str]:
    own = language(code)
    words = own.words(text)
    return {*map(own.stem, [word for word in words if not own.has("fillers", word)] or words)}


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
    while at and at.date() <= last and at.date() - first <= _LONGEST_SPAN:
        found.append(at.date())
        at = entry.occurrence_after(datetime.combine(at.date(), time.max)) if entry.recurrence else None
    return found


def _fits(entry: Entry, due: datetime, described: Description, code: str) -> bool:
    at, when = time(due.hour, due.minute), described.when
    if described.id not in (0, entry.id):
        return False
    if described.label and not _stems(described.label, code) <= _stems(entry.label or "", code):
        return False
    if when.time and not {-1: at < when.time.at, 0: at in when.time.readings, 1: at > when.time.at}[described.side]:
        return False
    if when.part and not when.time and not when.part.holds(at):
        return False
    if when.delay_s and when.delay_s != entry.delay_s:
        return False
    if when.days and not days_within(entry, due, when.days.first, when.days.last):
        return False
    if when.recurrence:
        named = set(when.recurrence.weekdays)
        return bool(named & weekdays_of(entry, due)) if named else entry.recurrence is not None
    return not when.until


def select(upcoming: Sequence[Upcoming], described: Description, code: str) -> list[Upcoming]:
    """The entries that fit the description.

    `upcoming` is in the order of time. `code` is the language of the description's label.
    """
    found = [one for one in upcoming if _fits(*one, described, code)]
    return found[described.nth - (described.nth > 0) :][:1] if described.nth else found

"""Decides when entries are due, whatever the clock does. `docs/time.md` lists the cases."""

from collections.abc import Iterator
from dataclasses import dataclass
from datetime import datetime, timedelta
from typing import Any, Literal

from pydantic import BaseModel

from wakeful.daemon.skills.scheduling.entry import Entry, wall_time
from wakeful.daemon.skills.scheduling.selection import days_within, weekdays_of
from wakeful.daemon.system.clock import Clock
from wakeful.models.languages.en.temporal.due import first_due
from wakeful.models.languages.en.temporal.times import TimeOfDay
from wakeful.models.languages.en.temporal.when import When, read_when
from wakeful.models.languages.recurrence import Recurrence
from wakeful.models.lazy import lazy_property

TOO_LATE_S = 600  # what is found later than this is reported as missed, and does not ring
_CLOCK_ERROR_S = 120  # a smaller step of the clock is an ordinary correction
_MOST_MISSED = 50


@dataclass(frozen=True)
class Happening:
    # "set again" is a miss that came only of the clock's being corrected. "moved" is a correction with no miss.
    kind: Literal["due", "missed", "set again", "moved"]
    entry: Entry
    at: datetime


class _Saved(BaseModel, defer_build=True):
    version: Literal[1] = 1
    entries: list[Entry]


class Schedule:
    def __init__(self, clock: Clock) -> None:
        self._clock = clock
        self.entries: list[Entry] = []
        # While the clock is behind the moment when an entry was settled, one of the two times is wrong, and there is
        # no telling which. So the entry is also due as it would be by the present clock. This is never saved.
        self._by_present_clock: dict[int, datetime | None] = {}

    @lazy_property
    def _boot(self) -> str:
        return self._clock.boot()

    def add(self, label: str | None, due: datetime, when: When, is_snooze: bool = False) -> Entry:
        due = due.replace(microsecond=0)
        entry = Entry(
            label=label,
            first=due,
            due=due,
            as_confirmed=due,
            delay_s=when.delay_s,
            recurrence=when.recurrence,
            until=when.until,
            day_words=when.day_words,
            is_snooze=is_snooze,
            boot=self._boot,
            set_at_boot_s=self._clock.now_s(),
            set_at_unix_s=self._clock.now().timestamp(),
        )
        self.entries.append(entry)
        return entry

    def remove(self, entry: Entry) -> None:
        self.entries = [one for one in self.entries if one is not entry]
        self._by_present_clock.pop(id(entry), None)

    def due(self, entry: Entry) -> datetime | None:
        if entry.delay_s is None:
            return self._by_present_clock.get(id(entry)) or entry.due
        left_s = entry.left_s(self._clock, self._boot)
        is_open = entry.due or id(entry) in self._by_present_clock
        return self._clock.later(round(left_s, 3)).replace(tzinfo=None, fold=0) if is_open else None

    def upcoming(self) -> list[tuple[Entry, datetime]]:
        return sorted(((one, due) for one in self.entries if (due := self.due(one))), key=lambda pair: pair[1])

    def reschedule(self, entry: Entry) -> None:
        """After its recurrence has changed, or a day was skipped."""
        self._by_present_clock.pop(id(entry), None)
        today = wall_time(self._clock).date()
        entry.skipped = [day for day in entry.skipped if day >= today]
        entry.due = entry.occurrence_after(wall_time(self._clock))
        if not entry.due:
            self.remove(entry)

    def cancel(self, entry: Entry, due: datetime, when: When) -> datetime | None:
        """One that repeats loses only the days that `when` names. The result is when it is next due, if ever."""
        repeats, named = entry.recurrence, set(when.recurrence.weekdays if when.recurrence else ())
        if repeats and when.days and not when.recurrence:
            entry.skipped += days_within(entry, due, when.days.first, when.days.last)
        elif repeats and repeats.unit in ("day", "week") and named and (left := weekdays_of(entry, due) - named):
            entry.recurrence = Recurrence(
                "week", repeats.interval if repeats.unit == "week" else 1, tuple(sorted(left))
            )
        else:
            self.remove(entry)
            return None
        self.reschedule(entry)
        return entry.due

    def outlasts(self, entry: Entry, due: datetime, when: When) -> bool:
        """Whether it would still be due at some time after `cancel`."""
        return self.cancel(entry.model_copy(deep=True), due, when) is not None

    def settle(self, entry: Entry, at: datetime, has_rung: bool, is_missed: bool = False) -> None:
        """Moves on from the occurrence `at`. A missed entry is kept, since the clock may be wrong."""
        self._by_present_clock.pop(id(entry), None)
        entry.settled_at_unix_s = self._clock.now().timestamp()
        entry.last_rung = at if has_rung else entry.last_rung
        entry.missed, entry.is_miss_news = at if is_missed else None, is_missed
        entry.due = entry.occurrence_after(max(at, wall_time(self._clock))) if entry.recurrence else None
        if not (entry.due or is_missed):
            self.remove(entry)
        for old in [one for one in self.entries if not one.due][:-_MOST_MISSED]:
            self.remove(old)

    def _late_s(self, entry: Entry, due: datetime) -> float:
        """Not above zero for a time that the start of daylight saving has just skipped."""
        if entry.delay_s is not None:
            return -entry.left_s(self._clock, self._boot)
        instants = (self._clock.instant(due.replace(fold=fold)).timestamp() for fold in (0, 1))
        return self._clock.now().timestamp() - max(instants)

    def _clock_step_s(self, entry: Entry) -> float:
        """How far the clock has been stepped since the entry was set. That can be told only within one boot."""
        if entry.boot != self._boot or entry.settled_at_unix_s:
            return 0
        return self._clock.now().timestamp() - self._clock.now_s() - (entry.set_at_unix_s - entry.set_at_boot_s)

    def _as_meant(self, entry: Entry) -> datetime | None:
        """What its words meant, if the clock is right now and was wrong when they were said."""
        said_at = self._clock.later(entry.set_at_boot_s - self._clock.now_s()).replace(tzinfo=None, fold=0)
        days = read_when(f"on {entry.day_words}", said_at.date()).days
        when = When(TimeOfDay(entry.first.time()), days=days, recurrence=entry.recurrence, day_words=entry.day_words)
        return first_due(when, said_at, "alarm")

    def _follow_clock_step(self, entry: Entry, now: datetime) -> Happening | None:
        step_s, due = self._clock_step_s(entry), entry.due
        if abs(step_s) < _CLOCK_ERROR_S or not due:
            return None
        meant = None if entry.delay_s is not None else self._as_meant(entry)
        entry.set_at_unix_s += step_s
        is_skipped = meant and due < now and self._late_s(entry, due) > TOO_LATE_S
        # A step forward changes nothing that can still ring, since ringing early is better than not at all.
        if meant and meant > now and (is_skipped or meant < due):
            entry.first = entry.due = meant
            return Happening("set again" if is_skipped and meant != entry.as_confirmed else "moved", entry, due)
        return Happening("moved", entry, due) if entry.delay_s is not None else None

    def _reopen_if_clock_is_behind(self, entry: Entry, now: datetime) -> None:
        has_rung_out = not entry.recurrence and entry.last_rung
        if has_rung_out or self._clock.now().timestamp() > entry.settled_at_unix_s - _CLOCK_ERROR_S:
            self._by_present_clock.pop(id(entry), None)
        elif entry.delay_s is not None:
            if entry.left_s(self._clock, self._boot) > 0:
                self._by_present_clock[id(entry)] = None
        elif id(entry) not in self._by_present_clock or (
            (due := self._by_present_clock[id(entry)]) and due < now and self._late_s(entry, due) > TOO_LATE_S
        ):
            self._by_present_clock[id(entry)] = entry.occurrence_after(now)

    def _latest_occurrence(self, entry: Entry, due: datetime, now: datetime) -> datetime:
        """After days without power, today's occurrence may still be in time."""
        recent = entry.occurrence_after(now - timedelta(seconds=TOO_LATE_S)) if entry.recurrence else None
        return recent if recent and due < recent <= now else due

    def happenings(self, ringing: list[Entry]) -> Iterator[Happening]:
        """The caller must `settle` what is due, at once or when its ring ends."""
        now = wall_time(self._clock)
        for entry in [one for one in self.entries if all(one is not other for other in ringing)]:
            if corrected := self._follow_clock_step(entry, now):
                yield corrected
            self._reopen_if_clock_is_behind(entry, now)
            if not (due := self.due(entry)) or (due > now if entry.delay_s is None else self._late_s(entry, due) < 0):
                continue
            if self._late_s(entry, due) <= TOO_LATE_S:
                yield Happening("due", entry, due)
                continue
            latest = self._latest_occurrence(entry, due, now)
            self.settle(entry, due, has_rung=False, is_missed=True)
            yield Happening("missed", entry, due)
            if latest != due:
                entry.due = latest
                yield Happening("due", entry, latest)

    def save(self) -> Any:
        return _Saved(entries=self.entries).model_dump(mode="json") if self.entries else None

    def load(self, state: Any) -> None:
        self.entries = _Saved.model_validate(state).entries
        now = wall_time(self._clock)
        for entry in self.entries:
            self._reopen_if_clock_is_behind(entry, now)

"""Decides when entries are due, whatever the clock does. `docs/guides/time.md` lists the cases."""

from collections.abc import Callable, Iterator
from contextlib import contextmanager
from dataclasses import dataclass
from datetime import datetime, timedelta
from typing import Any, Literal

from pydantic import BaseModel

from wakeful.daemon.skills.scheduling.entry import Entry, ZoneDoubt, wall_time
from wakeful.daemon.skills.scheduling.ringing import TOO_LATE_S
from wakeful.daemon.skills.scheduling.selection import days_within, weekdays_of
from wakeful.daemon.skills.scheduling.stored import Damaged, lacking_in, read_entry
from wakeful.daemon.system.clock import CLOCK_ERROR_S, Clock, Stopwatch
from wakeful.models.entities.due import days_meant, first_due
from wakeful.models.entities.recurrence import Recurrence
from wakeful.models.entities.times import TimeOfDay
from wakeful.models.entities.when import When

_MOST_MISSED = 50
_ZONE_DOUBT_S = 26 * 3600  # the most that two time zones differ by
_ZONE_CORRECTION_S = 600  # a zone that changes so soon after an entry was set was wrong, and the user has not travelled


@dataclass(frozen=True)
class Happening:
    # "set again" is a miss that came only of the clock's being corrected. "moved" is a correction with no miss.
    kind: Literal["due", "missed", "set again", "moved"]
    entry: Entry
    at: datetime


class _Saved(BaseModel, defer_build=True):
    version: Literal[1] = 1
    entries: list[Any]
    off: list[Any] = []


class Schedule:
    def __init__(self, clock: Clock, damaged: list[Damaged]) -> None:
        """Entries that cannot be used are moved to `damaged`."""
        self._clock, self._stopwatch, self.damaged = clock, Stopwatch(clock), damaged
        self.entries: list[Entry] = []
        self.off: list[Entry] = []  # they are kept, and nothing happens to them until they are switched on
        # While the clock is behind the moment when an entry was settled, one of the two times is wrong, and there is
        # no telling which. So the entry is also due as it would be by the present clock. This is never saved.
        self._by_present_clock: dict[int, datetime | None] = {}

    def _local_time(self, unix_s: float) -> datetime:
        """A Unix time as a local time in the present zone."""
        return self._clock.later(unix_s - self._clock.now().timestamp())

    def _utc_offset_s(self, unix_s: float) -> float:
        return (self._local_time(unix_s).utcoffset() or timedelta()).total_seconds()

    def _zone_step_s(self, entry: Entry) -> float:
        """How far east the zone has moved since the entry was set or settled. Daylight saving is no such move."""
        if entry.utc_offset_s is None:
            return 0
        return self._utc_offset_s(entry.settled_at_unix_s or entry.set_at_unix_s) - entry.utc_offset_s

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
            boot=self._stopwatch.boot,
            set_at_boot_s=self._clock.now_s(),
            set_at_unix_s=self._clock.now().timestamp(),
        )
        entry.utc_offset_s = self._utc_offset_s(entry.set_at_unix_s)
        self.entries.append(entry)
        return entry

    def remove(self, entry: Entry) -> None:
        self.entries, self.off = ([one for one in some if one is not entry] for some in (self.entries, self.off))
        self._by_present_clock.pop(id(entry), None)

    def due(self, entry: Entry) -> datetime | None:
        if entry.delay_s is None:
            return self._by_present_clock.get(id(entry)) or entry.due
        left_s = entry.left_s(self._stopwatch)
        is_open = entry.due or id(entry) in self._by_present_clock
        return self._clock.later(round(left_s, 3)).replace(tzinfo=None, fold=0) if is_open else None

    def upcoming(self) -> list[tuple[Entry, datetime]]:
        return sorted(((one, due) for one in self.entries if (due := self.due(one))), key=lambda pair: pair[1])

    def is_off(self, entry: Entry) -> bool:
        return any(entry is one for one in self.off)

    def switched_off(self) -> list[tuple[Entry, datetime]]:
        """The entries that are off, each with the time at which it would be due.

        One that has passed would be due at its next time of day.
        """
        now = wall_time(self._clock)

        def due(entry: Entry) -> datetime | None:
            by_the_clock = None if entry.recurrence else first_due(When(TimeOfDay(entry.first.time())), now, "alarm")
            return entry.occurrence_after(now) or by_the_clock

        return sorted(((one, at) for one in self.off if (at := due(one))), key=lambda pair: pair[1])

    def switch_off(self, entry: Entry, due: datetime) -> None:
        self.remove(entry)
        if not entry.recurrence:
            entry.first, entry.delay_s = due.replace(microsecond=0), None
        self.off = [*(one for one, _ in self.switched_off()), entry]  # a series that has ended is forgotten

    def switch_on(self, entry: Entry, due: datetime) -> None:
        """Turns an entry on.

        It starts afresh, since nothing has followed the clock and the zone for it while it was off.
        """
        self.remove(entry)
        entry.first, entry.due = entry.first if entry.recurrence else due, due
        entry.missed, entry.is_miss_news, entry.zone_doubt = None, False, None
        entry.settled_at_unix_s = self._clock.now().timestamp()
        entry.utc_offset_s = self._utc_offset_s(entry.settled_at_unix_s)
        entry.last_rung = entry.last_rung if entry.recurrence else None
        self.entries.append(entry)

    def revert(self, before: Any, after: Any) -> bool:
        """Reverses the step between two saved states. False, with no change, if its entries have changed since."""
        old, new, present = (_Saved.model_validate(one or {"entries": []}) for one in (before, after, self.save()))
        added, added_off = lacking_in(old.entries, new.entries), lacking_in(old.off, new.off)
        if lacking_in(present.entries, added) or lacking_in(present.off, added_off):
            return False
        self.entries = [one for one, saved in zip(self.entries, present.entries, strict=True) if saved not in added]
        self.off = [one for one, saved in zip(self.off, present.off, strict=True) if saved not in added_off]
        self.off += self._read(lacking_in(new.off, old.off))
        for entry in self._read(lacking_in(new.entries, old.entries)):
            self.entries.append(entry)
            if not (due := self.due(entry)) or due <= wall_time(self._clock):
                self.reschedule(entry)
        return True

    def reschedule(self, entry: Entry) -> None:
        """Works out when an entry is due after its recurrence has changed, or a day was skipped."""
        self._by_present_clock.pop(id(entry), None)
        today = wall_time(self._clock).date()
        entry.skipped = [day for day in entry.skipped if day >= today]
        entry.due = entry.occurrence_after(wall_time(self._clock))
        if not entry.due:
            self.remove(entry)

    def cancel(self, entry: Entry, due: datetime, when: When) -> datetime | None:
        """Cancels an entry, and returns when it is next due, if ever.

        One that repeats loses only the days that `when` names.
        """
        repeats, named = entry.recurrence, set(when.recurrence.weekdays if when.recurrence else ())
        if repeats and when.days:
            days = days_within(entry, due, when.days.first, when.days.last)
            entry.skipped += [day for day in days if day.weekday() in named or not named]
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
        """Moves on from the occurrence `at`. The entry is kept if the clock or the zone may be wrong."""
        self._by_present_clock.pop(id(entry), None)
        now_unix_s, is_by_date = self._clock.now().timestamp(), entry.delay_s is None
        if is_by_date and now_unix_s < min(self._instants_s(at)) - CLOCK_ERROR_S:
            return  # it rang by a clock or zone that has since been put right, so its time is still to come
        offset_s, zone_step_s = self._utc_offset_s(now_unix_s), self._zone_step_s(entry)
        # Of several occurrences in one zone, the first is the one to go back to.
        if is_by_date and (zone_step_s > 0 or not (has_rung or entry.zone_doubt)):
            entry.zone_doubt = ZoneDoubt(due=at, has_rung=has_rung, at_unix_s=now_unix_s, utc_offset_s=offset_s)
        entry.settled_at_unix_s, entry.utc_offset_s = now_unix_s, offset_s
        entry.last_rung = at if has_rung else entry.last_rung
        entry.missed, entry.is_miss_news = at if is_missed else None, is_missed
        entry.due = entry.occurrence_after(max(at, wall_time(self._clock))) if entry.recurrence else None
        if not (entry.due or is_missed or entry.zone_doubt):
            self.remove(entry)
        for old in [one for one in self.entries if not one.due][:-_MOST_MISSED]:
            self.remove(old)

    def _instants_s(self, due: datetime) -> list[float]:
        """The two Unix times that a local time may mean.

        They differ only for one that daylight saving skips or repeats.
        """
        return [self._clock.instant(due.replace(fold=fold)).timestamp() for fold in (0, 1)]

    def _late_s(self, entry: Entry, due: datetime) -> float:
        """How late an entry is.

        That is not above zero for a time that the start of daylight saving has just skipped.
        """
        if entry.delay_s is not None:
            return -entry.left_s(self._stopwatch)
        return self._clock.now().timestamp() - max(self._instants_s(due))

    def _as_meant(self, entry: Entry) -> datetime | None:
        """What its words meant, if the clock is right now and was wrong when they were said."""
        said_at = self._clock.later(entry.set_at_boot_s - self._clock.now_s()).replace(tzinfo=None, fold=0)
        days = days_meant(entry.day_words, said_at.date(), self._clock.zone_name())
        when = When(TimeOfDay(entry.first.time()), days=days, recurrence=entry.recurrence)
        return first_due(when, said_at, "alarm")

    def _follow_clock_step(self, entry: Entry, now: datetime) -> Happening | None:
        step_s, due = self._stopwatch.date_step_s(entry.boot, entry.set_at_boot_s, entry.set_at_unix_s), entry.due
        if not (step_s and due) or entry.settled_at_unix_s:
            return None
        meant = None if entry.delay_s is not None else self._as_meant(entry)
        entry.set_at_unix_s += step_s
        entry.utc_offset_s = self._utc_offset_s(entry.set_at_unix_s)
        is_skipped = meant and due < now and self._late_s(entry, due) > TOO_LATE_S
        # A step forward changes nothing that can still ring, since ringing early is better than not at all.
        if meant and meant > now and (is_skipped or meant < due):
            entry.first = entry.due = meant
            return Happening("set again" if is_skipped and meant != entry.as_confirmed else "moved", entry, due)
        return Happening("moved", entry, due) if entry.delay_s is not None else None

    def _resolve_zone_doubt(self, entry: Entry, doubt: ZoneDoubt) -> datetime | None:
        """If the zone has moved back west, the result is what would have been due had it never been in the east."""
        if self._utc_offset_s(doubt.at_unix_s) >= doubt.utc_offset_s:
            is_old = self._clock.now().timestamp() - doubt.at_unix_s > _ZONE_DOUBT_S
            entry.zone_doubt = None if is_old else doubt
            return None
        then = self._local_time(doubt.at_unix_s).replace(tzinfo=None, fold=0)
        earliest = then - timedelta(seconds=0 if doubt.has_rung else TOO_LATE_S)
        entry.zone_doubt, entry.utc_offset_s = None, self._utc_offset_s(entry.settled_at_unix_s)
        if entry.last_rung and entry.last_rung > then:
            entry.last_rung = None
        due = entry.occurrence_after(max(doubt.due - timedelta(seconds=1), earliest))
        return due if due != entry.due else None

    def _follow_zone(self, entry: Entry, now: datetime) -> datetime | None:
        """The entry's new time, if it was set or settled in a zone that has turned out to be wrong."""
        if entry.zone_doubt:
            return self._resolve_zone_doubt(entry, entry.zone_doubt)
        is_new = entry.boot == self._stopwatch.boot and self._clock.now_s() - entry.set_at_boot_s < _ZONE_CORRECTION_S
        is_as_set = entry.due == entry.first and entry.delay_s is None and not entry.skipped
        if not (is_new and is_as_set and self._zone_step_s(entry)):
            return None
        # A clock time that has been skipped is left to be reported as missed.
        if (meant := self._as_meant(entry)) and now < meant < entry.first:
            entry.first = meant
            return meant
        return None

    def _reopen_if_clock_is_behind(self, entry: Entry, now: datetime) -> None:
        has_rung_out = not entry.recurrence and entry.last_rung
        if has_rung_out or self._clock.now().timestamp() > entry.settled_at_unix_s - CLOCK_ERROR_S:
            self._by_present_clock.pop(id(entry), None)
        elif entry.delay_s is not None:
            if entry.left_s(self._stopwatch) > 0:
                self._by_present_clock[id(entry)] = None
        elif id(entry) not in self._by_present_clock or (
            (due := self._by_present_clock[id(entry)]) and due < now and self._late_s(entry, due) > TOO_LATE_S
        ):
            self._by_present_clock[id(entry)] = entry.occurrence_after(now)

    def _latest_occurrence(self, entry: Entry, due: datetime, now: datetime) -> datetime:
        """The occurrence to ring. After days without power, today's may still be in time."""
        recent = entry.occurrence_after(now - timedelta(seconds=TOO_LATE_S)) if entry.recurrence else None
        return recent if recent and due < recent <= now else due

    def _happenings_of(self, entry: Entry, now: datetime) -> Iterator[Happening]:
        if corrected := self._follow_clock_step(entry, now):
            yield corrected
        if moved := self._follow_zone(entry, now):
            entry.due, entry.missed, entry.is_miss_news = moved, None, False
            yield Happening("moved", entry, moved)
        if not (entry.due or entry.missed or entry.zone_doubt):
            self.remove(entry)
            return
        self._reopen_if_clock_is_behind(entry, now)
        if not (due := self.due(entry)) or (due > now if entry.delay_s is None else self._late_s(entry, due) < 0):
            return
        if self._late_s(entry, due) <= TOO_LATE_S:
            yield Happening("due", entry, due)
            return
        latest = self._latest_occurrence(entry, due, now)
        self.settle(entry, due, has_rung=False, is_missed=True)
        yield Happening("missed", entry, due)
        if latest != due:
            entry.due = latest
            yield Happening("due", entry, latest)

    @contextmanager
    def _by_itself(self, entry: Entry) -> Iterator[None]:
        """Fields that are each valid may still add up to a time that the calendar lacks."""
        try:
            yield
        except (ArithmeticError, ValueError):
            self.remove(entry)
            self.damaged.append(Damaged(entry.model_dump(mode="json"), "has a time that cannot be worked out"))

    def happenings(
        self, ringing: list[Entry], is_kept_here: Callable[[str | None], bool] = lambda _: True
    ) -> list[Happening]:
        """The caller must `settle` what is due, at once or when its ring ends."""
        now, found = wall_time(self._clock), list[Happening]()
        for entry in [
            one for one in self.entries if is_kept_here(one.room) and all(one is not other for other in ringing)
        ]:
            with self._by_itself(entry):
                found += list(self._happenings_of(entry, now))
        return found

    def save(self) -> Any:
        entries, off = ([entry.model_dump(mode="json") for entry in some] for some in (self.entries, self.off))
        return _Saved(entries=entries, off=off).model_dump(exclude=None if off else {"off"}) if entries or off else None

    def _read(self, saved: list[Any]) -> list[Entry]:
        return [entry for one in saved if (entry := read_entry(Entry, one, self.damaged))]

    def load(self, state: Any) -> None:
        saved, now = _Saved.model_validate(state), wall_time(self._clock)
        self.entries, self.off = self._read(saved.entries), self._read(saved.off)
        for entry in self.entries + self.off:
            with self._by_itself(entry):
                if entry.utc_offset_s is None:
                    entry.utc_offset_s = self._utc_offset_s(entry.settled_at_unix_s or entry.set_at_unix_s)
                entry.occurrence_after(now)  # a fault shows now, and not when its ring is stopped
                self._reopen_if_clock_is_behind(entry, now)

"""Gathers what a command's values and slots say about when, and about which entries it means."""

from dataclasses import dataclass, replace
from datetime import date, datetime, time, timedelta
from functools import reduce

from wakeful.daemon.skills.interface import Command
from wakeful.daemon.skills.scheduling.entry import FIRST_ID
from wakeful.daemon.system.clock import Clock
from wakeful.models.entities.builders import Setting
from wakeful.models.entities.dates import NO_SUCH_DAY, Days, Period
from wakeful.models.entities.due import Purpose
from wakeful.models.entities.durations import Duration
from wakeful.models.entities.reader import read_entities
from wakeful.models.entities.recurrence import WEEKEND, Recurrence
from wakeful.models.entities.times import DayPart, TimeOfDay
from wakeful.models.entities.when import When

# `time`, `date` and `repeat` are what the `intent` event tells. A user's own sentence may fill any but the last.
WHEN_SLOTS = ("when", "hour", "minute", "time", "date", "repeat")


def _together(*parts: When | None) -> When:
    """Merges the parts into one time. Where two conflict, the later one counts."""
    return reduce(lambda whole, part: whole.merged(part) or whole.updated(part), filter(None, parts), When())


def _in_slot(command: Command, name: str, clock: Clock) -> When | None:
    sentence = read_entities(
        str(command.slots.get(name, "")), Setting(command.language, clock.now().date(), clock.zone_name())
    )
    return next(iter(sentence.whole("when") + sentence.whole("bare_when")), None)


def _with_slots(when: When, command: Command, clock: Clock) -> When:
    """A user's own sentence gives slots, which may be fixed ones that its words do not hold."""
    if command.roles:
        return when
    when = when.updated(_in_slot(command, "when", clock) or When())
    if isinstance(hour := command.slots.get("hour"), int) and 0 <= hour <= 24:
        return replace(when, time=TimeOfDay(time(hour % 24, int(command.slots.get("minute") or 0) % 60)))
    if when.time or when.part or when.delay_s or when.recurrence:
        return when
    return _together(when, _in_slot(command, "date", clock), _in_slot(command, "time", clock))


def when_of(command: Command, clock: Clock) -> When:
    """The time that it sets."""
    delay, lead, day = command.value("delay", Duration), command.value("lead", Duration), command.value("day", Days)
    said = command.value("when", When), command.value("times", When)
    when = _together(When(days=day, delay_s=delay.seconds if delay else None), *said)
    return replace(_with_slots(when, command, clock), lead_s=lead.seconds if lead else 0)


def daily_in_its_span(when: When, purpose: Purpose) -> When:
    """Makes a time daily if it has a span of days.

    "At seven until Friday" repeats. So does an alarm "next week", but a reminder then comes only once.
    """
    if when.recurrence or not when.time or when.days == NO_SUCH_DAY:
        return when
    span = when.days if when.days and when.days.last > when.days.first else None
    if span and (purpose != "reminder" or span.has_named_ends):
        return replace(when, recurrence=Recurrence("day"), until=span.last)
    return replace(when, recurrence=Recurrence("day")) if when.until else when


def shift_s(command: Command) -> float:
    """How far the command moves an entry, as in "ten minutes earlier" and "postpone it by an hour"."""
    later, earlier = command.value("later", Duration), command.value("earlier", Duration)
    if later and command.has("is_earlier"):
        return -later.seconds
    return later.seconds if later else -earlier.seconds if earlier else 0


def as_slots(due: datetime, when: When) -> dict[str, str]:
    repeat = {"repeat": when.recurrence.rule(due)} if when.recurrence else {}
    return {"time": f"{due:%H:%M}", "date": due.date().isoformat(), **repeat}


@dataclass(frozen=True)
class Description:
    """How a request describes the entries that it is about. An empty description fits them all."""

    when: When
    label: str | None = None
    nth: int = 0  # in the order of time, from 1. -1 is the last
    side: int = 0  # -1 for those before `when`'s time of day, and 1 for those after it
    id: int = 0

    def __bool__(self) -> bool:
        return bool(self.when or self.label or self.nth or self.id)


def _as_span(when: When, period: Period | None, today: date) -> When:
    """What is off "until Monday" rings again on Monday."""
    if when.recurrence or not (when.until or period) or NO_SUCH_DAY.last == when.until or when.days == NO_SUCH_DAY:
        return when
    first = when.days.first if when.days else today
    end = period.after(first if when.days else today + timedelta(1)) if period else when.until
    assert end
    return replace(when, days=Days(first, max(end - timedelta(1), first)), until=None)


def description_in(command: Command, label_slot: str, clock: Clock, is_a_change: bool = False) -> Description:
    """A change's `when` is the new time, and says nothing of the entry."""
    parts = When(command.value("clock", TimeOfDay), command.value("part", DayPart), command.value("of_day", Days))
    parts = replace(parts, recurrence=Recurrence("week", 1, WEEKEND)) if command.has("on_weekends") else parts
    when = _together(command.value("of", When), parts, command.value("answered_of", When))
    when = when if is_a_change else _with_slots(when, command, clock)
    label = command.value(label_slot, str) or command.slots.get(label_slot)
    number = command.value("number", int) or 0  # "alarm number two" is the second
    return Description(
        _as_span(when, command.value("period", Period), clock.now().date()),
        str(label) if label else None,
        command.value("nth", int) or (number if number < FIRST_ID else 0),
        command.value("side", int) or 0,
        number if number >= FIRST_ID else 0,
    )


def exception_in(command: Command) -> Description:
    """What "except the eight o'clock" keeps."""
    when = _together(command.value("kept_of", When), When(command.value("kept_clock", TimeOfDay)))
    return Description(when, command.value("kept", str))

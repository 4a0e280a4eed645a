"""Answers a question from all of a room's calendars, and says which of them could not be fetched."""

from collections.abc import Callable, Mapping
from concurrent.futures import ThreadPoolExecutor
from datetime import datetime, timedelta
from functools import cache, partial

from wakeful.daemon.moves import Outcome
from wakeful.daemon.skills.calendar import titles
from wakeful.daemon.skills.calendar.copies import KeptCalendar, Reading
from wakeful.daemon.skills.calendar.events import Event
from wakeful.daemon.skills.calendar.fetching import REACH
from wakeful.daemon.skills.calendar.question import span_of
from wakeful.daemon.skills.calendar.settings import Source
from wakeful.daemon.skills.calendar.wording import agenda, when_it_is
from wakeful.daemon.skills.clock.days import how_far
from wakeful.daemon.skills.handover import Handover
from wakeful.daemon.skills.interface import Command, RoomContext
from wakeful.daemon.skills.scheduling.entry import wall_time
from wakeful.daemon.skills.scheduling.phrases import moment
from wakeful.daemon.wording import Wording, joined
from wakeful.models.entities.dates import Days

_DAY, _WEEK = timedelta(days=1), timedelta(days=7)
_MOST_TITLES = 3


class Calendars:
    """Answers questions from the calendars. Its methods may block."""

    def __init__(self, room: RoomContext, sources: Mapping[str, Source], handover: Handover) -> None:
        self._clock, self._handover = room.clock, handover
        self._kept = {
            name: KeptCalendar(one, room.config.folder, room.folder, room.clock) for name, one in sources.items()
        }

    def _read(self, command: Command) -> dict[str, Reading]:
        """Side by side, so that a lost network costs one timeout."""
        named = command.value("calendar", str)
        names = [named] if named and named in self._kept else [*self._kept]
        with ThreadPoolExecutor() as pool:
            return dict(zip(names, pool.map(lambda name: self._kept[name].read(), names), strict=True))

    def _between(
        self,
        readings: Mapping[str, Reading],
        start: datetime,
        end: datetime,
        fit: Callable[[str, str], int] = lambda title, calendar: 1,
    ) -> list[Event]:
        """The events in a span that fit best, in order. One that two calendars share counts once."""
        found = {
            event: fit(event.title, name)
            for name, reading in readings.items()
            if reading.events is not None
            for event in reading.events.between(
                start, end, self._clock, partial(lambda name, title: fit(title, name) > 0, name)
            )
        }
        best = max(found.values(), default=0)
        return sorted(event for event in found if found[event] == best)

    def _outcome(self, readings: Mapping[str, Reading], answer: Wording) -> Outcome:
        now, notes, faults = wall_time(self._clock), [], []
        for name, reading in ((name, one) for name, one in readings.items() if one.fault):
            faults.append(f"The calendar {name} cannot be read: {reading.fault}")
            notes.append(Wording("I can't reach the calendar {name}.", name=name))
            if reading.fetched:
                notes.append(Wording("I'm using my last copy, from {moment}.", moment=moment(reading.fetched, now)))
        has_any = any(reading.fetched for reading in readings.values())
        return Outcome(joined([*notes, *[answer] * has_any]), " ".join(faults) or None)

    def _next(self, readings: Mapping[str, Reading], now: datetime) -> Wording:
        for reach in (_WEEK, REACH):
            if coming := [event for event in self._between(readings, now, now + reach) if event.start >= now]:
                return when_it_is(coming[0], now)
        return Wording("There is nothing coming up in the calendar.")

    def agenda(self, command: Command) -> Outcome:
        """What is over is left out, unless the question is about the past."""
        readings, now = self._read(command), wall_time(self._clock)
        today, span = now.replace(hour=0, minute=0, second=0, microsecond=0), span_of(command, now)
        if command.has("next") and not span:
            return self._outcome(readings, self._next(readings, now))
        start, end = span or (today, today + (_WEEK if command.has("upcoming") else _DAY))
        if not now - REACH <= start <= now + REACH:
            return Outcome("I look only two years ahead and back.")
        events = self._between(readings, start, end)
        is_under_way = start < now < end and not command.has("past")
        left = [event for event in events if event.end > now or event.start >= now] if is_under_way else events
        if not left:
            nothing = (
                "There is nothing more in the calendar for then."
                if events
                else "There is nothing in the calendar for then."
            )
            if start == today and end == today + _DAY:
                nothing = (
                    "There is nothing more in the calendar today."
                    if events
                    else "There is nothing in the calendar today."
                )
            return self._outcome(readings, Wording(nothing))
        if command.has("next") or command.has("first") or command.has("last"):
            timed = [event for event in left if not event.is_all_day] or left
            return self._outcome(readings, when_it_is(timed[-command.has("last")], now, command.has("last")))
        return self._outcome(readings, agenda(left, (now if is_under_way else start).date(), now))

    def find(self, command: Command) -> Outcome:
        """The next occurrence of each title that fits, at the time that was named or else at any."""
        readings, now = self._read(command), wall_time(self._clock)
        name, noun = command.value("title", str) or "", command.value("noun", str) or ""
        fit = cache(lambda title, calendar: titles.fit(name, noun, title, calendar, command.language))
        coming, past = (
            partial(self._between, readings, *span, fit) for span in ((now, now + REACH), (now - REACH, now))
        )
        span, said = span_of(command, now), list[str]()
        if not (events := self._between(readings, *span, fit) if span else []):
            events = past()[::-1] if command.has("past") else coming() or past()[::-1][:1]
            said += [Wording("Not then.")] * bool(span and events)
        firsts = sorted({event.title: event for event in reversed(events)}.values(), key=events.index)
        for event in firsts[:_MOST_TITLES]:
            if command.has("how_long") and (day := event.start.date()) > now.date():
                said.append(how_far(Days(day, day, event.title), False, now))
            else:
                said.append(when_it_is(event, now, command.has("end"), command.has("where")))
        unknown = Wording("I can't find {title} in the calendar.", title=f"{name} {noun}".strip())
        is_sure = not any(reading.fault for reading in readings.values())
        # A language model knows nothing of "my" appointments, and would make them up.
        if not said and is_sure and not (command.has("own") or command.has("calendar")):
            return self._handover.unknown(command, unknown)
        return self._outcome(readings, joined(said) if said else unknown)

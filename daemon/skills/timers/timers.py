"""One room's timers, and what is said about them."""

from collections.abc import Callable, Mapping
from dataclasses import dataclass
from typing import Any

from wakeful.daemon.wording import Duration, Listed, Wording, joined

RING_LIMIT_S = 60
MAX_TIMERS = 20
_UNITS_S = {"hours": 3600, "minutes": 60, "seconds": 1}

Slots = Mapping[str, Any]


@dataclass(eq=False)
class Timer:
    name: str | None
    length_s: float
    ends_at_s: float
    paused_at_s: float | None = None

    @property
    def title(self) -> Wording:
        if self.name:
            return Wording("{name} timer", name=self.name)
        return Wording("timer for {length}", length=Duration(self.length_s))


def _titles(timers: list[Timer]) -> Listed:
    return Listed([Wording("the {timer}", timer=timer.title) for timer in timers])


def _length_s(slots: Slots) -> float:
    return sum(slots[unit] * size_s for unit, size_s in _UNITS_S.items() if isinstance(slots.get(unit), int | float))


class Timers:
    def __init__(self, clock_s: Callable[[], float]) -> None:
        self._clock_s = clock_s
        self.running: list[Timer] = []
        self._rings_until_s = 0.0

    @property
    def is_ringing(self) -> bool:
        return self._clock_s() < self._rings_until_s

    def silence(self) -> bool:
        """Whether there was ringing to stop."""
        was_ringing, self._rings_until_s = self.is_ringing, 0.0
        return was_ringing

    def announce_finished(self) -> list[str]:
        finished = [timer for timer in self.running if timer.paused_at_s is None and timer.ends_at_s <= self._clock_s()]
        for timer in finished:
            self.running.remove(timer)
            self._rings_until_s = self._clock_s() + RING_LIMIT_S
        return [Wording("Your {timer} is done.", timer=timer.title) for timer in finished]

    def _meant(self, slots: Slots) -> list[Timer]:
        name, length_s = str(slots.get("name") or "").casefold(), _length_s(slots)
        named = [timer for timer in self.running if not name or name == (timer.name or "").casefold()]
        return [timer for timer in named if length_s in (0, timer.length_s)]

    def _none_such(self, slots: Slots) -> str:
        return "There is no such timer." if self.running else "There are no timers."

    def start(self, slots: Slots) -> str:
        if (length_s := _length_s(slots)) <= 0:
            return "A timer needs a length of time."
        if len(self.running) == MAX_TIMERS:
            return Wording("There are already {count} timers. Cancel one first.", count=MAX_TIMERS)
        name = str(slots["name"]) if slots.get("name") else None
        self.running.append(Timer(name, length_s, self._clock_s() + length_s))
        if name:
            return Wording("The {name} timer is set for {length}.", name=name, length=Duration(length_s))
        return Wording("Timer set for {length}.", length=Duration(length_s))

    def is_ambiguous(self, slots: Slots) -> bool:
        return not self.is_ringing and len({timer.title for timer in self._meant(slots)}) > 1

    def titles(self) -> Listed:
        return _titles(self.running)

    def cancel(self, slots: Slots) -> str:
        if self.silence() and not slots:
            return "Timer stopped."
        if not (meant := self._meant(slots)):
            return self._none_such(slots)
        self.running = [timer for timer in self.running if timer not in meant]
        if len(meant) == 1:
            return Wording("Cancelled the {timer}.", timer=meant[0].title)
        return Wording("Cancelled {count} timers.", count=len(meant))

    def pause(self, slots: Slots) -> str:
        for timer in (meant := self._meant(slots)):
            if timer.paused_at_s is None:
                timer.paused_at_s = self._clock_s()
        return Wording("Paused {timers}.", timers=_titles(meant)) if meant else self._none_such(slots)

    def resume(self, slots: Slots) -> str:
        resumed = []
        for timer in self._meant(slots):
            if timer.paused_at_s is not None:
                timer.ends_at_s += self._clock_s() - timer.paused_at_s
                timer.paused_at_s = None
                resumed.append(timer)
        if not self._meant(slots):
            return self._none_such(slots)
        return Wording("Resumed {timers}.", timers=_titles(resumed)) if resumed else "No timer is paused."

    def status(self, slots: Slots) -> str:
        reports = []
        for timer in self._meant(slots):
            left_s = timer.ends_at_s - (self._clock_s() if timer.paused_at_s is None else timer.paused_at_s)
            parts = {"timer": timer.title, "length": Duration(left_s)}
            if timer.paused_at_s is None:
                reports.append(Wording("The {timer} has {length} left.", **parts))
            else:
                reports.append(Wording("The {timer} is paused with {length} left.", **parts))
        return joined(reports) or self._none_such(slots)

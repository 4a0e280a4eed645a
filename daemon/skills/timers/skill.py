import re
from typing import Any

from pydantic import TypeAdapter

from wakeful.daemon.moves import Answer, Ask
from wakeful.daemon.skills.choices import choose
from wakeful.daemon.skills.interface import Command, RoomContext, Skill, handles
from wakeful.daemon.skills.timers.timer import Timer
from wakeful.daemon.wording import Duration, Listed, Wording, joined

RING_LIMIT_S = 60
MAX_TIMERS = 20
_TOO_LATE_S = 600  # a timer that ended longer than this before a start does not ring
_UNITS_S = {"hours": 3600, "minutes": 60, "seconds": 1}
_SLOTS = ("name", *_UNITS_S)
_EVERY_TIMER = re.compile(r"\b(all|both|every|timers)\b", re.IGNORECASE)
_ONLY_THE_RINGING = re.compile(r"\bstop (the |my )?timers\b", re.IGNORECASE)


def _titles(timers: list[Timer]) -> Listed:
    return Listed([Wording("the {timer}", timer=timer.title) for timer in timers])


def _length_s(command: Command) -> float:
    amounts = ((command.slots.get(unit), size_s) for unit, size_s in _UNITS_S.items())
    return sum(amount * size_s for amount, size_s in amounts if isinstance(amount, int | float))


def _names(timer: Timer) -> list[str]:
    return [timer.name or "", str(Duration(timer.length_s)), f"{timer.length_s / 60:g} minutes"]


class TimersSkill(Skill):
    def __init__(self, room: RoomContext) -> None:
        super().__init__(room)
        self._timers: list[Timer] = []
        self._clock, self._rings_until_s = room.clock, 0.0

    @property
    def is_ringing(self) -> bool:
        return self._clock.now_s() < self._rings_until_s

    def stop(self) -> None:
        self._rings_until_s = 0.0

    def tick(self) -> list[str]:
        finished = [timer for timer in self._timers if not timer.is_paused and timer.remaining_s(self._clock) <= 0]
        if finished:
            self._remove(finished)
            self._rings_until_s = self._clock.now_s() + RING_LIMIT_S
        return [Wording("Your {timer} is done.", timer=timer.title) for timer in finished]

    def _remove(self, timers: list[Timer]) -> None:
        self._timers = [timer for timer in self._timers if all(timer is not one for one in timers)]

    def _meant(self, command: Command) -> list[Timer]:
        name, length_s = str(command.slots.get("name") or "").casefold(), _length_s(command)
        named = [timer for timer in self._timers if not name or name == (timer.name or "").casefold()]
        return [timer for timer in named if length_s in (0, timer.length_s)]

    def _none_such(self) -> str:
        return "There is no such timer." if self._timers else "There are no timers."

    @handles("StartTimer", _SLOTS)
    def start(self, command: Command) -> str:
        if (length_s := _length_s(command)) <= 0:
            return "A timer needs a length of time."
        if len(self._timers) >= MAX_TIMERS:
            return Wording("There are already {count} timers. Cancel one first.", count=MAX_TIMERS)
        name = str(command.slots["name"]) if command.slots.get("name") else None
        timer = Timer(name=name, length_s=length_s, left_s=length_s)
        timer.count_from_now(length_s, self._clock)
        self._timers.append(timer)
        if name:
            return Wording("The {name} timer is set for {length}.", name=name, length=Duration(length_s))
        return Wording("Timer set for {length}.", length=Duration(length_s))

    @handles("CancelTimer", _SLOTS)
    def cancel(self, command: Command) -> str | Ask:
        was_ringing, meant = self.is_ringing, self._meant(command)
        means_all = _EVERY_TIMER.search(command.text) and not (was_ringing and _ONLY_THE_RINGING.search(command.text))
        self.stop()
        if was_ringing and not command.slots and not (means_all and meant):
            return "Timer stopped."
        if not means_all and len({timer.title for timer in meant}) > 1:
            prompt = Wording("There is {timers}. Which one?", timers=_titles(meant))
            return Ask(prompt, lambda answer: self._cancel_chosen(answer, meant))
        return self._cancel(meant)

    def _cancel_chosen(self, answer: Answer, offered: list[Timer]) -> str | None:
        # A name is kept as it was heard, so in another language it may be missing from the translation.
        for words in (answer.text, answer.as_heard):
            if chosen := choose(words, offered, _names, "cancel stop timer der die das den le la"):
                return self._cancel([timer for timer in self._timers if any(timer is one for one in chosen)])
        return None if answer.command.intent else self._none_such()

    def _cancel(self, timers: list[Timer]) -> str:
        if not timers:
            return self._none_such()
        self._remove(timers)
        if len(timers) == 1:
            return Wording("Cancelled the {timer}.", timer=timers[0].title)
        return Wording("Cancelled {count} timers.", count=len(timers))

    def _set_paused(self, timers: list[Timer], is_paused: bool) -> None:
        for timer in timers:
            timer.count_from_now(timer.remaining_s(self._clock), self._clock)
            timer.is_paused = is_paused

    @handles("PauseTimer", _SLOTS)
    def pause(self, command: Command) -> str:
        self._set_paused(meant := self._meant(command), True)
        return Wording("Paused {timers}.", timers=_titles(meant)) if meant else self._none_such()

    @handles("ResumeTimer", _SLOTS)
    def resume(self, command: Command) -> str:
        if not (meant := self._meant(command)):
            return self._none_such()
        self._set_paused(paused := [timer for timer in meant if timer.is_paused], False)
        return Wording("Resumed {timers}.", timers=_titles(paused)) if paused else "No timer is paused."

    def _report(self, timer: Timer) -> Wording:
        parts = {"timer": timer.title, "length": Duration(timer.remaining_s(self._clock))}
        if timer.is_paused:
            return Wording("The {timer} is paused with {length} left.", **parts)
        return Wording("The {timer} has {length} left.", **parts)

    @handles("TimerStatus", _SLOTS)
    def report(self, command: Command) -> str:
        return joined([*map(self._report, self._meant(command))]) or self._none_such()

    def _row(self, timer: Timer) -> dict[str, Any]:
        return {"name": timer.name, "left_s": round(timer.remaining_s(self._clock), 1), "paused": timer.is_paused}

    def status(self) -> dict[str, Any]:
        return {"timers": tuple(map(self._row, list(self._timers)))}

    def show(self) -> list[dict[str, Any]]:
        return [{"text": self._report(timer), **self._row(timer)} for timer in self._timers]

    def save(self) -> list[dict[str, Any]] | None:
        return [timer.model_dump() for timer in self._timers] or None

    def load(self, state: Any) -> str | None:
        timers = TypeAdapter(list[Timer]).validate_python(state)
        for timer in timers:
            timer.carry_over(self._clock)
        self._timers = [timer for timer in timers if timer.remaining_s(self._clock) > -_TOO_LATE_S]
        is_whole = len(self._timers) == len(timers)
        return None if is_whole else "A timer ran out long before Wakeful started again, so it does not ring."

from collections.abc import Callable
from dataclasses import replace
from fractions import Fraction
from typing import Any

from pydantic import TypeAdapter

from wakeful.daemon.moves import Confirm, Need, Response
from wakeful.daemon.skills.interface import Command, RoomContext, handles
from wakeful.daemon.skills.journal import TOO_LATE_TO_UNDO
from wakeful.daemon.skills.scheduling.ringing import (
    LENGTH_SLOTS_S,
    RingingSkill,
    Target,
    as_length_slots,
    length_in_slots_s,
)
from wakeful.daemon.skills.scheduling.stored import lacking_in, read_entry
from wakeful.daemon.skills.scheduling.timer import HouseTimers, Timer
from wakeful.daemon.skills.timers import countdowns
from wakeful.daemon.system.clock import Stopwatch
from wakeful.daemon.wording import Duration, Listed, Wording, joined
from wakeful.events import Trouble
from wakeful.models.entities import durations
from wakeful.models.languages.words import fold

MAX_TIMERS = 20
_LONGEST_S = 7 * 86_400
_SLOTS = ("name", "room", *LENGTH_SLOTS_S)
_EDITS = ("ExtendTimer", "ShortenTimer", "ChangeTimer")
_HOW_LONG = Need("minutes", "For how long?")


def _key(name: str) -> str:
    """A name as it is compared, with no plural ending, so that "the flapjacks" finds the flapjack timer."""
    return fold(name).removesuffix("s")


class TimersSkill(RingingSkill):
    is_shared = is_rehearsed = True

    def __init__(self, room: RoomContext) -> None:
        super().__init__(room)
        self._house = room.house.shared(self.name, HouseTimers)
        self._finished: list[Timer] = []  # those of the present or the latest ring
        self._latest: Timer | None = None  # what "it" means
        self._watch = Stopwatch(room.clock)

    def _title(self, timer: Timer) -> Wording:
        return self.places.placed(timer.title, timer.room)

    def _titles(self, timers: list[Timer]) -> Listed:
        return Listed([Wording("the {timer}", timer=self._title(timer)) for timer in timers])

    def _own(self, timers: list[Timer]) -> list[Timer]:
        return [timer for timer in timers if self.places.is_kept_here(timer.room)]

    def _sort_out_missed(self) -> None:
        late = [timer for timer in self._house.running if timer.is_missed or countdowns.is_too_late(timer, self._watch)]
        self._remove(late)
        missed, self._house.missed = [*self._house.missed, *late], []
        for timer in missed:
            if countdowns.was_missed_in_error(timer, self._watch):
                timer.is_missed = False
                self._house.running.append(timer)
            elif not (timer.is_missed and countdowns.is_certainly_too_late(timer, self._watch)):
                self._house.missed = [*self._house.missed, timer][-MAX_TIMERS:]

    def tick(self) -> list[str | Trouble]:
        for timer in self._house.running:  # else a reboot would count from a date that has since been corrected
            timer.at_unix_s += self._watch.date_step_s(timer.boot, timer.at_boot_s, timer.at_unix_s)
        self._sort_out_missed()
        said: list[str | Trouble] = []
        for timer in (one for one in self._own(self._house.missed) if not one.is_missed):
            timer.is_missed = True
            said += countdowns.miss_of(timer.title, -timer.remaining_s(self._watch))
        finished = [
            timer
            for timer in self._own(self._house.running)
            if not timer.is_paused and timer.remaining_s(self._watch) <= 0
        ]
        if finished:
            self._remove(finished)
            self._finished = [*self._finished * self.is_ringing, *finished]
            for timer in finished:
                self.start_ring(timer.name, timer.room)
        return [*said, *(Wording("Your {timer} is done.", timer=timer.title) for timer in finished)]

    def _remove(self, timers: list[Timer]) -> None:
        self._house.running = [timer for timer in self._house.running if all(timer is not one for one in timers)]

    def situation(self) -> dict[str, list[str]]:
        names = [timer.name for timer in (*self._house.running, *self._finished * self.is_ringing) if timer.name]
        paused = {"paused_timers": names} if any(timer.is_paused for timer in self._house.running) else {}
        return {"timers": names, **paused} if self._house.running or self.is_ringing else {}

    def _meant(self, command: Command, among: list[Timer] | None = None) -> list[Timer]:
        """The timers that a command is about. A length in its slots picks a timer, unless the command is an edit."""
        if chosen := command.value("exactly", Timer):  # by a button
            return [chosen]
        name, kept = (_key(str(command.values.get(slot) or command.slots.get(slot) or "")) for slot in ("name", "kept"))
        of, nth = command.value("of", durations.Duration), command.value("nth", int)
        length_s = of.seconds if of else 0 if command.intent in _EDITS else length_in_slots_s(command)
        named = self._named(command, name, self._house.running if among is None else among)
        meant = [timer for timer in named if length_s in (0, timer.length_s)]
        is_for_the_house = command.effect == "answers" or any(map(command.has, ("all", "kept"))) or command.is_answer
        if not (is_for_the_house or self.places.named_in(command) or (command.previous and self._latest in meant)):
            meant = self.places.nearest(meant, lambda timer: timer.room)
        others = [timer for timer in meant if not kept or kept != _key(timer.name or "")]
        if kept and len(others) == len(meant):  # the one to keep may have been misheard
            return []
        return others[-1:] if nth == -1 else others[nth - 1 : nth] if nth else others

    def _named(self, command: Command, name: str, timers: list[Timer]) -> list[Timer]:
        """The timers that a name means. "The kitchen timer" is the one of that name, or else any in that room."""
        room = self.places.named_in(command)
        timers = self.places.within(room, timers, lambda timer: timer.room) if room else timers
        named, room = [one for one in timers if name in ("", _key(one.name or ""))], self.places.called(name)
        if not named and command.language in ("de", "nl"):  # the "Nudeltimer" is for "die Nudeln"
            named = [one for one in timers if one.name and name in (f"{_key(one.name)}n", f"{_key(one.name)}en")]
        return named or [timer for timer in timers if room and self.places.is_in(timer.room, room)]

    def _none_such(self) -> str:
        return "There is no such timer." if self._house.running else "There are no timers."

    def _bare_length_s(self, command: Command, number: float) -> float:
        """A bare number has the unit of the length beside it, or of the timer that is changed, or else is minutes."""
        if beside := command.previous and command.previous.value("length", durations.Duration):
            unit_s = durations.UNITS_S[beside.parts[0][1]]
            return number * (60 if unit_s > 60 and number >= 10 else unit_s)
        meant = self._meant(command) if command.intent == "ChangeTimer" else []
        length_s = next((one.length_s for one in meant if len(meant) == 1 or one is self._latest), 60)
        return number * (1 if length_s < 60 else 3600 if length_s % 3600 == 0 and number < 10 else 60)

    def resolve(self, command: Command) -> Command:
        if command.intent not in ("StartTimer", *_EDITS):
            return command
        others = {name: value for name, value in command.slots.items() if name not in LENGTH_SLOTS_S}
        if length := command.value("length", durations.Duration):
            return replace(command, slots=length.slots | others) if command.roles else command
        if (number := command.value("length", Fraction)) and command.roles:
            return replace(command, slots=as_length_slots(self._bare_length_s(command, float(number))) | others)
        return replace(command, slots=others) if command.roles else command

    def _begin(self, name: str | None, length_s: float, room: str | None) -> None:
        self._latest = Timer(name=name, length_s=length_s, left_s=length_s, room=room)
        self._latest.count_from_now(length_s, self._watch)
        self._house.running.append(self._latest)

    def _is_set(self, name: str | None, length_s: float, room: str | None) -> Wording:
        length = self.places.placed(Duration(length_s), room)
        if name:
            return Wording("The {name} timer is set for {length}.", name=name, length=length)
        return Wording("Timer set for {length}.", length=length)

    @handles("StartTimer", (*_SLOTS, "count"))
    def start(self, command: Command) -> Response:
        length_s, count = length_in_slots_s(command), int(command.slots.get("count") or 1)
        if length_s <= 0:
            return _HOW_LONG if command.effect else "A timer needs a length of time."
        if length_s > _LONGEST_S:
            return "A timer can run for a week at most. Set a reminder instead."
        if len(self._house.running) + count > MAX_TIMERS:
            return Wording("There are already {count} timers. Cancel one first.", count=len(self._house.running))
        name = str(command.slots["name"]) if command.slots.get("name") else None
        room = self.places.named_in(command) or self.room.name
        for _ in range(count):
            self._begin(name, length_s, room)
        if count > 1:
            return Wording(
                "{count} timers set for {length}.", count=count, length=self.places.placed(Duration(length_s), room)
            )
        return self._is_set(name, length_s, room)

    def snooze_for(self, length_s: float) -> None:
        for timer in self._finished:
            self._begin(timer.name, length_s, timer.room)
        self._finished = []

    def _with_chosen(self, command: Command, offered: list[Timer], act: Callable[[list[Timer]], Response]) -> Response:
        """Acts on the offered timers, or asks which is meant if their titles differ."""
        if len({self._title(timer) for timer in offered}) > 1 and not (command.has("all") or command.has("kept")):
            return Need("which", Wording("There is {timers}. Which one?", timers=self._titles(offered)))
        return act(offered) if offered else self._none_such()

    @handles("ExtendTimer", _SLOTS)
    @handles("ShortenTimer", _SLOTS)
    @handles("ChangeTimer", _SLOTS)
    def edit(self, command: Command) -> Response:
        meant, length_s = self._meant(command), length_in_slots_s(command)
        name = str(command.slots.get("name") or "").casefold()
        is_about_the_ring = any(name in ("", (one.name or "").casefold()) for one in self._finished)
        is_about_the_ring &= self.places.named_in(command) in (None, self.room.name)
        restarts = command.intent != "ShortenTimer" and is_about_the_ring and (self.is_ringing or not meant)
        if not (meant or restarts):
            return self._none_such()
        starts_anew = (
            command.intent == "ChangeTimer" and not length_s and (command.has("restart") or command.has("again"))
        )
        if not (0 < length_s <= _LONGEST_S or starts_anew):
            return _HOW_LONG
        if restarts:
            self.stop()
            finished, self._finished = self._finished, []
            for timer in finished:
                self._begin(timer.name, length_s or timer.length_s, timer.room)
            return joined([self._is_set(timer.name, length_s or timer.length_s, timer.room) for timer in finished])

        def act(timers: list[Timer]) -> str:
            return joined([self._edited(timer, str(command.intent), length_s or timer.length_s) for timer in timers])

        says_it = command.roles and not any(map(command.has, ("timer", "all", "kept")))
        if says_it and any(timer is self._latest for timer in meant) and not command.is_answer:
            meant = [timer for timer in meant if timer is self._latest]
        return self._with_chosen(command, meant, act)

    def _edited(self, timer: Timer, intent: str, length_s: float) -> Wording:
        self._latest, left_s = timer, timer.remaining_s(self._watch)
        if intent == "ChangeTimer":
            timer.length_s = length_s
            timer.count_from_now(length_s, self._watch)
            return self._is_set(timer.name, length_s, timer.room)
        step_s = length_s if intent == "ExtendTimer" else -length_s
        if left_s + step_s <= 0:
            return Wording("The {timer} has only {length} left.", timer=self._title(timer), length=Duration(left_s))
        timer.length_s += step_s
        timer.count_from_now(left_s + step_s, self._watch)
        pattern = "Added {step}. That leaves {length}." if step_s > 0 else "Took off {step}. That leaves {length}."
        return Wording(pattern, step=Duration(length_s), length=Duration(left_s + step_s))

    def target_of(self, command: Command) -> Target:
        """A name or length counts only if it fits a timer that still runs, and none that has just rung."""
        fits_the_ring = self.rings_or_just_rang and self._meant(command, self._finished)
        is_named = (command.slots.keys() - {"room"} and not fits_the_ring) or any(
            map(command.has, ("all", "kept", "nth"))
        )
        return "named" if is_named and self._meant(command) else "ring"

    def ask_to_cancel(self, command: Command) -> Response:
        def ask(timers: list[Timer]) -> Confirm:
            return Confirm(
                Wording("Shall I cancel {entries}?", entries=self._titles(timers)), lambda: self._cancel(timers)
            )

        return self._with_chosen(command, meant, ask) if (meant := self._meant(command)) else "Stopped."

    @handles("CancelTimer", _SLOTS)
    def cancel(self, command: Command) -> Response:
        return self._with_chosen(command, self._meant(command), self._cancel)

    def _cancel(self, timers: list[Timer]) -> str:
        if not timers:
            return self._none_such()
        self._remove(timers)
        if len(timers) == 1:
            return Wording("Cancelled the {timer}.", timer=self._title(timers[0]))
        return Wording("Cancelled {count} timers.", count=len(timers))

    def _set_paused(self, timers: list[Timer], is_paused: bool) -> None:
        for timer in timers:
            timer.count_from_now(timer.remaining_s(self._watch), self._watch)
            timer.is_paused = is_paused

    @handles("PauseTimer", _SLOTS)
    def pause(self, command: Command) -> str:
        self._set_paused(meant := self._meant(command), True)
        return Wording("Paused {timers}.", timers=self._titles(meant)) if meant else self._none_such()

    @handles("ResumeTimer", _SLOTS)
    def resume(self, command: Command) -> str:
        if not (meant := self._meant(command)):
            return self._none_such()
        self._set_paused(paused := [timer for timer in meant if timer.is_paused], False)
        return Wording("Resumed {timers}.", timers=self._titles(paused)) if paused else "No timer is paused."

    def _report(self, timer: Timer, with_room: bool = True) -> Wording:
        parts = {
            "timer": self._title(timer) if with_room else timer.title,
            "length": Duration(timer.remaining_s(self._watch)),
        }
        if timer.is_paused:
            return Wording("The {timer} is paused with {length} left.", **parts)
        return Wording("The {timer} has {length} left.", **parts)

    @handles("TimerStatus", _SLOTS)
    def report(self, command: Command) -> str:
        if len(meant := self._meant(command)) == 1:
            self._latest = meant[0]
        return joined([*map(self._report, meant)]) or self._none_such()

    def undo(self, before: Any, after: Any) -> str:
        """Reverses a change to the timers. A timer that is restored keeps its first end time."""
        running, added = [timer.model_dump() for timer in self._house.running], lacking_in(before or [], after or [])
        earlier = [*map(Timer.model_validate, lacking_in(after or [], before or []))]
        back = [timer for timer in earlier if timer.remaining_s(self._watch) > 0]
        if lacking_in(running, added) or (earlier != back if added else not back):
            return TOO_LATE_TO_UNDO
        made = [timer for timer, saved in zip(self._house.running, running, strict=True) if saved in added][::-1][
            : len(added)
        ]
        if not back:
            return self._cancel(made)
        self._remove(made)
        self._house.running += back
        self._latest = back[-1]
        return joined([Wording("Undone."), *map(self._report, back)])

    def _row(self, timer: Timer) -> dict[str, Any]:
        row = {"name": timer.name, "left_s": round(timer.remaining_s(self._watch), 1), "paused": timer.is_paused}
        return row | self.places.field(timer.room)

    def status(self) -> dict[str, Any]:
        return {"timers": tuple(map(self._row, list(self._house.running)))}

    def show(self) -> list[dict[str, Any]]:
        rows = [{"text": self._report(timer, with_room=False), **self._row(timer)} for timer in self._house.running]
        return rows + self.damaged_rows("name", "left_s", "paused")

    def report_lost_rooms(self) -> str | None:
        return self.places.lost_rooms(self.name, (timer.room for timer in self._house.running))

    def save(self) -> list[dict[str, Any]] | None:
        """Saves the timers, even those that ring, so that they ring again after a crash."""
        peers = (room.skills.get(self.name) for room in self.room.house.rooms.values())
        ringing = (timer for one in peers if isinstance(one, TimersSkill) and one.is_ringing for timer in one._finished)
        timers = (*self._house.running, *ringing, *self._house.missed)
        return [timer.model_dump() for timer in timers] or None

    def load(self, state: Any) -> None:
        read = (
            read_entry(Timer, saved, self.damaged)
            for saved in TypeAdapter(list[Any]).validate_python([] if state is None else state)
        )
        self._house.running, self._house.missed = [timer for timer in read if timer], []
        self._sort_out_missed()

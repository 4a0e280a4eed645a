import re
from collections.abc import Callable
from dataclasses import replace
from typing import Any

from pydantic import TypeAdapter

from wakeful.daemon.moves import Answer, Ask, Confirm, Need, Response
from wakeful.daemon.skills.choices import choose
from wakeful.daemon.skills.interface import Command, RoomContext, handles
from wakeful.daemon.skills.scheduling.ringing import (
    LENGTH_SLOTS_S,
    RingingSkill,
    Target,
    as_length_slots,
    length_in_slots_s,
)
from wakeful.daemon.skills.scheduling.stored import read_entry
from wakeful.daemon.skills.timers import countdowns
from wakeful.daemon.skills.timers.request import TimerRequest, read_request
from wakeful.daemon.skills.timers.timer import Timer
from wakeful.daemon.system.clock import Stopwatch
from wakeful.daemon.wording import Duration, Listed, Wording, joined
from wakeful.events import Trouble
from wakeful.models.languages.interface import language

MAX_TIMERS = 20
_LONGEST_S = 7 * 86_400
_SLOTS = ("name", *LENGTH_SLOTS_S)
_EDITS = ("ExtendTimer", "ShortenTimer", "ChangeTimer")
_EVERY_TIMER = re.compile(r"\b(all|both|every|timers)\b", re.IGNORECASE)
_CANCEL_EVERY = re.compile(
    r"(please )?(cancel|stop|delete) (them )?(both|all)( of them)?(,? please)?\W*", re.IGNORECASE
)
_HOW_LONG = Need("minutes", "For how long?")


def _titles(timers: list[Timer]) -> Listed:
    return Listed([Wording("the {timer}", timer=timer.title) for timer in timers])


def _names(timer: Timer) -> list[str]:
    return [timer.name or "", str(Duration(timer.length_s)), f"{timer.length_s / 60:g} minutes"]


def _request(command: Command) -> TimerRequest:
    said = read_request(command.english)
    if command.language == "en":
        return said
    # Only after "called" does a name stand where it does in English.
    return replace(said, name=command.own_words(said.name) if said.name and "called" in command.english else None)


class TimersSkill(RingingSkill):
    def __init__(self, room: RoomContext) -> None:
        super().__init__(room)
        self._timers: list[Timer] = []
        self._finished: list[Timer] = []  # those of the present or the latest ring
        self._latest: Timer | None = None  # what "it" means
        self._missed: list[Timer] = []  # until it is certain that the date is not to blame
        self._watch = Stopwatch(room.clock)

    def _sort_out_missed(self) -> None:
        late = [timer for timer in self._timers if timer.is_missed or countdowns.is_too_late(timer, self._watch)]
        self._remove(late)
        missed, self._missed = [*self._missed, *late], []
        for timer in missed:
            if countdowns.was_missed_in_error(timer, self._watch):
                timer.is_missed = False
                self._timers.append(timer)
            elif not (timer.is_missed and countdowns.is_certainly_too_late(timer, self._watch)):
                self._missed = [*self._missed, timer][-MAX_TIMERS:]

    def tick(self) -> list[str | Trouble]:
        for timer in self._timers:  # else a reboot would count from a date that has since been corrected
            timer.at_unix_s += self._watch.date_step_s(timer.boot, timer.at_boot_s, timer.at_unix_s)
        self._sort_out_missed()
        said: list[str | Trouble] = []
        for timer in (one for one in self._missed if not one.is_missed):
            timer.is_missed = True
            said += countdowns.miss_of(timer.title, -timer.remaining_s(self._watch))
        finished = [timer for timer in self._timers if not timer.is_paused and timer.remaining_s(self._watch) <= 0]
        if finished:
            self._remove(finished)
            self._finished = [*self._finished * self.is_ringing, *finished]
            self.start_ring(finished[-1].name)
        return [*said, *(Wording("Your {timer} is done.", timer=timer.title) for timer in finished)]

    def _remove(self, timers: list[Timer]) -> None:
        self._timers = [timer for timer in self._timers if all(timer is not one for one in timers)]

    def _meant(self, command: Command, among: list[Timer] | None = None) -> list[Timer]:
        """An edit's slots hold the length of the edit. Other commands' hold that of the timer."""
        name = str(command.slots.get("name") or "").casefold()
        length_s = _request(command).of_length_s if command.intent in _EDITS else length_in_slots_s(command)
        timers = self._timers if among is None else among
        named = [timer for timer in timers if not name or name == (timer.name or "").casefold()]
        return [timer for timer in named if length_s in (0, timer.length_s)]

    def _none_such(self) -> str:
        return "There is no such timer." if self._timers else "There are no timers."

    def _in_context(self, text: str) -> Command | None:
        """Words such as "change it to twenty" and "cancel both" are about timers only while there are some."""
        if not (self._timers or self.is_ringing):
            return None
        if _CANCEL_EVERY.fullmatch(text):
            return Command(text, "CancelTimer", confidence=1.0)
        return Command(text, edit, confidence=1.0) if (edit := read_request(text).edit) else None

    def follow_up(self, last: Command, text: str) -> Command | None:
        return self._in_context(text)

    def _taken_over(self, command: Command) -> Command | None:
        """The trained model cannot know that a timer is running, so its guess gives way too."""
        is_unplaced = (command.is_learned or not command.intent) and not command.is_withheld
        found = self._in_context(command.english) if is_unplaced else None
        return found and replace(found, text=command.text, language=command.language)

    def understands(self, command: Command) -> bool:
        return super().understands(command) or self._taken_over(command) is not None

    def _bare_length_s(self, command: Command, number: int) -> float:
        """A number with no unit is in the unit of the timer that is edited, and otherwise in minutes."""
        meant = self._meant(command) if command.intent == "ChangeTimer" else []
        length_s = next((one.length_s for one in meant if len(meant) == 1 or one is self._latest), 60)
        return number * (1 if length_s < 60 else 3600 if length_s % 3600 == 0 and number < 10 else 60)

    def resolve(self, command: Command) -> Command:
        command = self._taken_over(command) or command
        if command.intent == "Snooze":
            return command
        said, slots = _request(command), dict(command.slots)
        if command.intent == "StartTimer" and said.edit and self._timers:  # it only looks like "set a … timer"
            command, slots = replace(command, intent=said.edit), {}
        if said.name and not slots.get("name") and not length_in_slots_s(command):
            slots["name"] = said.name
        gives_length = command.intent == "StartTimer" or command.intent in _EDITS
        if isinstance(slots.get("minutes"), str):
            del slots["minutes"]
            said = read_request(f"for {command.english_slot('minutes')}")
        if command.intent in _EDITS and (said.length_s or said.bare_number):
            slots = {name: value for name, value in slots.items() if name not in LENGTH_SLOTS_S}
        command = replace(command, slots=slots)
        if length_in_slots_s(command):
            return command
        length_s = said.length_s or (said.of_length_s if command.intent not in _EDITS else 0)
        length_s = length_s or (self._bare_length_s(command, said.bare_number) if gives_length else 0)
        return replace(command, slots=slots | as_length_slots(length_s))

    def _begin(self, name: str | None, length_s: float) -> None:
        self._latest = Timer(name=name, length_s=length_s, left_s=length_s)
        self._latest.count_from_now(length_s, self._watch)
        self._timers.append(self._latest)

    def _is_set(self, name: str | None, length_s: float) -> Wording:
        if name:
            return Wording("The {name} timer is set for {length}.", name=name, length=Duration(length_s))
        return Wording("Timer set for {length}.", length=Duration(length_s))

    @handles("StartTimer", (*_SLOTS, "count"))
    def start(self, command: Command) -> Response:
        length_s, count = length_in_slots_s(command), int(command.slots.get("count") or _request(command).count)
        if length_s <= 0:
            return _HOW_LONG if language(command.language).is_readable else "A timer needs a length of time."
        if length_s > _LONGEST_S:
            return "A timer can run for a week at most. Set a reminder instead."
        if len(self._timers) + count > MAX_TIMERS:
            return Wording("There are already {count} timers. Cancel one first.", count=len(self._timers))
        name = str(command.slots["name"]) if command.slots.get("name") else None
        for _ in range(count):
            self._begin(name, length_s)
        if count > 1:
            return Wording("{count} timers set for {length}.", count=count, length=Duration(length_s))
        return self._is_set(name, length_s)

    def snooze_for(self, length_s: float) -> None:
        for timer in self._finished:
            self._begin(timer.name, length_s)
        self._finished = []

    def _with_chosen(self, offered: list[Timer], act: Callable[[list[Timer]], Response]) -> Response:
        """Asks which is meant, where they can be told apart."""

        def on_answer(answer: Answer) -> Response:
            # A name is kept as it was heard, so in another language it may be missing from the translation.
            for words in (answer.text, answer.as_heard):
                if chosen := choose(words, offered, _names, "cancel stop timer"):
                    running = [timer for timer in self._timers if any(timer is one for one in chosen)]
                    return act(running) if running else self._none_such()
            return None if answer.command.intent else self._none_such()

        if len({timer.title for timer in offered}) > 1:
            return Ask(Wording("There is {timers}. Which one?", timers=_titles(offered)), on_answer)
        return act(offered) if offered else self._none_such()

    @handles("ExtendTimer", _SLOTS)
    @handles("ShortenTimer", _SLOTS)
    @handles("ChangeTimer", _SLOTS)
    def edit(self, command: Command) -> Response:
        meant, length_s = self._meant(command), length_in_slots_s(command)
        name = str(command.slots.get("name") or "").casefold()
        is_about_the_ring = any(name in ("", (one.name or "").casefold()) for one in self._finished)
        restarts = command.intent != "ShortenTimer" and is_about_the_ring and (self.is_ringing or not meant)
        if not (meant or restarts):
            return self._none_such()
        if not 0 < length_s <= _LONGEST_S:
            return _HOW_LONG
        if restarts:
            self.stop()
            finished, self._finished = self._finished, []
            for timer in finished:
                self._begin(timer.name, length_s)
            return joined([self._is_set(timer.name, length_s) for timer in finished])

        def act(timers: list[Timer]) -> str:
            return joined([self._edited(timer, str(command.intent), length_s) for timer in timers])

        if _EVERY_TIMER.search(command.english):
            return act(meant)
        if "timer" not in command.english.lower() and any(timer is self._latest for timer in meant):
            meant = [timer for timer in meant if timer is self._latest]
        return self._with_chosen(meant, act)

    def _edited(self, timer: Timer, intent: str, length_s: float) -> Wording:
        self._latest, left_s = timer, timer.remaining_s(self._watch)
        if intent == "ChangeTimer":
            timer.length_s = length_s
            timer.count_from_now(length_s, self._watch)
            return self._is_set(timer.name, length_s)
        step_s = length_s if intent == "ExtendTimer" else -length_s
        if left_s + step_s <= 0:
            return Wording("The {timer} has only {length} left.", timer=timer.title, length=Duration(left_s))
        timer.length_s += step_s
        timer.count_from_now(left_s + step_s, self._watch)
        pattern = "Added {step}. That leaves {length}." if step_s > 0 else "Took off {step}. That leaves {length}."
        return Wording(pattern, step=Duration(length_s), length=Duration(left_s + step_s))

    def target_of(self, command: Command) -> Target:
        """A name or length counts only if it fits a timer that still runs, and none that has just rung."""
        fits_the_ring = self.rings_or_just_rang and self._meant(command, self._finished)
        is_named = (command.slots and not fits_the_ring) or _EVERY_TIMER.search(command.english)
        return "named" if is_named and self._meant(command) else "ring"

    def ask_to_cancel(self, command: Command) -> Response:
        def ask(timers: list[Timer]) -> Confirm:
            return Confirm(Wording("Shall I cancel {entries}?", entries=_titles(timers)), lambda: self._cancel(timers))

        return self._with_chosen(meant, ask) if (meant := self._meant(command)) else "Stopped."

    @handles("CancelTimer", _SLOTS)
    def cancel(self, command: Command) -> Response:
        meant = self._meant(command)
        return self._cancel(meant) if _EVERY_TIMER.search(command.english) else self._with_chosen(meant, self._cancel)

    def _cancel(self, timers: list[Timer]) -> str:
        if not timers:
            return self._none_such()
        self._remove(timers)
        if len(timers) == 1:
            return Wording("Cancelled the {timer}.", timer=timers[0].title)
        return Wording("Cancelled {count} timers.", count=len(timers))

    def _set_paused(self, timers: list[Timer], is_paused: bool) -> None:
        for timer in timers:
            timer.count_from_now(timer.remaining_s(self._watch), self._watch)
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
        parts = {"timer": timer.title, "length": Duration(timer.remaining_s(self._watch))}
        if timer.is_paused:
            return Wording("The {timer} is paused with {length} left.", **parts)
        return Wording("The {timer} has {length} left.", **parts)

    @handles("TimerStatus", _SLOTS)
    def report(self, command: Command) -> str:
        if len(meant := self._meant(command)) == 1:
            self._latest = meant[0]
        return joined([*map(self._report, meant)]) or self._none_such()

    def _row(self, timer: Timer) -> dict[str, Any]:
        return {"name": timer.name, "left_s": round(timer.remaining_s(self._watch), 1), "paused": timer.is_paused}

    def status(self) -> dict[str, Any]:
        return {"timers": tuple(map(self._row, list(self._timers)))}

    def show(self) -> list[dict[str, Any]]:
        rows = [{"text": self._report(timer), **self._row(timer)} for timer in self._timers]
        return rows + self.damaged_rows("name", "left_s", "paused")

    def save(self) -> list[dict[str, Any]] | None:
        """Those that ring are kept, so that they ring again after a crash."""
        timers = (*self._timers, *self._finished * self.is_ringing, *self._missed)
        return [timer.model_dump() for timer in timers] or None

    def load(self, state: Any) -> None:
        read = (read_entry(Timer, saved, self.damaged) for saved in TypeAdapter(list[Any]).validate_python(state))
        self._timers = [timer for timer in read if timer]
        self._sort_out_missed()

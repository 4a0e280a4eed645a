import math
from dataclasses import replace
from typing import Any

from pydantic import BaseModel, TypeAdapter

from wakeful.daemon.moves import Answer, Ask, Confirm, Due, Response
from wakeful.daemon.skills.choices import choose
from wakeful.daemon.skills.home_assistant.sentences import DELAYED_SLOT
from wakeful.daemon.skills.interface import Command, RoomContext, Skill, handles
from wakeful.daemon.skills.risk import Words
from wakeful.daemon.skills.scheduling.stored import Damaged, Seconds, read_entry
from wakeful.daemon.skills.served import NOT_UNDERSTOOD
from wakeful.daemon.system.clock import Stopwatch
from wakeful.daemon.wording import Duration, Listed, Wording, joined

_UNITS_S = {"hours": 3600, "minutes": 60, "seconds": 1}
_MOST_WAITING = 20
_TOO_LATE_S = 120  # nobody expects the door to open long after its time
_TAKING_BACK_S = 30  # a later "never mind" more likely answers a false wake
_ANSWER_S = 15  # nothing falls due for so long after a question about cancelling it
_CANCELLING = ("CancelTimer", "HassCancelTimer", "HassCancelAllTimers")
_LISTING = ("TimerStatus", "HassTimerStatus")


class _Waiting(BaseModel, allow_inf_nan=False, defer_build=True):
    text: str
    intent: str
    slots: dict[str, Any]
    free_text: str
    language: str
    is_confirmed: bool
    delay_s: Seconds
    # When it was given, as a `Stopwatch` needs it.
    boot: str
    at_boot_s: Seconds
    at_unix_s: Seconds

    @property
    def command(self) -> Command:
        return Command(self.text, self.intent, self.slots, 1.0, free_text=self.free_text, language=self.language)


def _length_s(command: Command) -> float:
    lengths = ((command.slots.get(f"start_{unit}", command.slots.get(unit)), size) for unit, size in _UNITS_S.items())
    return sum(amount * size for amount, size in lengths if isinstance(amount, int | float))


class DelayedSkill(Skill):
    rank = 40  # before the timers, since "cancel the timer" may mean one of these

    def __init__(self, room: RoomContext) -> None:
        super().__init__(room)
        self._waiting: list[_Waiting] = []
        self.damaged: list[Damaged] = []  # saved entries that cannot be used, until the room has put them aside
        self._watch = Stopwatch(room.clock)
        self._given_now: _Waiting | None = None  # by the present request
        self._given_before: _Waiting | None = None  # by the request before it
        self._held_until_s = -math.inf

    def _left_s(self, one: _Waiting) -> float:
        return one.delay_s - self._watch.since_s(one.boot, one.at_boot_s, one.at_unix_s)

    def _description(self, one: _Waiting) -> str:
        return self.room.guard.description(one.command)

    def _report(self, one: _Waiting) -> Wording:
        return Wording("In {length}: {command}.", length=Duration(self._left_s(one)), command=self._description(one))

    @handles("HassStartTimer", (DELAYED_SLOT, *_UNITS_S))
    def delay(self, command: Command) -> Response:
        """The command inside is understood and guarded now."""
        if DELAYED_SLOT not in command.slots:
            return None
        guard, delay_s = self.room.guard, _length_s(command)
        inner, *others = self.room.models.matcher.understand_in(str(command.slots[DELAYED_SLOT]), command.language)
        if others or not inner.intent or inner.is_learned or DELAYED_SLOT in inner.slots or delay_s <= 0:
            return NOT_UNDERSTOOD
        inner = replace(self.room.placed(inner), confidence=inner.confidence * command.confidence, heard=command.heard)
        if guard.weigh(inner).intent and guard.decide(inner) == "act":
            return self._keep(inner, delay_s, is_confirmed=False)
        what = Wording("{command} in {length}", command=guard.description(inner), length=Duration(delay_s))
        question = Wording("{command}: are you sure?", command=what).as_sentence()
        return Confirm(question, lambda: self._keep(inner, delay_s, is_confirmed=True))

    def _keep(self, command: Command, delay_s: float, is_confirmed: bool) -> str:
        if len(self._waiting) >= _MOST_WAITING:
            return "Too many commands are waiting. Cancel one first."
        clock = self.room.clock
        kept = _Waiting(
            text=command.text,
            intent=str(command.intent),
            slots=command.slots,
            free_text=command.free_text,
            language=command.language,
            is_confirmed=is_confirmed,
            delay_s=delay_s,
            boot=self._watch.boot,
            at_boot_s=clock.now_s(),
            at_unix_s=clock.now().timestamp(),
        )
        self._waiting.append(kept)
        self._given_now = kept
        return self._report(kept)

    def tick(self) -> Response:
        """Carries out the earliest command that is due, one at a time."""
        first = min(self._waiting, key=self._left_s, default=None)
        if not first or (late_s := -self._left_s(first)) < 0 or self.room.clock.now_s() < self._held_until_s:
            return None
        self._waiting.remove(first)
        if late_s > _TOO_LATE_S:
            return Wording("It is too late for this, so I left it: {command}.", command=self._description(first))
        # Typed values are not stored, so the words are read again. They count only if they still mean the same.
        again = self.room.models.matcher.understand_in(first.text, first.language)[0]
        command = again if (again.intent, again.slots) == (first.intent, first.slots) else first.command
        # After a reboot the date may be stale, and the command far later than it seems. So a yes no longer holds.
        return Due(command, first.is_confirmed and first.boot == self._watch.boot)

    def notice(self, command: Command) -> None:
        self._given_before, self._given_now = self._given_now, None

    def handle(self, command: Command) -> Response:
        """While something rings, words that are not plainly about these commands are left to the ring."""
        if command.intent not in (None, "Nevermind", *_CANCELLING, *_LISTING):
            return super().handle(command)
        if not self._waiting or any(skill.is_ringing for skill in self.room.skills.values()):
            return None
        if not command.intent:
            return self._offer_to_cancel(command)
        if command.intent == "Nevermind":
            return self._cancel(just_given) if (just_given := self._just_given()) else None
        return self._as_for_timers(command)

    def _just_given(self) -> list[_Waiting]:
        recent = (one for one in self._waiting if one.delay_s - self._left_s(one) < _TAKING_BACK_S)
        return [one for one in recent if one == self._given_before]

    def _offer_to_cancel(self, command: Command) -> Confirm | None:
        """Offers to cancel after words that were not understood but may take a command back: "actually, don't open the
        gate".
        """
        words, text = Words(command.text, command.language), command.text.casefold()
        if words.gist.is_question or not (words.is_qualified or words.has("cancel")):
            return None
        named = [
            one
            for one in self._waiting
            if any(isinstance(value, str) and value.casefold() in text for value in one.slots.values())
        ]
        if not (meant := named or self._just_given()):
            return None
        self._held_until_s = self.room.clock.now_s() + _ANSWER_S
        commands = Listed([*map(self._description, meant)])
        question = Wording("I didn't understand that. Shall I cancel this: {commands}?", commands=commands)
        return Confirm(question, lambda: self._cancel(meant))

    def _as_for_timers(self, command: Command) -> Response:
        """Requests about timers count for these too, unless they name a timer."""
        meant = [one for one in self._waiting if _length_s(command) in (0, one.delay_s)]
        if not meant or command.slots.get("name"):
            return None
        timers = self.room.skills.get("timers")
        if not (timers and timers.status()["timers"] and timers.understands(command)):
            timers = None
        if command.intent in _LISTING:
            of_timers = timers.handle(command) if timers else None
            return joined([*([of_timers] if isinstance(of_timers, str) else []), *map(self._report, meant)])
        if command.intent == "HassCancelAllTimers":
            return self._cancel(meant)
        return self._cancel_chosen(meant, timers, command)

    @handles("ListDelayedCommands")
    def list_all(self, command: Command) -> str:
        return joined([*map(self._report, self._waiting)]) or "No command is waiting."

    @handles("CancelDelayedCommand")
    def cancel_one(self, command: Command) -> Response:
        return self._cancel_chosen(self._waiting, None, command)

    @handles("CancelDelayedCommands")
    def cancel_all(self, command: Command) -> str:
        return self._cancel(self._waiting)

    def _cancel_chosen(self, meant: list[_Waiting], timers: Skill | None, command: Command) -> Response:
        """Asks which one to cancel. `timers` is their skill, if one of them may be meant instead."""
        options: list[tuple[str, _Waiting | None]] = [(self._description(one), one) for one in meant]
        options += [(Wording("the timer"), None)] if timers else []

        def names(option: tuple[str, _Waiting | None]) -> list[str]:
            title, one = option
            return [title, *map(str, one.slots.values()), str(Duration(one.delay_s))] if one else ["timer"]

        def on_answer(answer: Answer) -> Response:
            chosen = choose(answer.text, options, names, "cancel") or choose(answer.as_heard, options, names)
            if not chosen:
                return None
            own = [one for _, one in chosen if one]
            of_timers = timers.handle(command) if timers and len(own) < len(chosen) else None
            moves = of_timers if isinstance(of_timers, list) else [of_timers] * (of_timers is not None)
            return [*([self._cancel(own)] if own else []), *moves]

        if len(options) < 2:
            return self._cancel(meant)
        return Ask(
            Wording("I have {commands}. Which one?", commands=Listed([title for title, _ in options])), on_answer
        )

    def _cancel(self, chosen: list[_Waiting]) -> str:
        cancelled = [self._description(one) for one in chosen if one in self._waiting]
        self._waiting = [one for one in self._waiting if one not in chosen]
        return Wording("Cancelled: {commands}.", commands=Listed(cancelled)) if cancelled else "No command is waiting."

    def show(self) -> list[dict[str, Any]]:
        return [
            {"text": self._report(one), "intent": one.intent, "slots": one.slots, "left_s": round(self._left_s(one), 1)}
            for one in self._waiting
        ]

    def save(self) -> list[dict[str, Any]] | None:
        return [one.model_dump() for one in self._waiting] or None

    def load(self, state: Any) -> None:
        read = (read_entry(_Waiting, saved, self.damaged) for saved in TypeAdapter(list[Any]).validate_python(state))
        self._waiting = [one for one in read if one]

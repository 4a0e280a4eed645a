"""One room's dialogue: what to say and do about each request, and which question is waiting for its answer."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass, replace
from datetime import datetime
from typing import Any, Literal

from wakeful.config import Config
from wakeful.daemon.actions.runner import Task
from wakeful.daemon.session.built_in import BuiltIns
from wakeful.daemon.session.either_or import EitherOr
from wakeful.daemon.session.foreign import Heard
from wakeful.daemon.session.policy import policy_of
from wakeful.daemon.wording import Wording, joined
from wakeful.events import Reading
from wakeful.models.intents.corrections import without_hesitations
from wakeful.models.intents.interpretation import GUARDED_CONFIDENCE, interpret
from wakeful.models.intents.matcher import IntentMatcher
from wakeful.models.intents.templates import TemplateMatcher
from wakeful.models.intents.understanding import Understanding
from wakeful.models.languages.en.tokens import name_as_words

FALLBACK = "fallback"
_REMEMBER_S = 120  # how long "it" means the device last named
_ALWAYS_ENDS = ("Nevermind", "Stop")
_LENGTHS = ("hours", "minutes", "seconds")
_QUESTIONS = dict.fromkeys(_LENGTHS, "For how long?") | {"name": "Which one?", "degrees": "How many degrees?"}


@dataclass(frozen=True)
class Say:
    text: str
    keep: tuple[str, ...] = ()  # names that translation must leave alone


@dataclass(frozen=True)
class Question:
    kind: Literal["slot", "suggestion", "either-or", "confirmation", "timer"]
    about: Understanding
    later: tuple[Understanding, ...] = ()  # commands of the same request that wait their turn

    @property
    def either_or(self) -> EitherOr | None:
        return EitherOr((self.about, self.about.rival)) if self.kind == "either-or" and self.about.rival else None


Move = Understanding | Say | Task


def names_of(slots: dict[str, Any]) -> tuple[str, ...]:
    return tuple(value for value in slots.values() if isinstance(value, str))


def _described(intent_words: str, slots: dict[str, Any]) -> Wording:
    return joined([Wording(intent_words), *slots.values()])


class Dialogue:
    def __init__(
        self, config: Config, matcher: IntentMatcher, answers: TemplateMatcher, clock_s: Callable[[], float]
    ) -> None:
        self._config, self._matcher, self._answers, self._clock_s = config, matcher, answers, clock_s
        self._policy = policy_of(config)
        self.built_ins = BuiltIns(clock_s, config.audio.volume)
        self.question: Question | None = None
        self._home = None
        if config.home_assistant:
            from wakeful.daemon.skills.home_assistant.conversation import Commands

            self._home = Commands(config, matcher)
        self._recent_slots: dict[str, Any] = {}
        self._recent_at_s = 0.0

    def _understand(self, text: str) -> list[Understanding]:
        return self._matcher.understand(
            text, self._recent_slots if self._clock_s() - self._recent_at_s < _REMEMBER_S else {}
        )

    def hear(
        self, text: str, to_english: Callable[[], str] | None = None, readings: Sequence[Reading] | None = None
    ) -> list[Move]:
        """An empty text is silence. `to_english` translates it, if it is in another language and fits no template."""
        question, self.question = self.question, None
        heard = Heard(text, self._config.language.heard, to_english, readings)
        if question:
            return self._answer(question, heard)
        return self._requests(heard.commands(self._understand)) if text else []

    def _requests(self, commands: list[Understanding]) -> list[Move]:
        commands = [*map(self._policy.decide, commands)]
        return [*commands, *self._respond(commands)]

    def _yes_or_no(self, heard: Heard) -> str | None:
        """A yes that was not heard clearly is no answer."""
        (answer,) = interpret(
            heard.in_english, heard.readings, lambda text: self._answers.understand(without_hesitations(text))
        )
        return None if answer.intent == "Yes" and answer.confidence < GUARDED_CONFIDENCE else answer.intent

    def _accepted(self, command: Understanding, question: Question) -> list[Move]:
        return [command, *self._respond([command, *question.later])]

    def _completed(self, about: Understanding, heard: Heard) -> Understanding | None:
        (found,) = interpret(
            heard.in_english, heard.readings, lambda text: [self._matcher.complete(about, text) or Understanding(text)]
        )
        if not (found.intent or found.suggestion):
            return None
        return replace(found, confidence=found.confidence * about.heard, heard=found.heard * about.heard)

    def _answer(self, question: Question, heard: Heard) -> list[Move]:
        text, about = heard.in_english, question.about
        if question.either_or and heard.text:
            chosen = self._policy.decide(interpret(text, heard.readings, question.either_or.understand)[0])
            if chosen.intent:
                return self._accepted(chosen, question)
        answer = self._yes_or_no(heard) if text else None
        if not heard.text or answer == "No":
            return [
                Say("Okay, I won't." if question.kind == "confirmation" else "Okay."),
                *self._after_no(question, text),
            ]
        if answer and question.kind == "confirmation" and heard.may_confirm:
            return [self._task(about), *self._respond(list(question.later))]
        if answer and question.kind == "suggestion" and heard.may_confirm:
            accepted = Understanding(about.text, about.suggestion, about.slots, 1.0, free_text=about.free_text)
            return self._accepted(replace(accepted, language=about.language), question)
        fresh = heard.commands(self._understand)
        if fresh[0].intent in _ALWAYS_ENDS:
            return self._requests(fresh)
        if question.kind == "timer":
            return [Say(self.built_ins.cancel_chosen(text or heard.text, heard.text))]
        if question.kind == "slot" and not fresh[0].intent:
            if text and (completed := self._completed(about, heard)):
                return self._requests([completed])
            if about.missing[0] in _LENGTHS:
                return [*fresh, Say("Sorry, I didn't get how long.")]
            slot = Wording(name_as_words(about.missing[0]).removesuffix("s"))
            return [*fresh, Say(Wording("Sorry, I don't know that {slot}.", slot=slot))]
        if fresh[0].intent:
            return self._requests(fresh)
        if question.either_or:
            return [Say("I didn't hear which, so I did nothing.")]
        return [Say("I didn't hear a yes, so I did nothing.")]

    def _after_no(self, question: Question, text: str) -> list[Move]:
        """A wrong guess leaves the request unplaced, so the fallback gets its turn."""
        is_plain_no = text.lower().startswith("no")
        return (
            [self._unplaced(question.about)]
            if question.kind == "suggestion" and self._config.fallback and is_plain_no
            else []
        )

    def _task(self, command: Understanding) -> Task:
        if command.intent and self._home and self._home.takes(command):
            return self._home.task(command)
        action = self._config.actions[command.intent] if command.intent else self._config.fallback
        assert action
        slots = command.slots if command.intent else {}
        return Task(command.intent or FALLBACK, action, slots, command.text, command.free_text)

    def _unplaced(self, command: Understanding) -> Move:
        fallback = self._config.fallback
        if fallback and fallback.confirm:
            self.question = Question("confirmation", command)
            return Say("Shall I pass that on?")
        return self._task(command) if fallback else Say("Sorry, I didn't understand that.")

    def _ask(self, command: Understanding, later: tuple[Understanding, ...]) -> Move:
        assert command.suggestion
        self.question = Question(
            "slot" if command.missing else "either-or" if command.rival else "suggestion", command, later
        )
        if either_or := self.question.either_or:
            return Say(either_or.question, tuple(either_or.options))
        if not command.missing:
            guess = _described(name_as_words(command.suggestion), command.slots)
            return Say(Wording("Did you mean: {command}?", command=guess))
        slot = command.missing[0]
        return Say(Wording(_QUESTIONS.get(slot, f"What {name_as_words(slot)}?")))

    def _respond(self, commands: list[Understanding]) -> list[Move]:
        moves: list[Move] = []
        for at, command in enumerate(commands):
            later = tuple(commands[at + 1 :])
            if not command.intent and self._home and self._home.takes(command):
                return [*moves, self._home.task(command)]
            if not command.intent:
                return [*moves, self._ask(command, later) if command.suggestion else self._unplaced(command)]
            if names_of(command.slots):
                self._recent_slots, self._recent_at_s = command.slots, self._clock_s()
            action = self._config.actions.get(command.intent)
            if command.intent in _ALWAYS_ENDS:
                self.built_ins.timers.silence()
            if action and action.confirm:
                self.question = Question("confirmation", command, later)
                described = _described(name_as_words(command.intent), command.slots)
                return [*moves, Say(Wording("{command}: are you sure?", command=described).as_sentence())]
            if action:
                moves.append(self._task(command))
            elif choice := self.built_ins.timer_choice(command):
                self.question = Question("timer", command)
                return [*moves, Say(choice)]
            elif (reply := self.built_ins.answer(command, datetime.now())) is None:
                intent = Wording(name_as_words(command.intent))
                no_action = Say(Wording("I understood {intent}, but no action is set up for it.", intent=intent))
                moves.append(self._task(command) if self._home else no_action)
            elif reply:
                moves.append(Say(reply, names_of(command.slots)))
        return moves

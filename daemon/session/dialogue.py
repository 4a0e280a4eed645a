"""One room's dialogue. It hands each command to a skill, and owns the questions, waiting commands and errors."""

from collections import deque
from collections.abc import Callable, Sequence
from contextlib import suppress
from dataclasses import replace
from functools import partial
from itertools import takewhile
from typing import Any, Protocol

from wakeful.daemon.moves import (
    Answer,
    Ask,
    Confirm,
    Due,
    Need,
    Outcome,
    Progress,
    Requests,
    Response,
    Run,
    Say,
    moves_in,
)
from wakeful.daemon.session.continuations import added_words, belong_to_request
from wakeful.daemon.session.foreign import Heard
from wakeful.daemon.session.last_request import LastRequest
from wakeful.daemon.session.questions import NOT_UNDERSTOOD, Question, no_action_for, unanswered, yes_or_no
from wakeful.daemon.session.rehearsal import Foresight, foresee
from wakeful.daemon.session.room_skills import RoomSkills, guarded
from wakeful.daemon.skills.interface import Command, Skill
from wakeful.daemon.wording import Wording, joined
from wakeful.events import Action, Event, Intent, Trouble
from wakeful.models.entities.builders import Setting
from wakeful.models.intents.context import Context
from wakeful.models.intents.interpretation import interpret
from wakeful.models.intents.matcher import IntentMatcher
from wakeful.models.intents.sentences.templates import TemplateMatcher
from wakeful.models.intents.utterance.amendments import with_correction
from wakeful.models.languages.interface import language

Output = Event | Say | Run
TOO_LATE = "I had already acted on the first part, so I left out the rest."
_REMEMBER_S = 120  # for this long, "it" means the device last named, and a follow-up refers to the last request
_ALWAYS_ENDS = ("Nevermind", "Stop")


def _names_in(command: Command) -> tuple[str, ...]:
    return tuple(value for value in command.slots.values() if isinstance(value, str))


def _or_else(first: Run, otherwise: Callable[[Outcome, Progress], Outcome]) -> Run:
    """One run of two, in which `otherwise` gets its turn if the first declines the request."""

    def perform(progress: Progress) -> Outcome:
        outcome = first.perform(progress)
        return otherwise(outcome, progress) if outcome.is_declined else outcome

    return replace(first, perform=perform)


class Pipeline(Protocol):
    """Home Assistant's voice pipeline, for a room that is its satellite."""

    @property
    def can_take_request(self) -> bool:
        """Whether it is connected, and the latest request was spoken."""

    def pass_on(self) -> None:
        """Gives it the audio of that request."""


class Dialogue:
    def __init__(self, skills: RoomSkills, matcher: IntentMatcher, answers: TemplateMatcher) -> None:
        self.skills, self._matcher, self._answers = skills, matcher, answers
        self._config, self._clock, self._models = skills.context.config, skills.context.clock, skills.context.models
        self._guard = skills.context.guard
        skills.context.pass_on = self._pass_on
        self.pipeline: Pipeline | None = None
        self._whole_request: Command | None = None  # the latest request, if it is one command
        self.question: Question | None = None
        self._recent_slots: dict[str, Any] = {}
        self._last: tuple[Skill, Command] | None = None
        self._said_by_run: tuple[Run | None, list[str]] = None, []
        self._last_request: LastRequest | None = None
        self._named_at_s = self._handled_at_s = 0.0
        self._journal = skills.context.journal
        self._steps = deque[str | Command]()  # what is left of a skill's `Requests`
        self._awaited: list[Run] = []  # the work that the next step waits for

    def hear(self, heard: Heard) -> list[Output]:
        """A request, or the answer to the open question. An empty text is silence."""
        room, context = self.skills.context, self._context(self.question)
        room.was_sounding = bool(self.question or self.skills.is_ringing or room.is_speaking())
        if heard.text:
            room.language = heard.language
        self._journal.watch()
        output = self._heard(heard)
        self._journal.settle()
        if any(isinstance(one, Intent) for one in output):
            self._journal.latest.heard, self._journal.latest.context = heard.text, context
        return self._noted(self._with_steps(output))

    def _heard(self, heard: Heard) -> list[Output]:
        last, self._last_request = self._last_request, None
        if heard.is_continuation:
            return self._continued(last, heard) if last and not self.question else []
        question, self.question = self.question, None
        if question:
            return self._answer(question, heard)
        self._steps.clear()
        return self._new_request(self._decided(heard)) if heard.text else []

    def hear_for_pipeline(self, heard: Heard) -> list[Output]:
        """The answer to a question that the pipeline asked. No skill gets it, but an agent may act on it."""
        verdict = self._guard.decide_all([*map(self._guard.weigh, self.commands(heard))], "keywords")
        answer = Command(heard.text, language=heard.language)
        if verdict == "ask":
            return self._noted(self._output(Confirm(self._guard.question(answer), self._send_audio), answer))
        return self._noted(self._output(self._send_audio() if verdict == "act" else NOT_UNDERSTOOD, answer))

    def tick(self) -> list[Output]:
        """What follows from the time, such as a timer's end."""
        return self._noted([one for response in self.skills.tick() for one in self._output(response, Command(""))])

    def report(self, run: Run, outcome: Outcome) -> list[Output]:
        return self._after(run, self._reported(run, outcome))

    def rehearse(self, run: Run) -> list[Output]:
        """Gives the reply of a run that may not be performed, in place of `report`."""
        return self._after(run, self.say_for(run, run.rehearse()))

    def _after(self, run: Run, output: list[Output]) -> list[Output]:
        if run not in self._awaited:
            return output
        self._awaited.remove(run)
        return self._with_steps(output)

    def _with_steps(self, output: list[Output]) -> list[Output]:
        """Adds the next steps of a skill's `Requests`, as far as they can go without waiting."""
        latest = output
        while self._steps:
            self._awaited += [one for one in latest if isinstance(one, Run)]
            if self._awaited or self.question:
                break
            self._journal.watch()
            output = output + (latest := self._noted(self._step(self._steps.popleft())))
            self._journal.settle()
        return output

    def _step(self, step: str | Command) -> list[Output]:
        if not isinstance(step, str):
            return self._with_events(self._weighed([step]))
        codes = self._config.language.heard_and_english
        context = replace(self._context(None), previous=None)
        commands = self._weighed(self._matcher.understand(step, context, self._matcher.language_of(step, codes)))
        output = self._with_events(commands)
        if commands[0].intent or self.question or any(isinstance(one, Run) for one in output):
            return output
        # Nobody has just said these words, so the reply must tell which they are.
        return [commands[0].event(), Say(Wording("Sorry, I didn't understand “{words}”.", words=step))]

    def _reported(self, run: Run, outcome: Outcome) -> list[Output]:
        if outcome.goes_on:
            return self._noted(self._output(guarded("A skill", outcome.goes_on), outcome.about or Command("")))
        events: list[Event] = [Action(run.intent, ok=not outcome.fault)]
        events += [Trouble(outcome.fault)] if outcome.fault else []
        asked = self._output(outcome.then, Command("")) if outcome.then and not self.question else []
        return [*events, *self.say_for(run, outcome.reply), *self._noted(asked)]

    def say_for(self, run: Run, text: str | None) -> list[Output]:
        """A run may speak several times, and "repeat that" then means all of it."""
        if not text:
            return []
        said = [*self._said_by_run[1], text] if self._said_by_run[0] is run else [text]
        self._said_by_run, self.skills.context.last_reply = (run, said), joined(said) if said[1:] else text
        return [Say(text, run.keep)]

    def commands(self, heard: Heard, question: Question | None = None) -> list[Command]:
        """What the words mean, as a request or as that question's answer. It changes nothing, so any thread may ask."""
        return heard.commands(partial(self._understand, self._context(question)))

    def foresee(self, heard: Heard) -> Foresight:
        """What would follow if the request ended with these words. It changes nothing."""
        if self.question:
            return Foresight()
        with suppress(Exception):  # the request itself will meet the fault, and report it
            command, *others = self._decided(heard)
            skill = self.skills.taker_of(command) if command.intent else None
            if skill and skill.is_rehearsed and self._guard.decide(command) == "act":
                reply, only_answers = foresee(skill, command)
                does_more = others or self.skills.is_ringing or self.skills.intercept(command)
                return Foresight(reply, only_answers and not does_more)
        return Foresight()

    def _noted(self, output: list[Output]) -> list[Output]:
        for one in output:
            if isinstance(one, Say):
                self._said_by_run, self.skills.context.last_reply = (None, []), one.text
        return output

    def _context(self, question: Question | None) -> Context:
        now_s, slot = self._clock.now_s(), question.slot if question else ""
        previous = self._last[1] if self._last and now_s - self._handled_at_s < _REMEMBER_S else None
        recent_slots = self._recent_slots if now_s - self._named_at_s < _REMEMBER_S else {}
        about = question.about if question and slot else None if question and not question.is_unspoken else previous
        today, zone = self._clock.now().date(), self._clock.zone_name()
        return Context(today, zone, recent_slots, about, slot, self.skills.situation())

    def _understand(self, context: Context, text: str, code: str) -> list[Command]:
        now_s, last = self._clock.now_s(), self._last
        meant = self.skills.follow_up(*last, text) if last and now_s - self._handled_at_s < _REMEMBER_S else None
        if meant and not self._matcher.exact(text):
            return [replace(meant, confidence=1.0, heard=1.0, language=code)]
        return self._matcher.understand(text, context, code)

    def _decided(self, heard: Heard) -> list[Command]:
        return self._weighed(self.commands(heard))

    def _weighed(self, commands: Sequence[Command]) -> list[Command]:
        return [self.skills.resolve(self._guard.weigh(self.skills.context.placed(one))) for one in commands]

    def _new_request(self, commands: Sequence[Command]) -> list[Output]:
        if self._is_for_unknown_device(commands):
            commands = [Command(commands[0].text, language=commands[0].language)]
        self._whole_request = commands[0] if len(commands) == 1 else None
        self._begin()
        request = LastRequest(self.skills, commands)
        output = self._with_events(commands)
        if not (self._steps or self._journal.latest.has_undone):  # those reach beyond one skill's state
            request.note(output)
        self._last_request = request if all(command.intent for command in commands) else None
        return output

    def _begin(self) -> None:
        self._steps.clear()
        self._awaited.clear()
        self._journal.begin()

    def _is_for_unknown_device(self, commands: Sequence[Command]) -> bool:
        """A satellite with no token knows none of the home's names, so a guess at a skill's intent gives way."""
        first, *others = commands
        is_guess = first.is_learned or (first.suggestion and first.suggestion not in self._models.own_intents)
        if (
            others
            or not is_guess
            or self._config.home_assistant
            or not (self.pipeline and self.pipeline.can_take_request)
        ):
            return False
        words = Command(first.text, language=first.language)
        return self._guard.is_about_the_home(words) and self._guard.decide(words, "keywords") != "withhold"

    def _continued(self, last: LastRequest, heard: Heard) -> list[Output]:
        """The speaker went on after the request had been carried out.

        Nothing is done twice. Words that are meant for the request are never left out in silence.
        """
        commands, added = self._decided(heard), added_words(self._journal.latest.heard, heard.text, heard.language)
        if is_meant := belong_to_request(added, heard.language):
            alone = self._weighed(self._matcher.understand(added, self._context(None), heard.language))
            if [one.intent for one in alone] == ["Undo"]:
                return self._new_request(alone)
        if last.opens(commands):
            placed = [*takewhile(lambda one: one.intent, more := commands[len(last.commands) :])]
            return self._with_events(placed) if placed or not (more and is_meant) else [Say(TOO_LATE)]
        if not (has_grown := last.is_part_of(commands, is_meant)) and not is_meant:
            self._last_request = last  # as after a lone "no", more may yet come
            return []
        if not (has_grown and (commands[0].intent or last.is_safer_undone) and last.undo()):
            return [Say(TOO_LATE)]
        self._journal.requests.pop()
        event, *output = self._new_request(commands)
        return [replace(event, replaces_last=True) if isinstance(event, Intent) else event, *output]

    def _requests(self, commands: Sequence[Command], later: Sequence[Command] | None = None) -> list[Output]:
        """With `later`, the commands answer a question, and those of the same request that waited follow them."""
        if later is None:
            self._begin()
        return self._with_events(self._weighed(commands), later or ())

    def _with_events(self, commands: Sequence[Command], later: Sequence[Command] = ()) -> list[Output]:
        output = self._in_turn([*commands, *later])
        if (question := self.question) and isinstance(need := question.move, Need):
            about = question.about
            lacking = replace(about, intent=None, suggestion=about.intent, missing=(need.slot,))
            commands = [lacking if command is about else command for command in commands]
        return [*(command.event() for command in commands), *output]

    def _in_turn(self, commands: Sequence[Command]) -> list[Output]:
        """Carries out commands until one is not understood, or raises a question. The rest then wait for the answer."""
        output: list[Output] = []
        for at, command in enumerate(commands):
            output += self._carry_out(command, tuple(commands[at + 1 :]))
            if self.question or not command.intent:
                break
        return output

    def _carry_out(self, command: Command, later: tuple[Command, ...], is_confirmed: bool = False) -> list[Output]:
        self._journal.latest.commands.append(command)
        if command.intent and _names_in(command):
            self._recent_slots, self._named_at_s = command.slots, self._clock.now_s()
        if command.intent in _ALWAYS_ENDS:
            self.skills.stop()
        if (response := self._offer_guarded(command, is_confirmed)) is None:
            self.question = Question(command, later)
            return [self.question.for_doubt(self._matcher, self.skills.context.reply_language)]
        return self._output(response, command, later)

    def _offer_guarded(self, command: Command, is_confirmed: bool) -> Response:
        """Words with no intent do nothing by themselves. Whoever passes them on asks the guard."""
        if is_confirmed or not command.intent:
            return self._offer(command)
        return self._guard.cleared(command, lambda: self._offer(command))

    def _offer(self, command: Command) -> Response:
        """Offers a command to the guard and the skills. None where the command has to be asked about."""
        if first := self.skills.intercept(command):
            return _or_else(first, lambda *_: Outcome(None, goes_on=lambda: self._handle(command), about=command))
        return self._handle(command)

    def _handle(self, command: Command) -> Response:
        skill, response = self.skills.handle(command)
        if skill and command.intent:
            self._last, self._handled_at_s = (skill, command), self._clock.now_s()
        elif isinstance(response, Run):
            return self._with_fallback(response, command)
        if skill or (command.suggestion and not command.intent):
            return response
        if (response := self._fall_back(command)) is not None:
            return response
        return no_action_for(command.intent) if command.intent else unanswered(command)

    def _with_fallback(self, first: Run, command: Command) -> Run:
        """Adds the fallback after a skill's attempt at words that have no intent."""
        if self._may_pass_on(command) and self._guard.decide(command, "keywords") != "withhold":
            return _or_else(first, lambda *_: Outcome(None, goes_on=lambda: self._fall_back(command)))
        second = self.skills.fall_back(command)
        if isinstance(second, Run):
            return replace(_or_else(first, lambda _, progress: second.perform(progress)), hears_stop=second.hears_stop)
        return first if second is None else _or_else(first, lambda *_: Outcome(None, goes_on=lambda: second))

    def _fall_back(self, command: Command) -> Response:
        """The pipeline goes first, unless the intent is a skill's."""
        is_open = not command.intent or command.intent in self._models.own_intents
        response = self._pass_on(command) if is_open else None
        return self.skills.fall_back(command) if response is None else response

    def _may_pass_on(self, command: Command) -> bool:
        """The pipeline gets all of the audio, so the command must be all that was said."""
        whole = self._whole_request
        is_open = self.pipeline and self.pipeline.can_take_request and not self.skills.is_ringing
        return bool(is_open and whole == command)

    def _pass_on(self, command: Command) -> Response:
        if not self._may_pass_on(command):
            return None
        if command.intent and self._guard.decide(command) == "ask":  # the user has said yes already
            return self._send_audio()
        return self._guard.cleared(command, self._send_audio, "keywords")

    def _send_audio(self) -> Run:
        def send() -> str:
            if not (self.pipeline and self.pipeline.can_take_request):
                return "Sorry, I can't reach Home Assistant."
            self.pipeline.pass_on()
            return ""

        return Run("home_assistant", lambda _: Outcome(None, goes_on=send))

    def _output(self, response: Response, command: Command, later: tuple[Command, ...] = ()) -> list[Output]:
        output: list[Output] = []
        for move in moves_in(response):
            if isinstance(move, Requests):
                self._steps.extendleft(reversed(move.steps))
                continue
            if isinstance(move, Due):
                due = self._offer_guarded(move.command, move.is_confirmed)
                output += [move.command.event(), *self._output(due, move.command)]
                continue
            if isinstance(move, Ask | Need | Confirm):
                self.question, move = Question(command, later, move), move.prompt
            if isinstance(move, str):
                output += [Say(move, _names_in(command))] if move else []
            else:
                output.append(replace(move, keep=move.keep or _names_in(command)) if isinstance(move, Run) else move)
        return output

    def _answer(self, question: Question, heard: Heard) -> list[Output]:
        about, move = question.about, question.move
        text = heard.words_in(about.language)[0]
        if (either_or := question.either_or) and heard.text:
            chosen = self._guard.weigh(interpret(*heard.words_in(about.language), either_or.understand)[0])
            if chosen.intent:
                return self._accepted(chosen, question)
        answer = yes_or_no(heard, self._answers) if heard.text and not question.is_unspoken else None
        if not heard.text or answer == "No":
            return self._refused(question, heard)
        if answer and heard.may_confirm and isinstance(move, Confirm):
            return self._resumed(guarded("A skill", move.on_yes), question)
        if answer and heard.may_confirm and question.is_suggestion:
            # That question named the deed, so the guard's own would only repeat it.
            return self._accepted(about.accepted(), question, is_confirmed=not about.unexplained)
        may_correct = question.is_yes_or_no and heard.may_confirm
        if may_correct and (found := self._with_answer(about, heard, partial(self._corrected, about))):
            return self._requests([found], question.later)
        fresh = self.commands(heard, question)
        if fresh[0].is_answer and fresh[0].intent:
            return self._requests(fresh, question.later)
        if fresh[0].intent in _ALWAYS_ENDS:
            return self._requests(fresh)
        if isinstance(move, Ask):
            response = guarded("A skill", lambda: move.on_answer(Answer(text, heard.text, fresh[0])))
            return self._requests(fresh) if response is None else self._resumed(response, question)
        if isinstance(move, Need) and not about.effect:  # a skill with frames has had its answer above
            return self._filled(question, move, heard, fresh)
        if fresh[0].intent or fresh[0].is_answer:
            return self._requests(fresh)
        if question.slot and about.effect:
            return [*(one.event() for one in fresh), Say(NOT_UNDERSTOOD)]
        if about.missing and not move:
            found = self._with_answer(about, heard, lambda text: self._matcher.complete(about, text))
            unknown: list[Output] = [*(one.event() for one in fresh), question.for_unknown_slot()]
            return self._requests([found], question.later) if found else unknown
        return [
            Say("I didn't hear which, so I did nothing." if either_or else "I didn't hear a yes, so I did nothing.")
        ]

    def _corrected(self, about: Command, answer: str) -> Command | None:
        """The command that was asked about, with a value from an answer such as "no, on Saturday"."""
        context = replace(self._context(None), previous=None)
        setting = Setting(about.language, context.today, context.zone)
        return with_correction(
            about, answer, setting, lambda text: self._matcher.understand(text, context, about.language)
        )

    def _refused(self, question: Question, heard: Heard) -> list[Output]:
        if question.is_unspoken:
            return []
        # After a wrong guess the request is still unplaced, so the fallback gets its turn.
        own = language(heard.language if heard.has_own_answers else "en")
        words = own.words(heard.words_in(own.code)[0])
        is_no = own.has("corrections", "".join(words[:1]))  # "no", unlike "never mind"
        if isinstance(move := question.move, Confirm) and move.on_no and is_no and heard.may_confirm and not words[1:]:
            return self._resumed(guarded("A skill", move.on_no), question)
        is_unplaced = question.is_suggestion and is_no
        instead = self._output(self._fall_back(question.about), question.about) if is_unplaced else []
        return [Say("Okay, I won't." if isinstance(question.move, Confirm) else "Okay."), *instead]

    def _accepted(self, command: Command, question: Question, is_confirmed: bool = False) -> list[Output]:
        command = self.skills.resolve(command)
        output = [command.event(), *self._carry_out(command, question.later, is_confirmed)]
        return output if self.question else output + self._in_turn(question.later)

    def _resumed(self, response: Response, question: Question) -> list[Output]:
        output = self._output(response, question.about, question.later)
        return output if self.question else output + self._in_turn(question.later)

    def _with_answer(self, about: Command, heard: Heard, complete: Callable[[str], Command | None]) -> Command | None:
        words, readings = heard.words_in(about.language)
        if not words:
            return None
        (found,) = interpret(words, readings, lambda text: [complete(text) or Command(text)])
        if not (found.intent or found.suggestion):
            return None
        return replace(found, confidence=found.confidence * about.heard, heard=found.heard * about.heard)

    def _filled(self, question: Question, need: Need, heard: Heard, fresh: list[Command]) -> list[Output]:
        """Takes the answer to a question for a slot.

        Any words may fill a slot, unless they are exactly one of the known sentences.
        """
        about = question.about

        def complete(text: str) -> Command:
            words = text.strip(" .!?")
            whole = f"{about.text.rstrip('.!? ')} {words}"
            slots = about.slots | {need.slot: words}
            return self.skills.resolve(replace(about, text=whole, slots=slots, confidence=1))

        if not (fresh[0].intent and self._matcher.exact(fresh[0].text)) and (
            found := self._with_answer(about, heard, complete)
        ):
            output = self._requests([found], question.later)
            if not (self.question and self.question.move == need):
                return output
            self.question = None  # the words were of no use, and the same question is not asked twice
        return self._requests(fresh) if fresh[0].intent else [*(one.event() for one in fresh), Say(NOT_UNDERSTOOD)]

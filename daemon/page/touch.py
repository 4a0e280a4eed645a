"""Carries out a button's command as a spoken one is: past the guard, by its skill, and saved before it is confirmed.

It has a dialogue of its own, with no loudspeaker. So a tick in the shop is not spoken at home, leaves a question that
is open in the room alone, and is not what "undo that" means there.
"""

from collections.abc import Callable, Iterator
from contextlib import contextmanager
from dataclasses import replace

from wakeful.daemon.moves import Confirm, Outcome, Response, Ring, Run, Say
from wakeful.daemon.page.messages import Refusal
from wakeful.daemon.service.background import Receipt
from wakeful.daemon.service.hosted_room import HostedRoom
from wakeful.daemon.service.responder import Responder
from wakeful.daemon.session.dialogue import Dialogue, Output
from wakeful.daemon.session.room_skills import guarded
from wakeful.daemon.skills.interface import Command
from wakeful.daemon.skills.journal import Journal
from wakeful.daemon.transports.interface import Utterance
from wakeful.errors import InputError
from wakeful.events import Event, Reply


class _Silence:
    """An audio sink that plays nothing."""

    volume = slowness = 1.0
    is_speaking = is_full = False
    last_failure = None

    def was_speaking_at(self, at_s: float) -> bool:
        return False

    def use(self, voice: object) -> None: ...
    def utter(self, utterance: Utterance) -> None: ...
    def prepare(self, reply: Reply) -> None: ...
    def set_ringing(self, ring: Ring | None) -> None: ...
    def stop(self) -> None: ...
    def set_in_exchange(self, is_in_exchange: bool) -> None: ...


class _TouchDialogue(Dialogue):
    def __init__(self, hosted: HostedRoom, skill: str | None) -> None:
        assistant, skills = hosted.room.assistant, hosted.state.skills
        rooms_own = skills.context.pass_on
        super().__init__(skills, assistant.matcher, assistant.answers)
        skills.context.pass_on, self._skill, self._journal = rooms_own, skill, Journal(skills.context)

    @contextmanager
    def _with_own_journal(self) -> Iterator[None]:
        context = self.skills.context
        rooms_own, context.journal = context.journal, self._journal
        try:
            self._journal.watch()
            yield
            self._journal.settle()
        finally:
            context.journal = rooms_own

    @property
    def has_changed_something(self) -> bool:
        return bool(self._journal.latest.undos)

    @property
    def wants_a_yes(self) -> bool:
        return bool(self.question and isinstance(self.question.move, Confirm))

    def press(self, command: Command) -> list[Output]:
        self._journal.begin()
        with self._with_own_journal():
            return self._with_events([self._guard.weigh(command)])

    def confirm(self) -> list[Output]:
        question, self.question = self.question, None
        if not (question and isinstance(question.move, Confirm)):
            raise Refusal("gone")
        with self._with_own_journal():
            return self._resumed(guarded("A skill", question.move.on_yes), question)

    def undo(self) -> list[Output]:
        if not self.has_changed_something:
            raise Refusal("gone")
        with self._with_own_journal():
            responses = self._journal.take_back(self._journal.latest)
            return [one for response in responses for one in self._output(response, Command(""))]

    def _offer(self, command: Command) -> Response:
        """A button belongs to one skill, even if the user has an action for an intent of the same name."""
        if not self._skill:
            return self.skills.handle(command)[1] or ""
        if (response := self.skills.by_name[self._skill].handle(command)) is None:
            raise InputError(f"Your own sentences have taken over {command.intent}, so ask for this aloud.")
        return response

    def report(self, run: Run, outcome: Outcome) -> list[Output]:
        with self._with_own_journal():
            return super().report(run, outcome)

    def say_for(self, run: Run, text: str | None) -> list[Output]:
        return [Say(text, run.keep)] if text else []

    def _noted(self, output: list[Output]) -> list[Output]:
        return output  # "repeat that" means what the room last heard


class Touch:
    """One press of a button, with the yes or the undo that may follow it. Only the audio loop calls its methods."""

    def __init__(self, hosted: HostedRoom, skill: str | None) -> None:
        """With no `skill`, the command is offered to each in turn."""

        def emit(event: Event) -> None:
            if not isinstance(event, Reply):
                hosted.host.emit(event)

        self._hosted, self.dialogue = hosted, _TouchDialogue(hosted, skill)
        self._responder = Responder(_Silence(), hosted.state, replace(hosted.host, emit=emit), lambda: None)
        self._responder.use(hosted.room.assistant, self.dialogue)

    def respond(self, decide: Callable[[], list[Output]]) -> Receipt:
        """`decide` is one of the dialogue's methods."""
        if self.dialogue.skills is not self._hosted.state.skills:
            raise Refusal("gone")
        output, receipt = decide(), Receipt()
        self._responder.callback(lambda _: self._responder.publish(output, receipt), receipt)(None)
        return receipt

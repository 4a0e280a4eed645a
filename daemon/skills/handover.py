"""For skills whose requests a user's Home Assistant or `fallback` may already serve. Those keep their turn."""

from collections.abc import Callable
from typing import TYPE_CHECKING

from wakeful.daemon.actions.runner import ActionRunner, Task
from wakeful.daemon.moves import Outcome, Progress, Response, Run
from wakeful.daemon.skills.interface import Command, RoomContext, Skill
from wakeful.errors import WakefulError

if TYPE_CHECKING:
    from wakeful.daemon.skills.home_assistant.conversation import Conversation

Work = Callable[[], Outcome]


def _at_once(work: Work) -> Response:
    outcome = work()
    if outcome.goes_on:
        return outcome.goes_on()
    return [outcome.reply or "", *filter(None, [outcome.then])]


class Handover:
    def __init__(self, room: RoomContext) -> None:
        self._room = room
        self._conversation: Conversation | None = None
        if room.config.home_assistant:
            from wakeful.daemon.skills.home_assistant import conversation

            self._conversation = conversation.Conversation(room)

    def is_for_home_assistant(self, command: Command) -> bool:
        """An intent of the user's own sentences goes there even if a skill has one of that name."""
        return bool(self._conversation) and command.intent in self._room.models.own_intents

    def run(self, command: Command, work: Work, rehearsed: str | None = None, asks_home: bool = True) -> Run:
        """A run for work that changes something outside.

        It is done only if Home Assistant has no sentence or no device for the request.
        """

        heard = self._room.language

        def perform(_: Progress) -> Outcome:
            if self._conversation and asks_home:
                outcome = self._conversation.send(command.text, heard, Command(command.text), may_be_local=True)
                if not outcome.is_declined:
                    return outcome
            try:
                return work()
            except WakefulError as error:
                return Outcome(getattr(error, "spoken", "Sorry, that didn't work."), str(error))

        return Run(str(command.intent), perform, lambda: rehearsed)

    def compute(self, command: Command, work: Work, is_slow: bool = False, asks_home: bool = True) -> Response:
        """Does work that a stream may do too, since there it touches nothing outside."""
        needs_thread = is_slow or (self._conversation and asks_home)
        return self.run(command, work, None, asks_home) if needs_thread and self._room.folder else _at_once(work)

    def instead(self, command: Command, advice: str) -> Outcome:
        """Passes on a request whose skill turns out not to be set up. It may block."""
        if not self._room.config.satellite:
            return self._by_fallback(command, advice)

        def pass_on() -> Response:
            response = self._room.pass_on(command)
            return self._or_fallback(command, advice) if response is None else response

        return Outcome(None, goes_on=pass_on)

    def _by_fallback(self, command: Command, advice: str) -> Outcome:
        config = self._room.config
        if not config.fallback or self._room.guard.decide(command, "fallback") != "act":
            return Outcome(advice)
        runner = ActionRunner(config.folder, lambda text: self._room.models.tone.is_liked(text))
        return runner.perform(Task("fallback", config.fallback, {}, command.text))

    def _or_fallback(self, command: Command, advice: str) -> Response:
        if not self._room.config.fallback:
            return advice
        return Run(str(command.intent), lambda _: self._by_fallback(command, advice), lambda: advice)

    def unknown(self, command: Command, reply: str) -> Outcome:
        """Passes on a question that its skill cannot answer.

        With no `chat` or `fallback` to take it, `reply` is said.
        """

        def ask_others() -> Response:
            words = Command(command.text, language=command.language)
            return next(filter(None, (skill.fall_back(words) for skill in self._room.skills.values())), reply)

        return Outcome(None, goes_on=ask_others)

    def not_set_up(self, command: Command, advice: str) -> Response:
        if not (self._conversation or self._room.config.fallback or self._room.config.satellite):
            return advice
        return self.run(command, lambda: self.instead(command, advice), advice)


class YieldingSkill(Skill):
    """A skill that leaves a request alone where it is meant for Home Assistant."""

    def __init__(self, room: RoomContext) -> None:
        super().__init__(room)
        self._handover = Handover(room)

    def understands(self, command: Command) -> bool:
        return super().understands(command) and not self._handover.is_for_home_assistant(command)

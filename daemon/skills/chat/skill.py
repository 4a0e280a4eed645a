import threading
from collections.abc import Iterator, Mapping, Sequence
from contextlib import closing, suppress
from functools import partial

from wakeful.config import Config
from wakeful.daemon.moves import Answer, Ask, Outcome, Progress, Response, Run
from wakeful.daemon.skills.chat.answering import Answerer
from wakeful.daemon.skills.chat.client import ChatClient, ChatError
from wakeful.daemon.skills.chat.conversation import Conversation
from wakeful.daemon.skills.interface import Command, Models, RoomContext, Skill, handles
from wakeful.daemon.system.clock import Clock
from wakeful.daemon.wording import Versions, Wording
from wakeful.models.intents.orders import OrderDetector


class ChatSkill(Skill):
    @classmethod
    def check(cls, models: Models) -> None:
        if models.config.fallback:
            raise models.config.error(("chat",), "`fallback` already takes what is not understood. Remove one of them.")

    @classmethod
    def diagnose(cls, config: Config) -> Iterator[str]:
        """Checks the server with a real question, since llama.cpp lists its models without a key, and answers to any
        model's name.
        """
        assert config.chat
        answerer = Answerer(config, waits_for_loading=True)
        try:
            with closing(answerer.sentences("Say hello.", [], Clock().now(), threading.Event())) as sentences:
                next(sentences)
        except ChatError as error:
            names: list[str] = []
            with suppress(ChatError):
                names = ChatClient(config.chat, config.folder).models() if type(error) is ChatError else []
            is_unknown = names and config.chat.model not in names
            raise ChatError(f"{error} Its models are {', '.join(names[:10])}." if is_unknown else str(error)) from None
        yield f"The model {config.chat.model} answers."

    def __init__(self, room: RoomContext) -> None:
        super().__init__(room)
        assert room.config.chat
        self._most_follow_ups = room.config.chat.follow_ups
        self._answerer, self._conversation = Answerer(room.config), Conversation()
        self._is_latest_cancelled, self._is_answering = threading.Event(), False
        self._passed_on: tuple[str, int] = ("", 0)  # a follow-up that the other skills get first, and its number
        self._detectors: dict[str, OrderDetector] = {}  # by language

    def _holds_an_order(self, text: str, code: str) -> bool:
        if code not in self._detectors:
            self._detectors[code] = OrderDetector(self.room.models.matcher.in_language(code), self.room.config.actions)
        return self._detectors[code].holds_an_order(text)

    def situation(self) -> Mapping[str, Sequence[str]]:
        is_talking = self._is_answering or self._conversation.messages(self.room.clock.now_s())
        return {"conversation": ()} if is_talking else {}

    @handles("ForgetConversation")
    def forget(self, command: Command) -> str:
        self._is_latest_cancelled.set()
        self._conversation = Conversation()  # an answer that is still under way ends up in the old one
        return Wording("Okay, it's forgotten.")

    def tick(self) -> None:
        self._conversation.expire(self.room.clock.now_s())

    def fall_back(self, command: Command) -> Run | None:
        (text, number), self._passed_on = self._passed_on, ("", 0)
        return self._talk(command, number if text == command.text else 0)

    def _talk(self, command: Command, follow_up: int) -> Run | None:
        """Passes a request to the model. `follow_up` counts the requests in a row that came with no wake phrase."""
        if command.intent or command.is_withheld or not any(map(str.isalnum, command.text)):
            return None
        text, code = (command.translation, "en") if command.translation else (command.text, command.language)
        if self._holds_an_order(text, code):
            return None
        return Run("chat", partial(self._answer, command.text, follow_up, self._conversation), hears_stop=True)

    def _on_follow_up(self, number: int, answer: Answer) -> Response:
        command = answer.command
        if command.suggestion and not command.missing and (run := self._talk(command, number)):
            return run  # in the middle of a conversation, a weak guess at a command is not worth a question
        self._passed_on = command.text, number
        return None

    def _answer(self, question: str, follow_up: int, conversation: Conversation, progress: Progress) -> Outcome:
        earlier, self._is_latest_cancelled = self._is_latest_cancelled, progress.is_cancelled
        earlier.set()  # a typed question may come while the last one is being answered
        clock, language, said = self.room.clock, self.room.reply_language, list[str]()
        self._is_answering = True
        history = conversation.messages(clock.now_s())
        try:
            for sentence in self._answerer.sentences(question, history, clock.now(), progress.is_cancelled, language):
                said.append(sentence)
                progress.say(Versions(sentence, {language: sentence}))
        except ChatError as error:
            return Outcome(None) if progress.is_cancelled.is_set() else Outcome(error.spoken, str(error))
        finally:
            self._is_answering = self._is_answering and self._is_latest_cancelled is not progress.is_cancelled
            if said:
                conversation.add(question, " ".join(said), clock.now_s())
        may_go_on = follow_up < self._most_follow_ups
        return Outcome(None, then=Ask("", partial(self._on_follow_up, follow_up + 1)) if may_go_on else None)

    def close(self) -> None:
        self._is_latest_cancelled.set()

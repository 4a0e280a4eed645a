from collections.abc import Callable, Iterator
from functools import partial

from hassil import Intents

from wakeful.config import Config
from wakeful.daemon.moves import Run
from wakeful.daemon.skills.home_assistant.conversation import Conversation
from wakeful.daemon.skills.home_assistant.handlers import handler_intent
from wakeful.daemon.skills.home_assistant.names import Names, current_names, fetch_names, kept_names
from wakeful.daemon.skills.home_assistant.refresher import NameRefresher
from wakeful.daemon.skills.home_assistant.sentences import with_names
from wakeful.daemon.skills.interface import ClientIntents, Command, RoomContext, Skill
from wakeful.models.intents.plain import plain_sentence


class HomeAssistantSkill(Skill):
    rank = 90  # it takes any intent, so it comes last

    @classmethod
    def extend_sentences(cls, config: Config, own: list[Intents]) -> list[Intents]:
        return with_names(own, current_names(config))

    @classmethod
    def diagnose(cls, config: Config) -> Iterator[str]:
        fetch_names(config)
        yield "It answers, and accepts the token."

    @classmethod
    def watch(
        cls, config: Config, on_change: Callable[[], object], on_trouble: Callable[[str], object]
    ) -> Callable[[], None]:
        refresher = NameRefresher(config, on_change, on_trouble)
        refresher.start()
        return refresher.stop

    @classmethod
    def client_intents(cls, config: Config) -> ClientIntents:
        return partial(handler_intent, kept_names(config) or Names())

    def __init__(self, room: RoomContext) -> None:
        super().__init__(room)
        self._conversation = Conversation(room.config)

    def understands(self, command: Command) -> bool:
        if command.intent:
            return True
        # It knows more sentences than we do: "turn on the fan" lacks no name there.
        config, guess = self.room.config, command.suggestion
        is_its_own = not guess or (guess.startswith("Hass") and guess not in config.actions)
        return is_its_own and not command.is_withheld and not (config.fallback and config.fallback.confirm)

    def handle(self, command: Command) -> Run | None:
        if not self.understands(command):
            return None
        as_heard = command.text, "en" if command.intent else self.room.config.language.heard
        sentence, language = plain_sentence(command, self.room.models.matcher) or as_heard
        return Run(command.intent or self.name, lambda _: self._conversation.send(sentence, language, command))

from collections.abc import Callable, Iterator, Sequence

from hassil import Intents

from wakeful.config import Config
from wakeful.daemon.moves import Outcome, Progress, Run
from wakeful.daemon.skills.home_assistant.conversation import Conversation
from wakeful.daemon.skills.home_assistant.direct import is_direct
from wakeful.daemon.skills.home_assistant.handlers import HandlerIntents
from wakeful.daemon.skills.home_assistant.link import settings_of
from wakeful.daemon.skills.home_assistant.names import Names, current_names, fetch_names, kept_names
from wakeful.daemon.skills.home_assistant.outgoing import outgoing_sentence
from wakeful.daemon.skills.home_assistant.refresher import NameRefresher
from wakeful.daemon.skills.home_assistant.sentences import (
    DELAYED_SLOT,
    last_resort_sentences,
    official_languages,
    with_names,
)
from wakeful.daemon.skills.interface import ClientIntents, Command, RoomContext, Skill

# It has no such intents of its own, but many users give it sentences for them.
_MAY_HAVE_SENTENCES = ("SetAlarm", "CancelAlarm", "AlarmStatus", "SetReminder", "CancelReminder", "ReminderStatus")
_CLOCK = ("GetTime", "GetDate", "ConvertTime", "DaysUntil")


class HomeAssistantSkill(Skill):
    rank = 90  # it takes any intent, so it comes last

    @classmethod
    def extend_sentences(cls, config: Config, own: list[Intents]) -> list[Intents]:
        names = current_names(config)
        return with_names(own, names, config.room, names.room_of(settings_of(config).device), config.language.heard)

    @classmethod
    def last_resort(cls, config: Config) -> list[Intents]:
        names = kept_names(config) or Names()
        return [last_resort_sentences(names, config.room, code) for code in official_languages(config.language.heard)]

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
    def client_intents(cls, config: Config, own: Sequence[Intents], last_resort: Sequence[Intents]) -> ClientIntents:
        names = kept_names(config) or Names()
        device_room = names.room_of(settings_of(config).device)
        return HandlerIntents(names, config.room, device_room, own, last_resort)

    def __init__(self, room: RoomContext) -> None:
        super().__init__(room)
        self._conversation = Conversation(room)

    def understands(self, command: Command) -> bool:
        if command.intent:
            return DELAYED_SLOT not in command.slots  # it would give those words to its keyword agent
        # It knows more sentences than we do: "turn on the fan" lacks no name there.
        config, guess = self.room.config, command.suggestion
        is_its_own = not guess or (guess.startswith("Hass") and guess not in config.actions)
        return is_its_own and not command.is_withheld and not (config.fallback and config.fallback.confirm)

    def intercept(self, command: Command) -> Run | None:
        """A sentence that the user gave Home Assistant outranks the skills' sentences and the trained model."""
        is_open = command.intent in _MAY_HAVE_SENTENCES or (command.is_learned and command.intent in _CLOCK)
        is_the_users = command.intent in self.room.config.actions or command.intent in self.room.models.own_intents
        if not (is_open and self.room.folder and self._conversation.has_own_agent) or is_the_users:
            return None
        text, heard = command.text, self.room.language
        return Run(self.name, lambda _: self._conversation.send(text, heard, Command(text), may_be_local=True))

    def handle(self, command: Command) -> Run | None:
        if not self.understands(command):
            return None

        heard = self.room.language

        def perform(_: Progress) -> Outcome:
            sentence, language = command.text, heard
            if command.intent and not is_direct(command):
                sentence, language = outgoing_sentence(command, self.room.models.matcher, self._conversation.room())
            return self._conversation.send(sentence, language, command)

        return Run(command.intent or self.name, perform)

"""The whole pipeline for one config. It serves any number of rooms."""

from collections.abc import Iterable, Mapping, Sequence
from datetime import datetime
from pathlib import Path
from typing import Any

from wakeful.config import Config, config_from_dict, load_config
from wakeful.daemon.moves import Say
from wakeful.daemon.session.endpointer import Listening
from wakeful.daemon.session.languages import chosen_voices
from wakeful.daemon.session.registry import ModelRegistry
from wakeful.daemon.session.replies.translation import Replies
from wakeful.daemon.session.stream import Stream
from wakeful.events import Event, Trouble
from wakeful.models.frontend.features import SAMPLE_RATE_HZ
from wakeful.models.intents.sentences.files import code_of
from wakeful.models.intents.sentences.room_context import tells_rooms_apart
from wakeful.models.speech.grammar.network import Grammar
from wakeful.models.wake.detector import PhraseSpotter
from wakeful.models.wake.phrases import Phrase
from wakeful.rooms_config import THIS_ROOM


def check_config(registry: ModelRegistry) -> None:
    """What the files alone cannot show. For English it loads no large model."""
    config = registry.config
    _ = registry.phrases
    _ = registry.libraries
    for skill in registry.skills:
        skill.check(registry)
    chosen_voices(config)
    for code in config.language.all_replies:
        Replies(config, registry.translator, code).check()
    registry.check_heard_language()


class Assistant:
    def __init__(self, config: Config, registry: ModelRegistry | None = None) -> None:
        """Loads and checks everything, so that no fault waits for the first request."""
        self.config, self.registry = config, registry or ModelRegistry(config)
        registry, language = self.registry, config.language
        check_config(registry)
        self.phrases, self.detector, self.matcher = registry.phrases, registry.detector, registry.matcher
        self._replies = {code: Replies(config, registry.translator, code) for code in language.all_replies}
        self.replies = self._replies[language.all_replies[0]]
        for skill in registry.skills:
            skill.prepare(registry)
        self.answers = registry.answer_matcher
        self.talker_model = registry.talker_model
        self.for_requests = self._listening({code: registry.grammar_in(code) for code in language.heard})
        answers = {code: registry.answers_in(code) for code in language.heard}
        self.for_answers = self._listening({code: Grammar([one], code_of(one)) for code, one in answers.items()})
        self._by_room: dict[str | None, Assistant] = {}
        if config.room == THIS_ROOM and any(map(tells_rooms_apart, registry.own_libraries)):
            configs = {name: config.for_room(name) for name in config.rooms}
            self._by_room = {name: Assistant(own, registry.reloaded(own)) for name, own in configs.items()}

    def in_room(self, name: str | None) -> "Assistant":
        """Itself, unless some of the user's sentences count only in some of a hub's rooms."""
        return self._by_room.get(name, self)

    def _listening(self, grammars: dict[str, Grammar]) -> Listening:
        first = self.config.language.first_heard
        return Listening(self.registry.recognizer, grammars.pop(first), first, self.config.speech, grammars)

    @classmethod
    def from_config(cls, path: str | Path | Mapping[str, Any] | None = None) -> "Assistant":
        """Makes an assistant from a config file, or a dict with the same keys.

        With neither, it takes the user's config or the defaults.
        """
        return cls(config_from_dict(path) if isinstance(path, Mapping) else load_config(path))

    def wake_on(self, phrases: Sequence[Phrase]) -> None:
        """Sets the wake phrases of the streams that begin from now on."""
        self.phrases = list(phrases)
        self.detector = PhraseSpotter(self.phrases, self.detector.phoneme_model, self.detector.verifier)

    def replies_in(self, code: str | None) -> Replies:
        return self._replies.get(code or "", self.replies)

    def events(self, told: Iterable[Event | Say], code: str | None = None) -> list[Event]:
        """Turns each `Say` into a reply in one of the household's languages. It may have to wait for a translation."""
        events = [self.replies_in(code).reply(one.text, one.keep) if isinstance(one, Say) else one for one in told]
        return events + [Trouble(message) for message in self.registry.translator.take_troubles()]

    def stream(self, rate: float = SAMPLE_RATE_HZ, now: datetime | None = None) -> Stream:
        """Opens one room's stream, which runs no action and stores nothing.

        With `now`, its clock starts at that time.
        """
        return Stream(self, rate=rate, now=now)

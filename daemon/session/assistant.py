"""The whole pipeline for one config. It serves any number of rooms."""

from collections.abc import Iterable, Mapping, Sequence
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
from wakeful.models.intents.templates import TemplateMatcher
from wakeful.models.speech.grammar.network import Grammar
from wakeful.models.wake.detector import WakeDetector
from wakeful.models.wake.phrases import Phrase


def check_config(registry: ModelRegistry) -> None:
    """What the files alone cannot show. For English it loads no large model."""
    config = registry.config
    _ = registry.phrases
    _ = registry.libraries
    for skill in registry.skills:
        skill.check(registry)
    chosen_voices(config)
    Replies(config, registry.translator).check()
    registry.check_heard_language()


class Assistant:
    def __init__(self, config: Config, registry: ModelRegistry | None = None) -> None:
        """Loads and checks everything, so that no fault waits for the first request."""
        self.config, self.registry = config, registry or ModelRegistry(config)
        registry, language = self.registry, config.language
        check_config(registry)
        self.phrases, self.detector, self.matcher = registry.phrases, registry.detector, registry.matcher
        self.replies = Replies(config, registry.translator)
        for skill in registry.skills:
            skill.prepare(registry)
        self.answers = TemplateMatcher([registry.answers])
        self.talker_model = registry.talker_model
        self.for_requests = Listening(registry.recognizer, registry.grammar, language.heard, config.speech)
        self.for_answers = Listening(registry.recognizer, Grammar([registry.answers]), language.heard, config.speech)

    @classmethod
    def from_config(cls, path: str | Path | Mapping[str, Any] | None = None) -> "Assistant":
        """From a file, or a dict with the same keys. With neither: the user's config, or else the defaults."""
        return cls(config_from_dict(path) if isinstance(path, Mapping) else load_config(path))

    def wake_on(self, phrases: Sequence[Phrase]) -> None:
        """For the streams that begin from now on."""
        self.phrases = list(phrases)
        self.detector = WakeDetector(self.phrases, self.detector.phoneme_model, self.detector.verifier)

    def events(self, told: Iterable[Event | Say]) -> list[Event]:
        """With each `Say` as a reply in the household's language. It may have to wait for a translation."""
        events = [self.replies.reply(one.text, one.keep) if isinstance(one, Say) else one for one in told]
        return events + [Trouble(message) for message in self.registry.translator.take_troubles()]

    def stream(self, rate: float = SAMPLE_RATE_HZ) -> Stream:
        """One room. It runs no action and stores nothing."""
        return Stream(self, rate=rate)

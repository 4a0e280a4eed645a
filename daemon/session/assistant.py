"""The whole pipeline for one config. It serves any number of rooms."""

from pathlib import Path

from wakeful.config import Config, load_config
from wakeful.daemon.actions.checks import check_actions
from wakeful.daemon.actions.runner import ActionRunner, asks_for_tone
from wakeful.daemon.session.endpointer import Listening
from wakeful.daemon.session.languages import chosen_voices
from wakeful.daemon.session.registry import ModelRegistry
from wakeful.daemon.session.replies.translation import Replies
from wakeful.daemon.session.stream import Stream
from wakeful.models.intents.templates import TemplateMatcher
from wakeful.models.speech.grammar.network import Grammar


def check_config(registry: ModelRegistry) -> None:
    """What the files alone cannot show. For English it loads no large model."""
    config = registry.config
    _ = registry.phrases
    check_actions(config, registry.slots)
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
        without_slot = [action for intent, action in config.actions.items() if "tone" not in registry.slots[intent]]
        needs_tone = any(map(asks_for_tone, [*without_slot, config.fallback]))
        self.runner = ActionRunner(config.folder, registry.tone.is_liked if needs_tone else None)
        self.answers = TemplateMatcher([registry.answers])
        self.for_requests = Listening(registry.recognizer, registry.grammar, language.heard, config.speech)
        self.for_answers = Listening(registry.recognizer, Grammar([registry.answers]), language.heard, config.speech)

    @classmethod
    def from_config(cls, path: str | Path | None = None) -> "Assistant":
        """Without a path: the user's config if there is one, else the defaults."""
        return cls(load_config(path))

    def stream(self) -> Stream:
        """One room. It runs no action and stores nothing."""
        return Stream(self)

"""The whole pipeline for one config. It serves any number of rooms."""

from pathlib import Path

from wakeful.config import Config, load_config
from wakeful.daemon.actions.checks import check_actions
from wakeful.daemon.actions.runner import ActionRunner, asks_for_tone
from wakeful.daemon.dialogue.replies import Replies
from wakeful.daemon.pipeline.languages import chosen_voices
from wakeful.daemon.pipeline.parts import Parts
from wakeful.daemon.pipeline.request import Listening
from wakeful.daemon.pipeline.stream import Stream
from wakeful.models.intents.templates import TemplateMatcher
from wakeful.models.speech.grammar import Grammar


def check_config(parts: Parts) -> None:
    """What the files alone cannot show. For English it loads no large model."""
    config = parts.config
    _ = parts.phrases
    check_actions(config, parts.slots)
    chosen_voices(config)
    Replies(config, parts.translator).check()
    parts.check_heard_language()


class Assistant:
    def __init__(self, config: Config, parts: Parts | None = None) -> None:
        """Loads and checks everything, so that no fault waits for the first request."""
        self.config, self.parts = config, parts or Parts(config)
        parts, language = self.parts, config.language
        check_config(parts)
        self.phrases, self.detector, self.matcher = parts.phrases, parts.detector, parts.matcher
        self.replies = Replies(config, parts.translator)
        without_slot = [action for intent, action in config.actions.items() if "tone" not in parts.slots[intent]]
        needs_tone = any(map(asks_for_tone, [*without_slot, config.fallback]))
        self.runner = ActionRunner(config.folder, parts.tone.is_liked if needs_tone else None)
        self.answers = TemplateMatcher([parts.answers])
        self.for_requests = Listening(parts.recognizer, parts.grammar, language.heard, config.speech)
        self.for_answers = Listening(parts.recognizer, Grammar([parts.answers]), language.heard, config.speech)

    @classmethod
    def from_config(cls, path: str | Path | None = None) -> "Assistant":
        """Without a path: the user's config if there is one, else the defaults."""
        return cls(load_config(path))

    def stream(self) -> Stream:
        """One room. It runs no action and stores nothing."""
        return Stream(self)

"""The whole pipeline for one config. It serves any number of rooms."""

from collections.abc import Sequence
from pathlib import Path

from wakeful.config import Config, load_config
from wakeful.daemon.actions.checks import check_actions
from wakeful.daemon.actions.runner import ActionRunner, asks_for_tone
from wakeful.daemon.pipeline.parts import Parts
from wakeful.daemon.pipeline.request import Listening
from wakeful.daemon.pipeline.stream import Stream
from wakeful.errors import InputError
from wakeful.events import Reply
from wakeful.models.intents.templates import TemplateMatcher
from wakeful.models.speech.grammar import Grammar
from wakeful.models.translate.translator import check_pair


class Assistant:
    def __init__(self, config: Config) -> None:
        """Loads and checks everything, so that no fault waits for the first request."""
        self.config, self.parts = config, Parts(config)
        parts, language, key = self.parts, config.language, "reply"
        self.phrases = parts.phrases
        slots = parts.matcher.slots_by_intent()
        check_actions(config, slots)
        try:
            check_pair("en", language.reply)
            key = "heard"
            parts.recognizer.decoder.check_language(language.heard)
        except InputError as error:
            raise config.error(("language", key), str(error)) from error
        self.detector = parts.detector
        without_slot = [action for intent, action in config.actions.items() if "tone" not in slots[intent]]
        needs_tone = any(map(asks_for_tone, [*without_slot, config.fallback]))
        self.runner = ActionRunner(config.folder, parts.tone.is_liked if needs_tone else None)
        self.answers = TemplateMatcher([parts.answers])
        self.for_requests = Listening(parts.recognizer, parts.grammar, language.heard, config.speech)
        self.for_answers = Listening(parts.recognizer, Grammar([parts.answers]), language.heard, config.speech)
        self._translator = None if language.reply == "en" else parts.translator

    @classmethod
    def from_config(cls, path: str | Path | None = None) -> "Assistant":
        """Without a path: the user's config if there is one, else the defaults."""
        return cls(load_config(path))

    def stream(self) -> Stream:
        """One room. It runs no action and stores nothing."""
        return Stream(self)

    def reply(self, text: str, keep: Sequence[str] = ()) -> Reply:
        """English text in the reply language. It stays English if it cannot be translated."""
        language = self.config.language.reply
        try:
            translated = self._translator.translate(text, language, keep=keep) if self._translator else text
        except InputError:
            translated = text
        return Reply(translated, "en" if translated == text else language)

"""Puts what the assistant says into the household's language, or leaves all of it in English."""

import re
from collections.abc import Mapping, Sequence
from functools import cache
from pathlib import Path
from typing import Literal

from pydantic import Field

from wakeful.config import Config
from wakeful.daemon.session.replies.machine_wording import MachineWording
from wakeful.daemon.skills.catalog import reply_files
from wakeful.daemon.wording import (
    PLACEHOLDER,
    CalendarDate,
    ClockTime,
    Duration,
    Interpretation,
    Listed,
    Prose,
    UnitName,
    Versions,
    Wording,
    capitalized,
)
from wakeful.errors import InputError, ModelError
from wakeful.events import Reply
from wakeful.models.languages.interface import FOLDER as LANGUAGES_FOLDER
from wakeful.models.lazy import lazy_property
from wakeful.models.search.beam import BeamOptions
from wakeful.models.store.fetcher import StillFetchingError
from wakeful.models.translate.translator import Translator
from wakeful.yaml_file import Section, Text, YamlFile, suggest

# A config that rewords one of these replies of an earlier release must still open.
_RETIRED = (
    "I deleted your {list} list.",
    "I'll skip it then, and keep it on other days.",
    "I'll skip {old}. The next one is at {new}.",
)


class _UntranslatableError(Exception):
    """Some part of a reply cannot be said in its language."""


class _RepliesFile(Section):
    version: Literal[1] = 1
    patterns: dict[Text, dict[Text, Text]] = Field(default_factory=dict)


@cache
def wording_in(skill_files: tuple[Path, ...]) -> dict[str, dict[str, str]]:
    """Every English pattern, with the versions by language that those skills' own files give."""
    built_in = YamlFile(LANGUAGES_FOLDER / "en/replies.yaml").content.values()
    known: dict[str, dict[str, str]] = {english: {} for patterns in built_in for english in patterns}
    for file in map(YamlFile, skill_files):
        known |= file.validate(_RepliesFile).patterns
    return known


class _LanguageRepliesFile(Section):
    version: Literal[1] = 1
    patterns: dict[Text, Text] = Field(default_factory=dict)


def wording_of(code: str) -> dict[str, str]:
    """The replies in a language's own folder, by English pattern."""
    file = LANGUAGES_FOLDER / code / "replies.yaml"
    return YamlFile(file).validate(_LanguageRepliesFile).patterns if file.is_file() else {}


class Replies:
    def __init__(self, config: Config, translator: Translator, language: str | None = None) -> None:
        self._config, self._translator = config, translator
        self._language = language or config.language.all_replies[0]
        self._machine = MachineWording(translator, self._language)
        # The user's own wording is in the first language.
        self._patterns = dict(config.language.wording) if self._language == config.language.all_replies[0] else {}
        if self._language != "en":
            written = {key: one[self._language] for key, one in self._known.items() if self._language in one}
            self._patterns = wording_of(self._language) | written | self._patterns

    @lazy_property
    def _known(self) -> dict[str, dict[str, str]]:
        return wording_in(reply_files(self._config))

    def needs_no_model(self, text: str) -> bool:
        """Whether `reply` is sure to return at once."""
        return self._language == "en" and not isinstance(text, Interpretation)

    def check(self) -> None:
        """Finds the config's faults, and downloads the reply language's model. It is loaded only when needed."""
        config, language = self._config, self._language
        for english, own in config.language.wording.items():
            at, allowed = ("language", "wording", english), PLACEHOLDER.findall(english)
            if english not in self._known and english not in _RETIRED:
                raise config.error(at, f"no built-in reply has this wording. {suggest(english, [*self._known])}")
            if unknown := [name for name in PLACEHOLDER.findall(own) if name not in allowed]:
                raise config.error(at, f"nothing fills {{{unknown[0]}}} here. Use the English wording's placeholders.")
        actions = [
            *((("actions", name), one) for name, one in config.actions.items()),
            (("fallback",), config.fallback),
        ]
        written = {
            (*at, "say", key): key for at, one in actions if one and isinstance(one.say, dict) for key in one.say
        }
        for place, key in written.items():
            if not re.fullmatch("[a-z]{2,3}", key):
                raise config.error(place, "this is no language's code. Use one such as en or de.")
        try:
            self._translator.prepare("en", language)
        except (InputError, ModelError) as error:
            if not (self._patterns or language in written.values()):
                raise config.error(("language", "reply"), str(error)) from error

    def reply(self, text: str, keep: Sequence[str] = ()) -> Reply:
        """Words a reply in this language.

        `keep` has names that plain text or a program's answer may hold, and that must come through unchanged.
        """
        if isinstance(text, Interpretation):
            return self._interpret(text)
        if isinstance(text, Versions):
            language = next(one for one in (self._language, "en", *text.by_language) if text.by_language.get(one))
            if language != "en" or self._language == "en":
                return Reply(str(text.by_language[language]), language)
            text = text.by_language["en"]
        if self._language == "en" and not self._patterns:
            return Reply(str(text), "en")
        if not isinstance(text, Wording):
            text = Wording(text) if text in self._known and "{" not in text else Prose(text)
        try:
            return Reply(str(self._render(text, tuple(keep), is_opening=True)), self._language)
        except (_UntranslatableError, InputError, ModelError):
            return Reply(str(text), "en")

    def _interpret(self, phrase: Interpretation) -> Reply:
        try:
            (found,) = self._translator.candidates(capitalized(phrase), phrase.source, phrase.language, BeamOptions())
        except StillFetchingError:
            return self.reply("I'm downloading that language. Ask me again in a few minutes.")
        except (InputError, ModelError):
            return self.reply("Sorry, I can't translate into that language.")
        return self.reply("Sorry, I can't translate that.") if found.left_as_is else Reply(found.text, phrase.language)

    def _inlined(self, wording: Wording, prefix: str = "") -> tuple[str, dict[str, object]]:
        """The pattern and values with any inner wording written out, since a model does better on a sentence than on
        its scraps.
        """
        values: dict[str, object] = {}

        def inline(found: re.Match[str]) -> str:
            name, value = prefix + found[1], wording.values[found[1]]
            if not isinstance(value, Wording) or value.pattern in self._patterns:
                values[name] = value
                return f"{{{name}}}"
            pattern, inner = self._inlined(value, f"{name}_")
            values.update(inner)
            return pattern

        return PLACEHOLDER.sub(inline, wording.pattern), values

    def _translated(self, wording: Wording) -> tuple[str, Mapping[str, object]]:
        if wording.pattern in self._patterns or self._language == "en":
            return self._patterns.get(wording.pattern, wording.pattern), wording.values
        if not any(map(str.isalpha, PLACEHOLDER.sub("", wording.pattern))):
            return wording.pattern, wording.values
        english, values = self._inlined(wording)
        if (pattern := self._machine.pattern(english, values)) is None:
            raise _UntranslatableError
        return pattern, values

    def _render(self, value: object, keep: tuple[str, ...], is_opening: bool = False) -> str:
        if isinstance(value, UnitName) and self._language != "en" and value.pattern not in self._patterns:
            from wakeful.daemon.session.replies import locales

            return locales.unit_name(value, self._language)
        if isinstance(value, Wording):
            pattern, values = self._translated(value)
            is_opening |= value.is_sentence
            for name, one in values.items():
                if self._language != "en" and isinstance(one, ClockTime) and one.at.hour == 1:
                    from wakeful.daemon.session.replies import locales

                    pattern = locales.for_one_oclock(pattern, name, self._language)

            def fill(found: re.Match[str]) -> str:
                return self._render(values[found[1]], keep, is_opening and not found.start())

            return PLACEHOLDER.sub(fill, capitalized(pattern) if is_opening else pattern)
        if self._language == "en" or not isinstance(value, Prose | Listed | Duration | ClockTime | CalendarDate):
            return str(value)
        if isinstance(value, Prose):
            if (translated := self._machine.prose(str(value), keep)) is None:
                raise _UntranslatableError
            return translated
        from wakeful.daemon.session.replies import locales

        if isinstance(value, Listed):
            return locales.listed([self._render(part, keep) for part in value.parts], self._language)
        return locales.localized(value, self._language)

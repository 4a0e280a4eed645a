"""Requests in another language than English: its own sentences first, then the English ones on a translation."""

import re
from collections.abc import Callable, Sequence
from dataclasses import dataclass, replace

from wakeful.errors import InputError, ModelError
from wakeful.events import Reading
from wakeful.models.intents.interpretation import interpret
from wakeful.models.intents.matcher import MAX_REQUEST_CHARACTERS
from wakeful.models.intents.understanding import Understanding
from wakeful.models.languages.interface import language, small_words
from wakeful.models.lazy import lazy_property
from wakeful.models.translate.sentences import UNSPACED_LANGUAGES


@dataclass(frozen=True)
class _Translation:
    text: str = ""
    fault: str = ""  # why there is no text
    has_model: bool = True
    untrusted: str = ""


@dataclass
class Heard:
    """One request or answer. `translate` gives its English, and is called once at most."""

    text: str
    language: str = "en"
    translate: Callable[[], str] | None = None
    readings: Sequence[Reading] | None = None  # of speech
    is_continuation: bool = False  # it is the last request again, with words that were added after a pause

    def _pattern(self, kind: str) -> str:
        words = "|".join(small_words(self.language).get(kind, ["(?!)"]))
        return f"(?:{words})" if self.language in UNSPACED_LANGUAGES else rf"\b(?:{words})\b"

    @property
    def _plain(self) -> str:
        return self.text.lower().replace("’", "'").replace(",", "")

    def _lost(self, translated: str) -> str:
        """A translation is checked for what would turn a command into another, or into one at all."""
        tokens = language("en").tokenize(translated)
        for kind in ("negations", "conditions"):
            found = re.search(self._pattern(kind), self._plain)
            if found and not any(language("en").has(kind, token.word) for token in tokens):
                return found[0]
        kept = {token.number for token in tokens} | {float(digits) for digits in re.findall(r"\d+", translated)}
        return next((digits for digits in re.findall(r"\d+", self.text) if float(digits) not in kept), "")

    @property
    def _answer(self) -> str | None:
        """The English for a plain yes or no."""
        return next(
            (one for one in ("yes", "no") if re.fullmatch(rf"\W*({self._pattern(one)}\W*){{1,3}}", self._plain)), None
        )

    @property
    def has_own_answers(self) -> bool:
        """Whether its language has sentences for yes and no."""
        return language(self.language).answers_file.is_file()

    @property
    def may_confirm(self) -> bool:
        """A translator may turn any murmur into "okay", so a language's own word is needed where it is known."""
        return self.has_own_answers or not small_words(self.language) or self._answer == "yes"

    @lazy_property
    def _translation(self) -> _Translation:
        if self.language == "en" or not (self.translate and self.text):
            return _Translation(self.text)
        try:
            translated = self._answer or self.translate()
        except (InputError, ModelError) as error:
            return _Translation(fault=f"it matches no template, and was not translated. {error}", has_model=False)
        if len(translated) > MAX_REQUEST_CHARACTERS:
            return _Translation(fault="it is too long")
        if not self._answer and (lost := self._lost(translated)):
            return _Translation(fault=f"its translation, {translated!r}, has lost {lost!r}", untrusted=translated)
        return _Translation(translated)

    @property
    def in_english(self) -> str:
        """The English translation, which is empty if there is none to trust."""
        return self._translation.text

    def words_in(self, code: str) -> tuple[str, Sequence[Reading] | None]:
        """The text and its readings, for sentences in its own language or else in English."""
        return (self.text, self.readings) if code == self.language else (self.in_english, None)

    def commands(self, understand: Callable[[str, str], list[Understanding]]) -> list[Understanding]:
        """The commands in these words, or in their translation. `understand` takes a text and its language.

        A command has the text that it was matched on. What fits nothing keeps the words that were said.
        """
        own = interpret(self.text, self.readings, lambda text: understand(text, self.language))
        is_understood = all(one.intent and (one.confidence == 1 or one.language != "en") for one in own)
        is_settled = (is_understood and not own[0].is_learned) or (own[0].is_withheld and own[0].language != "en")
        if self.language == "en" or not self.translate or is_settled:
            return own
        found = self._through_english(lambda text: understand(text, "en"))
        if is_understood:  # by the trained model, which an English sentence outranks
            return found if all(one.intent and not one.is_learned for one in found) else own
        is_own_better = (own[0].intent or own[0].suggestion) and (
            own[0].language != "en" or not self._translation.has_model
        )
        return own if is_own_better and not (found[0].intent or found[0].suggestion) else found

    def _through_english(self, understand: Callable[[str], list[Understanding]]) -> list[Understanding]:
        if not (translated := self.in_english):
            reason = self._translation.fault or "it matches no template"
            return [Understanding(self.text, reason=reason, translation=self._translation.untrusted)]
        return [
            one if one.intent or one.suggestion else replace(one, text=self.text, translation=translated)
            for one in understand(translated)
        ]

"""The question "Did you say lock or unlock?", and its answers."""

from dataclasses import dataclass

from hassil import Intents

from wakeful.daemon.wording import Wording
from wakeful.models.intents.understanding import Understanding
from wakeful.models.languages.interface import Language, language
from wakeful.models.lazy import lazy_property
from wakeful.models.phonemes import split_words
from wakeful.models.speech.differences import differences


@dataclass(frozen=True)
class EitherOr:
    commands: tuple[Understanding, Understanding]

    @property
    def _language(self) -> Language:
        return language(self.commands[0].language)

    def _key(self, text: str) -> list[str]:
        words = self._language.words(self._language.without_lead_in(text))
        return [word for word in words if not (word in ",?" or self._language.has("around_answers", word))]

    @lazy_property
    def _texts(self) -> list[str]:
        return [" ".join(split_words(self._language.without_lead_in(one.text))) for one in self.commands]

    @lazy_property
    def options(self) -> list[str]:
        """The words in which the two differ. Where one merely lacks some, both are given whole."""
        first, second = self._texts
        if not (places := differences(first, second, self._language.code)):
            return self._texts
        opening, closing = places[0], places[-1]
        words = [first[opening.first.start : closing.first.stop], second[opening.second.start : closing.second.stop]]
        return [one.strip().lower() for one in words] if all(map(self._key, words)) else self._texts

    @property
    def question(self) -> Wording:
        return Wording("Did you say {first} or {second}?", first=self.options[0], second=self.options[1])

    @lazy_property
    def _answers(self) -> list[list[str]]:
        pairs = enumerate(zip(self.options, self._texts, strict=True), 1)
        return [[option, text, *self._language.ordinals(number)] for number, (option, text) in pairs]

    @property
    def sentences(self) -> Intents:
        """The possible answers, as sentences for the recognizer to follow."""
        code = self._language.code
        sentences = ["[I said] " * (code == "en") + answer for answers in self._answers for answer in answers]
        return Intents.from_dict({"language": code, "intents": {"Answer": {"data": [{"sentences": sentences}]}}})

    def understand(self, text: str) -> list[Understanding]:
        chosen = [
            one.accepted()
            for one, answers in zip(self.commands, self._answers, strict=True)
            if self._key(text) in map(self._key, answers)
        ]
        return chosen if len(chosen) == 1 else [Understanding(text)]

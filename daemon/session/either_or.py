"""The question "Did you say lock or unlock?", and its answers."""

from dataclasses import dataclass

from hassil import Intents

from wakeful.daemon.wording import Wording
from wakeful.models.intents.understanding import Understanding
from wakeful.models.languages.interface import language
from wakeful.models.lazy import lazy_property
from wakeful.models.phonemes import split_words
from wakeful.models.speech.differences import differences

_BY_PLACE = (("first", "former"), ("second", "latter", "last"))
_AROUND_AN_ANSWER = ("i", "said", "meant", "the", "please", ",", "?")


def _key(text: str) -> list[str]:
    english = language("en")
    return [word for word in english.words(english.without_lead_in(text)) if word not in _AROUND_AN_ANSWER]


@dataclass(frozen=True)
class EitherOr:
    commands: tuple[Understanding, Understanding]

    @lazy_property
    def _texts(self) -> list[str]:
        return [" ".join(split_words(language("en").without_lead_in(one.text))) for one in self.commands]

    @lazy_property
    def options(self) -> list[str]:
        """The words in which the two differ. Where one merely lacks some, both are given whole."""
        first, second = self._texts
        if not (places := differences(first, second)):
            return self._texts
        opening, closing = places[0], places[-1]
        words = [first[opening.first.start : closing.first.stop], second[opening.second.start : closing.second.stop]]
        return [one.strip().lower() for one in words] if all(map(_key, words)) else self._texts

    @property
    def question(self) -> Wording:
        return Wording("Did you say {first} or {second}?", first=self.options[0], second=self.options[1])

    @lazy_property
    def _answers(self) -> list[list[str]]:
        return [
            [option, text, *(f"the {place}{one}" for place in places for one in ("", " one"))]
            for option, text, places in zip(self.options, self._texts, _BY_PLACE, strict=True)
        ]

    @property
    def sentences(self) -> Intents:
        """For the recognizer to follow."""
        sentences = [f"[I said] {answer}" for answers in self._answers for answer in answers]
        return Intents.from_dict({"language": "en", "intents": {"Answer": {"data": [{"sentences": sentences}]}}})

    def understand(self, text: str) -> list[Understanding]:
        chosen = [
            Understanding(one.text, one.intent or one.suggestion, one.slots, 1.0, free_text=one.free_text)
            for one, answers in zip(self.commands, self._answers, strict=True)
            if _key(text) in map(_key, answers)
        ]
        return chosen if len(chosen) == 1 else [Understanding(text)]

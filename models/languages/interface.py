"""What the rest of Wakeful needs of a language. Each is one folder of data here: see `docs/development.md`."""

import re
from collections.abc import Mapping, Sequence
from functools import cache, lru_cache
from typing import Any

import yaml

from wakeful.models.calibration import calibration
from wakeful.models.languages import cldr
from wakeful.models.languages.en import numbers as english_numbers
from wakeful.models.languages.lexicon import GAP, Lexicon
from wakeful.models.languages.tokens import Token as Token
from wakeful.models.languages.tokens import tokenize
from wakeful.models.languages.words import FOLDER as FOLDER

_KEPT_TEXTS = 256  # a request is tokenized many times over
_TELLING_CLASSES = ("negations", "auxiliaries", "question_words", "subjects")


class Language(Lexicon):
    """A lexicon, and what it tells about a text."""

    def __init__(self, code: str, learned: Mapping[str, Any] = {}) -> None:
        super().__init__(code, learned)
        self.answers_file = self.folder / "answers.yaml"
        self.lead_ins = sorted([*self.all_of("hesitations"), *self.all_of("lead_ins")])
        self._tokens = lru_cache(_KEPT_TEXTS)(lambda text: tuple(tokenize(text, self)))
        joints = "|".join(map(re.escape, self.all_of("joints"))) or "(?!)"
        # What parts two clauses: one of those words, or a comma or full stop.
        self.joint = re.compile(rf"((?:\s*[,;]\s*|[.!?]\s+|\s+)(?:(?:{joints}),?\s+)|[,;.!?]\s+)", re.IGNORECASE)
        sounds = (word for word in self.all_of("hesitations") if not self.has("not_numbers", word))
        spellings = "|".join(f"[{word[0]}{word[0].upper()}]{word[1:]}+" for word in sounds) or "(?!)"
        self._hesitation = re.compile(rf"[,…]?\s*(?<![\w'’-])(?:{spellings})(?![\w'’-])[,.…]*")

    def tokenize(self, text: str) -> list[Token]:
        """Plain words and numbers, each with its place in the text. Of the marks, only "," "?" "%" and "°" stay."""
        return [*self._tokens(text)]

    def words(self, text: str) -> list[str]:
        return [token.word for token in self.tokenize(text)]

    def first_of(self, name: str, tokens: Sequence[Token]) -> str | None:
        """The first word that opens a phrase of that class. "stop *ing" is "stop" before a word that ends so."""
        words = [*(token.word for token in tokens), ""]
        for at, word in enumerate(words[:-1]):
            if self.phrase_at(words, at, name) or self.has(name, word, GAP + words[at + 1][-3:]):
                return word
        return None

    def is_denied(self, free_text: str) -> bool:
        """Whether a negation at its edge belongs to the command, as in German's "setz Milch nicht auf die Liste"."""
        words = [word for word in self.words(free_text) if word not in ",?"]
        return self.has("traits", "inner", "negation") and any(
            self.has("negations", word) for word in words[:1] + words[-1:]
        )

    def known_words(self, text: str) -> int:
        """How many of the text's words show it to be in this language."""
        words = (word for word in self.words(text) if not self.has("lead_ins", word))  # "okay" is in every language
        return sum(
            any(one == (word,) for one, _ in self.listed(word)) or self.is_any(word, *_TELLING_CLASSES)
            for word in words
        )

    def spoken_numbers(self, number: float) -> tuple[str, ...]:
        """The ways people say it, the plainest first."""
        return english_numbers.spoken_numbers(number) if self.code == "en" else cldr.spoken_numbers(self.code, number)

    def ordinals(self, number: int) -> list[str]:
        """The ways to pick the first or the second of two."""
        return self.all_of(("first_of_two", "second_of_two")[number - 1]) or cldr.ordinals(self.code, number)

    def without_hesitations(self, text: str) -> str:
        """Removes words such as "um". It keeps "oh", which can be a zero, and a word in capitals, such as "ER"."""
        return " ".join(self._hesitation.sub(" ", text).split())

    def without_lead_in(self, text: str) -> str:
        first, _, rest = self.without_hesitations(text).partition(" ")
        return rest if rest and first.lower().rstrip(",") in self.lead_ins else f"{first} {rest}".strip()


@cache
def language(code: str) -> Language:
    return Language(code, calibration("phrasing") if code == "en" else {})


@cache
def small_words(code: str) -> dict[str, list[str]]:
    """A language's `negations`, `conditions`, `yes` and `no`, as regular expressions on lower-case text."""
    file = FOLDER / code / "small_words.yaml"
    return dict(yaml.load(file.read_bytes(), yaml.CBaseLoader)) if file.is_file() else {}

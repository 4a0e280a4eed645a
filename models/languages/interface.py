"""What the rest of Wakeful needs of a language. Each language is one folder here, named by its code.

English has `lexicon.yaml`, the word lists by which every request is read. Another language has a `glossary.yaml`,
which gives its words in English. `docs/languages.md` describes the files.
"""

import re
from abc import ABC, abstractmethod
from collections import defaultdict
from collections.abc import Iterable, Mapping, Sequence
from dataclasses import dataclass
from datetime import datetime
from functools import cache
from pathlib import Path
from typing import Any

import yaml

FOLDER = Path(__file__).parent
Phrase = tuple[str, ...]
Meaning = dict[str, int]  # each sense, and how loosely it is meant: 0, 1 or 2
GAP, LONGEST_PHRASE = "*", 8
_BY_PLACE = (("first", "former"), ("second", "latter", "last"))
PARTICLE_ON = "on!"  # as in "turn on", where plain "on" is the preposition


@dataclass(frozen=True, slots=True)
class Token:
    word: str
    start: int
    stop: int
    number: float | None = None


class Gloss(str):
    """Text that is in English words already, though its request was in another language."""


def _phrases(text: str) -> list[Phrase]:
    return [tuple(phrase.split()) for phrase in text.split(",") if phrase.strip()]


def both_ways(pairs: Iterable[Phrase]) -> dict[str, set[str]]:
    partners = defaultdict(set)
    for first, second in pairs:
        partners[first].add(second)
        partners[second].add(first)
    return dict(partners)


def joint_pattern(words: Sequence[str]) -> re.Pattern[str]:
    """What parts two clauses: one of the words, or a comma or full stop."""
    joining = "|".join(map(re.escape, words)) or "(?!)"
    return re.compile(rf"((?:\s*[,;]\s*|[.!?]\s+|\s+)(?:(?:{joining}),?\s+)|[,;.!?]\s+)", re.IGNORECASE)


class Language(ABC):
    code, folder = "en", FOLDER / "en"
    is_readable = True  # false for a language with no glossary, whose requests can only match their templates
    waking_words: Sequence[str] = ()  # nouns for an alarm that mean that it ends a night's sleep
    joint = joint_pattern(["and then", "and also", "and", "then", "also", "because", "so"])

    def __init__(self, learned_addresses: Sequence[str] = (), learned_verbs: Mapping[str, Sequence[str]] = {}) -> None:
        """A learned verb stands for its sense only beside another word that fits."""
        tables = yaml.load(self.folder.joinpath("lexicon.yaml").read_bytes(), yaml.CBaseLoader)
        tables["addresses"] = ", ".join([tables["addresses"], *learned_addresses])
        self.lists = {name: frozenset(_phrases(text)) for name, text in tables.items() if isinstance(text, str)}
        self.answers_file = self.folder / "answers.yaml"
        self.actions = frozenset(tables["actions"])
        self.amounts = {tuple(said.split()): meant.split() for said, meant in tables["amounts"].items()}
        self.units = {form: unit for unit, forms in tables["units"].items() for (form,) in _phrases(forms)}
        self.opposites = both_ways(self.lists["opposites"])
        self.opposite_words = both_ways(self.lists["opposite_words"])
        # These three are in the words that people say, and not in those that `tokenize` gives.
        self.said_opposites = self.opposite_words
        self.hesitations = sorted(word for (word,) in self.lists["hesitations"])
        self.lead_ins = sorted([*self.hesitations, *(word for (word,) in self.lists["lead_ins"])])
        senses: dict[Phrase, Meaning] = defaultdict(dict)
        for sense, text in (tables["actions"] | tables["things"]).items():
            for tier, phrases in enumerate(text.split("|")):
                for phrase in _phrases(phrases):
                    senses[phrase].setdefault(sense, tier)
        for sense, verbs in learned_verbs.items():
            for verb in verbs:
                senses[verb,].setdefault(sense, 2)
        # Where "off" may stand for "stop", so may "kill" and "shut off".
        for meaning in list(senses.values()):
            for name in [sense for sense, looseness in meaning.items() if not looseness and sense in self.actions]:
                for sense, looseness in list(senses.get((PARTICLE_ON if name == "on" else name,), {}).items()):
                    if looseness and sense in self.actions:
                        meaning.setdefault(sense, 2)
        self.thing_words = {
            phrase[0]: sense
            for phrase, meaning in senses.items()
            for sense, looseness in meaning.items()
            if len(phrase) == 1 and not looseness and sense not in self.actions
        }
        for name in ("fillers", "question_fillers", "light_verbs"):
            for phrase in self.lists[name]:
                senses.setdefault(phrase, {})
        # By the stem of the first word, longest first.
        self.phrases: dict[str, list[tuple[Phrase, Meaning]]] = defaultdict(list)
        for phrase in sorted(senses, key=lambda phrase: (-len(set(phrase) - {GAP}), GAP in phrase, phrase)):
            self.phrases[self.stem(phrase[0].removesuffix("$"))].append((phrase, senses[phrase]))

    @abstractmethod
    def stem(self, word: str) -> str:
        """Rough, but the same for a template's words and a request's."""

    def listed(self, word: str) -> list[tuple[Phrase, Meaning]]:
        """The phrases that start with a form of this word, longest first."""
        return self.phrases.get(self.stem(word), [])

    def has(self, name: str, *words: str) -> bool:
        return words in self.lists[name]

    def phrase_at(self, words: Sequence[str], at: int, *lists: str) -> int:
        """The length of the longest listed phrase that starts here."""
        sizes = range(min(LONGEST_PHRASE, len(words) - at), 0, -1)
        return next((size for size in sizes for name in lists if self.has(name, *words[at : at + size])), 0)

    @abstractmethod
    def tokenize(self, text: str) -> list[Token]:
        """Plain words and numbers, each with its place in the text."""

    @abstractmethod
    def spoken_numbers(self, number: float) -> tuple[str, ...]:
        """The ways people say it, the plainest first."""

    def gloss(self, text: str) -> str:
        """The text in English, word for word. Unknown words stay as they are."""
        return text

    def own_words(self, english: str, text: str) -> str:
        """The words of the text that gave this part of its gloss."""
        return english

    def ordinals(self, number: int) -> list[str]:
        """The ways to pick the first or the second of two."""
        return [f"the {place}{one}" for place in _BY_PLACE[number - 1] for one in ("", " one")]

    def is_denied(self, free_text: str) -> bool:
        """Whether a negation at its edge belongs to the command, as in German's "setz Milch nicht auf die Liste"."""
        return False

    def as_said(self, english: str) -> list[str]:
        """The language's own ways to say an English word."""
        return [english]

    def known_words(self, text: str) -> int:
        """How many of the text's words show it to be in this language."""
        kinds = ("negations", "auxiliaries", "question_words")
        words = (word for word in self.words(text) if not self.has("openings", word))  # "okay" is in every language
        return sum(
            any(one == (word,) for one, _ in self.listed(word)) or bool(self.phrase_at([word], 0, *kinds))
            for word in words
        )

    def read_slot(self, slot_type: str, name: str, text: str, now: datetime) -> dict[str, Any] | None:
        """The slots that the text fills, if all of it is one value of that type, such as a date."""
        return None

    def first_of(self, name: str, tokens: Sequence[Token]) -> str | None:
        """The first word that the lexicon lists under this name, such as `negations`."""
        words = [token.word for token in tokens]
        pairs = zip(words, [*words[1:], ""], strict=False)  # "stop *ing" is "stop" before a word that ends so
        return next((one for one, after in pairs if self.has(name, one) or self.has(name, one, GAP + after[-3:])), None)

    def words(self, text: str) -> list[str]:
        return [token.word for token in self.tokenize(text)]

    def without_hesitations(self, text: str) -> str:
        """It keeps "oh", which can be a zero, and a word in capitals, such as "ER"."""
        words = (word for word in self.hesitations if word != "oh")
        spellings = "|".join(f"[{word[0]}{word[0].upper()}]{word[1:]}+" for word in words) or "(?!)"
        return " ".join(re.sub(rf"[,…]?\s*(?<![\w'’-])(?:{spellings})(?![\w'’-])[,.…]*", " ", text).split())

    def without_lead_in(self, text: str) -> str:
        first, _, rest = self.without_hesitations(text).partition(" ")
        return rest if rest and first.lower().rstrip(",") in self.lead_ins else f"{first} {rest}".strip()


@cache
def language(code: str) -> Language:
    if code == "en":
        from wakeful.models.languages.en import load

        return load()
    from wakeful.models.languages.glossed import Glossed

    return Glossed(code)


@cache
def small_words(code: str) -> dict[str, list[str]]:
    """A language's `negations`, `conditions`, `yes` and `no`, as regular expressions on lower-case text."""
    file = FOLDER / code / "small_words.yaml"
    return dict(yaml.load(file.read_bytes(), yaml.CBaseLoader)) if file.is_file() else {}

"""A language's `lexicon.yaml`: its word classes, and its words for each sense. The English one explains the format."""

import itertools
import re
from collections import defaultdict
from collections.abc import Iterable, Mapping, Sequence
from pathlib import Path
from typing import Any

import yaml

from wakeful.models.languages.words import FOLDER, fold

Phrase = tuple[str, ...]
Meaning = dict[str, int]  # each sense, and how loosely it is meant: 0, 1 or 2
GAP, LONGEST_PHRASE, VERY_LOOSE = "*", 8, 2
MARKS = "^$!~"  # after a word of a phrase
_SHORTEST_STEM = 3


def _tables(file: Path) -> dict[str, Any]:
    return yaml.load(file.read_bytes(), yaml.CBaseLoader) if file.is_file() else {}


def _phrases(text: str) -> list[Phrase]:
    """Reads a lexicon's entry, in which "allum(e/er)" gives two phrases.

    An apostrophe or a hyphen parts a word, as it does in a request.
    """
    choices = ([one.split("/") if at % 2 else [one] for at, one in enumerate(re.split("[()]", entry))]
               for entry in text.split(","))  # fmt: skip
    forms = ("".join(form) for entry in choices for form in itertools.product(*entry))
    return [tuple(re.findall(r"(?<!\w)'\w+|[^\s'-]+", form)) for form in forms if form.strip()]


def _both_ways(pairs: Iterable[Phrase]) -> dict[str, set[str]]:
    partners = defaultdict(set)
    for first, second in pairs:
        partners[first].add(second)
        partners[second].add(first)
    return dict(partners)


def _meanings(senses: Mapping[str, str], may_stand_for: Mapping[str, str]) -> dict[Phrase, Meaning]:
    meanings: dict[Phrase, Meaning] = defaultdict(dict)
    for sense, text in senses.items():
        for looseness, phrases in enumerate(text.split("|")):
            for phrase in _phrases(phrases):
                meanings[phrase].setdefault(sense, looseness)
    for meaning in meanings.values():
        for plain in [sense for sense, looseness in meaning.items() if not looseness]:
            for (sense,) in _phrases(may_stand_for.get(plain, "")):
                meaning.setdefault(sense, VERY_LOOSE)
    return meanings


class Lexicon:
    """A language's `lexicon.yaml`. It is empty for a language that has no such file."""

    def __init__(self, code: str, learned: Mapping[str, Any] = {}) -> None:
        """`learned` may have more `addresses`, and `verbs` by the sense that they stand for beside a word that fits."""
        self.code, self.folder = code, FOLDER / code
        tables, shared = _tables(self.folder / "lexicon.yaml"), _tables(FOLDER / "senses.yaml")
        self.is_readable = bool(tables)  # if not, a request can only match its template
        self.classes: dict[str, dict[Phrase, None]] = defaultdict(dict)  # each in the file's order
        self.classes |= {name: dict.fromkeys(_phrases(text)) for name, text in tables.items() if isinstance(text, str)}
        self.classes["addresses"] |= {(word,): None for word in learned.get("addresses", ())}
        actions, units, rewritten = (tables.get(key, {}) for key in ("actions", "units", "rewritten"))
        things = tables.get("things", {}) | tables.get("synonyms", {})
        self.actions = frozenset(actions)
        self.opposites = _both_ways(_phrases(shared["opposites"]))
        self.kinds = {key: {sense for (sense,) in _phrases(shared[key])} for key in ("wished_for", "lifted")}
        levels = tables.get("named_levels", {}).items()
        self.named_levels = {phrase: int(percent) for percent, text in levels for phrase in _phrases(text)}
        self.classes["named_levels"] = dict.fromkeys(self.named_levels)
        self.opposite_words = _both_ways(self.classes["opposite_words"])
        self.units = {form: unit for unit, forms in units.items() for (form,) in _phrases(forms)}
        self.unit_words = {unit: form for form, unit in reversed(self.units.items())}
        self.rewritten = {said: meant.split() for meant, text in rewritten.items() for said in _phrases(text)}
        self._endings, self._not_endings = (tuple(self.all_of(name)) for name in ("endings", "not_endings"))
        meanings = _meanings(actions | things, shared["may_stand_for"])
        for sense, verbs in learned.get("verbs", {}).items():
            for verb in verbs:
                meanings[verb,].setdefault(sense, VERY_LOOSE)
        self.thing_words = {
            phrase[0]: sense
            for phrase, meaning in meanings.items()
            for sense, looseness in meaning.items()
            if len(phrase) == 1 and not looseness and sense in things
        }
        for name in ("fillers", "question_fillers", "idle_words", "light_verbs", "idioms"):
            for phrase in self.classes[name]:
                meanings.setdefault(phrase, {})
        self.phrases: dict[str, list[tuple[Phrase, Meaning]]] = defaultdict(list)  # by the stem of the first word
        for phrase in sorted(meanings, key=lambda phrase: (-len(set(phrase) - {GAP}), GAP in phrase, phrase)):
            self.phrases[self.stem(phrase[0].rstrip(MARKS))].append((phrase, meanings[phrase]))
        every = itertools.chain(meanings, self.rewritten, [tuple(self.units)], *self.classes.values())
        self.vocabulary = {word.rstrip(MARKS) for phrase in every for word in phrase}
        self.with_accents = {fold(word): word for word in sorted(self.vocabulary, reverse=True)}

    def stem(self, word: str) -> str:
        """Rough, but the same for a template's words and a request's."""
        word = fold(word)
        if word.endswith(self._endings) and not word.endswith(self._not_endings):
            stems = (word.removesuffix(ending) for ending in self._endings if word.endswith(ending))
            if stem := next((stem for stem in stems if len(stem) >= _SHORTEST_STEM), ""):
                word = stem[:-1] if len(stem) > _SHORTEST_STEM and self.has("doubled", stem[-2:]) else stem
        return word.removesuffix("e") if len(word) > _SHORTEST_STEM else word

    def singular(self, word: str) -> str:
        stems = (word.removesuffix(ending) for (ending,) in self.classes["plurals"] if word.endswith(ending))
        return next((stem for stem in stems if len(stem) >= _SHORTEST_STEM), word)

    def listed(self, word: str) -> list[tuple[Phrase, Meaning]]:
        """The phrases that start with a form of this word, longest first."""
        return self.phrases.get(self.stem(word), [])

    def has(self, name: str, *words: str) -> bool:
        """Whether the words are a phrase of that class, such as `negations`."""
        return words in self.classes[name]

    def is_any(self, word: str, *names: str) -> bool:
        """Whether the word is of one of those classes."""
        return any((word,) in self.classes[name] for name in names)

    def all_of(self, name: str) -> list[str]:
        """A class's phrases. The first is the plainest."""
        return [" ".join(phrase) for phrase in self.classes[name]]

    def phrase_at(self, words: Sequence[str], at: int, *names: str) -> int:
        """The length of the longest phrase of those classes that starts here."""
        sizes = range(min(LONGEST_PHRASE, len(words) - at), 0, -1)
        return next((size for size in sizes for name in names if self.has(name, *words[at : at + size])), 0)

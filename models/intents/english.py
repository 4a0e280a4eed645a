"""english.yaml as tables."""

from collections import defaultdict
from functools import cache
from pathlib import Path

import yaml

Phrase = tuple[str, ...]
Meaning = dict[str, int]  # each sense, and how loosely it is meant: 0, 1 or 2
GAP = "*"
PARTICLE_ON = "on!"  # as in "turn on", where plain "on" is the preposition


def stem(word: str) -> str:
    """Rough, but the same for a template's words and a request's."""
    for ending, least in (("ing", 6), ("ed", 5), ("es", 5), ("s", 4)):
        if word.endswith(ending) and len(word) >= least and not word.endswith(("ss", "us", "eed")):
            word = word.removesuffix(ending)
            word = word[:-1] if ending in ("ing", "ed") and word[-1] == word[-2] not in "lsf" else word
            break
    return word.removesuffix("e") if len(word) > 3 else word


def _phrases(text: str) -> list[Phrase]:
    return [tuple(phrase.split()) for phrase in text.split(",") if phrase.strip()]


class English:
    def __init__(self) -> None:
        tables = yaml.load(Path(__file__).with_name("english.yaml").read_bytes(), yaml.CBaseLoader)
        self.lists = {name: frozenset(_phrases(text)) for name, text in tables.items() if isinstance(text, str)}
        self.actions = frozenset(tables["actions"])
        self.amounts = {tuple(said.split()): meant.split() for said, meant in tables["amounts"].items()}
        self.units = {form: unit for unit, forms in tables["units"].items() for (form,) in _phrases(forms)}
        self.opposites: dict[str, set[str]] = defaultdict(set)
        for first, second in self.lists["opposites"]:
            self.opposites[first].add(second)
            self.opposites[second].add(first)
        senses: dict[Phrase, Meaning] = defaultdict(dict)
        for sense, text in (tables["actions"] | tables["things"]).items():
            for tier, phrases in enumerate(text.split("|")):
                for phrase in _phrases(phrases):
                    senses[phrase].setdefault(sense, tier)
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
            self.phrases[stem(phrase[0].removesuffix("$"))].append((phrase, senses[phrase]))

    def has(self, name: str, *words: str) -> bool:
        return words in self.lists[name]


@cache
def english() -> English:
    return English()

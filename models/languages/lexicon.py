"""english.yaml as tables."""

from collections import defaultdict
from collections.abc import Mapping, Sequence
from functools import cache
from pathlib import Path

import yaml

from wakeful.models.calibration import calibration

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


def _both_ways(pairs: frozenset[Phrase]) -> dict[str, set[str]]:
    partners = defaultdict(set)
    for first, second in pairs:
        partners[first].add(second)
        partners[second].add(first)
    return dict(partners)


class English:
    def __init__(self, learned_addresses: Sequence[str] = (), learned_verbs: Mapping[str, Sequence[str]] = {}) -> None:
        """A learned verb stands for its sense only beside another word that fits."""
        tables = yaml.load(Path(__file__).with_name("en").joinpath("lexicon.yaml").read_bytes(), yaml.CBaseLoader)
        tables["addresses"] = ", ".join([tables["addresses"], *learned_addresses])
        self.lists = {name: frozenset(_phrases(text)) for name, text in tables.items() if isinstance(text, str)}
        self.actions = frozenset(tables["actions"])
        self.amounts = {tuple(said.split()): meant.split() for said, meant in tables["amounts"].items()}
        self.units = {form: unit for unit, forms in tables["units"].items() for (form,) in _phrases(forms)}
        self.opposites = _both_ways(self.lists["opposites"])
        self.opposite_words = _both_ways(self.lists["opposite_words"])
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
            self.phrases[stem(phrase[0].removesuffix("$"))].append((phrase, senses[phrase]))

    def listed(self, word: str) -> list[tuple[Phrase, Meaning]]:
        """The phrases that start with a form of this word, longest first."""
        return self.phrases.get(stem(word), [])

    def has(self, name: str, *words: str) -> bool:
        return words in self.lists[name]


@cache
def english() -> English:
    learned = calibration("phrasing")
    return English(learned["addresses"], learned["verbs"])

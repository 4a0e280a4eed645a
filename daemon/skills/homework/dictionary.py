"""English words, from WordNet 3.0 (Princeton University; its licence is in `models/languages/en`).

`scripts/make_dictionary.py` writes the archive. It has a member for each initial, so that a lookup unpacks little and
keeps nothing. A line holds a word, its senses, its synonyms and its opposite, parted by tabs. A sense is a letter for
its part of speech and then its definition, or else `=` or `+` and the word whose first or second sense it shares.
An irregular form has `>` and its base form in place of senses.
"""

import zipfile
from collections.abc import Iterator
from dataclasses import dataclass
from pathlib import Path

from rapidfuzz import fuzz, process

from wakeful.models.languages.words import fold

_ARCHIVE = Path(__file__).with_name("wordnet.zip")
_LEAST_LIKENESS = 82  # of two spellings, in percent: one wrong letter in six
# WordNet's own rules for regular forms: an ending, and what takes its place.
_ENDINGS = (
    ("s", ""), ("ies", "y"), ("es", ""), ("men", "man"), ("ed", "e"), ("ed", ""), ("ing", "e"), ("ing", ""),
    ("er", "e"), ("er", ""), ("est", "e"), ("est", ""),
)  # fmt: skip


@dataclass(frozen=True)
class Sense:
    is_noun: bool
    definition: str


@dataclass(frozen=True)
class Entry:
    word: str
    senses: list[Sense]  # the commonest first
    synonyms: list[str]
    opposite: str

    def names_a_thing(self, has_an_article: bool) -> bool:
        """Whether the word can be asked about as a thing.

        With no article, it must first of all be a noun, and no verb's form such as that of "what's cooking".
        """
        if has_an_article:
            return any(sense.is_noun for sense in self.senses)
        return self.senses[0].is_noun and not self.word.endswith("ing")


def _fields(word: str) -> list[str]:
    """The fields of a word's entry, or none for an unknown word."""
    with zipfile.ZipFile(_ARCHIVE) as archive:
        text = archive.read(word[:1]).decode() if word[:1] in archive.namelist() else ""
    line = text.partition(f"\n{word}\t")[2].partition("\n")[0]
    return [*line.split("\t"), "", ""][:3] if line else []


def _sense(written: str) -> Sense:
    part, definition = written[0], written[1:]
    if definition[0] in "=+":
        definition = _fields(definition[1:])[0].split("|")["=+".index(definition[0])][1:]
    return Sense(part == "n", definition)


def _spellings(word: str) -> Iterator[str]:
    yield from (word, word.replace(" ", "-"), word.replace("-", " "), word.replace(" ", "").replace("-", ""))
    yield from (word.removesuffix(ending) + base for ending, base in _ENDINGS if word.endswith(ending) and word[3:])


def look_up(said: str) -> Entry | None:
    """The entry of the word, or else of its base form."""
    for word in dict.fromkeys(_spellings(" ".join(fold(said).split()))):
        if not (fields := _fields(word)):
            continue
        senses, synonyms, opposite = fields
        if senses.startswith(">"):
            return look_up(senses[1:])
        return Entry(word, [*map(_sense, senses.split("|"))], [*filter(None, synonyms.split(","))], opposite)
    return None


def nearest(said: str) -> Entry | None:
    """For a word that was misheard or misspelled. It unpacks the whole archive, so it may block."""
    with zipfile.ZipFile(_ARCHIVE) as archive:
        lines = (line for name in archive.namelist() for line in archive.read(name).decode().splitlines())
        words = (line.partition("\t")[0] for line in lines)
        found = process.extractOne(fold(said), words, scorer=fuzz.ratio, score_cutoff=_LEAST_LIKENESS)
    return look_up(found[0]) if found else None

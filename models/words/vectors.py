"""A vocabulary with a vector for each word, and the questions that can be put to it."""

from collections.abc import Collection, Sequence

import numpy as np
from rapidfuzz import process
from rapidfuzz.distance import OSA

from wakeful.errors import InputError
from wakeful.models.arrays import Floats
from wakeful.models.lazy import lazy_property
from wakeful.models.word_splitting import plain_form

_SPELLINGS_OFFERED = 5
_LONGEST_COMPARED = 60

Neighbours = list[tuple[str, float]]  # with their cosines, nearest first


def unit_length(vectors: Floats) -> Floats:
    """Scales the vectors to length 1, along the last axis. A vector of zeros is unchanged."""
    lengths = np.sqrt(np.einsum("...i,...i->...", vectors, vectors))[..., None]
    return np.asarray(vectors / np.maximum(lengths, 1e-12), np.float32)


class WordVectors:
    def __init__(self, words: Sequence[str], matrix: Floats) -> None:
        """The commonest words come first, as in every published file."""
        self.words, self.matrix = words, matrix
        self.rows = {word: row for row, word in enumerate(words)}
        for row, word in enumerate(words):
            self.rows.setdefault(plain_form(word), row)

    def __len__(self) -> int:
        return len(self.words)

    @property
    def size(self) -> int:
        return int(self.matrix.shape[1])

    @lazy_property
    def units(self) -> Floats:
        return unit_length(self.matrix)

    def find(self, word: str) -> int | None:
        """The word's row, looked up as it is written, or else in any case."""
        return self.rows.get(word, self.rows.get(plain_form(word.strip()).replace("’", "'")))

    def row(self, word: str) -> int:
        if (row := self.find(word)) is not None:
            return row
        spellings = ", ".join(self.spellings(word))
        raise InputError(f"{word[:_LONGEST_COMPARED]!r} is not in the vocabulary. The nearest spellings: {spellings}.")

    def spellings(self, word: str) -> list[str]:
        """The words that are spelled most like this one. Of two that are equally near, the commoner comes first."""
        found = process.extract(
            word[:_LONGEST_COMPARED],
            self.words,
            scorer=OSA.normalized_similarity,
            processor=plain_form,
            limit=_SPELLINGS_OFFERED,
        )
        return [spelling for spelling, _, _ in found]

    def nearest(self, target: Floats, count: int, without: Collection[int]) -> Neighbours:
        cosines = self.units @ unit_length(target)
        asked = {plain_form(self.words[row]) for row in without}
        neighbours: Neighbours = []
        for row in np.argsort(-cosines, kind="stable"):
            if len(neighbours) == count:
                break
            if plain_form(self.words[row]) not in asked:
                neighbours.append((self.words[row], float(cosines[row])))
        return neighbours

    def near(self, word: str, count: int) -> Neighbours:
        row = self.row(word)
        return self.nearest(self.units[row], count, [row])

    def analogy(self, first: str, second: str, third: str, count: int) -> Neighbours:
        """What is to `third` as `second` is to `first`."""
        rows = [self.row(word) for word in (first, second, third)]
        return self.nearest(self.units[rows[1]] - self.units[rows[0]] + self.units[rows[2]], count, rows)

"""Sentence embeddings from a weighted average of word vectors, to stand in MiniLM's place.

Each word adds its vector and a hash of its spelling, so a word with no vector still matches itself. Words early in the
file are taken to be common, and weigh less. The whole file is held in memory, at four bytes a number.

A vocabulary of under 20,000 words cannot tell a slip from a word that it lacks, so with one, misspelled device names
are not corrected.
"""

import zlib
from collections.abc import Sequence
from pathlib import Path

import numpy as np

from wakeful.models.arrays import Floats
from wakeful.models.word_splitting import split_words
from wakeful.models.words.files import read_vectors
from wakeful.models.words.vectors import WordVectors, unit_length

_HALF_WEIGHT_RANK = 30
_SPELLING_SIZE = 512
_DICTIONARY_WORDS = 20_000


def _spelling(word: str) -> Floats:
    """A vector of the word's runs of four letters, hashed. Two spellings are as alike as the runs that they share."""
    marked, vector = f"<{word}>".encode(errors="replace"), np.zeros(_SPELLING_SIZE, np.float32)
    for start in range(max(1, len(marked) - 3)):
        code = zlib.crc32(marked[start : start + 4])
        vector[code % _SPELLING_SIZE] += 1 if code >> 31 else -1
    return unit_length(vector)


class AveragingEmbedder:
    """Embeds a text as the average of its words.

    Each word adds its meaning and its spelling, so one that has no vector still matches itself and nothing else.
    """

    is_english_only = False
    word_share = 0.0  # an average of word vectors has that already

    def __init__(self, vectors: WordVectors) -> None:
        self._vectors = vectors
        # What all words have in common would make any two sentences look alike.
        self._common = unit_length(vectors.matrix[:5000]).mean(axis=0)

    @classmethod
    def from_file(cls, path: Path) -> "AveragingEmbedder":
        return cls(read_vectors(path))

    def example_log_odds(self, score: float, nearest_cosine: float) -> float:
        """The log odds that the best intent is meant.

        Any user's vectors may come, so the weights are not fitted. They refuse six in seven of CLINC150's strays.
        """
        return float(10 * (score + 0.6 * nearest_cosine - 0.58))

    def is_word(self, word: str) -> bool:
        """A small vocabulary lacks many real words, so it calls none a misspelling."""
        return len(self._vectors) < _DICTIONARY_WORDS or self._vectors.find(word) is not None

    def _weighted(self, word: str) -> Floats:
        """A word's place in the file stands for how common it is. The commonest say least."""
        row, meaning, weight = self._vectors.find(word), np.zeros_like(self._common), 1.0
        if row is not None:
            meaning = unit_length(unit_length(self._vectors.matrix[row]) - self._common)
            weight = (row + 5) / (row + 5 + _HALF_WEIGHT_RANK)
        return np.concatenate([meaning, _spelling(word)]) * np.float32(weight)

    def embed(self, text: str) -> Floats:
        """The text's embedding, as a unit vector."""
        return unit_length(np.sum([self._weighted(word) for word in split_words(text) or [""]], axis=0))

    def embed_cached(self, texts: Sequence[str]) -> Floats:
        """Averaging is as quick as reading a cache would be."""
        return np.array([self.embed(text) for text in texts], np.float32)

"""Scores intents by their example sentences."""

import math
import re
from collections import defaultdict
from collections.abc import Sequence

import numpy as np

from wakeful.models.arrays import Floats

_MOST_EXAMPLES = 4000  # solving costs their cube
_KERNEL_SHARPNESS, _RIDGE = 2.0, 0.05
_WORD = re.compile(r"[^\W\d]+")


class WordOverlap:
    """Cosines of word counts, with rare words counting most. They tell "pin" from "card" where embeddings do not."""

    def __init__(self, texts: Sequence[str]) -> None:
        self._size, self._rows = len(texts), defaultdict[str, list[int]](list)
        bags = [set(_WORD.findall(text.lower())) for text in texts]
        for row, bag in enumerate(bags):
            for word in bag:
                self._rows[word].append(row)
        self._norms = np.array([self._norm(bag) for bag in bags], np.float32)

    def _squared_weight(self, word: str) -> float:
        return (math.log((self._size + 1) / (len(self._rows.get(word, ())) + 1)) + 1) ** 2

    def _norm(self, bag: set[str]) -> float:
        return math.sqrt(sum(map(self._squared_weight, sorted(bag)))) or 1.0

    def cosines(self, text: str) -> Floats:
        bag, shared = set(_WORD.findall(text.lower())), np.zeros(self._size, np.float32)
        for word in sorted(bag):
            shared[self._rows.get(word, [])] += self._squared_weight(word)
        return np.asarray(shared / (self._norms * self._norm(bag)), np.float32)


class KernelRidge:
    """Kernel ridge regression on cosines. Unlike a nearest centre, it learns what tells close intents apart."""

    def __init__(self, texts: Sequence[str], vectors: Floats, labels: Sequence[int], word_share: float) -> None:
        """`word_share` is how much shared words count beside the vectors."""
        self._rows = np.linspace(0, len(vectors) - 1, min(len(vectors), _MOST_EXAMPLES)).round().astype(int)
        self._words, self._word_share = WordOverlap([texts[row] for row in self._rows]), word_share
        kept = vectors[self._rows]
        kernel = self._kernel(kept @ kept.T, np.array([self._words.cosines(texts[row]) for row in self._rows]))
        kernel += _RIDGE * np.eye(len(kept), dtype=np.float32)
        self._weights = np.linalg.solve(kernel, np.eye(max(labels) + 1, dtype=np.float32)[np.array(labels)[self._rows]])

    def _kernel(self, by_vectors: Floats, by_words: Floats) -> Floats:
        cosines = by_vectors + self._word_share * (by_words - by_vectors)
        # Less its value at a right angle, so that what is like nothing scores nothing.
        return np.asarray(np.expm1(_KERNEL_SHARPNESS * cosines) / np.expm1(_KERNEL_SHARPNESS), np.float32)

    def scores(self, text: str, cosines: Floats) -> Floats:
        """A score for each intent. `cosines` are those of the text's vector with every example's."""
        return np.asarray(self._kernel(cosines[self._rows], self._words.cosines(text)) @ self._weights)

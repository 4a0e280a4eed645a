"""The streaming search: how likely it is that each phrase has just ended, by the GRU's scores."""

from collections.abc import Sequence

import numpy as np
from numpy.typing import NDArray

from wakeful.models.arrays import Floats
from wakeful.models.phonemes import BLANK, WORD_END, Phonemes

Paths = NDArray[np.float64]
PHONEME_FLOOR = 1e-5
_START, _NOWHERE = 0, 1
_ONES = np.ones(3)  # a product with these is the quickest sum of a state's three sources


class PhraseSearch:
    """CTC's forward sum, with a new path starting at every frame. All phrases advance in the same few operations."""

    def __init__(self, pronunciations: Sequence[Phonemes], scales: Sequence[float]) -> None:
        symbols, sources, ends = [BLANK, BLANK], [(_NOWHERE,) * 3] * 2, []
        for phonemes in pronunciations:
            previous = BLANK
            for phoneme in (phoneme for phoneme in phonemes if phoneme != WORD_END):
                if previous == BLANK:
                    sources.append((len(symbols), _START, _NOWHERE))
                else:
                    gap = len(symbols)
                    symbols.append(BLANK)
                    sources += [(gap, gap - 1, _NOWHERE), (gap + 1, gap, _NOWHERE if phoneme == previous else gap - 1)]
                symbols.append(previous := phoneme)
            ends.append(len(symbols) - 1)
        self._symbols, self._sources, self._ends = (np.array(symbols), np.array(sources).T.copy(), np.array(ends, int))
        self._scales, self._none = np.array(scales), self.first_paths()

    def first_paths(self) -> Paths:
        return np.zeros(len(self._symbols))

    def step(self, phonemes: Floats, paths: Paths) -> tuple[list[float], Paths]:
        """Each pronunciation's highest probability over these frames, times its scale, and the paths after them."""
        best = self._none
        for emitted in np.add(phonemes.take(self._symbols, axis=1), PHONEME_FLOOR, dtype=np.float64):
            paths[_START] = 1
            paths = _ONES @ paths.take(self._sources) * emitted
            best = np.maximum(best, paths)
        return (best.take(self._ends) * self._scales).tolist(), paths

"""The streaming search: how likely it is that each phrase has just ended, by the GRU's scores."""

from collections.abc import Sequence

import numpy as np
from numpy.typing import NDArray

from wakeful.models.arrays import Floats
from wakeful.models.phonemes import BLANK, WORD_END, Phonemes

Paths = NDArray[np.float64]
PHONEME_FLOOR = 1e-5
_FLOOR = np.array([PHONEME_FLOOR])  # as an array, it makes a sum float64
_START, _NOWHERE = 0, 1
_LEAST_SHARE_HEARD = 0.4
_ONES = np.ones(3)  # a product with these is the quickest sum of a state's three sources


class PhraseSearch:
    """CTC's forward sum, with a new path starting at every frame. All phrases advance in the same few operations."""

    def __init__(self, pronunciations: Sequence[Phonemes], scales: Sequence[float]) -> None:
        symbols, sources, ends = [BLANK, BLANK], [(_NOWHERE,) * 3] * 2, []
        partial_scales = [0.0, 0.0]
        for phonemes, scale in zip(pronunciations, scales, strict=True):
            previous, spoken = BLANK, [phoneme for phoneme in phonemes if phoneme != WORD_END]
            shares = np.arange(2, 2 * len(spoken) + 1) // 2 / len(spoken)  # for each phoneme, and the gap after it
            partial_scales += (scale**shares * (shares >= _LEAST_SHARE_HEARD)).tolist()
            for phoneme in spoken:
                if previous == BLANK:
                    sources.append((len(symbols), _START, _NOWHERE))
                else:
                    gap = len(symbols)
                    symbols.append(BLANK)
                    sources += [(gap, gap - 1, _NOWHERE), (gap + 1, gap, _NOWHERE if phoneme == previous else gap - 1)]
                symbols.append(previous := phoneme)
            ends.append(len(symbols) - 1)
        self._symbols, self._sources, self._ends = (np.array(symbols), np.array(sources).T.copy(), np.array(ends, int))
        self._scales, self._partial_scales = np.array(scales), np.array(partial_scales)

    def first_paths(self) -> Paths:
        return np.zeros(len(self._symbols))

    def partial_odds(self, paths: Paths) -> float:
        """The sum over all phrases that are well begun, each with as much of its scale as has been heard of it."""
        return float(paths @ self._partial_scales)

    def step(self, phonemes: Floats, paths: Paths) -> tuple[list[float], Paths]:
        """Each pronunciation's highest probability over these frames, times its scale, and the paths after them."""
        rows = phonemes.take(self._symbols, axis=1) + _FLOOR
        for row in rows:
            paths[_START] = 1
            row *= _ONES.dot(paths.take(self._sources))
            paths = row
        return (np.maximum.reduce(rows.take(self._ends, axis=1)) * self._scales).tolist(), paths

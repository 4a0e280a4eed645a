"""Several channels as one, also when a plain average would cancel the sound."""

import numpy as np

from wakeful.models.arrays import Floats

_OPPOSED_BELOW = -0.3  # a correlation; channels that are merely unrelated stay near 0


class Downmix:
    """Mixes one recording's channels to mono.

    One that opposes the loudest, as after a miswired cable, is inverted first.
    """

    def __init__(self, channels: int) -> None:
        self._signs = np.ones(channels, np.float32)

    def __call__(self, block: Floats) -> Floats:
        """Mixes a block of [samples, channels] to mono."""
        if len(self._signs) == 1:
            return block[:, 0]
        centred = block - block.mean(axis=0, dtype=np.float64)
        products = centred.T @ centred
        norms = np.sqrt(products.diagonal())
        loudest = norms.argmax()
        is_opposed = products[loudest] < _OPPOSED_BELOW * norms * norms[loudest]
        # The loudest keeps its sign, so that the wave does not jump between blocks.
        self._signs = np.where(is_opposed, -self._signs[loudest], self._signs[loudest])
        return np.asarray(block @ (self._signs / len(self._signs)))

"""A record of one reply or ring as it goes to the loudspeaker, so that it can be known when the microphone hears it."""

import math
from collections import deque
from dataclasses import dataclass

import numpy as np

from wakeful.models.arrays import Floats
from wakeful.models.frontend.features import SAMPLE_RATE_HZ

LONGEST_ECHO_DELAY_S = 1.0  # buffers on both sides, and Bluetooth
_KEPT_PIECES = 32


@dataclass(frozen=True)
class Piece:
    start: int  # in samples from the playback's start
    samples: Floats
    text: str

    @property
    def end(self) -> int:
        return self.start + len(self.samples)


class Playback:
    """Times are on the boot clock, and tell when sound was handed over. It is heard a little later."""

    def __init__(self, started_s: float) -> None:
        self.started_s, self.heard_until_s = started_s, math.inf
        self._pieces: deque[Piece] = deque(maxlen=_KEPT_PIECES)

    def position(self, at_s: float) -> int:
        return round((at_s - self.started_s) * SAMPLE_RATE_HZ)

    def add(self, samples: Floats, text: str, now_s: float) -> None:
        """Appends a piece of the sound. If a piece comes after the last one has ended, silence lies between them."""
        start = max(self._pieces[-1].end, self.position(now_s)) if self._pieces else 0
        self._pieces.append(Piece(start, samples, text))

    def pieces(self, start: int, end: int) -> list[Piece]:
        return [piece for piece in list(self._pieces) if piece.start < end and piece.end > start]

    def samples(self, start: int, end: int) -> Floats:
        joined = np.zeros(end - start, np.float32)
        for piece in self.pieces(start, end):
            first, last = max(piece.start, start), min(piece.end, end)
            joined[first - start : last - start] = piece.samples[first - piece.start : last - piece.start]
        return joined

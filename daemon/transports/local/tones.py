"""The chimes and the timer's ring."""

import numpy as np

from wakeful.models.arrays import Floats

TONE_RATE_HZ = 24_000


def _notes(pitches_hz: tuple[float, ...], each_s: float, level: float) -> Floats:
    times_s = np.arange(int(each_s * TONE_RATE_HZ)) / TONE_RATE_HZ
    envelope = np.minimum(times_s / 0.005, 1) * (1 - times_s / each_s) ** 2
    return np.concatenate(
        [level * envelope * np.sin(2 * np.pi * pitch * times_s) for pitch in pitches_hz], dtype=np.float32
    )


def wake_chime() -> Floats:
    return _notes((880, 1320), 0.06, 0.2)


def failure_chime() -> Floats:
    return _notes((494, 370), 0.09, 0.25)


def ring() -> Floats:
    """One round of the ring, with a gap in which the wake phrase is easy to hear."""
    return _notes((1047, 1319, 1568, 0, 0, 0, 0, 0), 0.22, 0.5)

"""How loud each moment of a window is beside its loudest. It tells a near talker from a far one.

Whisper's encoder is made to ignore level, so the request head is given it apart.
"""

import numpy as np
from numpy.lib.stride_tricks import sliding_window_view

from wakeful.models.arrays import Floats
from wakeful.models.speech.whisper.padding import FRAMES_PER_STATE

_BAND_STARTS = (2, 14, 32, 56)  # mel bins, at about 75 Hz, 520 Hz, 1.2 kHz and 3.1 kHz
_SYLLABLE_STATES, _WORD_STATES = 5, 25
LOUDNESS_FEATURES = 2 * (len(_BAND_STARTS) + 1)


def _around(values: Floats, states: int) -> Floats:
    return sliding_window_view(np.pad(values, ((states // 2, states // 2), (0, 0))), states, axis=0)


def relative_loudness(mel_power: Floats, states: int) -> Floats:
    """[states, LOUDNESS_FEATURES] from -4 to 4: each band and their sum, now and at their peak within a word."""
    frames = np.pad(mel_power, ((0, states * FRAMES_PER_STATE - len(mel_power)), (0, 0)))
    bands = np.add.reduceat(frames.reshape(states, FRAMES_PER_STATE, -1).sum(axis=1), _BAND_STARTS, axis=1)
    power = _around(np.c_[bands, bands.sum(axis=1)], _SYLLABLE_STATES).sum(axis=2)
    loudness = (power / (power.max(axis=0) + 1e-20)) ** 0.25
    return np.asarray(8 * np.c_[loudness, _around(loudness, _WORD_STATES).max(axis=2)] - 4, np.float32)

"""A short window as Whisper's encoder takes it, and the padding states that stand in for the rest of 30 s."""

import numpy as np

from wakeful.models.arrays import Floats, Ints

FULL_WINDOW_STATES = 1500
FRAMES_PER_STATE = 2
STATE_S = 0.02
# The kept padding comes from a window that holds an utterance of up to this many states.
PADDING_START_STATE = 75

_PEAK = 1.25
_RANGE = 2.0  # 80 dB, in Whisper's units
_DENSE_STATES = 24
_SPARSE_STRIDE = 13


def whisper_input(mel_power: Floats, frames: int) -> Floats:
    """[1, frames, bins], filled up with silence. The peak is fixed, so that level makes no difference."""
    log_mel = np.log10(np.maximum(mel_power, 1e-20)) / 4
    window = np.full((frames, mel_power.shape[1]), _PEAK - _RANGE, np.float32)
    window[: len(log_mel)] = np.maximum(log_mel - log_mel.max(initial=-2.5), -_RANGE) + _PEAK
    return window[None]


def padding_for(states: int) -> tuple[Ints, Floats]:
    """Which padding states follow a window, and the attention bias of every state, the window's included.

    States in the middle of the padding are much alike, so one stands for many, weighted by their number.
    """
    start = max(states, PADDING_START_STATE)
    kept = np.unique(
        np.r_[
            start : min(start + _DENSE_STATES, FULL_WINDOW_STATES),
            start + _DENSE_STATES : FULL_WINDOW_STATES : _SPARSE_STRIDE,
            max(start, FULL_WINDOW_STATES - _DENSE_STATES) : FULL_WINDOW_STATES,
        ]
    ).astype(np.int64)
    represented = np.diff(kept, append=FULL_WINDOW_STATES)
    return kept, np.r_[np.zeros(states), np.log(represented)].astype(np.float32)

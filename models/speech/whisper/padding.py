"""A short window as Whisper's encoder takes it, and the padding states that stand in for the rest of 30 s."""

import numpy as np

from wakeful.models.arrays import Floats, Ints
from wakeful.models.store.cache import StoredModel

FULL_WINDOW_STATES = 1500
FRAMES_PER_STATE = 2
STATE_S = 0.02
# The kept padding comes from a window that holds an utterance of up to this many states.
PADDING_START_STATE = 75
PADDING_FILE = "padding.json"

_PEAK = 1.25
_RANGE = 2.0  # 80 dB, in Whisper's units
_DENSE_STATES = 24


def whisper_input(mel_power: Floats, frames: int) -> Floats:
    """Whisper's input, as [1, frames, bins] filled up with silence.

    The peak is fixed, so that level makes no difference.
    """
    log_mel = np.log10(np.maximum(mel_power, 1e-20)) / 4
    window = np.full((frames, mel_power.shape[1]), _PEAK - _RANGE, np.float32)
    window[: len(log_mel)] = np.maximum(log_mel - log_mel.max(initial=-2.5), -_RANGE) + _PEAK
    return window[None]


class Padding:
    """Padding states come in a few kinds, so one stands for all of its kind, weighted by their number.

    An even sample will not do: some states soak up attention, and with too many or too few the decoder gives up.
    """

    def __init__(self, stored: StoredModel) -> None:
        self._stand_ins = np.array(stored.settings(PADDING_FILE)["stand_ins"])

    def after(self, states: int) -> tuple[Ints, Floats]:
        """Which padding states follow a window, and the attention bias of every state, the window's included."""
        rest = np.arange(max(states, PADDING_START_STATE), FULL_WINDOW_STATES)
        rest[_DENSE_STATES:] = self._stand_ins[rest[_DENSE_STATES:] - PADDING_START_STATE]
        kept, represented = np.unique(rest, return_counts=True)
        return kept, np.r_[np.zeros(states), np.log(represented)].astype(np.float32)

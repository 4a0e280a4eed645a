"""The last seconds of what a loudspeaker has played, as its monitor gave them."""

import numpy as np

from wakeful.models.arrays import Floats
from wakeful.models.frontend.features import SAMPLE_RATE_HZ

CHANNELS = 2
LONGEST_DELAY_S = 2.2  # from the monitor to the microphone. Network loudspeakers buffer for up to two seconds.
_KEPT_SAMPLES = 12 * SAMPLE_RATE_HZ  # the main loop may be five seconds behind, and searches further back still
_SILENCE = 1e-4  # above the dither of 16 bits


class MonitorHistory:
    """A position counts samples since the monitor was opened. One thread adds, and any thread may read."""

    def __init__(self) -> None:
        self._ring = np.zeros((CHANNELS, _KEPT_SAMPLES), np.float32)
        self._latest = (0, 0.0)  # the position of the end, and the time at which it arrived
        self.sound_until = 0  # the position after the last piece that was not silent

    @property
    def end(self) -> int:
        return self._latest[0]

    def add(self, samples: Floats, at_s: float) -> None:
        """Appends what was played. `samples` has a row for each channel."""
        end = self.end + samples.shape[1]
        # A faulty player can send values that are not finite, and those would stay in the filter for ever.
        self._ring[:, np.arange(self.end, end) % _KEPT_SAMPLES] = np.nan_to_num(samples).clip(-1, 1)
        if np.abs(samples).max(initial=0) > _SILENCE:
            self.sound_until = end
        self._latest = (end, at_s)

    def position(self, at_s: float) -> int:
        """Roughly where the monitor was at a time on the boot clock."""
        end, end_s = self._latest
        return end + round((at_s - end_s) * SAMPLE_RATE_HZ)

    def samples(self, start: int, end: int) -> Floats:
        """Both channels between two positions. What has not come yet, or is no longer kept, is silence."""
        found = np.zeros((CHANNELS, end - start), np.float32)
        first, last = max(start, self.end - _KEPT_SAMPLES, 0), min(end, self.end)
        if first < last:
            found[:, first - start : last - start] = self._ring.take(np.arange(first, last), axis=1, mode="wrap")
        return found

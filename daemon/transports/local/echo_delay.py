"""Finds where in the monitor's sound the microphone's lies, by correlating their phases alone (GCC-PHAT)."""

import numpy as np

from wakeful.daemon.transports.local.monitor_history import LONGEST_DELAY_S, MonitorHistory
from wakeful.daemon.transports.local.room_filter import emphasized
from wakeful.models.arrays import Floats
from wakeful.models.frontend.features import SAMPLE_RATE_HZ

EARLY_SAMPLES = SAMPLE_RATE_HZ // 2  # a monitor that is read late puts the echo before its sound
LATE_SAMPLES = int(LONGEST_DELAY_S * SAMPLE_RATE_HZ)
_FFT_SAMPLES = 5 << 14
_BINS = slice(_FFT_SAMPLES // 160, _FFT_SAMPLES // 4)  # 100 Hz to 4 kHz, above which drift smears the peak
_CLEAR_PEAK = 7  # times the spread of the correlation
_REFLECTION_SAMPLES, _ARRIVAL_SHARE = 1000, 0.65


def find_in_monitor(heard: Floats, history: MonitorHistory, near: int, responses: Floats | None = None) -> int | None:
    """The monitor's position at the end of `heard`, if one stands out around `near`.

    Without the room's `responses` it is that of the first strong arrival. With them it is that of their first
    sample, and the peak is far sharper. `heard` and the responses together may be 2.4 s long.
    """
    run_in = 0 if responses is None else responses.shape[1]
    played = history.samples(near - LATE_SAMPLES - len(heard) - run_in, near + EARLY_SAMPLES)
    expected = np.fft.rfft(emphasized(played), _FFT_SAMPLES)
    if responses is not None:
        expected *= np.fft.rfft(responses, _FFT_SAMPLES)
    taper = (np.hanning(len(heard) - 1) ** 0.25).astype(np.float32)
    cross = expected.sum(axis=0) * np.fft.rfft(emphasized(heard) * taper, _FFT_SAMPLES).conj()
    phases = np.zeros_like(cross)
    phases[_BINS] = cross[_BINS] / (np.abs(cross[_BINS]) + 1e-12)
    fits = np.fft.irfft(phases)[run_in : run_in + LATE_SAMPLES + EARLY_SAMPLES]
    heights = np.abs(fits) if responses is None else fits
    best = int(heights.argmax())
    if heights[best] <= _CLEAR_PEAK * fits.std():
        return None
    if responses is None:  # a reflection can be stronger than the direct sound
        best += int(np.flatnonzero(heights[best : best + _REFLECTION_SAMPLES] > _ARRIVAL_SHARE * heights[best])[-1])
    return near - LATE_SAMPLES + best

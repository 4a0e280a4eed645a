"""The spectrogram that Parakeet was trained on. It has other bins and another scale than Whisper's."""

from functools import cache

import numpy as np
from numpy.lib.stride_tricks import sliding_window_view

from wakeful.models.arrays import Floats
from wakeful.models.frontend.features import HOP_SAMPLES, SAMPLE_RATE_HZ

MEL_BINS = 128
STATE_S = 0.08  # the encoder gives one state for eight frames
MOST_STATES = 400
_FFT_SAMPLES, _WINDOW_SAMPLES = 512, 400
_PREEMPHASIS = 0.97
_POWER_FLOOR, _DEVIATION_FLOOR = 2.0**-24, 1e-5


@cache
def _filters() -> Floats:
    """Triangles on Slaney's mel scale, [frequencies, bins]."""
    log_step = np.log(6.4) / 27
    mels = np.linspace(0, 15 + np.log(SAMPLE_RATE_HZ / 2000) / log_step, MEL_BINS + 2)
    edges_hz = np.where(mels < 15, mels * 200 / 3, 1000 * np.exp(log_step * (mels - 15)))
    fft_hz = np.fft.rfftfreq(_FFT_SAMPLES, 1 / SAMPLE_RATE_HZ)
    triangles = [np.interp(fft_hz, hz, [0, 2 / (hz[2] - hz[0]), 0]) for hz in sliding_window_view(edges_hz, 3)]
    return np.array(triangles, np.float32).T


def normalized_log_mel(samples: Floats) -> Floats:
    """[frames, MEL_BINS], with each bin brought to mean 0 and deviation 1. It takes at least 20 ms."""
    emphasized = np.r_[samples[:1], samples[1:] - np.float32(_PREEMPHASIS) * samples[:-1]]
    frames = sliding_window_view(np.pad(emphasized, _WINDOW_SAMPLES // 2), _WINDOW_SAMPLES)[::HOP_SAMPLES][:-1]
    spectra = np.fft.rfft(frames * np.hanning(_WINDOW_SAMPLES).astype(np.float32), _FFT_SAMPLES)
    log_mel = np.log(np.square(np.abs(spectra)) @ _filters() + _POWER_FLOOR)
    return np.asarray((log_mel - log_mel.mean(axis=0)) / (log_mel.std(axis=0, ddof=1) + _DEVIATION_FLOOR), np.float32)

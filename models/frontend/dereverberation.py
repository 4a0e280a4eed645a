"""Takes a room's late reverberation out of a recording, by weighted prediction error (Nakatani et al.).

In each frequency bin, whatever the earlier frames predict of the present one is reverberation, and is subtracted.
The filter is linear and is fitted to the recording itself, so it leaves a voice near the microphone almost as it is.
"""

import numpy as np
from numpy.lib.stride_tricks import sliding_window_view
from numpy.typing import NDArray

from wakeful.models.arrays import Floats

Spectra = NDArray[np.complex64]  # [bins, frames]

_HOP_SAMPLES, _OVERLAP = 256, 4
_WINDOW_SAMPLES = _OVERLAP * _HOP_SAMPLES
_DELAY_FRAMES = 2  # the frames just before hold the voice itself
_MOST_TAPS = 14
_FRAMES_A_TAP = 10  # with fewer, the filter would fit the voice as well as the room
_SMOOTHED_BINS = 5
_POWER_FLOOR, _RIDGE = 3e-3, 1e-3
_BINS_AT_ONCE = 57  # bounds the memory that a long request takes


def _predicted(spectra: Spectra, power: Floats, taps: int) -> Spectra:
    """Quiet moments count most in the fit, because they hold reverberation and little else."""
    padded = np.pad(spectra, ((0, 0), (taps + _DELAY_FRAMES - 1, 0)))
    past = sliding_window_view(padded, spectra.shape[1], axis=1)[:, :taps].copy()  # [bins, taps, frames]
    weighted = past.conj() * (1 / (power + _POWER_FLOOR * power.max(axis=1, keepdims=True) + 1e-12))[:, None]
    covariance = weighted @ past.mT
    ridge = _RIDGE * np.trace(covariance, axis1=1, axis2=2).real / taps + 1e-12
    filters = np.linalg.solve(
        covariance + ridge[:, None, None] * np.eye(taps, dtype=np.float32), weighted @ spectra[..., None]
    )
    return np.asarray((filters.mT @ past)[:, 0], np.complex64)


def dereverberated(samples: Floats) -> Floats:
    """As many samples, with the same timing."""
    taps, peak = min(len(samples) // _HOP_SAMPLES // _FRAMES_A_TAP, _MOST_TAPS), float(np.abs(samples).max(initial=0))
    if not taps or peak < 1e-9:
        return samples
    window, lead = np.hanning(_WINDOW_SAMPLES + 1)[:-1].astype(np.float32), _WINDOW_SAMPLES - _HOP_SAMPLES
    padded = np.pad(samples / peak, (lead, _WINDOW_SAMPLES))
    spectra = np.fft.rfft(sliding_window_view(padded, _WINDOW_SAMPLES)[::_HOP_SAMPLES] * window).T.astype(
        np.complex64, order="C"
    )
    power = np.pad(np.square(np.abs(spectra)), ((_SMOOTHED_BINS // 2, _SMOOTHED_BINS // 2), (0, 0)), "reflect")
    power = sum((power[at : at + len(spectra)] for at in range(1, _SMOOTHED_BINS)), power[: len(spectra)])
    for start in range(0, len(spectra), _BINS_AT_ONCE):
        bins = slice(start, start + _BINS_AT_ONCE)
        spectra[bins] -= _predicted(spectra[bins], power[bins], taps)
    hops = (np.fft.irfft(spectra.T) * window).reshape(-1, _OVERLAP, _HOP_SAMPLES)
    summed = np.zeros((len(hops) + _OVERLAP - 1, _HOP_SAMPLES), np.float32)
    for part in range(_OVERLAP):
        summed[part : part + len(hops)] += hops[:, part]
    return np.asarray(
        summed.ravel()[lead : lead + len(samples)] * (peak * _HOP_SAMPLES / (window @ window)), np.float32
    )

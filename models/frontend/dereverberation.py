"""Takes a room's late reverberation out of a recording, by weighted prediction error (Nakatani et al.).

In each frequency bin, whatever the earlier frames predict of the present one is reverberation, and is subtracted.
The filter is linear and is fitted to the recording itself, so it needs no training and invents no sound.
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
_TESTED_BINS = slice(8, 256, 5)  # 125 Hz to 4 kHz
# Near the microphone the share stays below 0.08 or so, and two metres away it is mostly above 0.12.
_LEAST_REVERBERANT_SHARE = 0.09


def _predicted(spectra: Spectra, weights: Floats, taps: int) -> Spectra:
    padded = np.pad(spectra, ((0, 0), (taps + _DELAY_FRAMES - 1, 0)))
    past = sliding_window_view(padded, spectra.shape[1], axis=1)[:, :taps].copy()  # [bins, taps, frames]
    weighted = past.conj() * weights[:, None]
    covariance = weighted @ past.mT
    ridge = _RIDGE * np.trace(covariance, axis1=1, axis2=2).real / taps + 1e-12
    covariance += ridge[:, None, None] * np.eye(taps, dtype=np.float32)
    filters = np.linalg.solve(covariance, weighted @ spectra[..., None])
    return np.asarray((filters.mT @ past)[:, 0], np.complex64)


def _weights(spectra: Spectra) -> Floats:
    """Quiet moments count most in the fit, because they hold reverberation and little else."""
    padded = np.pad(np.square(np.abs(spectra)), ((_SMOOTHED_BINS // 2, _SMOOTHED_BINS // 2), (0, 0)), "reflect")
    power = sum((padded[at : at + len(spectra)] for at in range(1, _SMOOTHED_BINS)), padded[: len(spectra)])
    return np.asarray(1 / (power + _POWER_FLOOR * power.max(axis=1, keepdims=True) + 1e-12), np.float32)


def _reverberant_share(spectra: Spectra, weights: Floats, taps: int) -> float:
    """How much of the sound the earlier frames predict, beyond what so many taps would fit by chance."""
    whole, predicted = (weights * np.square(np.abs(one)) for one in (spectra, _predicted(spectra, weights, taps)))
    sounding_frames = np.minimum(2 * _SMOOTHED_BINS * whole, 1).sum(axis=1)
    return float(np.mean(predicted.sum(axis=1) / (whole.sum(axis=1) + 1e-12) - taps / (sounding_frames + 1e-12)))


def _overlap_added(frames: Floats) -> Floats:
    hops = frames.reshape(-1, _OVERLAP, _HOP_SAMPLES)
    summed = np.zeros((len(hops) + _OVERLAP - 1, _HOP_SAMPLES), np.float32)
    for part in range(_OVERLAP):
        summed[part : part + len(hops)] += hops[:, part]
    return summed.ravel()


def dereverberated(samples: Floats) -> Floats | None:
    """The audio without its reverberation, at the same length and timing.

    None where there is too little to gain from that.
    """
    taps, peak = min(len(samples) // _HOP_SAMPLES // _FRAMES_A_TAP, _MOST_TAPS), float(np.abs(samples).max(initial=0))
    if not taps or peak < 1e-9:
        return None
    window, lead = np.hanning(_WINDOW_SAMPLES + 1)[:-1].astype(np.float32), _WINDOW_SAMPLES - _HOP_SAMPLES
    frames = sliding_window_view(np.pad(samples / peak, (lead, _WINDOW_SAMPLES)), _WINDOW_SAMPLES)[::_HOP_SAMPLES]
    spectra = np.fft.rfft(frames * window).T.astype(np.complex64, order="C")
    weights = _weights(spectra)
    if _reverberant_share(spectra[_TESTED_BINS], weights[_TESTED_BINS], taps) < _LEAST_REVERBERANT_SHARE:
        return None
    for start in range(0, len(spectra), _BINS_AT_ONCE):
        bins = slice(start, start + _BINS_AT_ONCE)
        spectra[bins] -= _predicted(spectra[bins], weights[bins], taps)
    restored = _overlap_added(np.asarray(np.fft.irfft(spectra.T) * window, np.float32))[lead : lead + len(samples)]
    return np.asarray(restored * (peak * _HOP_SAMPLES / (window @ window)), np.float32)

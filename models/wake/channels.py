"""Two microphones' recordings of a wake phrase: whether they are of one utterance, and which heard it better."""

from dataclasses import dataclass

import numpy as np

from wakeful.models.arrays import Floats
from wakeful.models.frontend.features import SAMPLE_RATE_HZ, mel_power

_MOST_LAG_SAMPLES = SAMPLE_RATE_HZ // 4  # between the places where two streams' excerpts begin
_BAND_HZ = (200, 5000)
_WHITENING = 0.9  # at 1, bands that hold only noise would count as much as those that hold the voice
# It is chosen on the tuning part of benchmarks/nearest_room.py.
SAME_UTTERANCE_PROMINENCE = 6.0
_BINS_A_BAND = 4
_FLOOR = 1e-10


@dataclass(frozen=True)
class Comparison:
    prominence: float  # of the correlation's peak, in standard deviations of the correlation
    clarity_ratio: float  # above 1, the first is the clearer

    @property
    def is_same_utterance(self) -> bool:
        return self.prominence >= SAME_UTTERANCE_PROMINENCE


def _correlation(first: Floats, second: Floats) -> Floats:
    """For each lag of the first behind the second. Whitened, it peaks for one sound and not for two like words."""
    size = 1 << (max(len(first), len(second)) + _MOST_LAG_SAMPLES).bit_length()
    cross = np.fft.rfft(first, size) * np.fft.rfft(second, size).conj()
    hz = np.fft.rfftfreq(size, 1 / SAMPLE_RATE_HZ)
    cross *= ((hz >= _BAND_HZ[0]) & (hz <= _BAND_HZ[1])) / (np.abs(cross) + _FLOOR) ** _WHITENING
    return np.asarray(np.roll(np.fft.irfft(cross), _MOST_LAG_SAMPLES)[: 2 * _MOST_LAG_SAMPLES + 1], np.float32)


def _envelope_variances(samples: Floats) -> Floats:
    """For each band. Reverberation and noise fill the dips between sounds, and a microphone's gain changes nothing."""
    mel = mel_power(samples)
    levels = np.log(mel.reshape(len(mel), -1, _BINS_A_BAND).sum(axis=2) + _FLOOR)
    return np.asarray(np.exp((levels - levels.mean(axis=0)) / 3).var(axis=0) + _FLOOR)


def compare(first: Floats, second: Floats) -> Comparison:
    """Each begins a little before the phrase, and is at least half a second long."""
    correlation = np.abs(_correlation(first, second))
    prominence = float(correlation.max() / (np.sqrt(np.square(correlation).mean()) + _FLOOR))
    lag = int(correlation.argmax()) - _MOST_LAG_SAMPLES
    first, second = first[max(lag, 0) :], second[max(-lag, 0) :]
    shared = min(len(first), len(second))
    ratios = _envelope_variances(first[:shared]) / _envelope_variances(second[:shared])
    return Comparison(prominence, float(np.exp(np.log(ratios).mean())))

"""Two microphones' recordings of a wake phrase: whether they are of one utterance, and which heard it better."""

from dataclasses import dataclass

import numpy as np

from wakeful.models.arrays import Floats
from wakeful.models.frontend.features import SAMPLE_RATE_HZ, mel_power

_MOST_LAG_SAMPLES = SAMPLE_RATE_HZ // 4  # between the places where two streams' excerpts begin
_BAND_HZ = (200, 5000)
_WHITENING = 0.9  # at 1, bands that hold only noise would count as much as those that hold the voice
_PEAK_SAMPLES, _TAIL_SAMPLES = 8, 3000  # of the correlation: the direct sound, and the reverberation beside it
# These two are chosen on the tuning part of benchmarks/nearest_room.py. The second gives five measures equal weight.
SAME_UTTERANCE_PROMINENCE = 5.6
_USUAL_DIFFERENCES = (0.45, 0.5, 0.25, 0.3, 0.1)
# Below the first `likeness`, two recordings have two talkers. Above the second they have one. Both come from there.
TWO_TALKERS_LIKENESS, ONE_TALKER_LIKENESS = 0.3, 0.65
_BINS_A_BAND, _CHANGE_FRAMES, _SYLLABLE_FRAMES = 4, 3, 8
_FLOOR, _LOUD_RANGE = 1e-10, 1e-3


@dataclass(frozen=True)
class Comparison:
    prominence: float  # of the correlation's peak, in standard deviations of the correlation
    advantage: float  # above 0, the first is the clearer
    lag: int  # in samples, of the first behind the second

    @property
    def is_same_utterance(self) -> bool:
        return self.prominence >= SAME_UTTERANCE_PROMINENCE


def _correlation(first: Floats, second: Floats) -> Floats:
    """The correlation at each lag of the first behind the second.

    Whitened, it peaks for one sound and not for two like words.
    """
    reach = _MOST_LAG_SAMPLES + _TAIL_SAMPLES
    size = 1 << (max(len(first), len(second)) + reach).bit_length()
    cross = np.fft.rfft(first, size) * np.fft.rfft(second, size).conj()
    hz = np.fft.rfftfreq(size, 1 / SAMPLE_RATE_HZ)
    cross *= ((hz >= _BAND_HZ[0]) & (hz <= _BAND_HZ[1])) / (np.abs(cross) + _FLOOR) ** _WHITENING
    return np.asarray(np.roll(np.fft.irfft(cross), reach)[: 2 * reach + 1], np.float32)


def _sharpness(samples: Floats) -> Floats:
    """The range of each band's level, the size of its rises, their skew, and its falls. Gain changes none."""
    mel = mel_power(samples)[2:]  # the first frames reach back before the samples
    bands = mel.reshape(len(mel), -1, _BINS_A_BAND).sum(axis=2) + _FLOOR
    levels, loud_levels = np.log(bands), np.log(bands + _LOUD_RANGE * bands.max(axis=0))
    # In a quiet room, reverberation shows mainly in how slowly a sound dies away.
    falls = np.minimum(loud_levels[_CHANGE_FRAMES:] - loud_levels[:-_CHANGE_FRAMES], 0)
    low, high = np.percentile(levels, (10, 90), axis=0)
    rises, changes = np.maximum(np.diff(levels, axis=0), 0), levels[_CHANGE_FRAMES:] - levels[:-_CHANGE_FRAMES]
    skew = np.mean(changes**3) / (np.mean(changes**2) + _FLOOR) ** 1.5
    sizes = np.log([np.mean(rises**3) + _FLOOR, np.mean(falls**2) + _FLOOR])
    return np.array([np.mean(high - low), sizes[0], skew, sizes[1]], np.float32)


def compare(first: Floats, second: Floats) -> Comparison:
    """Compares two recordings of a phrase. Each begins a little before it, and is at least half a second long."""
    energy = np.square(_correlation(first, second), dtype=np.float64) + _FLOOR**2
    peak = _TAIL_SAMPLES + int(energy[_TAIL_SAMPLES:-_TAIL_SAMPLES].argmax())
    prominence = float(np.sqrt(energy[peak] / energy[_TAIL_SAMPLES:-_TAIL_SAMPLES].mean()))
    # The second's echoes of what the first heard directly lie before the peak, and the first's lie after it.
    before, after = (
        energy[peak - _TAIL_SAMPLES : peak - _PEAK_SAMPLES],
        energy[peak + _PEAK_SAMPLES + 1 :][: _TAIL_SAMPLES - _PEAK_SAMPLES],
    )
    lag = peak - _TAIL_SAMPLES - _MOST_LAG_SAMPLES
    first, second = first[max(lag, 0) :], second[max(-lag, 0) :]
    shared = min(len(first), len(second))
    differences = np.r_[np.log(before.sum() / after.sum()), _sharpness(first[:shared]) - _sharpness(second[:shared])]
    return Comparison(prominence, float(np.sum(differences / _USUAL_DIFFERENCES)), lag)


def likeness(first: Floats, second: Floats, lag: int) -> float:
    """The correlation of the two recordings' rises and falls, in each band.

    It is low where two people are each faintly heard in the other's room, which `compare` takes for one utterance.
    """

    def changes(samples: Floats) -> Floats:
        mel = mel_power(samples)[2:]
        loudness = np.cbrt(mel.reshape(len(mel), -1, _BINS_A_BAND).sum(axis=2))
        steps = loudness[_SYLLABLE_FRAMES:] - loudness[:-_SYLLABLE_FRAMES]
        return np.asarray(steps / (np.linalg.norm(steps, axis=0) + _FLOOR), np.float32)

    first, second = first[max(lag, 0) :], second[max(-lag, 0) :]
    shared = min(len(first), len(second))
    return float(np.mean(np.sum(changes(first[:shared]) * changes(second[:shared]), axis=0)))

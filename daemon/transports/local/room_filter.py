"""Learns how a stereo loudspeaker sounds at the microphone, and predicts its echo.

The model has three parts. A curve bends each sample, as an overdriven amplifier does. The room's response, one for
the sum of the channels and one for their difference, follows. A gain and a delay come last, because the volume can be
changed after the monitor and the two devices' clocks drift apart.

The response is learned by a partitioned-block Kalman filter in the frequency domain, in which each weight has its own
variance. The curve, the gain and the delay are few numbers, so they share a small Kalman filter with a full covariance.
"""

from dataclasses import dataclass, replace

import numpy as np
from numpy.typing import NDArray

from wakeful.models.arrays import Floats

Spectra = NDArray[np.complex64]

BLOCK_SAMPLES = 1280
PARTITIONS = 10  # of one block each, which makes the response 0.8 s long
_BINS = BLOCK_SAMPLES + 1
_RADIANS_A_SAMPLE = np.linspace(0, np.pi, _BINS, dtype=np.float32)
_LOW_RADIANS_A_SAMPLE = _RADIANS_A_SAMPLE / (1 + _RADIANS_A_SAMPLE**4)  # treble misleads once the delay is lost
_MID_AND_SIDE = np.array([[0.5, 0.5], [0.5, -0.5]], np.float32)
# Both signals are pre-emphasized, or the bass of most music would leak into every bin.
_EMPHASIS = np.float32(0.9)
_DE_EMPHASIS = _EMPHASIS ** np.arange(128, dtype=np.float32)
# The curve is straight between these amplitudes. Two more terms let it differ between positive and negative samples.
_KNEES = np.array([0.02, 0.04, 0.07, 0.11, 0.17, 0.25, 0.36, 0.5, 0.7], np.float32)[:, None, None]
_CURVE_TERMS = len(_KNEES) + 2

_DECAY_DB_A_PARTITION = 5
_SHARES = 10 ** (-_DECAY_DB_A_PARTITION * np.arange(PARTITIONS, dtype=np.float32) / 10)[:, None, None]
_FIRST_VARIANCE = np.asarray(2 * _SHARES * np.ones((2, _BINS)), np.float32)
_RESPONSE_CHANGE = np.float32(1e-3)  # in each block, as a share of a weight's power
_LEAST_CHANGE = 3e-6 * _SHARES
_CERTAINTY_GAINED = np.float32(0.4)  # below the ideal 0.5, because the partitions of a held note are much alike
_NOISE_MEMORY = np.float32(0.7)
_MODEL_ERROR = 0.003  # the share of the echo's power that no loudspeaker lets this model explain
_BIN_WEIGHT = 0.6  # neighbouring bins are not independent observations

# The small filter's state: the delay in samples, its drift in samples a block, the gain, and the curve's terms.
_DELAY, _DRIFT, _GAIN, _CURVE = 0, 1, 2, slice(3, None)
_FIRST_COVARIANCE = np.diag([0, 0.1, 0, *[0.1] * _CURVE_TERMS])
_COVARIANCE_GROWTH = np.diag([1e-4, 1e-6, 2e-4, *[1e-6] * _CURVE_TERMS])
# When a block's echo suddenly fits far worse than usual, the delay and the gain are let free to move quickly.
_LOST_MISMATCH, _LOST_TIMES_USUAL, _MISMATCH_RATE = 0.1, 3, 0.05
_GROWTH_WHILE_LOST = np.diag([0.05, 0.01, 0.03, *[0] * _CURVE_TERMS])
_DOUBT_AFTER_JUMP = np.diag([1, 0.1, 0.1, *[0] * _CURVE_TERMS])
_MOST_DRIFT_SAMPLES_A_BLOCK = 8.0


def emphasized(samples: Floats) -> Floats:
    """The result is one sample shorter."""
    return samples[..., 1:] - _EMPHASIS * samples[..., :-1]


def _spectra_of(samples: NDArray[np.floating]) -> Spectra:
    return np.asarray(np.fft.rfft(samples), np.complex64)


def _power(spectra: Spectra) -> Floats:
    return spectra.real**2 + spectra.imag**2


def _curve_terms(played: Floats) -> Floats:
    """The samples themselves come first."""
    even = [played * played, np.abs(played) * np.float32(0.3)]
    return np.concatenate([[played], played - played.clip(-_KNEES, _KNEES), even])


@dataclass(frozen=True)
class EchoPath:
    """All that has been learned of the echo.

    It is replaced and never changed, so an earlier one can be gone back to.
    """

    response: Spectra  # partitions x (mid, side) x bins
    variance: Floats  # of each weight of the response
    curve: Floats  # the weight of each term
    gain: float
    first_gain: float  # the scale on which the gain is expected to change
    drift_samples_a_block: float
    covariance: NDArray[np.float64]

    @classmethod
    def unknown(cls, gain: float) -> "EchoPath":
        """The path before anything is learned. `gain` is roughly the level of the echo over that of what is played."""
        response, curve = np.zeros(_FIRST_VARIANCE.shape, np.complex64), np.eye(1 + _CURVE_TERMS, dtype=np.float32)[0]
        return cls(response, _FIRST_VARIANCE, curve, gain, gain, 0.0, _FIRST_COVARIANCE)

    def after_jump(self) -> "EchoPath":
        """The same path, when its delay has just been measured again and is known only to a sample."""
        return replace(self, covariance=self.covariance + _DOUBT_AFTER_JUMP)

    def impulse_responses(self) -> Floats:
        """The responses to the left channel and to the right one."""
        mid_and_side = np.concatenate(np.fft.irfft(self.response)[..., :BLOCK_SAMPLES], axis=-1)
        return np.asarray(_MID_AND_SIDE @ mid_and_side * np.sign(self.gain), np.float32)


class RoomFilter:
    def __init__(self, path: EchoPath) -> None:
        self.path = path
        self.delay_samples = 0.0  # since the start. The caller delays what is played by this much.
        self.heard_power = self.rest_power = 0.0  # of the last block, before and after the echo was subtracted
        self._is_lost = False  # the delay or the gain has changed faster than usual
        self._usual_mismatch = 0.0 if path.response.any() else 1.0
        self._terms = np.zeros((1 + _CURVE_TERMS, 2, 2 * BLOCK_SAMPLES + 1), np.float32)
        self._spectra = np.zeros((1 + _CURVE_TERMS, *path.response.shape), np.complex64)
        self._last_heard = np.zeros(1, np.float32)
        self._last_echo = np.zeros(len(_DE_EMPHASIS) - 1, np.float32)
        self._noise_power = np.zeros(_BINS, np.float32)

    def add_played(self, played: Floats) -> None:
        """Takes one block of both channels. It must come before the block that was heard with it."""
        self._terms = np.concatenate([self._terms[..., BLOCK_SAMPLES:], _MID_AND_SIDE @ _curve_terms(played)], axis=-1)
        self._spectra[:, 1:] = self._spectra[:, :-1]
        self._spectra[:, 0] = np.fft.rfft(emphasized(self._terms))

    def _predict(self) -> tuple[Floats, Floats]:
        """The echo, and its derivative by each number of the small filter."""
        path = self.path
        by_term = (self._spectra * path.response).sum(axis=(1, 2))
        whole, gain = path.curve @ by_term, np.float32(path.gain)
        by_delay = -1j * (_LOW_RADIANS_A_SAMPLE if self._is_lost else _RADIANS_A_SAMPLE) * gain * whole
        by_gain = np.float32(path.first_gain) * whole
        by_each = np.concatenate([[by_delay, 0 * whole, by_gain], gain * by_term[1:]])
        slopes = np.asarray(np.fft.irfft(by_each)[:, BLOCK_SAMPLES:], np.float32)
        return slopes[_GAIN] * np.float32(path.gain / path.first_gain), slopes

    def _learn_loudspeaker(self, error: Spectra, slopes: Spectra, noise_power: Floats) -> Floats:
        """Updates the delay, the gain and the curve, and returns the change of each."""
        path, weights = self.path, np.sqrt(_BIN_WEIGHT / noise_power).astype(np.float32)
        covariance = path.covariance.copy()
        covariance[_DELAY] += covariance[_DRIFT]
        covariance[:, _DELAY] += covariance[:, _DRIFT]
        covariance += _COVARIANCE_GROWTH + self._is_lost * _GROWTH_WHILE_LOST
        weighted = (slopes * weights).view(np.float32).astype(np.float64)
        covariance = np.linalg.solve(np.eye(len(covariance)) + covariance @ (weighted @ weighted.T), covariance)
        change = covariance @ (weighted @ (error * weights).view(np.float32))
        most = _MOST_DRIFT_SAMPLES_A_BLOCK
        drift = min(max(path.drift_samples_a_block + float(change[_DRIFT]), -most), most)
        self.delay_samples += float(change[_DELAY]) + drift
        self.path = replace(
            path,
            curve=path.curve + np.r_[0, change[_CURVE]].astype(np.float32),
            gain=path.gain + float(change[_GAIN]) * path.first_gain,
            drift_samples_a_block=drift,
            covariance=(covariance + covariance.T) / 2,
        )
        return np.asarray(change, np.float32)

    def _learn_response(self, error: Spectra, played: Spectra, expected_power: Floats) -> None:
        path = self.path
        step = path.variance * (np.float32(0.5) / expected_power)
        taps = np.fft.irfft(path.response + step * played.conj() * error)
        taps[..., BLOCK_SAMPLES:] = 0  # or the convolution would wrap around
        response = _spectra_of(taps)
        variance = path.variance * (1 - _CERTAINTY_GAINED * step * _power(played))
        variance += _RESPONSE_CHANGE * _power(response) + _LEAST_CHANGE
        self.path = replace(path, response=response, variance=np.asarray(variance, np.float32))

    def echo_in(self, heard: Floats) -> Floats:
        """Predicts the echo in one block from the microphone, and learns from the difference."""
        heard, self._last_heard = emphasized(np.concatenate([self._last_heard, heard])), heard[-1:]
        echo, slopes = self._predict()
        padded = np.zeros((2 + len(slopes), 2 * BLOCK_SAMPLES), np.float32)
        padded[:, BLOCK_SAMPLES:] = np.concatenate([[heard - echo, echo], slopes])
        spectra = _spectra_of(padded)
        error, echo_spectrum, slope_spectra = spectra[0], spectra[1], spectra[2:]
        played = np.asarray(np.tensordot(self.path.curve * np.float32(self.path.gain), self._spectra, 1), np.complex64)
        # The error that is expected from the doubt about the response, and the error from everything else.
        doubt_power = (self.path.variance * _power(played)).sum(axis=(0, 1)) / 2
        self._noise_power += (1 - _NOISE_MEMORY) * (_power(error) + 1e-12 - self._noise_power)
        unexplained_power = self._noise_power + _CERTAINTY_GAINED * doubt_power + _MODEL_ERROR * _power(echo_spectrum)
        change = self._learn_loudspeaker(error, slope_spectra, unexplained_power)
        error -= change @ slope_spectra
        self._learn_response(error, played, doubt_power + self._noise_power)
        # Unlike the error's power, this comparison is not moved by a person who talks over the music.
        mismatch = min(abs(float((heard - echo) @ echo)) / (float(echo @ echo) + 1e-12), 1)
        self._is_lost = mismatch > _LOST_MISMATCH + _LOST_TIMES_USUAL * self._usual_mismatch
        if not self._is_lost:
            self._usual_mismatch += _MISMATCH_RATE * (mismatch - self._usual_mismatch)
        echo = echo + change @ slopes
        self.heard_power, self.rest_power = float(heard @ heard), float((heard - echo) @ (heard - echo))
        joined = np.concatenate([self._last_echo, echo])
        self._last_echo = joined[-len(self._last_echo) :]
        return np.convolve(joined, _DE_EMPHASIS, "valid")

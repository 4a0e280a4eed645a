"""Subtracts the linear part of an echo: a Kalman filter in each frequency band.

WebRTC's canceller takes seconds to settle, and until then it mutes whoever talks over the reply. This one settles
within a word or two, and leaves that canceller only the remains.
"""

import numpy as np

from wakeful.models.arrays import Floats

HOP_SAMPLES = 320
_FRAME_SAMPLES = 4 * HOP_SAMPLES
DELAY_SAMPLES = _FRAME_SAMPLES - HOP_SAMPLES
_TAPS = 6
_BANDS = _FRAME_SAMPLES // 2 + 1
_CHANGE_A_HOP = 0.01  # how fast the echo's path may change, as a share of its power
_DRIFT_GAIN = 0.2
_MOST_DRIFT_SAMPLES_A_HOP = 1.5
_WINDOW = np.sqrt(np.hanning(_FRAME_SAMPLES + 1)[:-1] / 2).astype(np.float32)
_RADIANS_A_SAMPLE = np.linspace(0, np.pi, _BANDS, dtype=np.float32)
_DIAGONAL = np.arange(_TAPS)


class EchoFilter:
    def __init__(self, gain: float) -> None:
        """`gain` is roughly the echo's level over that of what is played."""
        self._frames = np.zeros((2, _FRAME_SAMPLES), np.float32)
        self._overlap = np.zeros(_FRAME_SAMPLES, np.float32)
        self._played = np.zeros((_BANDS, _TAPS), np.complex64)
        self._path = np.zeros_like(self._played)
        self._doubt = np.tile(np.eye(_TAPS, dtype=np.complex64), (_BANDS, 1, 1))
        self._other_power = np.zeros(_BANDS, np.float32)
        self._gain = np.float32(gain)
        self._drift_samples_a_hop = 0.0

    def _follow_drift(self, echo: Floats, rest: Floats) -> None:
        """The microphone's clock is not the loudspeaker's, so the path's phase turns steadily."""
        slope = -1j * _RADIANS_A_SAMPLE * echo
        weights = 1 / (self._other_power + np.abs(echo) ** 2 + 1e-9)
        late_samples = (weights * (slope.conj() * rest).real).sum() / ((weights * np.abs(slope) ** 2).sum() + 30)
        drift = self._drift_samples_a_hop + _DRIFT_GAIN * float(late_samples)
        self._drift_samples_a_hop = min(max(drift, -_MOST_DRIFT_SAMPLES_A_HOP), _MOST_DRIFT_SAMPLES_A_HOP)
        self._path *= np.exp(np.complex64(-1j * self._drift_samples_a_hop) * _RADIANS_A_SAMPLE)[:, None]

    def _without_echo(self, heard: Floats, played: Floats) -> Floats:
        self._played = np.concatenate([played[:, None], self._played[:, :-1]], axis=1)
        echo = (self._path * self._played).sum(axis=1)
        rest: Floats = heard - echo
        self._other_power = (self._other_power + np.abs(rest) ** 2) / 2
        spread = (self._doubt @ self._played.conj()[:, :, None])[:, :, 0]
        step = spread / (np.abs((self._played * spread).sum(axis=1)) + self._other_power + 1e-9)[:, None]
        self._path += step * rest[:, None]
        self._doubt -= step[:, :, None] * spread.conj()[:, None, :]
        self._doubt[:, _DIAGONAL, _DIAGONAL] += _CHANGE_A_HOP * (np.abs(self._path) ** 2 + 1e-3)
        self._follow_drift(echo, rest)
        return rest

    def step(self, heard: Floats, played: Floats) -> Floats:
        """Takes one hop of each signal. What comes out is DELAY_SAMPLES late."""
        self._frames = np.concatenate([self._frames[:, HOP_SAMPLES:], [heard, played * self._gain]], axis=1)
        summed = self._overlap + np.fft.irfft(self._without_echo(*np.fft.rfft(self._frames * _WINDOW))) * _WINDOW
        self._overlap = np.concatenate([summed[HOP_SAMPLES:], np.zeros(HOP_SAMPLES, np.float32)])
        return np.asarray(summed[:HOP_SAMPLES], np.float32)

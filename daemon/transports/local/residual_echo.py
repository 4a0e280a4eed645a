"""Turns down the bands in which the echo that the room filter has left is louder than everything else."""

import numpy as np
from numpy.lib.stride_tricks import sliding_window_view

from wakeful.models.arrays import Floats

_HOP_SAMPLES = DELAY_SAMPLES = 256
_BINS = _HOP_SAMPLES + 1
_WINDOW = np.sqrt(np.hanning(2 * _HOP_SAMPLES + 1)[:-1]).astype(np.float32)
_ECHO_MEMORY = np.float32(0.85)  # what is left of an echo is spread out in time
_SMOOTHING = np.hanning(11)[1:-1].astype(np.float32) / 5
_FIRST_LEAK, _LEAST_LEAK, _MOST_LEAK = 0.3, 1e-4, 0.5
# The leak follows the lower third of its measurements. It rises slowly, so a person's words hardly move it.
_LEAK_RISE, _LEAK_FALL = np.float32(1.02), np.float32(0.96)
_OVERESTIMATE = np.float32(2)
_SPEECH_MEMORY = np.float32(0.85)
_LEAST_GAIN = np.float32(0.2)


class ResidualEchoSuppressor:
    """A Wiener filter. The leak is the share of the predicted echo's power that usually remains in a band."""

    def __init__(self) -> None:
        self._last = np.zeros((2, _HOP_SAMPLES), np.float32)
        self._overlap = np.zeros(_HOP_SAMPLES, np.float32)
        self._echo_power = np.zeros(_BINS, np.float32)
        self._speech_power = np.zeros(_BINS, np.float32)
        self._leak = np.full(_BINS, _FIRST_LEAK, np.float32)

    def _gains(self, rest_power: Floats, echo_power: Floats) -> Floats:
        spread = (echo_power + np.convolve(echo_power, _SMOOTHING, "same")) / 2
        self._echo_power += (1 - _ECHO_MEMORY) * (spread + 1e-13 - self._echo_power)
        expected = self._leak * self._echo_power
        self._leak = (self._leak * np.where(rest_power > expected, _LEAK_RISE, _LEAK_FALL)).clip(
            _LEAST_LEAK, _MOST_LEAK
        )
        residual = _OVERESTIMATE * expected
        speech = _SPEECH_MEMORY * self._speech_power + (1 - _SPEECH_MEMORY) * np.maximum(rest_power - residual, 0)
        gains: Floats = np.maximum(speech / (speech + residual), _LEAST_GAIN)
        self._speech_power = gains**2 * rest_power
        return gains

    def step(self, rest: Floats, echo: Floats) -> Floats:
        """Takes whole hops of what is left and of the echo that was subtracted. The result is DELAY_SAMPLES late."""
        joined = np.concatenate([self._last, [rest, echo]], axis=1)
        self._last = joined[:, -_HOP_SAMPLES:]
        spectra = np.fft.rfft(sliding_window_view(joined, 2 * _HOP_SAMPLES, axis=1)[:, ::_HOP_SAMPLES] * _WINDOW)
        gains = [*map(self._gains, *np.abs(spectra) ** 2)]
        frames = np.fft.irfft(spectra[0] * gains) * _WINDOW
        overlaps = np.concatenate([[self._overlap], frames[:, _HOP_SAMPLES:]])
        self._overlap = overlaps[-1]
        return np.asarray((frames[:, :_HOP_SAMPLES] + overlaps[:-1]).ravel(), np.float32)

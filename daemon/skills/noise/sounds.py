"""Computes the sounds. Each is a loop that is made in the frequency domain, so that its ends meet with no click."""

from collections.abc import Iterator
from typing import Literal

import numpy as np

from wakeful.models.arrays import Floats

Kind = Literal["white", "pink", "brown", "rain", "waves"]
_LOOP_S, _BLOCK_S, _FADE_IN_S = 32, 0.5, 1.5
_RMS = 0.08  # somewhat below the voice
_LOWEST_HZ = 60  # a small loudspeaker only rattles below this
_SLOPES = {"white": 0, "pink": 1, "brown": 2}  # the power falls as the frequency to this power
_DROPS_PER_S = 40
_WAVES_S = (7.5, 9, 7, 8.5)  # together one loop


def _shaped(samples: Floats, rate_hz: int, slope: float, low_hz: float = _LOWEST_HZ, high_hz: float = np.inf) -> Floats:
    """The samples with a sloped and limited spectrum, at an RMS of 1."""
    hz = np.maximum(np.fft.rfftfreq(len(samples), 1 / rate_hz), 1e-3)
    gains = hz ** (-slope / 2) / np.sqrt((1 + (low_hz / hz) ** 8) * (1 + (hz / high_hz) ** 4))
    shaped = np.fft.irfft(np.fft.rfft(samples) * gains.astype(np.float32), len(samples))
    return np.asarray(shaped / shaped.std(), np.float32)


def _rain(white: Floats, rate_hz: int, random: np.random.Generator) -> Floats:
    """The hiss of far drops, and the patter of near ones: short bursts of noise, of which a few are loud."""
    strikes, count = np.zeros(len(white), np.float32), _DROPS_PER_S * _LOOP_S
    strikes[random.integers(len(white), size=count)] = np.minimum(random.lognormal(0, 0.6, count), 3)
    decay = np.exp(-np.arange(rate_hz // 50) / (0.003 * rate_hz))
    envelope = np.fft.irfft(np.fft.rfft(strikes) * np.fft.rfft(decay, len(white)), len(white)).astype(np.float32)
    return _shaped(white, rate_hz, 0.8, 250, 7000) + 0.5 * _shaped(white[::-1] * envelope, rate_hz, 0.5, 900, 6000)


def _waves(white: Floats, rate_hz: int) -> Floats:
    """Each wave swells quickly, breaks with a hiss, and draws back slowly."""
    phase = np.concatenate([np.linspace(0, 1, round(one_s * rate_hz), dtype=np.float32) for one_s in _WAVES_S])
    swell = np.sin(np.pi * np.resize(phase, len(white)) ** 0.65) ** 2
    rumble, hiss = _shaped(white, rate_hz, 1.8, 90), _shaped(white[::-1], rate_hz, 0.9, 400, 5000)
    return np.asarray(rumble * (0.3 + 0.7 * swell) + 0.8 * hiss * swell**2, np.float32)


def loop_of(kind: Kind, rate_hz: int) -> Floats:
    random = np.random.default_rng()
    white = random.standard_normal(_LOOP_S * rate_hz, np.float32)
    if kind in _SLOPES:
        loop = _shaped(white, rate_hz, _SLOPES[kind])
    else:
        loop = _rain(white, rate_hz, random) if kind == "rain" else _waves(white, rate_hz)
    return np.asarray(np.tanh(loop * (_RMS / loop.std())), np.float32)  # it softens only the loudest drops


def noise(kind: Kind, rate_hz: int) -> Iterator[Floats]:
    """Endless noise that fades in."""
    loop, fade = loop_of(kind, rate_hz), np.linspace(0, 1, round(_FADE_IN_S * rate_hz), dtype=np.float32)
    yield loop[-len(fade) :] * fade
    while True:
        yield from np.array_split(loop, round(_LOOP_S / _BLOCK_S))

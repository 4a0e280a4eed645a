"""Test conditions: speech at a stated level above a noise."""

from collections.abc import Sequence

import numpy as np

from wakeful.models.arrays import Floats
from wakeful.models.frontend.features import SAMPLE_RATE_HZ

_FRAME_SAMPLES = 2048
_BABBLE_TALKERS = 8


def peak_energy(samples: Floats) -> float:
    frames = np.pad(samples, (0, -len(samples) % _FRAME_SAMPLES)).reshape(-1, _FRAME_SAMPLES)
    return float(np.square(frames).sum(axis=1).max(initial=1e-12))


def levelled(samples: Floats) -> Floats:
    """Scaled so that the loudest 2,048 samples have an energy of one."""
    return samples / np.float32(np.sqrt(peak_energy(samples)))


def babble(speech: Sequence[Floats], seconds: int, rng: np.random.Generator) -> Floats:
    total = np.zeros(seconds * SAMPLE_RATE_HZ, np.float32)
    for _ in range(_BABBLE_TALKERS):
        at = 0
        while at < len(total):
            clip = speech[int(rng.integers(len(speech)))][: len(total) - at]
            total[at : at + len(clip)] += levelled(clip)
            at += max(len(clip), 1)
    return total


def with_noise(speech: Floats, noise: Floats, snr_db: float, rng: np.random.Generator) -> Floats:
    """The ratio compares the loudest 2,048 samples of each, as Picovoice's benchmarks do."""
    start = rng.integers(len(noise))
    excerpt = noise.take(np.arange(start, start + len(speech)), mode="wrap")
    mixed = speech + excerpt * np.float32(np.sqrt(peak_energy(speech) / peak_energy(excerpt) / 10 ** (snr_db / 10)))
    return np.asarray(mixed / max(float(np.abs(mixed).max(initial=0)), 1.0), np.float32)

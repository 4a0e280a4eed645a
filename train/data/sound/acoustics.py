"""Voices, rooms, microphones and noise, imitated on mel power, where they cost almost nothing."""

import numpy as np
from scipy.signal import lfilter

from wakeful.models.arrays import Floats
from wakeful.models.frontend.features import FRAMES_PER_S, MEL_BINS, SAMPLE_RATE_HZ, band_edges_hz, mel_power

_LOUDNESS_FRAMES = 13  # 2,048 samples
_TEXTURE_S = 60


def frame_energy(mel: Floats) -> Floats:
    edges = band_edges_hz()
    return np.asarray(mel @ (edges[2:] - edges[:-2]))


def peak_loudness(mel: Floats) -> float:
    """Signal-to-noise ratios compare the loudest 2,048 samples of each side."""
    return float(np.convolve(frame_energy(mel), np.ones(_LOUDNESS_FRAMES)).max()) + 1e-12


def from_db(decibels: float) -> float:
    return float(10 ** (decibels / 10))


class Acoustics:
    def __init__(self, rng: np.random.Generator) -> None:
        self.rng = rng
        first, second = rng.standard_normal((2, _TEXTURE_S * SAMPLE_RATE_HZ), np.float32)
        alone, other, both = mel_power(first), mel_power(second), mel_power(first + second)
        self._hiss = alone / alone.mean(axis=0)
        # Powers do not simply add: two sounds reinforce or cancel each other from cell to cell.
        self._interference = (both - alone - other) / np.sqrt(alone * other)
        centres_hz = band_edges_hz()[1:-1]
        self._warps = [
            np.stack([np.interp(centres_hz / factor, centres_hz, band) for band in np.eye(MEL_BINS)]).astype(np.float32)
            for factor in np.geomspace(0.84, 1.19, 31)
        ]

    def excerpt(self, mel: Floats, frames: int) -> Floats:
        start = self.rng.integers(max(len(mel) - frames, 1))
        return mel[start : start + frames] if len(mel) >= frames else np.resize(mel, (frames, MEL_BINS))

    def mix(self, first: Floats, second: Floats) -> Floats:
        interference = self.excerpt(self._interference, len(first))
        return np.asarray(np.abs(first + second + np.sqrt(first) * np.sqrt(second) * interference))

    def warp(self, mel: Floats) -> Floats:
        """A longer or shorter vocal tract."""
        return mel @ self._warps[int(self.rng.triangular(0, len(self._warps) / 2, len(self._warps)))]

    def _curve(self, spread_db: float) -> Floats:
        knots = int(self.rng.integers(2, 9))
        gains_db = np.interp(np.linspace(0, knots - 1, MEL_BINS), range(knots), self.rng.normal(0, spread_db, knots))
        return np.asarray(10 ** (gains_db / 10), np.float32)

    def equalize(self, mel: Floats, spread_db: float) -> Floats:
        return mel * self._curve(spread_db)

    def band_limit(self, mel: Floats) -> Floats:
        centres_hz = band_edges_hz()[1:-1]
        low_hz, high_hz = self.rng.uniform(40, 350), self.rng.uniform(3300, 8000)
        return np.asarray(mel / (1 + (low_hz / centres_hz) ** 6 + (centres_hz / high_hz) ** 40), np.float32)

    def reverberate(self, mel: Floats) -> Floats:
        decay = from_db(-60 / (self.rng.uniform(0.15, 0.9) * FRAMES_PER_S))
        taps, feedback = np.array([0, 0.5, 0.5], np.float32) * (1 - decay), np.array([1, -decay], np.float32)
        # The offset keeps the decay out of denormal numbers, which are slow.
        tail = lfilter(taps, feedback, mel + 1e-20, axis=0) * self.excerpt(self._hiss, len(mel))
        direct_to_reverberant_db = self.rng.uniform(-5, 14)
        return self.mix(mel, self.equalize(tail, 2) * from_db(-direct_to_reverberant_db))

    def steady_noise(self, frames: int) -> Floats:
        """Hiss, hum or rumble, like a fan or a tap."""
        slope = (band_edges_hz()[1:-1] / 1000) ** np.float32(self.rng.uniform(-2, 0.5))
        return self.equalize(self.excerpt(self._hiss, frames) * slope.astype(np.float32), 5)

    def clatter(self, frames: int) -> Floats:
        """Knocks, clinks and chimes over a steady floor."""
        strikes = np.zeros((frames, MEL_BINS), np.float32)
        for frame in self.rng.integers(frames, size=self.rng.integers(1, 2 + frames // 20)):
            strikes[frame] = self._curve(8) * np.exp(self.rng.normal(0, self.rng.uniform(0, 2.5), MEL_BINS))
        feedback = np.array([1, -self.rng.uniform(0.3, 0.93)], np.float32)
        ringing = lfilter(np.ones(1, np.float32), feedback, strikes + 1e-20, axis=0) * self.excerpt(self._hiss, frames)
        return self.add_noise(ringing, self.steady_noise(frames), self.rng.uniform(3, 35))

    def babble(self, speech: Floats, frames: int) -> Floats:
        total = np.zeros((frames, MEL_BINS), np.float32)
        for _ in range(self.rng.integers(5, 11)):
            talker = self.excerpt(speech, frames)
            total = self.mix(total, talker * (from_db(self.rng.uniform(-3, 3)) / peak_loudness(talker)))
        return total

    def add_noise(self, mel: Floats, noise: Floats, snr_db: float) -> Floats:
        return self.mix(mel, noise * (peak_loudness(mel) / peak_loudness(noise) * from_db(-snr_db)))

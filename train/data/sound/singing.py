"""Singing made from speech, because no free corpus of songs is at hand. A vocoder holds each vowel on a drawn note."""

import numpy as np
from scipy.fft import irfft, rfft
from scipy.ndimage import uniform_filter1d
from scipy.signal import istft, stft

from wakeful.models.arrays import Floats
from wakeful.models.frontend.features import SAMPLE_RATE_HZ

_WINDOW_SAMPLES, _HOP_SAMPLES = 512, 128
_ENVELOPE_QUEFRENCY = 30  # cepstral terms that hold the vocal tract's shape and not the pitch
_VOICED_BINS = 48  # below 1.5 kHz
_MAJOR_SCALE = (0, 2, 4, 5, 7, 9, 11, 12, 14)  # in semitones


def _spectrum(samples: Floats) -> Floats:
    return np.asarray(stft(samples, nperseg=_WINDOW_SAMPLES, noverlap=_WINDOW_SAMPLES - _HOP_SAMPLES)[2].T)


def _envelope(magnitudes: Floats) -> Floats:
    cepstrum = irfft(np.log(uniform_filter1d(magnitudes, 5, axis=1).clip(min=1e-7)))
    cepstrum[:, _ENVELOPE_QUEFRENCY : 1 - _ENVELOPE_QUEFRENCY] = 0
    return np.asarray(np.exp(rfft(cepstrum).real))


def _melody(samples: int, rng: np.random.Generator) -> Floats:
    """Pulses on the notes of a major scale, with glides and vibrato."""
    beat_samples = int(rng.uniform(0.2, 0.4) * SAMPLE_RATE_HZ)
    notes = samples // beat_samples + 1
    semitones = np.repeat(rng.choice(_MAJOR_SCALE, notes), beat_samples * rng.integers(1, 4, notes))[:samples]
    vibrato = rng.uniform(0.05, 0.6) * np.sin(2 * np.pi * rng.uniform(4.5, 6.5) * np.arange(samples) / SAMPLE_RATE_HZ)
    pitch_hz = rng.uniform(100, 290) * 2 ** ((uniform_filter1d(semitones.astype(float), 800) + vibrato) / 12)
    half_phase = np.pi * np.cumsum(pitch_hz) / SAMPLE_RATE_HZ + 1e-3
    harmonics = np.floor(SAMPLE_RATE_HZ / 2 / pitch_hz)
    # The sum of all harmonics below half the sample rate, in closed form.
    pulses = np.sin((2 * harmonics + 1) * half_phase) / np.sin(half_phase) - 1
    return np.asarray(pulses / pulses.std(), np.float32)


def sing(speech: Floats, rng: np.random.Generator) -> Floats:
    magnitudes = np.abs(_spectrum(speech))
    energy, low_energy = np.square(magnitudes).sum(axis=1), np.square(magnitudes[:, :_VOICED_BINS]).sum(axis=1)
    is_voiced = (low_energy > 0.6 * energy) & (energy > 0.003 * energy.max())
    is_vowel = is_voiced & (energy > 0.03 * energy.max())
    frames = np.repeat(np.arange(len(energy)), np.where(is_vowel, rng.integers(2, 6), 1))
    samples = (len(frames) - 1) * _HOP_SAMPLES
    breath = _spectrum(rng.standard_normal(samples, np.float32))
    source = np.where(is_voiced[frames, None], _spectrum(_melody(samples, rng)) + 0.05 * breath, breath)
    # Singers, and the compressors that they are recorded through, keep a more even level than talkers.
    evening = (energy / (energy.max() + 1e-12) + 0.01) ** -0.25
    shaped = source * (_envelope(magnitudes) * evening[:, None])[frames]
    return np.asarray(istft(shaped.T, nperseg=_WINDOW_SAMPLES, noverlap=_WINDOW_SAMPLES - _HOP_SAMPLES)[1], np.float32)

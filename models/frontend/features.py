"""Mel power as Whisper defines it: the one front end for training and for running."""

from functools import cache

import numpy as np

from wakeful.models.arrays import Floats

SAMPLE_RATE_HZ = 16_000
MEL_BINS = 80
HOP_SAMPLES = 160
FRAMES_PER_S = SAMPLE_RATE_HZ // HOP_SAMPLES
FFT_SAMPLES = 400
STEP_FRAMES = 8
STEP_SAMPLES = STEP_FRAMES * HOP_SAMPLES
STEP_S = STEP_SAMPLES / SAMPLE_RATE_HZ


@cache
def _hann_window() -> Floats:
    return np.hanning(FFT_SAMPLES + 1)[:-1].astype(np.float32)


@cache
def band_edges_hz() -> Floats:
    """The corners of the triangular filters, on Slaney's scale: linear to 1 kHz, logarithmic above."""
    log_step = np.log(6.4) / 27
    mels = np.linspace(0, 15 + np.log(SAMPLE_RATE_HZ / 2 / 1000) / log_step, MEL_BINS + 2)
    return np.asarray(np.where(mels < 15, mels * 200 / 3, 1000 * np.exp(log_step * (mels - 15))), np.float32)


@cache
def _filters() -> Floats:
    edges = band_edges_hz()
    low, centre, high = edges[:-2], edges[1:-1], edges[2:]
    fft_hz = np.fft.rfftfreq(FFT_SAMPLES, 1 / SAMPLE_RATE_HZ)[:, None]
    triangles = np.minimum((fft_hz - low) / (centre - low), (high - fft_hz) / (high - centre))
    return np.asarray(np.maximum(triangles, 0) * 2 / (high - low), np.float32)


class MelStream:
    """Turns samples into frames of mel power. A frame needs no sample after its own hop."""

    def __init__(self) -> None:
        self._overlap = np.zeros(FFT_SAMPLES - HOP_SAMPLES, np.float32)

    def feed(self, samples: Floats) -> Floats:
        """Return [frames, MEL_BINS] for a whole number of hops."""
        joined = np.concatenate([self._overlap, samples], dtype=np.float32)
        self._overlap = joined[len(samples) :]
        # The constructor makes the overlapping view in a tenth of sliding_window_view's time.
        shape, strides = (len(samples) // HOP_SAMPLES, FFT_SAMPLES), (4 * HOP_SAMPLES, 4)
        frames: Floats = np.ndarray(shape, np.float32, joined, strides=strides)
        power = np.square(np.abs(np.fft.rfft(frames * _hann_window())))
        return np.asarray(power @ _filters(), np.float32)


def mel_power(samples: Floats) -> Floats:
    """The frames of a whole clip, exactly as a stream would give them."""
    stream, block = MelStream(), 1000 * HOP_SAMPLES
    whole = samples[: len(samples) // HOP_SAMPLES * HOP_SAMPLES]
    return np.concatenate([stream.feed(whole[at : at + block]) for at in range(0, len(whole) or 1, block)])

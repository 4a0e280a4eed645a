"""Mel power as Whisper defines it: the one front end for training and for running."""

from functools import cache

import numpy as np

from wakeful.models.arrays import Floats

SAMPLE_RATE_HZ = 16_000
MEL_BINS = 80
HOP_SAMPLES = 160
FRAMES_PER_S = SAMPLE_RATE_HZ // HOP_SAMPLES
FFT_SAMPLES = 400
LEAD_SAMPLES = FFT_SAMPLES - HOP_SAMPLES  # how far a frame reaches back before its own hop
STEP_FRAMES = 8
STEP_SAMPLES = STEP_FRAMES * HOP_SAMPLES
STEP_S = STEP_SAMPLES / SAMPLE_RATE_HZ
_LOUDEST, _LARGEST_INTEGER = 2.0**15, 2.0**31  # float files are sometimes scaled like integers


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


def mel_of_steps(samples: Floats) -> Floats:
    """[steps, STEP_FRAMES, MEL_BINS], for samples that begin with LEAD_SAMPLES of earlier audio.

    A frame needs no sample after its own hop. Each step is a matrix product of its own, so its values do not depend on
    how many steps come together.
    """
    # The constructor makes the overlapping view in a tenth of sliding_window_view's time.
    shape = (len(samples) - LEAD_SAMPLES) // STEP_SAMPLES, STEP_FRAMES, FFT_SAMPLES
    frames: Floats = np.ndarray(shape, np.float32, samples, strides=(4 * STEP_SAMPLES, 4 * HOP_SAMPLES, 4))
    power = np.square(np.abs(np.fft.rfft(frames * _hann_window())))
    return np.asarray(power @ _filters(), np.float32)


def mel_power(samples: Floats) -> Floats:
    """The frames of a whole clip, exactly as a stream would give them."""
    padded, block = np.zeros(LEAD_SAMPLES + len(samples) + STEP_SAMPLES, np.float32), 125 * STEP_SAMPLES
    padded[LEAD_SAMPLES : LEAD_SAMPLES + len(samples)] = samples
    blocks = (mel_of_steps(padded[at : at + LEAD_SAMPLES + block]) for at in range(0, len(samples) or 1, block))
    return np.concatenate([one.reshape(-1, MEL_BINS) for one in blocks])[: len(samples) // HOP_SAMPLES]


def without_garbage(samples: Floats) -> Floats:
    """Silence in place of each value that no recording holds, such as NaN.

    Left in, it would stay in a filter's state. Clipped, it would be a bang that hides the next seconds of speech.
    """
    sizes = np.abs(samples)
    if sizes.max(initial=0) <= _LOUDEST:
        return samples
    return np.where(sizes <= _LARGEST_INTEGER, samples.clip(-_LOUDEST, _LOUDEST), np.float32(0))

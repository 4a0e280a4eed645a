"""Takes a program's samples, as 16-bit integers or floats at any rate, to the pipeline's own format."""

from typing import Any

import numpy as np
import soxr

from wakeful.errors import InputError
from wakeful.models.arrays import Floats
from wakeful.models.frontend.features import SAMPLE_RATE_HZ, without_garbage

LOWEST_RATE_HZ, HIGHEST_RATE_HZ = 4_000, 384_000


class SampleConverter:
    def __init__(self, rate_hz: float) -> None:
        if not (isinstance(rate_hz, int | float | np.integer) and LOWEST_RATE_HZ <= rate_hz <= HIGHEST_RATE_HZ):
            raise InputError(f"The rate must be from {LOWEST_RATE_HZ:,} to {HIGHEST_RATE_HZ:,} samples a second.")
        self._resampler = None if rate_hz == SAMPLE_RATE_HZ else soxr.ResampleStream(rate_hz, SAMPLE_RATE_HZ, 1)
        self._odd_byte = b""

    def convert(self, given: Any) -> Floats:
        if isinstance(given, bytes | bytearray):  # a read from a pipe may end inside a sample
            given = self._odd_byte + given
            given, self._odd_byte = np.frombuffer(given, "<i2", len(given) // 2), given[len(given) // 2 * 2 :]
        samples = np.asarray(given)
        if samples.ndim == 2 and samples.shape[1] == 1:  # as sounddevice gives one channel
            samples = samples[:, 0]
        is_pcm = samples.dtype.kind == "i" and (samples.dtype.itemsize == 2 or isinstance(given, list | tuple))
        if samples.ndim != 1 or not (is_pcm or samples.dtype.kind == "f" or not samples.size):
            raise InputError("feed() takes mono samples as a flat array of int16 or of floats. Convert them first.")
        floats = samples.astype(np.float32) / np.float32(32_768) if is_pcm else samples.astype(np.float32, copy=False)
        floats = without_garbage(floats)
        return np.asarray(self._resampler.resample_chunk(floats)) if self._resampler else floats

    def rest(self) -> Floats:
        """What the resampler still holds at the end of the audio. It can then be fed again."""
        nothing = np.zeros(0, np.float32)
        if not self._resampler:
            return nothing
        rest = np.asarray(self._resampler.resample_chunk(nothing, last=True))
        self._resampler.clear()
        return rest

"""Audio of any rate, width and channel count, in chunks of any size, as the pipeline's samples."""

import math
from dataclasses import dataclass
from typing import Any

import numpy as np
import soxr

from wakeful.errors import InputError
from wakeful.models.arrays import Floats
from wakeful.models.frontend.features import SAMPLE_RATE_HZ, STEP_SAMPLES

_BOUNDS = {"rate": (1_000, 384_000), "width": (1, 4), "channels": (1, 64)}


@dataclass(frozen=True)
class PcmFormat:
    rate: int
    width: int
    channels: int

    @classmethod
    def of(cls, fields: dict[str, Any]) -> "PcmFormat":
        for name, (low, high) in _BOUNDS.items():
            if type(value := fields.get(name)) is not int or not low <= value <= high:
                raise InputError(f"The audio's {name} must be a whole number from {low:,} to {high:,}.")
        return cls(fields["rate"], fields["width"], fields["channels"])

    def mono(self, audio: bytes | bytearray) -> Floats:
        """Samples are little-endian and signed, except those of one byte, as in WAV."""
        padded = np.zeros((len(audio) // self.width, 4), np.uint8)
        padded[:, 4 - self.width :] = np.frombuffer(audio, np.uint8).reshape(-1, self.width)
        if self.width == 1:
            padded[:, 3] ^= 0x80
        frames = padded.view("<i4").reshape(-1, self.channels)
        return np.asarray(frames.mean(axis=1) / 2**31, np.float32)


class PcmStream:
    """Converts a client's audio about one step at a time, whatever the chunks were.

    A frame may be split between two.
    """

    def __init__(self, pcm: PcmFormat) -> None:
        self.format = pcm
        self._frame_bytes = pcm.width * pcm.channels
        self._step_bytes = math.ceil(STEP_SAMPLES * pcm.rate / SAMPLE_RATE_HZ) * self._frame_bytes
        self._resampler = None if pcm.rate == SAMPLE_RATE_HZ else soxr.ResampleStream(pcm.rate, SAMPLE_RATE_HZ, 1)
        self._waiting = bytearray()

    def add(self, audio: bytes) -> None:
        self._waiting += audio

    @property
    def steps(self) -> int:
        return len(self._waiting) // self._step_bytes

    def take(self) -> Floats:
        """A step if there is one. Otherwise all that is left, which ends the stream."""
        is_last = not self.steps
        size = min(self._step_bytes, len(self._waiting) - len(self._waiting) % self._frame_bytes)
        samples = self.format.mono(self._waiting[:size])
        del self._waiting[:size]
        return self._resampler.resample_chunk(samples, last=is_last) if self._resampler else samples

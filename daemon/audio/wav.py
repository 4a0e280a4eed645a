"""Samples as a 16-bit WAV file."""

import io
import wave

import numpy as np

from wakeful.models.arrays import Floats


def as_pcm(samples: Floats) -> bytes:
    return np.asarray(samples.clip(-1, 1) * 32767, "<i2").tobytes()


def as_wav(samples: Floats, rate_hz: int) -> bytes:
    content = io.BytesIO()
    with wave.open(content, "wb") as file:
        file.setparams((1, 2, rate_hz, len(samples), "NONE", ""))
        file.writeframes(as_pcm(samples))
    return content.getvalue()

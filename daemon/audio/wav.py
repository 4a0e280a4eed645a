"""Samples as a 16-bit WAV file."""

import io
import wave

from wakeful.models.arrays import Floats


def as_wav(samples: Floats, rate_hz: int) -> bytes:
    content = io.BytesIO()
    with wave.open(content, "wb") as file:
        file.setparams((1, 2, rate_hz, len(samples), "NONE", ""))
        file.writeframes((samples.clip(-1, 1) * 32767).astype("<i2").tobytes())
    return content.getvalue()

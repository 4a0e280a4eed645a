"""Turns a reply's sounds into the kind of file that a device asks for."""

import io
from collections.abc import Iterable, Iterator
from typing import NamedTuple

import numpy as np
import soxr

from wakeful.daemon.transports.local.loudspeaker import Sound

_CODECS = {"wav": "pcm_s16le", "flac": "flac", "mp3": "libmp3lame"}


class Format(NamedTuple):
    extension: str = "wav"
    rate_hz: int = 22_050
    channels: int = 1

    @property
    def is_known(self) -> bool:
        return self.extension in _CODECS and 8000 <= self.rate_hz <= 48_000 and self.channels in (1, 2)


class _Pipe(io.BytesIO):
    """FFmpeg then writes a header that gives no length."""

    def seekable(self) -> bool:
        return False

    def take(self) -> bytes:
        content = self.getvalue()
        self.seek(0)
        self.truncate()
        return content


def encoded(sounds: Iterable[Sound], form: Format, is_stream: bool) -> Iterator[bytes]:
    """A stream comes in parts as its sounds are made. Any other file comes whole."""
    import av

    file = _Pipe() if is_stream else io.BytesIO()
    with av.open(
        file, "w", form.extension, container_options={"fflags": "+bitexact", "flush_packets": "1"}
    ) as container:
        layout = "stereo" if form.channels == 2 else "mono"
        stream = container.add_stream(_CODECS[form.extension], form.rate_hz, layout=layout)
        assert isinstance(stream, av.AudioStream)
        for sound in sounds:
            samples = soxr.resample(sound.samples, sound.rate_hz, form.rate_hz).clip(-1, 1)
            frame = av.AudioFrame.from_ndarray(np.tile(samples, (form.channels, 1)), "fltp", layout)
            frame.rate = form.rate_hz
            container.mux(stream.encode(frame))
            yield from [file.take()] if isinstance(file, _Pipe) else []
        container.mux(stream.encode(None))
    yield file.getvalue()

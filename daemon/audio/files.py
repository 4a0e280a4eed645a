"""Recordings in any format that FFmpeg reads, streamed as mono 16 kHz blocks."""

import itertools
import shutil
import sys
import tempfile
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path
from typing import IO

import av
import numpy as np
import soxr
from av.container import InputContainer

from wakeful.daemon.audio.downmix import Downmix
from wakeful.daemon.audio.lengths import FileEdges
from wakeful.errors import AudioFileError
from wakeful.models.arrays import Floats
from wakeful.models.frontend.features import SAMPLE_RATE_HZ

STANDARD_INPUT = "-"
# By these, a folder's recordings are told from its other files. A file that is named may have any suffix.
AUDIO_SUFFIXES = (
    ".wav", ".flac", ".mp3", ".ogg", ".oga", ".opus", ".m4a", ".webm", ".aac", ".ac3", ".aif", ".aiff", ".amr", ".au",
    ".caf", ".gsm", ".m4b", ".mka", ".mp2", ".spx", ".w64", ".wma", ".wv", ".3gp", ".avi", ".mkv", ".mov", ".mp4",
)  # fmt: skip
_FORMATS = "WAV, FLAC, MP3 or another format that FFmpeg reads"
# The file is open already. With no protocol allowed, a playlist can open no other file and no URL.
_OPEN_OPTIONS = {"protocol_whitelist": "none"}
_BLOCK_SAMPLES = 32_768
_LOSS_LIMIT_S = 0.25
_JOINABLE_FORMATS = ("mp3", "aac")  # between two joined files lie tags, which fail to decode and hold no sound


@contextmanager
def _seekable(name: str) -> Iterator[IO[bytes]]:
    with open(sys.stdin.fileno() if name == STANDARD_INPUT else name, "rb", closefd=name != STANDARD_INPUT) as file:
        if file.seekable():
            yield file
            return
        with tempfile.TemporaryFile() as spool:  # M4A keeps its index at the end
            shutil.copyfileobj(file, spool)
            spool.seek(0)
            yield spool


class Recording:
    """Iterates over a file's samples in blocks. A file that is cut off gives what it has, then raises."""

    def __init__(self, name: str | Path, rate_hz: int = SAMPLE_RATE_HZ) -> None:
        self.name, self._rate_hz = str(name), rate_hz
        self.duration_s: float | None = None  # known once the first block is read, if the format tells
        self._undecoded_s = 0.0

    def __iter__(self) -> Iterator[Floats]:
        try:
            with _seekable(self.name) as file:
                yield from self._read(file)
        except av.FFmpegError as error:
            if self.duration_s is None:
                raise self._not_audio() from error
            raise self._cut_off() from error
        except OSError as error:
            raise AudioFileError(f"Cannot read {self.name}: {error.strerror}. Check the path.") from error

    def _not_audio(self) -> AudioFileError:
        return AudioFileError(f"{self.name} is not audio, or its start is damaged. Give {_FORMATS}.")

    def _cut_off(self) -> AudioFileError:
        return AudioFileError(f"{self.name} is cut off or damaged part of the way in. Copy or record it again.")

    def _frames(self, container: InputContainer, stream: av.AudioStream, is_rifx: bool) -> Iterator[av.AudioFrame]:
        """Like FFmpeg's own program, it goes on after a packet that cannot be decoded."""
        decoder = _big_endian(stream) if is_rifx else stream.codec_context
        for packet in container.demux(stream):
            try:
                yield from decoder.decode(packet)
            except av.FFmpegError:
                if container.format.name not in _JOINABLE_FORMATS:
                    self._undecoded_s += float((packet.duration or 0) * packet.time_base)

    def _read(self, file: IO[bytes]) -> Iterator[Floats]:
        edges, read_s, self._undecoded_s = FileEdges(file), 0.0, 0.0
        if not edges.size_bytes:
            raise AudioFileError(f"{self.name} is empty. Give a recording in {_FORMATS}.")
        with av.open(file, "r", container_options=_OPEN_OPTIONS, metadata_errors="ignore") as container:
            stream = container.streams.best("audio")  # a video's default track
            if not (isinstance(stream, av.AudioStream) and stream.codec_context):
                raise self._not_audio()
            self.duration_s = (container.duration or 0) / av.time_base
            for block in _to_mono(self._frames(container, stream, edges.head.startswith(b"RIFX")), self._rate_hz):
                read_s += len(block) / self._rate_hz
                yield block
            is_exact = edges.has_exact_duration(container.format.name, len(container.streams))
        if edges.is_cut_off or max(self._undecoded_s, is_exact * (self.duration_s - read_s)) > _LOSS_LIMIT_S:
            raise self._cut_off()
        if not read_s:
            raise AudioFileError(f"{self.name} holds no sound. Record it again.")


def _big_endian(stream: av.AudioStream) -> av.AudioCodecContext:
    """FFmpeg reads the header of a big-endian WAV file rightly, and then its samples as little-endian."""
    found = stream.codec_context
    if not (found.name.startswith("pcm_") and found.name.endswith("le")):
        return found
    decoder = av.CodecContext.create(f"{found.name.removesuffix('le')}be", "r")
    assert isinstance(decoder, av.AudioCodecContext)
    decoder.sample_rate, decoder.layout = found.sample_rate, found.layout
    return decoder


def _to_mono(frames: Iterator[av.AudioFrame], to_rate_hz: int) -> Iterator[Floats]:
    """The rate and the channels may change where two files were joined."""
    for (rate_hz, channels, *_), alike in itertools.groupby(
        frames, lambda frame: (frame.sample_rate, frame.layout.nb_channels, frame.layout.name, frame.format.name)
    ):
        # Packed, not planar: PyAV reads past its planes when there are eight or more.
        to_float = av.AudioResampler(format="flt", frame_size=_BLOCK_SAMPLES)
        resampler, downmix = soxr.ResampleStream(rate_hz, to_rate_hz, 1), Downmix(channels)
        for decoded in itertools.chain(alike, [None]):
            for frame in to_float.resample(decoded):
                block = np.nan_to_num(frame.to_ndarray().reshape(frame.samples, -1), posinf=0, neginf=0)
                yield resampler.resample_chunk(downmix(np.asarray(block, np.float32)))
        yield resampler.resample_chunk(np.zeros(0, np.float32), last=True)


def read_audio(name: str | Path) -> Floats:
    return np.concatenate(list(Recording(name)))

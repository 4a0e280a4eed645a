"""Recordings in any common format, streamed as mono 16 kHz blocks."""

import itertools
import re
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

from wakeful.errors import AudioFileError
from wakeful.models.arrays import Floats
from wakeful.models.features import SAMPLE_RATE_HZ

STANDARD_INPUT = "-"
AUDIO_SUFFIXES = (".wav", ".flac", ".mp3", ".ogg", ".oga", ".opus", ".m4a", ".webm")
_FORMATS = "WAV, FLAC, MP3, Ogg, Opus, M4A or WebM"
# Playlist formats would open other files and URLs.
_OPEN_OPTIONS = {"format_whitelist": "wav,w64,aiff,flac,mp3,ogg,mov,matroska,aac"}
_BLOCK_SAMPLES = 32_768
_LOST_TAIL_LIMIT_S = 0.25
_EDGE_BYTES = 1 << 16  # no Ogg page is longer
_LAST_OGG_PAGE = re.compile(rb"OggS\x00[\x04-\x07]")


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


def _is_cut_off(header: bytes, tail: bytes, size_bytes: int) -> bool:
    """FFmpeg reads a cut WAV or Ogg file without a word, though both formats say where they end."""
    if header.startswith(b"OggS"):
        return not _LAST_OGG_PAGE.search(tail)
    # A recorder that writes WAV to a pipe puts a huge size here.
    return header.startswith(b"RIFF") and size_bytes < int.from_bytes(header[4:8], "little") < 0x7FFF_0000


class Recording:
    """Iterates over a file's samples in blocks. A file that is cut off gives what it has, then raises."""

    def __init__(self, name: str | Path) -> None:
        self.name = str(name)
        self.duration_s: float | None = None  # known once the first block is read, if the format tells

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

    def _read(self, file: IO[bytes]) -> Iterator[Floats]:
        header, size_bytes = file.read(_EDGE_BYTES), file.seek(0, 2)
        file.seek(max(size_bytes - _EDGE_BYTES, 0))
        is_cut_off = _is_cut_off(header, file.read(), size_bytes)
        if not size_bytes:
            raise AudioFileError(f"{self.name} is empty. Give a recording in {_FORMATS}.")
        file.seek(0)
        with av.open(file, "r", container_options=_OPEN_OPTIONS, metadata_errors="ignore") as container:
            if not container.streams.audio:
                raise self._not_audio()
            stream = container.streams.audio[0]
            self.duration_s = (container.duration or 0) / av.time_base
            read_s = 0.0
            for block in _to_pipeline_format(container.decode(stream)):
                read_s += len(block) / SAMPLE_RATE_HZ
                yield block
            # Elsewhere the duration is a guess from the bit rate, or that of a video beside the sound.
            kind = container.format.name
            exact = (
                kind == "flac"
                or (kind == "mp3" and (b"Xing" in header or b"Info\0" in header))
                or (kind.startswith(("mov", "matroska")) and len(container.streams) == 1)
            )
        if is_cut_off or (exact and read_s < self.duration_s - _LOST_TAIL_LIMIT_S):
            raise self._cut_off()
        if not read_s:
            raise AudioFileError(f"{self.name} holds no sound. Record it again.")


def _to_pipeline_format(frames: Iterator[av.AudioFrame]) -> Iterator[Floats]:
    # Packed, not planar: PyAV reads past its planes when there are eight or more.
    to_float = av.AudioResampler(format="flt", frame_size=_BLOCK_SAMPLES)
    resampler = None
    for decoded in itertools.chain(frames, [None]):
        for frame in to_float.resample(decoded):
            resampler = resampler or soxr.ResampleStream(frame.sample_rate, SAMPLE_RATE_HZ, 1)
            channels = frame.to_ndarray().reshape(frame.samples, -1)
            yield resampler.resample_chunk(np.nan_to_num(channels.mean(axis=1), posinf=0, neginf=0))
    if resampler:
        yield resampler.resample_chunk(np.zeros(0, np.float32), last=True)


def read_audio(name: str | Path) -> Floats:
    return np.concatenate(list(Recording(name)))

"""Recordings in any format that FFmpeg reads, streamed as mono 16 kHz blocks."""

import itertools
import sys
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from pathlib import Path
from typing import IO, cast

import av
import numpy as np
import soxr
from av.container import InputContainer

from wakeful.daemon.audio.downmix import Downmix
from wakeful.daemon.audio.lengths import FileEdges
from wakeful.daemon.audio.pipes import Pipe
from wakeful.daemon.audio.samples import SampleConverter
from wakeful.errors import AudioFileError
from wakeful.models.arrays import Floats
from wakeful.models.frontend.features import SAMPLE_RATE_HZ, without_garbage

STANDARD_INPUT = "-"
# By these, a folder's recordings are told from its other files. A file that is named may have any suffix.
AUDIO_SUFFIXES = (
    ".wav", ".flac", ".mp3", ".ogg", ".oga", ".opus", ".m4a", ".webm", ".aac", ".ac3", ".aif", ".aiff", ".amr", ".au",
    ".caf", ".gsm", ".m4b", ".mka", ".mp2", ".spx", ".w64", ".wma", ".wv", ".3gp", ".avi", ".mkv", ".mov", ".mp4",
)  # fmt: skip
_FORMATS = "WAV, FLAC, MP3 or another format that FFmpeg reads"
# The file is open already. With no protocol allowed, a playlist can open no other file and no URL.
_OPEN_OPTIONS = {"protocol_whitelist": "none"}
_NO_READING_AHEAD = {"probesize": "4096", "analyzeduration": "1", "max_probe_packets": "1"}
_BLOCK_SAMPLES = 32_768
_LOSS_LIMIT_S = 0.25
_JOINABLE_FORMATS = ("mp3", "aac")  # between two joined files lie tags, which fail to decode and hold no sound


class Recording:
    """Iterates over a file's samples in blocks. A file that is cut off gives what it has, then raises."""

    def __init__(
        self,
        name: str | Path,
        rate_hz: int = SAMPLE_RATE_HZ,
        raw_rate_hz: int | None = None,
        on_wait: Callable[[], object] = lambda: None,
    ) -> None:
        """With `raw_rate_hz`, the input is mono 16-bit PCM with no header, and gives 16 kHz.

        `on_wait` is as for a Pipe.
        """
        self.name, self._rate_hz, self._raw_rate_hz, self._on_wait = str(name), rate_hz, raw_rate_hz, on_wait
        self.duration_s: float | None = None  # known once the first block is read, if the format tells
        self._undecoded_s = 0.0

    @contextmanager
    def _opened(self) -> Iterator[IO[bytes] | Pipe]:
        is_input = self.name == STANDARD_INPUT
        with open(sys.stdin.fileno() if is_input else self.name, "rb", closefd=not is_input) as file:
            if file.seekable():
                yield file
            elif (pipe := Pipe(file, self._on_wait)).must_seek and not self._raw_rate_hz:
                with pipe.spooled(self.name) as spool:
                    yield spool
            else:
                yield pipe

    def __iter__(self) -> Iterator[Floats]:
        try:
            with self._opened() as file:
                yield from self._read_raw(file, self._raw_rate_hz) if self._raw_rate_hz else self._read(file)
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
        """The decoded frames. Like FFmpeg's own program, it goes on after a packet that cannot be decoded."""
        decoder = _big_endian(stream) if is_rifx else stream.codec_context
        for packet in container.demux(stream):
            try:
                yield from decoder.decode(packet)
            except av.FFmpegError:
                if container.format.name not in _JOINABLE_FORMATS:
                    self._undecoded_s += float((packet.duration or 0) * packet.time_base)

    def _read_raw(self, file: IO[bytes] | Pipe, rate_hz: int) -> Iterator[Floats]:
        converter, block = SampleConverter(rate_hz), file.read(2 * _BLOCK_SAMPLES)
        if not block:
            raise AudioFileError(f"{self.name} is empty. Check the program that writes it.")
        while block:
            yield converter.convert(block)
            block = file.read(2 * _BLOCK_SAMPLES)
        yield converter.rest()

    def _read(self, file: IO[bytes] | Pipe) -> Iterator[Floats]:
        pipe = file if isinstance(file, Pipe) else None
        edges, read_s, self._undecoded_s = file.edges if isinstance(file, Pipe) else FileEdges.of(file), 0.0, 0.0
        options = _OPEN_OPTIONS | (_NO_READING_AHEAD if pipe and pipe.has_one_stream else {})
        if not edges.size_bytes:
            raise AudioFileError(f"{self.name} is empty. Give a recording in {_FORMATS}.")
        with av.open(cast(IO[bytes], file), "r", container_options=options, metadata_errors="ignore") as container:
            stream = container.streams.best("audio")  # a video's default track
            if not (isinstance(stream, av.AudioStream) and stream.codec_context):
                raise self._not_audio()
            self.duration_s = (container.duration or 0) / av.time_base
            frames = self._frames(container, stream, edges.head.startswith(b"RIFX"))
            for block in to_mono(frames, self._rate_hz, None if pipe else _BLOCK_SAMPLES):
                read_s += len(block) / self._rate_hz
                yield block
            edges = pipe.edges if pipe else edges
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


def to_mono(frames: Iterator[av.AudioFrame], to_rate_hz: int, block_samples: int | None) -> Iterator[Floats]:
    """The rate and the channels may change where two files were joined."""
    for (rate_hz, channels, *_), alike in itertools.groupby(
        frames, lambda frame: (frame.sample_rate, frame.layout.nb_channels, frame.layout.name, frame.format.name)
    ):
        # Packed, not planar: PyAV reads past its planes when there are eight or more.
        to_float = av.AudioResampler(format="flt", frame_size=block_samples)
        resampler, downmix = soxr.ResampleStream(rate_hz, to_rate_hz, 1), Downmix(channels)
        for decoded in itertools.chain(alike, [None]):
            for frame in to_float.resample(decoded):
                block = np.asarray(frame.to_ndarray().reshape(frame.samples, -1), np.float32)
                yield resampler.resample_chunk(downmix(without_garbage(block)))
        yield resampler.resample_chunk(np.zeros(0, np.float32), last=True)


def read_audio(name: str | Path) -> Floats:
    return np.concatenate(list(Recording(name)))

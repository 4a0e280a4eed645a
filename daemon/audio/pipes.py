"""Audio that comes through a pipe. It is decoded as it arrives, unless its format must be read out of order."""

import os
import select
import tempfile
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from typing import IO

from wakeful.daemon.audio.lengths import EDGE_BYTES, FileEdges
from wakeful.errors import AudioFileError

MOST_SPOOLED_BYTES = 2_000_000_000
_MAGIC_BYTES = 12
_WAIT_S = 0.3
_BOXES = (b"ftyp", b"moov", b"mdat", b"free", b"wide", b"skip")  # MP4 and its kin may keep their index at the end
_SEEKING_MAGIC = (b"caff", b"FORM", b"RIFX", b"wvpk", b"MAC ", b"TTA1")
_ONE_STREAM_MAGIC = (b"RIFF", b"RF64", b"fLaC", b"OggS", b"ID3", b"\xff", b".snd")


class Pipe:
    """What FFmpeg reads from. `on_wait` is called whenever the writer keeps it waiting."""

    def __init__(self, file: IO[bytes], on_wait: Callable[[], object]) -> None:
        self._descriptor, self._on_wait = file.fileno(), on_wait
        self._head = self._tail = self._unread = b""
        self._size_bytes = 0
        while len(self._unread) < _MAGIC_BYTES and (more := self._receive(_MAGIC_BYTES)):
            self._unread += more

    @property
    def edges(self) -> FileEdges:
        return FileEdges(self._head, self._tail, self._size_bytes)

    @property
    def must_seek(self) -> bool:
        return self._head[4:8] in _BOXES or self._head.startswith(_SEEKING_MAGIC)

    @property
    def has_one_stream(self) -> bool:
        """FFmpeg then need not read seconds ahead to find the others."""
        return self._head.startswith(_ONE_STREAM_MAGIC) and self._head[8:12] != b"AVI "

    def _receive(self, most_bytes: int) -> bytes:
        if not select.select([self._descriptor], [], [], _WAIT_S)[0]:
            self._on_wait()
            select.select([self._descriptor], [], [])
        received = os.read(self._descriptor, most_bytes)
        self._head += received[: EDGE_BYTES - len(self._head)]
        self._tail, self._size_bytes = (self._tail + received)[-EDGE_BYTES:], self._size_bytes + len(received)
        return received

    def read(self, most_bytes: int) -> bytes:
        """Returns as many bytes as have arrived, up to `most_bytes`."""
        given, self._unread = self._unread[:most_bytes], self._unread[most_bytes:]
        return given or self._receive(most_bytes)

    @contextmanager
    def spooled(self, name: str) -> Iterator[IO[bytes]]:
        with tempfile.TemporaryFile() as spool:
            while block := self.read(EDGE_BYTES):
                if self._size_bytes > MOST_SPOOLED_BYTES:
                    limit = f"{MOST_SPOOLED_BYTES / 1e9:g} GB"
                    raise AudioFileError(
                        f"{name} is a pipe of over {limit} in a format that cannot be streamed. Give a file."
                    )
                spool.write(block)
            spool.seek(0)
            yield spool

"""What a file's own bytes say of its length. FFmpeg reads most files that are cut off without a word."""

import re
from dataclasses import dataclass
from typing import IO, Literal

EDGE_BYTES = 1 << 16  # no Ogg page is longer
_LAST_OGG_PAGE = re.compile(rb"OggS\x00[\x04-\x07]")
_RIFF_ORDERS: dict[bytes, Literal["little", "big"]] = {b"RIFF": "little", b"RIFX": "big"}
_XING_HEADER = re.compile(rb"(?:Xing|Info)\0\0\0[\x03\x07\x0b\x0f].{4}(.{4})", re.DOTALL)  # with frames and bytes


@dataclass(frozen=True)
class FileEdges:
    head: bytes
    tail: bytes
    size_bytes: int

    @classmethod
    def of(cls, file: IO[bytes]) -> "FileEdges":
        head, size_bytes = file.read(EDGE_BYTES), file.seek(0, 2)
        file.seek(max(size_bytes - EDGE_BYTES, 0))
        tail = file.read()
        file.seek(0)
        return cls(head, tail, size_bytes)

    @property
    def is_cut_off(self) -> bool:
        """Whether the file ends before it should. Only WAV, AVI and Ogg say where they end."""
        if self.head.startswith(b"OggS"):
            return not _LAST_OGG_PAGE.search(self.tail)
        if order := _RIFF_ORDERS.get(self.head[:4]):
            # A recorder that writes WAV to a pipe puts a huge size here.
            return self.size_bytes < int.from_bytes(self.head[4:8], order) < 0x7FFF_0000
        return False

    def has_exact_duration(self, format_name: str, streams: int) -> bool:
        """Elsewhere the duration is a guess from the bit rate, or that of a video beside the sound."""
        if format_name == "mp3":
            # In joined files the header speaks for the first alone, and FFmpeg disregards it.
            xing = _XING_HEADER.search(self.head)
            return xing is not None and self.size_bytes - xing.start() <= int.from_bytes(xing[1]) * 17 / 16
        return format_name == "flac" or (format_name.startswith(("mov", "matroska")) and streams == 1)

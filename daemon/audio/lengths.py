"""What a file's own bytes say of its length. FFmpeg reads most files that are cut off without a word."""

import re
from typing import IO, Literal

_EDGE_BYTES = 1 << 16  # no Ogg page is longer
_LAST_OGG_PAGE = re.compile(rb"OggS\x00[\x04-\x07]")
_RIFF_ORDERS: dict[bytes, Literal["little", "big"]] = {b"RIFF": "little", b"RIFX": "big"}
_XING_HEADER = re.compile(rb"(?:Xing|Info)\0\0\0[\x03\x07\x0b\x0f].{4}(.{4})", re.DOTALL)  # with frames and bytes


class FileEdges:
    def __init__(self, file: IO[bytes]) -> None:
        self.head, self.size_bytes = file.read(_EDGE_BYTES), file.seek(0, 2)
        file.seek(max(self.size_bytes - _EDGE_BYTES, 0))
        self._tail = file.read()
        file.seek(0)

    @property
    def is_cut_off(self) -> bool:
        """WAV, AVI and Ogg say where they end."""
        if self.head.startswith(b"OggS"):
            return not _LAST_OGG_PAGE.search(self._tail)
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

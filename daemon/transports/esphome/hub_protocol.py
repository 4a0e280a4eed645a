"""What a Wakeful hub and a Wakeful satellite agree on, within ESPHome's own messages.

The satellite sends the audio before the wake phrase's end too, and keeps sending until the hub ends the run. Every
reply comes as an announcement. Its address gives one WAV file after another, each as soon as it has been made.
"""

import struct
from collections.abc import Iterator
from typing import IO

import numpy as np

from wakeful.models.arrays import Floats

HUB_NAME = "Wakeful hub 1"  # the client's name for itself, with the version of this agreement
SATELLITE_PROJECT = "Wakeful.Voice satellite"
STOP_WORD_ID = "stop-word"  # of a run with no audio, whose phrase is a bare "stop" or "snooze"
AWAY_NOTICE = "away-notice"  # the text of an announcement that is kept, and played while the hub is away
_HEADER = struct.Struct("<24xI12xI")  # a plain WAV header's rate, and the size of its samples
_MOST_PIECE_BYTES = 8 << 20
_RATES_HZ = range(8000, 96_001)


def from_pcm(pcm: bytes) -> Floats:
    return np.asarray(np.frombuffer(pcm, "<i2", len(pcm) // 2) / 32768, np.float32)


def read_pieces(stream: IO[bytes]) -> Iterator[tuple[Floats, int]]:
    """Each file's samples and rate in Hz. It raises OSError for anything else."""
    while header := stream.read(_HEADER.size):
        rate_hz, size = _HEADER.unpack(header) if len(header) == _HEADER.size else (0, 0)
        if rate_hz not in _RATES_HZ or size > _MOST_PIECE_BYTES:
            raise OSError(0, "it is not the audio of a Wakeful hub")
        yield from_pcm(stream.read(size)), rate_hz

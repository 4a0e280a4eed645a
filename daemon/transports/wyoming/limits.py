"""What one client may take."""

from dataclasses import dataclass

MAX_HEADER_BYTES = 1 << 16
MAX_PAYLOAD_BYTES = 8 << 20  # a message's audio: 40 s at 48 kHz in stereo
MAX_DATA_BYTES = 1 << 17  # a message's fields


@dataclass(frozen=True)
class Limits:
    connections: int = 64
    audio_s: float = 120  # of one request for a transcript; a wake stream may run for ever
    idle_s: float = 60  # for a whole message to come, or to be taken

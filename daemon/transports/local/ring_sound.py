"""The sound of a ring: the user's own file, or else the built-in tones."""

from collections.abc import Callable, Iterator
from pathlib import Path

import numpy as np

from wakeful.daemon.transports.local import tones
from wakeful.errors import AudioFileError
from wakeful.models.arrays import Floats

_GAP_S = 0.6  # between two rounds of a file, so that "stop" can be heard


def ring_rounds(sound: Path | None, on_trouble: Callable[[str], object]) -> Iterator[Floats]:
    """Without end, at `TONE_RATE_HZ`. A file that has gone or is damaged must not leave an alarm silent."""
    if sound:
        from wakeful.daemon.audio.files import Recording

        try:
            while True:
                yield from filter(len, Recording(sound, tones.TONE_RATE_HZ))
                yield np.zeros(int(_GAP_S * tones.TONE_RATE_HZ), np.float32)
        except AudioFileError as error:
            on_trouble(f"{error} Until then the built-in ring is used.")
    while True:
        yield tones.ring()

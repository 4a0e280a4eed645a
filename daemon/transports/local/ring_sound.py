"""The sound of a ring: the user's own file, a skill's sound, or else the built-in tones."""

from collections.abc import Callable, Iterator

import numpy as np

from wakeful.daemon.moves import RingSound
from wakeful.daemon.transports.local import tones
from wakeful.errors import AudioFileError
from wakeful.models.arrays import Floats

_GAP_S = 0.6  # between two rounds of a file, so that "stop" can be heard


def ring_rounds(sound: RingSound | None, on_trouble: Callable[[str], object]) -> Iterator[Floats]:
    """The ring's sound without end, at `TONE_RATE_HZ`.

    A file or a station that fails must not leave an alarm silent.
    """
    if sound:
        from wakeful.daemon.audio.files import Recording

        try:
            while True:
                blocks = sound(tones.TONE_RATE_HZ) if callable(sound) else Recording(sound, tones.TONE_RATE_HZ)
                yield from filter(len, blocks)
                yield np.zeros(int(_GAP_S * tones.TONE_RATE_HZ), np.float32)
        except AudioFileError as error:
            on_trouble(f"{error} Until then the built-in ring is used.")
    while True:
        yield tones.ring()

"""Test conditions: a recording as it is heard across a room, with a television or a song playing elsewhere in it."""

from collections.abc import Sequence
from dataclasses import dataclass
from functools import cache

import numpy as np

from wakeful.models.arrays import Floats
from wakeful.models.frontend.features import SAMPLE_RATE_HZ
from wakeful.train.data.sound.mixing import levelled
from wakeful.train.data.sound.rooms import Room, heard_through, simulate_room

BACKGROUND_BELOW_DB = 10.0
_HISS_BELOW_DB = 40.0
_PEAK = 0.3
_ROOMS = 12
_TAIL_SAMPLES = SAMPLE_RATE_HZ // 2  # room for the last word to die away


def in_room(
    speech: Floats,
    room: Room | None,
    background: Floats | None,
    rng: np.random.Generator,
    background_below_db: float = BACKGROUND_BELOW_DB,
) -> Floats:
    """Mixes speech and a background as a microphone hears them.

    Without a room, the talker is at the microphone. Levels compare the loudest 2,048 samples at the microphone.
    """
    heard = levelled(heard_through(room.talker, speech) if room else speech)
    heard = heard + levelled(rng.standard_normal(len(speech), np.float32)) * 10 ** (-_HISS_BELOW_DB / 20)
    if background is not None:
        # It starts a second early, so that its reverberation has built up.
        start = rng.integers(len(background))
        excerpt = background.take(np.arange(start, start + SAMPLE_RATE_HZ + len(speech)), mode="wrap")
        played = (heard_through(room.background, excerpt) if room else excerpt)[SAMPLE_RATE_HZ:]
        heard = heard + levelled(played) * 10 ** (-background_below_db / 20)
    return np.asarray(heard * (_PEAK / np.abs(heard).max()), np.float32)


@cache
def _room(number: int) -> Room:
    return simulate_room(np.random.default_rng(number))


@dataclass(frozen=True)
class LivingRooms:
    """A dozen simulated rooms, the same in every run, and what plays in them."""

    backgrounds: Sequence[Floats] = ()
    background_below_db: float = BACKGROUND_BELOW_DB

    def hear(self, samples: Floats, number: int) -> Floats:
        """A recording from two to four metres away. Its number chooses the room and the background."""
        background = self.backgrounds[number % len(self.backgrounds)] if self.backgrounds else None
        padded, rng = np.pad(samples, (0, _TAIL_SAMPLES)), np.random.default_rng(number)
        return in_room(padded, _room(number % _ROOMS), background, rng, self.background_below_db)

"""Knows when a room holds nothing but its steady noise, so that the GRU can rest."""

import math

import numpy as np

from wakeful.models.arrays import Floats

_STIR_DB = 1.5  # above the floor; speech that is 4 dB below the noise raises the level this much
_FALL_DB = 4
_PEAK_FALL_DB_A_STEP = 0.89  # as in the GRU, which must have forgotten a slammed door before it rests
_FLOOR_RATE = 0.05
_STILL_AFTER_STEPS = 38  # longer than any pause that a request may hold


class Stillness:
    def __init__(self) -> None:
        self._floor_db = self._peak_db = -math.inf
        self._still_steps = 0

    def step(self, samples: Floats) -> bool:
        """Whether the level has been steady for three seconds, these samples included."""
        rises = samples[1:] - samples[:-1]  # rumble would drown a soft voice, and its level wanders
        level_db = 10 * math.log10(float(np.dot(rises, rises)) + 1e-12)
        self._peak_db = max(self._peak_db - _PEAK_FALL_DB_A_STEP, level_db)
        if level_db > self._floor_db - _FALL_DB and self._peak_db < self._floor_db + _STIR_DB:
            self._floor_db += _FLOOR_RATE * (level_db - self._floor_db)
            self._still_steps += 1
        else:
            self._floor_db, self._still_steps = level_db, 0
        return self._still_steps > _STILL_AFTER_STEPS

"""Knows when a room holds nothing but its steady noise, so that the GRU can rest."""

import math

import numpy as np

from wakeful.models.arrays import Floats
from wakeful.models.frontend.features import STEP_S

# A voice may stand out in one band alone. Each may vary by four times what chance moves a noise of its width.
_BAND_STARTS = [round(start_hz * STEP_S) for start_hz in (200, 600, 1400, 3400)]
_ACTIVITY_DB = (3.0, 2.2, 1.5, 1.2)
_FALL_DB = 5
_PEAK_FALL_DB_A_STEP = 0.89  # as in the GRU, which must have forgotten a slammed door before it rests
_FLOOR_RATE = 0.05
_MEASURED_EVERY_STEPS = 8
_STILL_AFTER_STEPS = 38  # longer than any pause that a request may hold


def band_powers(steps: Floats) -> list[list[float]]:
    """For each row of one step's samples. Several cost little more than one."""
    spectra = np.fft.rfft(steps[:, 1:] - steps[:, :-1], steps.shape[1])  # of differences, or rumble would leak in
    powers: list[list[float]] = np.add.reduceat(np.square(np.abs(spectra)), _BAND_STARTS, axis=1).tolist()
    return powers


class _Band:
    def __init__(self, activity_db: float) -> None:
        self._activity_db = activity_db
        self._floor_db = self._peak_db = -math.inf

    def is_steady(self, power: float) -> bool:
        level_db = 10 * math.log10(power + 1e-12)
        self._peak_db = max(self._peak_db - _PEAK_FALL_DB_A_STEP, level_db)
        is_steady = level_db > self._floor_db - _FALL_DB and self._peak_db < self._floor_db + self._activity_db
        self._floor_db = self._floor_db + _FLOOR_RATE * (level_db - self._floor_db) if is_steady else level_db
        return is_steady


class EnergyGate:
    def __init__(self) -> None:
        self._bands = [*map(_Band, _ACTIVITY_DB)]
        self._still_steps = self._speech_steps = 0

    @property
    def steps_before_still(self) -> int:
        """How many steps will not yet count as still, whatever they hold."""
        return _STILL_AFTER_STEPS - self._still_steps

    def step(self, samples: Floats, is_in_speech: bool = False, powers: list[float] | None = None) -> bool:
        """Whether every band has been steady for three seconds, these samples included.

        In speech it cannot be, so only a few steps are measured, for their peaks. `powers` are their `band_powers`, if
        those are known.
        """
        self._speech_steps = self._speech_steps + 1 if is_in_speech else 0
        if self._speech_steps % _MEASURED_EVERY_STEPS:
            self._still_steps = 0
            return False
        steady = [*map(_Band.is_steady, self._bands, powers or band_powers(samples[None])[0])]
        self._still_steps = self._still_steps + 1 if all(steady) else 0
        return self._still_steps > _STILL_AFTER_STEPS

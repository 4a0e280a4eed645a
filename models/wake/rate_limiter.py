"""Bounds the verifier's work. In long talk only the likeliest candidates reach it, however many phrases there are."""

import math
from collections.abc import Sequence
from dataclasses import dataclass

import numpy as np

from wakeful.models.arrays import Floats
from wakeful.models.frontend.features import STEP_S
from wakeful.models.phonemes import BLANK, Phonemes
from wakeful.models.wake.chance import gru_level
from wakeful.models.wake.fit import best_span
from wakeful.models.wake.search import PHONEME_FLOOR

REJECTIONS_AN_HOUR = 140
_LOWEST_BAR, _HIGHEST_BAR = -5.0, 7.0  # from all candidates, to those that any clear call beats
_BAR_STEP = 0.5
_IDLE_REJECTIONS = 6
_PAUSE_ROWS = 6
_BEFORE_WEIGHT, _AFTER_WEIGHT = 3.0, 1.5


def priority(log_odds: float, recent_phonemes: Floats, pronunciations: Sequence[Phonemes]) -> float:
    """The GRU's odds, less what it heard just before and after. Most chance fits lie inside other words."""
    log_probs = np.log(recent_phonemes + PHONEME_FLOOR)
    _, span = best_span(log_probs, pronunciations, _PAUSE_ROWS, gru_level)
    sounding, first = -log_probs[:, BLANK].clip(max=0), max(span.first_state - 1, 0)
    before, after = sounding[:first][-_PAUSE_ROWS:].sum(), sounding[span.last_state + 1 :].sum()
    return float(log_odds - _BEFORE_WEIGHT * np.log1p(before) - _AFTER_WEIGHT * np.log1p(after))


@dataclass
class RateLimiter:
    """A bar for priorities. Each rejected candidate raises it and time lowers it, so it settles at the allowed rate."""

    bar: float = _LOWEST_BAR

    @property
    def is_idle(self) -> bool:
        """Whether few candidates were rejected of late, so that there is time to verify each one fully."""
        return self.bar < _LOWEST_BAR + _IDLE_REJECTIONS * _BAR_STEP

    @property
    def least_odds(self) -> float:
        """That a candidate needs. No priority is above its log odds, so one with less could not pass the bar."""
        return math.exp(max(self.bar, 0))

    def pass_step(self) -> None:
        self.bar = max(self.bar - _BAR_STEP * REJECTIONS_AN_HOUR * STEP_S / 3600, _LOWEST_BAR)

    def count_rejection(self) -> None:
        self.bar = min(self.bar + _BAR_STEP, _HIGHEST_BAR)

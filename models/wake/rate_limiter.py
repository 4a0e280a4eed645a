"""Bounds the work on candidates. In long talk only the likeliest get any, however many phrases there are."""

import math
from dataclasses import dataclass

from wakeful.models.frontend.features import STEP_S

RANKINGS_AN_HOUR, REJECTIONS_AN_HOUR = 2000, 30
# Each bar runs from nearly all candidates, to those that any clear call beats.
_HIGHEST_ODDS_BAR, _ODDS_BAR_STEP = 7.0, 0.05
_LOWEST_BAR, _HIGHEST_BAR, _BAR_STEP = -5.0, 2.0, 0.5
_IDLE_REJECTIONS = 3
_STEP_HOURS = STEP_S / 3600


@dataclass
class RateLimiter:
    """Keeps two bars that a candidate must pass.

    Work raises each and time lowers it, so that it settles where the work has the allowed rate.
    """

    bar: float = _LOWEST_BAR  # for the ranker's priority, before the verifier
    odds_bar: float = 0.0  # for the GRU's log odds, before the ranker

    @property
    def is_idle(self) -> bool:
        """Whether few candidates were rejected of late, so that there is time to verify each one fully."""
        return self.bar < _LOWEST_BAR + _IDLE_REJECTIONS * _BAR_STEP

    @property
    def least_odds(self) -> float:
        return math.exp(self.odds_bar)

    def allows_thoroughness(self, priority: float) -> bool:
        """Few chance fits sound as much like a call as the highest bar asks."""
        return self.is_idle or priority >= _HIGHEST_BAR

    def pass_step(self) -> None:
        self.bar = max(self.bar - _BAR_STEP * REJECTIONS_AN_HOUR * _STEP_HOURS, _LOWEST_BAR)
        self.odds_bar = max(self.odds_bar - _ODDS_BAR_STEP * RANKINGS_AN_HOUR * _STEP_HOURS, 0.0)

    def count_ranking(self) -> None:
        self.odds_bar = min(self.odds_bar + _ODDS_BAR_STEP, _HIGHEST_ODDS_BAR)

    def count_rejection(self) -> None:
        self.bar = min(self.bar + _BAR_STEP, _HIGHEST_BAR)

"""Says how much a candidate sounds like a call, at a hundredth of the verifier's cost or less.

A chance fit mostly lies inside other words, is said quickly, and is no louder than the talk before it. A small network
weighs such signs. `train/recipes/ranker.py` trains it.
"""

from functools import cache
from pathlib import Path

import numpy as np

from wakeful.models import weights
from wakeful.models.arrays import Floats, Ints
from wakeful.models.frontend.frames import MEL_FRAMES_PER_SCORE, Frame
from wakeful.models.phonemes import BLANK, WORD_END, Phonemes
from wakeful.models.store.session import open_session
from wakeful.models.wake.chance import gru_level
from wakeful.models.wake.search import PHONEME_FLOOR

# A row is the GRU's scores for 40 ms. A candidate is ranked two rows after the step in which it peaked.
ROWS_BEFORE, _LATEST_ROWS = 20, 6
_PEAK_ROWS = slice(-4, -2)
_LAG_ROWS = 3  # from a sound to its score
_BANDS, _TRACKS = 8, 5
FEATURES = 8 + _TRACKS * (1 + ROWS_BEFORE + _LATEST_ROWS)
_LEVEL_RANGE = (-10, 3)  # in log power, against the phrase's peak
_NEVER = -1e4


def phoneme_rows(probabilities: Floats, phonemes: Ints) -> Ints:
    """The row at which each phoneme shows, on the likeliest path that ends at the candidate's peak."""
    own = probabilities.T[phonemes] + PHONEME_FLOOR
    waits = np.log(np.minimum(own[1:] + own[:-1] + probabilities[:, BLANK], 1)).cumsum(axis=1)
    tracks = np.log(own)
    for earlier, track, wait in zip(tracks, tracks[1:], waits, strict=False):
        earlier -= wait  # now, what it scores to leave the earlier phoneme at each row
        track[1:] += (np.maximum.accumulate(earlier) + wait)[:-1]
        track[0] = _NEVER
    rows = [len(probabilities) + _PEAK_ROWS.start + int(tracks[-1, _PEAK_ROWS].argmax())]
    for track in tracks[-2::-1]:
        rows.append(int(track[: max(rows[-1], 1)].argmax()))
    return np.array(rows[::-1])


def _tracks(recent: Frame, phrase: slice) -> Floats:
    """[rows, tracks]: two measures of how surely a phoneme shows, speech, the level, and the bands' mean level."""
    blank, tracks = recent.phonemes[:, BLANK].clip(PHONEME_FLOOR, 1), np.empty((_TRACKS, len(recent.scores)), "f")
    tracks[:3] = np.log1p(-np.log(blank)), np.log(1.001 - blank), recent.speech
    bands = np.einsum("rfbk->br", recent.mel.reshape(len(blank), MEL_FRAMES_PER_SCORE, _BANDS, -1)) + 1e-10
    levels = np.log(np.vstack([bands.sum(axis=0), bands]))
    levels = (levels - levels[:, phrase].max(axis=1, keepdims=True)).clip(*_LEVEL_RANGE)
    tracks[3:] = levels[0], levels[1:].sum(axis=0) / _BANDS
    return tracks.T


def candidate_features(log_odds: float, pronunciation: Phonemes, recent: Frame) -> Floats:
    """How the phrase fits, and then the tracks: their mean within it, their rows before it, and their latest rows."""
    phonemes = np.array([one for one in pronunciation if one != WORD_END])
    rows = phoneme_rows(recent.phonemes, phonemes)
    first, last, count, end = int(rows[0]), int(rows[-1]), len(rows), len(recent.scores)
    tracks = _tracks(recent, slice(max(first - _LAG_ROWS, 0), last + 1))
    heard = np.log(recent.phonemes[rows, phonemes] + PHONEME_FLOOR)
    total, length = float(heard.sum()), last - first + 1
    fit = [log_odds, gru_level(pronunciation), total, total / count, heard.min(), end - last]
    around = tracks.take([*range(first - ROWS_BEFORE, first), *range(end - _LATEST_ROWS, end)], 0, mode="clip")
    within = tracks[first : last + 1].sum(axis=0) / length
    return np.concatenate([fit, np.log([count, length / count]), within, around.ravel()], dtype=np.float32)


class Ranker:
    def __init__(self, graph: Path | bytes = weights.RANKER) -> None:
        self._session = open_session(graph, threads=1)

    def priority(self, log_odds: float, pronunciation: Phonemes, recent: Frame) -> float:
        """A candidate's rank, in log odds. Each unit higher is reached by about half as many chance fits."""
        features = candidate_features(log_odds, pronunciation, recent)
        return float(self._session.run(["priority"], {"features": features[None]})[0].item())


@cache
def shipped_ranker() -> Ranker:
    return Ranker()

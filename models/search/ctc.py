"""Reading CTC scores: the likeliest sounds, and the best path for sounds that are given."""

from collections.abc import Sequence
from dataclasses import dataclass

import numpy as np

from wakeful.models.arrays import Floats, Ints
from wakeful.models.phonemes import BLANK

IMPOSSIBLE = -1e9


@dataclass(frozen=True)
class Alignment:
    phonemes: Ints
    frames: Ints  # where each sound first shows
    path: Ints  # the symbol at every frame
    log_probability: float


def greedy(log_probs: Floats) -> Alignment:
    best = log_probs.argmax(axis=1)
    frames = np.flatnonzero((best != BLANK) & (best != np.r_[BLANK, best[:-1]]))
    return Alignment(best[frames], frames, best, float(log_probs.max(axis=1).sum()))


def force_align(log_probs: Floats, phonemes: Sequence[int]) -> Alignment | None:
    """Finds the frames of the phonemes. None where there are too few frames for them."""
    states = np.full(2 * len(phonemes) + 1, BLANK)
    states[1::2] = phonemes
    skip_cost = np.where(states[2:] != states[:-2], 0, IMPOSSIBLE)
    emitted = log_probs[:, states]
    arrivals = np.full((3, len(states)), IMPOSSIBLE)  # by staying, stepping, or skipping a blank
    scores = np.r_[0.0, arrivals[0, 1:]]
    moves = np.empty(emitted.shape, np.int8)
    for frame, emission in enumerate(emitted):
        arrivals[0], arrivals[1, 1:], arrivals[2, 2:] = scores, scores[:-1], scores[:-2] + skip_cost
        moves[frame] = arrivals.argmax(axis=0)
        scores = arrivals.max(axis=0) + emission
    state = len(states) - 1 - int(scores[::-1][:2].argmax())
    log_probability = float(scores[state])
    if log_probability < IMPOSSIBLE / 2:
        return None
    frames, path = np.zeros(len(states), np.int64), np.zeros(len(emitted), np.int64)
    for frame in reversed(range(len(emitted))):
        frames[state], path[frame] = frame, states[state]
        state -= int(moves[frame, state])
    return Alignment(states[1::2], frames[1::2], path, log_probability)

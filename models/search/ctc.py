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
    skip_cost = np.where(states != np.roll(states, 2), 0, IMPOSSIBLE)
    emitted = log_probs[:, states].astype(np.float64, order="C")
    # Row n has each state's best score after n frames. Two impossible states stand before the first.
    best = np.full((len(emitted) + 1, len(states) + 2), IMPOSSIBLE)
    best[0, 2] = 0
    for stay, step, skip, emission, now in zip(
        best[:, 2:], best[:, 1:-1], best[:, :-2], emitted, best[1:, 2:], strict=False
    ):
        np.add(np.maximum(np.maximum(stay, step), skip + skip_cost), emission, out=now)
    state = len(states) - 1 - int(best[-1, ::-1][:2].argmax())
    log_probability = float(best[-1, state + 2])
    if log_probability < IMPOSSIBLE / 2:
        return None
    frames, path = np.zeros(len(states), np.int64), np.zeros(len(emitted), np.int64)
    for frame in reversed(range(len(emitted))):
        frames[state], path[frame] = frame, states[state]
        skipped, stepped, stayed = best[frame, state : state + 3].tolist()
        arrivals = [stayed, stepped, skipped + skip_cost[state]]
        state -= arrivals.index(max(arrivals))
    return Alignment(states[1::2], frames[1::2], path, log_probability)

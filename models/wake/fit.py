"""How well a phrase's phonemes fit a window of CTC scores, as whole words."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass

import numpy as np
from numpy.typing import NDArray

from wakeful.models.arrays import Floats
from wakeful.models.phonemes import BLANK, WORD_END, Phonemes
from wakeful.models.search.ctc import force_align

Track = NDArray[np.float64]  # a log probability for each frame
_FLOOR = -14.0
_PAUSE_STATES = 10  # this much silence is a word's edge, whether or not the head marks one
_SLACK_STATES = 4
_NEVER = -1e6


@dataclass(frozen=True)
class Span:
    """Where the phonemes lie, and their log probability."""

    phonemes: float
    first_state: int
    last_state: int


@dataclass(frozen=True)
class Fit(Span):
    """The edges are what it costs further to have a word start and end there."""

    left_edge: float
    right_edge: float


def _dwell(emitted: Floats | Track, arriving: Track) -> Track:
    """The forward sum of one state that may repeat, for all frames at once."""
    total = emitted.cumsum(dtype=np.float64)
    entering = np.concatenate(((_NEVER,), arriving[:-1]))
    return np.asarray(total + np.logaddexp.accumulate(entering - (total - emitted)))


def ending_at(log_probs: Floats, phonemes: Phonemes, opening: Track | None = None) -> Track:
    """The log probability that the phonemes have just been said, at each frame."""
    blank = log_probs[:, BLANK]
    track = _dwell(log_probs[:, phonemes[0]], np.zeros(len(blank)) if opening is None else opening)
    previous, gap = phonemes[0], blank
    for phoneme in phonemes[1:]:
        if phoneme == WORD_END:
            gap = np.logaddexp(blank, log_probs[:, WORD_END])
            continue
        waited = _dwell(gap, track)
        track = _dwell(log_probs[:, phoneme], waited if phoneme == previous else np.logaddexp(track, waited))
        previous, gap = phoneme, blank
    return track


def floored(log_probs: Floats) -> Floats:
    """The scores with a floor, and with one silent frame before them, so that a phrase may start at the very first."""
    lead = np.where(np.arange(log_probs.shape[1]) == BLANK, 0, _FLOOR)
    return np.asfortranarray(np.vstack([lead, np.maximum(log_probs, _FLOOR)]), np.float32)


def _after_edge(log_probs: Floats) -> Track:
    """The log probability, at each frame, that a word's edge has just passed."""
    blank, marked = log_probs[:, BLANK], log_probs[:, WORD_END].astype(np.float64)
    paused = np.convolve(blank, np.ones(_PAUSE_STATES))[: len(blank)]
    return np.asarray(np.minimum(np.maximum.reduce([marked, _dwell(blank, marked), paused]), 0))


def weakest_pair(log_probs: Floats, phonemes: Phonemes, fit: Fit) -> float:
    """The mean log probability of the two neighbouring phonemes that are heard least. Noise blurs; absence is sure."""
    scores = np.maximum(log_probs[max(fit.first_state - _SLACK_STATES, 0) : fit.last_state + _SLACK_STATES], _FLOOR)
    scores[:, BLANK] = np.logaddexp(scores[:, BLANK], scores[:, WORD_END])
    aligned = force_align(scores, [phoneme for phoneme in phonemes if phoneme != WORD_END])
    return (
        float(np.convolve(scores[aligned.frames, aligned.phonemes], [0.5, 0.5], "valid").min()) if aligned else _FLOOR
    )


def best_span(
    log_probs: Floats, pronunciations: Sequence[Phonemes], recent_states: int, level: Callable[[Phonemes], float]
) -> tuple[Phonemes, Span]:
    """The pronunciation that fits furthest above its level of chance, and ends in the last `recent_states`."""
    scores, earliest_end = floored(log_probs), max(len(log_probs) - recent_states, 1)
    tracks = ((phonemes, ending_at(scores, phonemes[:-1])) for phonemes in pronunciations)
    phonemes, track = max(tracks, key=lambda one: one[1][earliest_end:].max() - level(one[0]))
    last = earliest_end + int(track[earliest_end:].argmax())
    backwards = ending_at(floored(scores[last:0:-1]), phonemes[:-1][::-1], np.r_[0, np.full(last, _NEVER)])
    return phonemes, Span(float(track[last]), max(last - int(backwards.argmax()), 0), last - 1)


def best_fit(
    log_probs: Floats, pronunciations: Sequence[Phonemes], recent_states: int, level: Callable[[Phonemes], float]
) -> tuple[Phonemes, Fit]:
    """The best span, with its edges."""
    phonemes, span = best_span(log_probs, pronunciations, recent_states, level)
    scores, spoken = floored(log_probs), phonemes[:-1]
    near = slice(max(span.last_state - 2, 0), span.last_state + 5)
    from_edge = ending_at(scores, spoken, _after_edge(scores))
    to_edge = ending_at(scores, spoken) + np.r_[_after_edge(scores[:0:-1])[::-1], 0]
    left_edge, right_edge = (min(float(track[near].max()) - span.phonemes, 0) for track in (from_edge, to_edge))
    return phonemes, Fit(span.phonemes, span.first_state, span.last_state, left_edge, right_edge)

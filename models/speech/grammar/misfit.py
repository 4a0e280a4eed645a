"""What the CTC head's scores say about a window: how much was spoken, and how badly given phonemes fit."""

from collections.abc import Sequence
from dataclasses import dataclass

import numpy as np

from wakeful.models.arrays import Floats, Ints
from wakeful.models.phonemes import BLANK
from wakeful.models.search.ctc import force_align, greedy
from wakeful.models.speech.grammar.network import ANY_PHONEMES

_STRETCH_STATES = 25  # half a second: about one wrong word


@dataclass(frozen=True)
class Misfit:
    """How much less likely some phonemes are than the likeliest, in log probability."""

    total: float
    worst_stretch: float
    worst_surplus: float  # the same, counting only phonemes that were heard and have no place
    worst_absence: float  # the same, counting only phonemes that have a place and were not heard


def misfit(scores: Floats, phonemes: Sequence[int]) -> Misfit:
    alignment = force_align(scores, phonemes)
    if alignment is None:
        return Misfit(np.inf, np.inf, np.inf, np.inf)
    losses = scores[:, :ANY_PHONEMES].max(axis=1) - scores[np.arange(len(scores)), alignment.path]
    # What a wildcard takes is free speech on both sides of the comparison.
    losses[alignment.path == ANY_PHONEMES] = 0
    is_blank = alignment.path == BLANK
    stretches = (np.convolve(losses * counts, np.ones(_STRETCH_STATES)) for counts in (1, is_blank, ~is_blank))
    return Misfit(float(losses.sum()), *(float(sums.max()) for sums in stretches))


def with_vote(scores: Floats, phonemes: Sequence[int], share: float) -> Floats:
    """The head's scores with the decoder's phonemes mixed in, so that the search finds what either heard."""
    probs = np.exp(scores)
    if alignment := force_align(scores, phonemes):
        probs[np.arange(len(probs)), alignment.path] += share
    return np.asarray(np.log(probs / (1 + share)))


def sure_states(scores: Floats) -> Ints:
    """The states at which a phoneme was heard clearly."""
    heard = greedy(scores[:, :ANY_PHONEMES])
    return np.asarray(heard.frames[scores[heard.frames, heard.phonemes] > np.log(0.5)])


def sure_phonemes(scores: Floats) -> int:
    return len(sure_states(scores))


def expected_phonemes(scores: Floats) -> float:
    """How many phonemes were said, on average over all the paths. Noise blurs which they were more than how many."""
    probs = np.exp(scores[:, BLANK + 1 : ANY_PHONEMES])
    return float(probs[:1].sum() + (probs[1:] * (1 - probs[:-1])).sum())


def has_speech(scores: Floats) -> bool:
    """Whether the head heard enough phonemes for a word. A cough or a clink gives one at most, and a weak one."""
    spoken = 1 - np.exp(scores[:, BLANK])
    return bool(
        np.count_nonzero(np.diff(np.r_[0, scores[:, :ANY_PHONEMES].argmax(axis=1) * (spoken > 0.7)]).clip(0)) >= 1
        and spoken[spoken > 0.3].sum() > 1.6
    )

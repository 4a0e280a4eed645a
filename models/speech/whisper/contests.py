"""Settles the contests among Whisper's readings, so that a word which decides the deed wins on the evidence alone."""

import math
from collections.abc import Iterator, Mapping, Sequence

from wakeful.models.arrays import Floats
from wakeful.models.speech.differences import phonemes_of
from wakeful.models.speech.grammar.misfit import misfit
from wakeful.models.speech.readings.neighbours import with_hesitation_for_prefix, with_prefix_for_hesitation
from wakeful.models.speech.readings.weighing import scorer

Features = Mapping[str, float]

_CONTEST_FEATURES = ("contest_head_loss", "contest_decoder_loss")
_FLUENT_LOSS = 0.9  # for each token: a transcript that the decoder doubts more, as in other languages, has no contest
_TINY_SHARE, _WORST_LOSS = 1e-6, 200.0
# These are costs, and not fitted. The lower one makes "um, lock the door" a question, however clear it was.
_LEAST_PREFIX_DOUBT, _MOST_PREFIX_DOUBT = 0.08, 0.3


def _chance(log_odds: float) -> float:
    return 0.5 + 0.5 * math.tanh(log_odds / 2)


def contests(features: Sequence[Features], shares: Sequence[float]) -> Iterator[tuple[int, int, dict[str, float]]]:
    """For each contest, the places of the sentence and of the transcript, and the features that settle it."""
    is_fluent = features[0]["decoder_doubt_a_token"] < _FLUENT_LOSS
    for transcript in (at for at, one in enumerate(features) if one.get("is_transcript") and is_fluent):
        for sentence in (at for at, one in enumerate(features) if one["is_contested"]):
            head_start = math.log((shares[sentence] + _TINY_SHARE) / (shares[transcript] + _TINY_SHARE))
            own = {name: features[sentence][name] for name in _CONTEST_FEATURES}
            yield sentence, transcript, own | {"head_start": head_start}


def after_contests(features: Sequence[Features], shares: Sequence[float]) -> list[float]:
    """The probabilities, once each contested sentence has met the decoder's own words. It can only lose by that."""
    after = list(shares)
    for sentence, transcript, contest in contests(features, shares):
        (chance,), both = scorer("contests", "sentence").probabilities([contest]), after[sentence] + after[transcript]
        after[sentence] = min(after[sentence], chance * both)
        after[transcript] = both - after[sentence]
    return after


def with_prefix_contest(shares: Mapping[str, float], scores: Floats) -> dict[str, float]:
    """Between "unlock" and "um, lock" the head alone decides, since the decoder was taught to leave out hesitations.

    Even the head takes a slurred "un-" for a hesitation, so that way round some doubt always stays.
    """
    best = max(shares, key=shares.__getitem__)
    prefixed = with_prefix_for_hesitation(best)
    if not (rival := prefixed or with_hesitation_for_prefix(best)):
        return dict(shares)
    own, other = (min(misfit(scores, phonemes_of(text)).total, _WORST_LOSS) for text in (best, rival))
    lost = shares[best] * min(max(_chance(own - other), _LEAST_PREFIX_DOUBT if prefixed else 0), _MOST_PREFIX_DOUBT)
    return {**shares, best: shares[best] - lost, rival: shares.get(rival, 0.0) + lost}

"""The words that decide what is done must win on the evidence alone.

The scorer gives the grammar's sentences a head start, which rescues names that the decoder cannot spell. That head
start must not turn "block" into "lock", or "turn down" into "turn on".
"""

import math
from collections.abc import Mapping, Sequence

from wakeful.models.arrays import Floats
from wakeful.models.speech.differences import phonemes_of
from wakeful.models.speech.grammar.misfit import misfit
from wakeful.models.speech.readings.decisive import is_decisive, names_an_action
from wakeful.models.speech.readings.neighbours import with_hesitation_for_prefix, with_prefix_for_hesitation

_FLUENT_LOSS = 0.9  # for each token: a transcript that the decoder doubts more is no evidence of other words
_LEAST_KEPT = 0.2  # of its probability, so that a sentence that was nearly sure is still asked about
_LEAST_PREFIX_DOUBT, _MOST_PREFIX_DOUBT, _WORST_LOSS = 0.08, 0.3, 200.0
_WINNING_MARGIN = 0.5  # in log probability: a tie gets a question


def _chance(log_odds: float) -> float:
    return 0.5 + 0.5 * math.tanh(log_odds / 2)


def after_contests(
    texts: Sequence[str], features: Sequence[Mapping[str, float]], shares: Sequence[float], code: str = "en"
) -> list[float]:
    """The probabilities, once each sentence has met the decoder's own words on equal terms."""
    shares, losses = list(shares), [one.get("head_loss", 0) + one["decoder_loss"] for one in features]
    is_fluent = features[0]["decoder_doubt_a_token"] < _FLUENT_LOSS
    heard = [at for at, one in enumerate(features) if one.get("is_transcript") and is_fluent]
    for at, one in enumerate(features):
        if (one["is_sentence"] or one["is_wildcard"]) and names_an_action(texts[at], code):
            for rival in (rival for rival in heard if is_decisive(texts[at], texts[rival], code)):
                chance = _chance(losses[rival] - losses[at] - _WINNING_MARGIN)
                lost = shares[at] * (1 - max(chance, _LEAST_KEPT))
                shares[at], shares[rival] = shares[at] - lost, shares[rival] + lost
    return shares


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

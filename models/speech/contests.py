"""The words that decide what is done must win on the evidence alone.

The scorer gives the grammar's sentences a head start, which rescues names that the decoder cannot spell. That head start
must not turn "block" into "lock", or "turn down" into "turn on".
"""

import math
from collections.abc import Mapping, Sequence

from wakeful.models.arrays import Floats
from wakeful.models.intents.english import english
from wakeful.models.intents.reading import read_parts
from wakeful.models.intents.tokens import tokenize
from wakeful.models.speech.differences import differences, sounds_of
from wakeful.models.speech.misfit import misfit
from wakeful.models.speech.neighbours import prefix_or_lead_in

# Words that cost few sounds, and each turn a command into something else.
WEIGHTY_WORDS = ("negations", "conditions", "times", "subjects", "auxiliaries", "question_words")
_FLUENT_LOSS = 0.9  # for each token: a transcript that the decoder doubts more is no evidence of other words
_WINNING_MARGIN = 0.5  # in log probability: a tie gets a question


def _chance(log_odds: float) -> float:
    return 0.5 + 0.5 * math.tanh(log_odds / 2)


def names_an_action(text: str) -> bool:
    return any(part.senses & english().actions for part in read_parts(tokenize(text)))


def _is_decisive(sentence: str, other: str) -> bool:
    """Whether the two differ in one place only, and there in the action, in a number or by a weighty word."""
    if len(places := differences(sentence, other)) != 1:
        return False
    ours, theirs = sentence[places[0].first], other[places[0].second]
    added = {token.word for token in tokenize(theirs)} - {token.word for token in tokenize(ours)}
    is_weighty = any(
        word[0].isdigit() or any(english().has(kind, word) for kind in (*WEIGHTY_WORDS, "withdrawals"))
        for word in added
    )
    return is_weighty or names_an_action(ours)


def after_contests(
    texts: Sequence[str], features: Sequence[Mapping[str, float]], shares: Sequence[float]
) -> list[float]:
    """The probabilities, once each sentence has met the decoder's own words on equal terms."""
    shares, losses = list(shares), [one.get("head_loss", 0) + one["decoder_loss"] for one in features]
    heard = [
        at
        for at, one in enumerate(features)
        if one.get("is_transcript") and one["decoder_doubt_a_token"] < _FLUENT_LOSS
    ]
    for at, one in enumerate(features):
        if (one["is_sentence"] or one["is_wildcard"]) and names_an_action(texts[at]):
            for rival in (rival for rival in heard if _is_decisive(texts[at], texts[rival])):
                chance = _chance(losses[rival] - losses[at] - _WINNING_MARGIN)
                lost = shares[at] * (1 - chance)
                shares[at], shares[rival] = shares[at] - lost, shares[rival] + lost
    return shares


def with_prefix_contest(shares: Mapping[str, float], scores: Floats) -> dict[str, float]:
    """Between "unlock" and "um, lock" the head alone decides, since the decoder was taught to leave out hesitations."""
    best = max(shares, key=shares.__getitem__)
    if not (rivals := prefix_or_lead_in(best)):
        return dict(shares)
    losses = {text: misfit(scores, sounds_of(text)).total for text in (best, *rivals)}
    rival = min(rivals, key=losses.__getitem__)
    lost = shares[best] * min(_chance(losses[best] - losses[rival]), 0.5) if losses[rival] < math.inf else 0.0
    return {**shares, best: shares[best] - lost, rival: shares.get(rival, 0.0) + lost}

"""The wake verifier's weights, cut-offs and default threshold, from the evidence of labelled candidates."""

import math
from collections.abc import Iterable, Iterator, Sequence
from dataclasses import replace

import numpy as np
from numpy.typing import NDArray
from scipy.optimize import minimize
from scipy.special import expit

from wakeful.models.arrays import Floats
from wakeful.models.wake.margin import Evidence, Features, VerifierWeights, weighted_sum
from wakeful.train.data.wake.verifier_candidates import MOST_THOROUGH, Candidates
from wakeful.train.data.wake.verifier_speech import CALL, LONGER_WORD
from wakeful.train.data.wake.verifier_trials import HALF_PHRASE, NEAR_WORD, OTHER_SPEECH

Vector = NDArray[np.float64]
FALSE_WAKES_AN_HOUR = 0.35  # for each phrase, in unbroken talk
# `.wake` files add to the margin and `sensitivity` cuts it, so every fit must give it the same scale.
MEDIAN_CALL_MARGIN = 12.0
_RIDGE = 1e-3
_MID_SENTENCE_COSTS = (1.0, 2.0, 4.0)
_CALL_SHARE_AGAINST_HALVES = 0.85  # people say a whole phrase more often than half of one
_TAIL_CANDIDATES = 12
_DECIMALS = 4


def logistic_regression(
    right: Sequence[Features], wrong: Sequence[Features], right_share: float = 0.5
) -> tuple[dict[str, float], float]:
    """The weights, and their loss, of which the right side has `right_share`. No feature may count against."""
    names = list(right[0])
    signed = np.array(
        [[sign * row[name] for name in names] for sign, side in ((1, right), (-1, wrong)) for row in side]
    )
    shares = np.repeat([right_share / len(right), (1 - right_share) / len(wrong)], [len(right), len(wrong)])
    is_slope = np.array(names) != "offset"

    def loss(weights: Vector) -> tuple[float, Vector]:
        margins, slopes = signed @ weights, weights * is_slope
        value = shares @ np.logaddexp(0, -margins) + _RIDGE * slopes @ slopes
        return float(value), 2 * _RIDGE * slopes - (shares * expit(-margins)) @ signed

    best = minimize(loss, np.zeros(len(names)), jac=True, bounds=[(0 if slope else None, None) for slope in is_slope])
    return dict(zip(names, best.x.tolist(), strict=True)), float(best.fun)


def _rows(evidence: Floats) -> list[Evidence]:
    return [Evidence(*row) for row in evidence.tolist()]


def _of_kinds(candidates: Iterable[Candidates], *kinds: str) -> list[Evidence]:
    return [row for some in candidates for row in _rows(some.evidence[np.isin(some.kinds, kinds)])]


def _calls(candidates: Iterable[Candidates]) -> Iterator[Evidence]:
    """The best candidate of each call. The others came too early or too late."""
    for some in candidates:
        for trial in np.unique(some.trials[some.kinds == CALL]):
            rows = _rows(some.evidence[some.trials == trial])
            yield max(rows, key=lambda row: row.above_chance + row.whole_words + row.left_edge + row.right_edge)


def _is_whole(weights: VerifierWeights, evidence: Evidence) -> bool:
    return weights.veto(evidence) is None


def _fit_at(
    weights: VerifierWeights, calls: list[Evidence], candidates: Sequence[Candidates]
) -> tuple[VerifierWeights, float]:
    """The weights for these cut-offs, and the loss by words."""
    longer_words = _of_kinds(candidates, LONGER_WORD)
    ends, goes_on = ([*filter(None, map(weights.ending_features, side))] for side in (calls, longer_words))
    whole, halves = (
        [*map(weights.whole_phrase_features, side)] for side in (calls, _of_kinds(candidates, HALF_PHRASE))
    )
    whole_phrase, _ = logistic_regression(whole, halves, _CALL_SHARE_AGAINST_HALVES)
    weights = replace(weights, whole_phrase=whole_phrase, word_ending=logistic_regression(ends, goes_on)[0])
    others = _of_kinds(candidates, OTHER_SPEECH, HALF_PHRASE, NEAR_WORD)
    right, wrong = ([row for row in side if _is_whole(weights, row)] for side in (calls, others))
    by_words, loss = logistic_regression([*map(weights.word_features, right)], [*map(weights.word_features, wrong)])
    by_phonemes, _ = logistic_regression(
        [*map(weights.phoneme_features, right)], [*map(weights.phoneme_features, wrong)]
    )
    return replace(weights, by_words=by_words, by_phonemes=by_phonemes), loss


def fit_weights(candidates: Sequence[Candidates]) -> VerifierWeights:
    """Fits the verifier's weights. Its margins are log odds, with calls as likely as the rest."""
    calls = list(_calls(candidates))
    fits = (_fit_at(replace(MOST_THOROUGH, mid_sentence_cost=cost), calls, candidates) for cost in _MID_SENTENCE_COSTS)
    return min(fits, key=lambda fit: fit[1])[0]


def threshold_for(margins: Sequence[float], false_wakes: float) -> float:
    """The margin that allows this many false wakes.

    So few are allowed that counting them is mostly luck. The highest margins are taken to fall off exponentially.
    """
    *tail, floor = sorted(margins, reverse=True)[: _TAIL_CANDIDATES + 1]
    return floor + (float(np.mean(tail)) - floor) * math.log(len(tail) / false_wakes)


def _rescaled(weights: Features, scale: float, threshold: float = 0.0) -> Features:
    shifted = {**weights, "offset": weights["offset"] - threshold}
    return {name: round(scale * weight, _DECIMALS) for name, weight in shifted.items()}


def with_default_threshold(
    weights: VerifierWeights, candidates: Sequence[Candidates], negatives: Floats, phrase_hours: float
) -> VerifierWeights:
    """Zero gives FALSE_WAKES_AN_HOUR among the negatives, and the median call gets MEDIAN_CALL_MARGIN."""
    calls, whole = list(_calls(candidates)), [row for row in _rows(negatives) if _is_whole(weights, row)]
    words_threshold, phonemes_threshold = (
        threshold_for([weighted_sum(factors, features(row)) for row in whole], FALSE_WAKES_AN_HOUR * phrase_hours)
        for factors, features in (
            (weights.by_words, weights.word_features),
            (weights.by_phonemes, weights.phoneme_features),
        )
    )
    margins = np.array([weights.margin(call) for call in calls]) - words_threshold
    scale = MEDIAN_CALL_MARGIN / float(np.median(margins))
    waking = [call.above_chance for call, margin in zip(calls, margins, strict=True) if margin > 0]
    hopeless = max(min(waking), MOST_THOROUGH.hopeless_log_prob)
    return replace(
        weights,
        hopeless_log_prob=round(hopeless, _DECIMALS),
        by_words=_rescaled(weights.by_words, scale, words_threshold),
        by_phonemes=_rescaled(weights.by_phonemes, scale, phonemes_threshold),
        whole_phrase=_rescaled(weights.whole_phrase, scale),
        word_ending=_rescaled(weights.word_ending, scale),
    )

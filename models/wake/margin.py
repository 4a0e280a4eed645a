"""The verifier's margin: a candidate's evidence as named features, and their fitted weights.

Margins are in log probability, and zero is the default threshold. `train/recipes/verifier.py` fits every number.
"""

import math
from collections.abc import Mapping
from dataclasses import dataclass, field
from typing import NamedTuple

import numpy as np

from wakeful.models.speech.whisper.decoder import Opening

Features = Mapping[str, float]
_EVEN_ODDS_LOG_PROB = math.log(0.5)


def runs_on(right_edge: float) -> bool:
    """Whether the head finds it likelier that the word goes on than that it ends."""
    return right_edge < _EVEN_ODDS_LOG_PROB


class Evidence(NamedTuple):
    """What the CTC head and the decoder make of one candidate. All are log probabilities."""

    above_chance: float
    weakest_pair: float
    left_edge: float
    right_edge: float
    prior: float  # of the words, when the decoder hears nothing
    whole_words: float
    any_start: float
    masked_whole_words: float  # with earlier talk masked
    masked_any_start: float


@dataclass(frozen=True)
class VerifierWeights:
    """The "wake" part of the calibration file. Each set of weights is keyed by the names of its features."""

    hopeless_log_prob: float  # this far below chance, the decoder is asked only in a quiet room
    mid_sentence_cost: float  # in log probability, of masking earlier talk
    by_words: Features = field(default_factory=dict)
    by_phonemes: Features = field(default_factory=dict)  # for a phrase that is not said as written
    whole_phrase: Features = field(default_factory=dict)
    word_ending: Features = field(default_factory=dict)

    def needs_masking(self, any_start: float) -> bool:
        return any_start <= -self.mid_sentence_cost

    def _words(self, evidence: Evidence) -> Opening:
        """The phrase opens the window, or else what is left of it with earlier talk masked."""
        plain = Opening(evidence.whole_words, evidence.any_start)
        if not self.needs_masking(plain.as_any_start):
            return plain
        masked = np.array([evidence.masked_whole_words, evidence.masked_any_start])
        return Opening(*np.logaddexp(plain, masked - self.mid_sentence_cost).tolist())

    def phoneme_features(self, evidence: Evidence) -> Features:
        return {
            "offset": 1.0,
            "below_chance": min(evidence.above_chance, 0),
            "above_chance": max(evidence.above_chance, 0),  # apart, since similar words fit well too
            "left_edge": evidence.left_edge,
            "right_edge": evidence.right_edge,
        }

    def word_features(self, evidence: Evidence) -> Features:
        words = self._words(evidence).as_whole_words
        if words > evidence.prior / 2:
            # The head can miss a name altogether. Where the decoder hears it clearly, that costs only so much.
            evidence = evidence._replace(above_chance=max(evidence.above_chance, self.hopeless_log_prob))
        return {
            **self.phoneme_features(evidence),
            "words": max(words, evidence.prior),
            "rarity": -evidence.prior,  # a rare phrase has low odds with the decoder even when it is said
        }

    def ending_features(self, evidence: Evidence) -> Features | None:
        """The evidence that the phrase is only the start of a longer word, or None if it cannot be."""
        words = self._words(evidence)
        if not runs_on(evidence.right_edge) or words.as_any_start <= evidence.prior:
            return None
        return {"offset": 1.0, "ending_log_odds": words.log_odds_of_ending, "right_edge": evidence.right_edge}

    def whole_phrase_features(self, evidence: Evidence) -> Features:
        return {"offset": 1.0, "weakest_pair": evidence.weakest_pair}

    def veto(self, evidence: Evidence) -> float | None:
        """A margin below zero for half a phrase or the start of a longer word, however well the rest fits."""
        ending = self.ending_features(evidence)
        lowest = min(
            weighted_sum(self.whole_phrase, self.whole_phrase_features(evidence)),
            weighted_sum(self.word_ending, ending) if ending else 0.0,
        )
        return lowest if lowest < 0 else None

    def margin(self, evidence: Evidence, is_said_as_written: bool = True, trained: float = 0.0) -> float:
        """How far a candidate lies above the default threshold.

        `trained` is what a trained phrase's own GRU adds. It cannot outweigh a veto.
        """
        margin = weighted_sum(self.by_words, self.word_features(evidence))
        if not is_said_as_written:
            margin = max(margin, weighted_sum(self.by_phonemes, self.phoneme_features(evidence)))
        veto = self.veto(evidence)
        return margin + trained if veto is None else min(margin + trained, veto)


def weighted_sum(weights: Features, features: Features) -> float:
    return sum(weight * features[name] for name, weight in weights.items())

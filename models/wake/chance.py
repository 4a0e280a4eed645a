"""How well ordinary speech fits a phrase by chance. Scores are measured from there, so one threshold serves all."""

from functools import cache
from itertools import pairwise

import numpy as np

from wakeful.models import weights
from wakeful.models.arrays import Floats
from wakeful.models.phonemes import WORD_END, Phonemes

CANDIDATES_AN_HOUR = 120
FALSE_FITS_AN_HOUR = 2


@cache
def _tables() -> Floats:
    """[stage, phoneme, next phoneme]: what each pair of phonemes adds to a phrase's level."""
    return np.asarray(np.load(weights.CHANCE_LEVELS))


def phoneme_pairs(phonemes: Phonemes) -> list[tuple[int, int]]:
    return list(pairwise([WORD_END, *(phoneme for phoneme in phonemes if phoneme != WORD_END), WORD_END]))


def gru_level(phonemes: Phonemes) -> float:
    """The log probability that the GRU gives these phonemes CANDIDATES_AN_HOUR times in an hour of other speech."""
    return float(sum(_tables()[0][pair] for pair in phoneme_pairs(phonemes)))


def head_level(phonemes: Phonemes) -> float:
    """The same for the CTC head, at FALSE_FITS_AN_HOUR."""
    return float(sum(_tables()[1][pair] for pair in phoneme_pairs(phonemes)))

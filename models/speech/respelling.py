"""Writes a name as the user spells it, where the recognizer chose another spelling of the same sound."""

import re
from collections.abc import Sequence

from rapidfuzz.distance import Levenshtein

from wakeful.models.speech.differences import plain_phonemes

# Only a capital inside a sentence shows that a name was heard. So the name Reed never replaces the verb "read".
_NAME = re.compile(r"(?<=[^.!?] )[A-Z][^\W\d_]+")
_LEAST_SIMILARITY = 0.8  # one phoneme in five may differ


def respelled(text: str, words: Sequence[str]) -> str:
    def respell(name: re.Match[str]) -> str:
        heard = plain_phonemes(name[0])
        similarity, word = max((Levenshtein.normalized_similarity(heard, plain_phonemes(one)), one) for one in words)
        return word if similarity >= _LEAST_SIMILARITY and name[0] not in words else name[0]

    return _NAME.sub(respell, text) if words else text

"""Fills a sentence's wildcards with the decoder's words."""

import itertools

from rapidfuzz.distance import Levenshtein

from wakeful.models.speech.differences import phonemes_of
from wakeful.models.speech.grammar.network import WILDCARD

_MARKS = '.,!?;:"'
# For a phoneme too many, too few, or another. A poor match for a fixed word costs less than no match.
_COSTS = (1, 3, 2)


def fill_wildcards(sentence: str, transcript: str, language: str = "en") -> str | None:
    """Fills a sentence's wildcards from the transcript.

    Each wildcard takes the words that the sentence's own do not account for. None if one would stay empty.
    """
    words, pieces = transcript.split(), sentence.split(WILDCARD)
    by_word = [phonemes_of(word, language) for word in words]
    heard, bounds = sum(by_word, ()), [0, *itertools.accumulate(map(len, by_word))]
    # By the number of words used up: the least cost, and the text so far.
    reached: dict[int, tuple[int, str]] = {0: (0, "")}
    for index, piece in enumerate(pieces):
        if index:
            reached = {
                stop: min(
                    (cost, text + " ".join(words[start:stop]).strip(_MARKS))
                    for start, (cost, text) in reached.items()
                    if start < stop
                )
                for stop in range(min(reached, default=len(words)) + 1, len(words) + 1)
            }
        wanted = phonemes_of(piece, language)
        reached = {
            stop: min(
                (cost + Levenshtein.distance(wanted, heard[bounds[start] : bounds[stop]], weights=_COSTS), text + piece)
                for start, (cost, text) in reached.items()
                if start <= stop
            )
            for stop in range(min(reached, default=len(words) + 1), len(words) + 1)
        }
    return reached[len(words)][1] if reached else None

"""The texts that compete to be what was said: the grammar's sentences, free speech, and the near neighbours of both."""

import math
from collections.abc import Iterable, Sequence
from dataclasses import dataclass
from typing import Literal

from wakeful.models.arrays import Floats
from wakeful.models.phonemes import Phonemes
from wakeful.models.speech.differences import differences, phonemes_of, spliced
from wakeful.models.speech.grammar.misfit import Misfit, misfit
from wakeful.models.speech.grammar.network import WILDCARD
from wakeful.models.speech.grammar.prefixes import Parse
from wakeful.models.speech.readings.neighbours import (
    opposites,
    other_numbers,
    with_hesitation_for_prefix,
    with_prefix_for_hesitation,
)
from wakeful.models.speech.readings.wildcards import fill_wildcards

# These only bound the work. Each candidate costs a pass of the decoder.
_MOST_SENTENCES, _MOST_WITH_WILDCARDS, _MOST_SPLICES, _MOST_NEIGHBOURS = 3, 2, 2, 3
_RIVAL_MARGIN, _HOPELESS_STRETCH = 11.0, 45.0  # in log probability

# A "splice" is a sentence with the decoder's own words at one place.
Source = Literal["sentence", "wildcard", "free", "splice", "neighbour"]


@dataclass(frozen=True)
class Candidate:
    text: str
    source: Source
    misfit: Misfit

    @property
    def is_sentence(self) -> bool:
        return self.source in ("sentence", "wildcard")


class Pool:
    """Texts that sound the same are one candidate, under the first that was added."""

    def __init__(self, scores: Floats, language: str) -> None:
        self.scores, self.language = scores, language
        self._known: dict[Phonemes, Candidate] = {}

    @property
    def candidates(self) -> list[Candidate]:
        return list(self._known.values())

    def _key(self, text: str) -> Phonemes:
        return phonemes_of(text, self.language)

    def _new(self, texts: Iterable[tuple[str, Phonemes | None]], source: Source) -> dict[Phonemes, Candidate]:
        """The candidates that the pool lacks, the best fit first."""
        found: dict[Phonemes, Candidate] = {}
        for text, phonemes in texts:
            if (key := self._key(text)) and key not in self._known and key not in found:
                found[key] = Candidate(text, source, misfit(self.scores, phonemes or key))
        return dict(sorted(found.items(), key=lambda entry: entry[1].misfit.total))

    def _add_rivals(self, found: dict[Phonemes, Candidate], most: int, to_beat: float) -> None:
        for key, one in list(found.items())[:most]:
            if one.misfit.total < to_beat + _RIVAL_MARGIN and one.misfit.worst_stretch < _HOPELESS_STRETCH:
                self._known[key] = one

    def add_sentences(self, searches: Sequence[Sequence[Parse]], transcript: str = "") -> None:
        """The best whole sentences of each search. Wildcards are filled from the transcript, or else left out."""
        to_beat = math.inf
        for parses in searches:
            whole = [parse for parse in parses if parse.is_complete]
            fixed = [(one.text, one.phonemes) for one in whole if WILDCARD not in one.text][:_MOST_SENTENCES]
            found = self._new(fixed, "sentence")
            # Each search is held to its own best, which may be one that the head alone would not choose.
            own_best = self.find(fixed[0][0]) or found.get(self._key(fixed[0][0])) if fixed else None
            self._add_rivals(found, _MOST_SENTENCES, own_best.misfit.total if own_best else math.inf)
            if (heard := self._key(transcript)) in found:  # the head may miss a word that the decoder heard by itself
                self._known[heard] = found[heard]
            open_texts = [one.text for one in whole if WILDCARD in one.text][:_MOST_WITH_WILDCARDS]
            to_beat = min([to_beat, *(one.misfit.total for one in self.candidates)])
            whole_texts = (fill_wildcards(text, transcript, self.language) or "" for text in open_texts)
            filled = self._new(((text, None) for text in whole_texts), "wildcard")
            self._add_rivals(filled, _MOST_WITH_WILDCARDS, to_beat)

    def add_free(self, transcripts: Sequence[str]) -> None:
        self._known |= self._new(((text, None) for text in transcripts), "free")

    def add_splices(self, sentence: Candidate, transcript: str) -> None:
        """A transcript with errors elsewhere may still be right about the one word that matters."""
        texts = (
            spliced(sentence.text, [(one.first, transcript[one.second])])
            for one in differences(sentence.text, transcript, self.language)
        )
        self._add_rivals(self._new(((text, None) for text in texts), "splice"), _MOST_SPLICES, sentence.misfit.total)

    def add_neighbours(self, candidate: Candidate) -> None:
        texts = [*opposites(candidate.text, self.language), *other_numbers(candidate.text, self.language)]
        found = self._new(((text, None) for text in texts), "neighbour")
        self._add_rivals(found, _MOST_NEIGHBOURS, candidate.misfit.total)

    def add_prefix_rivals(self) -> None:
        """The English "um, lock" for "unlock", and the reverse."""
        for one in self.candidates if self.language == "en" else ():
            rival = with_prefix_for_hesitation(one.text) or with_hesitation_for_prefix(one.text)
            self._add_rivals(self._new([(rival or "", None)], "neighbour"), 1, one.misfit.total)

    def find(self, text: str) -> Candidate | None:
        return self._known.get(self._key(text))

"""CTC prefix beam search through a grammar."""

import heapq
import math
from dataclasses import dataclass

import numpy as np

from wakeful.models.arrays import Floats
from wakeful.models.phonemes import BLANK, WORD_END, Phonemes
from wakeful.models.speech.grammar.network import ANY_PHONEMES, Grammar, Place, Trie

_BEAM, _KEPT_SENTENCES = 32, 3
_LOWEST_SHARE = 1e-13  # of the best prefix's probability
_PHONEME_FLOOR = 2e-6  # no phoneme is ruled out: people mumble, and noise hides things
_WILDCARD_SHARE = 0.25  # free speech is worth this much of a phoneme that a template predicts
_SURE_BLANK = 0.9995

Callers = dict[Place | None, str]  # who is inside a trie, with their text so far


def grammar_scores(log_probs: Floats) -> Floats:
    """The head's scores as the grammar reads them: word ends count as blank, and a last column is free speech."""
    probs = np.exp(log_probs)
    probs[:, BLANK] += probs[:, WORD_END]
    probs[:, WORD_END] = 0
    free = probs[:, BLANK] + _WILDCARD_SHARE * probs[:, WORD_END + 1 :].max(axis=1)
    return np.asarray(np.log(np.column_stack([probs, free]) + _PHONEME_FLOOR))


class Prefix:
    """Some phonemes or letters, and every point of the grammar that they can reach."""

    __slots__ = ("_arrivals", "_children", "_grammar", "inside", "sentence", "symbols", "words")

    def __init__(self, grammar: Grammar, symbols: tuple[int, ...]) -> None:
        self._grammar, self.symbols = grammar, symbols
        self._arrivals: list[tuple[Trie, Callers]] = []
        self._children: list[tuple[int, Prefix]] | None = None
        self.inside: dict[Trie, Callers] = {}
        self.sentence: str | None = None
        self.words: str | None = None

    @classmethod
    def first(cls, grammar: Grammar) -> "Prefix":
        root = cls(grammar, ())
        root.enter(grammar.start, "")
        return root

    def enter(self, place: Place, text: str) -> None:
        choices = self._grammar.choices(place)
        if choices.may_end and self.sentence is None:
            self.sentence = text
        for trie, gap, onward in choices.entries:
            self.inside.setdefault(trie, {}).setdefault(onward, text + gap)

    def children(self) -> list[tuple[int, "Prefix"]]:
        if self._children is None:
            for trie, callers in self._arrivals:
                self.inside[trie] = callers
            for trie, callers in self._arrivals:
                for word, onward in trie.exits:
                    for caller, text in callers.items():
                        self.words = self.words or text + word
                        self.enter(onward or caller or self._grammar.start, text + word)
            children: dict[int, Prefix] = {}
            for trie, callers in self.inside.items():
                for phoneme, child in trie.children.items():
                    if phoneme not in children:
                        children[phoneme] = Prefix(self._grammar, (*self.symbols, phoneme))
                    children[phoneme]._arrivals.append((child, callers))
            self._children = list(children.items())
        return self._children


@dataclass(frozen=True)
class Parse:
    text: str
    phonemes: Phonemes
    log_probability: float
    is_complete: bool
    can_go_on: bool


def _frames(scores: Floats) -> list[list[float]]:
    """A run of sure blanks says no more than its first and last frames."""
    blank = np.r_[False, scores[:, BLANK] > math.log(_SURE_BLANK), False]
    frames: list[list[float]] = np.exp(scores[~(blank[:-2] & blank[1:-1] & blank[2:])], dtype=np.float64).tolist()
    return frames


def _describe(prefix: Prefix, grammar: Grammar, log_probability: float) -> Parse:
    prefix.children()
    so_far = next((text for callers in prefix.inside.values() for text in callers.values()), "")
    text = " ".join((prefix.sentence or prefix.words or so_far).split())
    can_go_on = any(trie.children and trie is not grammar.afterthoughts for trie in prefix.inside)
    return Parse(text, prefix.symbols, log_probability, prefix.sentence is not None, can_go_on)


def search_grammar(scores: Floats, grammar: Grammar) -> list[Parse]:
    """Sentences and beginnings of sentences that fit `grammar_scores`, likeliest first."""
    # Each prefix's probability of ending in a blank, and in its last phoneme.
    beam, log_scale = [(Prefix.first(grammar), [1.0, 0.0])], 0.0
    for frame in _frames(scores):
        grown = {}
        for prefix, (after_blank, after_phoneme) in beam:
            last = prefix.symbols[-1] if prefix.symbols else BLANK
            stay = frame[ANY_PHONEMES if last == ANY_PHONEMES else BLANK]
            grown[prefix] = [
                (after_blank + after_phoneme) * stay,
                0 if last == ANY_PHONEMES else after_phoneme * frame[last],
            ]
        floor = sum(grown[beam[0][0]]) * _LOWEST_SHARE
        for prefix, (after_blank, after_phoneme) in beam:
            last, total = prefix.symbols[-1] if prefix.symbols else BLANK, after_blank + after_phoneme
            for phoneme, child in prefix.children():
                # A wildcard must open on a phoneme, or silence would fill it.
                likelihood = (
                    max(frame[phoneme] - frame[BLANK], _PHONEME_FLOOR) if phoneme == ANY_PHONEMES else frame[phoneme]
                )
                gained = (after_blank if phoneme == last else total) * likelihood
                if child in grown:
                    grown[child][1] += gained
                elif gained > floor:
                    grown[child] = [0.0, gained]
        best = heapq.nlargest(_BEAM, grown.items(), key=lambda entry: entry[1][0] + entry[1][1])
        # A few whole sentences stay in, or noise after one would leave only beginnings of longer ones.
        whole = [entry for entry in grown.items() if entry[0].sentence is not None]
        best = list(dict(best + heapq.nlargest(_KEPT_SENTENCES, whole, key=lambda entry: sum(entry[1]))).items())
        scale = sum(best[0][1])
        beam = [
            (prefix, [blank / scale, phoneme / scale])
            for prefix, (blank, phoneme) in best
            if blank + phoneme > 1e-40 * scale
        ]
        log_scale += math.log(scale)
    return [_describe(prefix, grammar, log_scale + math.log(sum(shares))) for prefix, shares in beam]

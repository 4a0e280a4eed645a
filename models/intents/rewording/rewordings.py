"""Requests that match no template. Embeddings find the nearest samples; the words decide whether one fits."""

import math
from collections.abc import Collection, Mapping, Sequence
from dataclasses import replace
from typing import Any

import numpy as np
from hassil import Intents

from wakeful.models.arrays import Floats
from wakeful.models.intents.encoders.embeddings import Embedder
from wakeful.models.intents.rewording.classifier import KernelRidge
from wakeful.models.intents.rewording.examples import example_sets
from wakeful.models.intents.rewording.fitting import Fit, fit_pattern
from wakeful.models.intents.rewording.mentions import MentionFinder
from wakeful.models.intents.rewording.parts import read_clause
from wakeful.models.intents.rewording.request import Request
from wakeful.models.intents.sentences.patterns import (
    NUMBER_STAND_IN,
    LiteralIntents,
    Pattern,
    sample_patterns,
    stand_in,
)
from wakeful.models.intents.understanding import Understanding, slot_value
from wakeful.models.languages.interface import Language

_PATTERNS_TRIED, _PATTERNS_TRIED_BEFORE_ASKING = 24, 96
_RUNNERS_UP = 4
_FITTING_MIDPOINT = 0.2  # the cosine at which confidence is one half
_SUGGESTION_COSINE = 0.6
SUGGESTION_SHARE = 0.5  # of the threshold, for examples


def _confidence(score: float, midpoint: float) -> float:
    return 1 / (1 + math.exp((midpoint - score) / 0.1))


def example_confidence(embedder: Embedder, score: float, nearest_cosine: float) -> float:
    return 1 / (1 + math.exp(-embedder.example_log_odds(score, nearest_cosine)))


def _distance(fit: Fit, cosine: float, request: Request) -> float:
    """Among fits that fail, the nearest gives the reason. A question has room for more words, so it would often be."""
    is_other_mood = fit.pattern.is_question and not request.clause.is_question and bool(fit.objection)
    drops_an_action = any(part.is_action for part in fit.left_over)
    return len(fit.left_over + fit.unsaid) + len(fit.missing) / 2 - 2 * cosine + 3 * is_other_mood + 2 * drops_an_action


def _reason(fit: Fit) -> str:
    """Why a fit is not sound. An empty answer means only that some words are unknown."""
    for part in fit.left_over:
        if part.is_in("negations"):
            return f"it has the negation {part.text!r}"
    for kind, meaning in (("conditions", "a condition or an exception"), ("times", "a time")):
        if word := next((part.text for part in fit.left_over if part.is_in(kind)), None):
            return f"{word!r} gives {meaning}, which {fit.pattern.intent} has no place for"
    if fit.objection:
        return fit.objection
    for part in fit.left_over:
        if any(part.language.opposites.get(sense, set()) & fit.pattern.senses for sense in part.senses):
            return f"{part.text!r} is the opposite of what {fit.pattern.intent} does"
        if part.is_in("idioms"):
            return f"{part.text!r} orders nothing"
        if part.is_in("subjects") or part.is_in("auxiliaries"):
            return "it is a statement, not a command" if not fit.pattern.is_question else "it asks something else"
    if fit.left_over and any(slot.name in fit.missing and slot.kind == "free" for slot in fit.pattern.slots):
        return f"its words around the {fit.missing[0]} are not those of {fit.pattern.intent}"
    if fit.left_over and fit.missing:
        return f"{' '.join(part.text for part in fit.left_over)!r} is no known {fit.missing[0]}"
    is_known = any(part.is_action or part.text[0].isdigit() for part in fit.left_over)
    if len(fit.left_over) > len(fit.unsaid) or is_known:
        return f"{fit.pattern.intent} has no place for {' '.join(part.text for part in fit.left_over)!r}"
    return ""


class RewordingMatcher:
    def __init__(self, libraries: Sequence[Intents], language: Language, embedder: Embedder, threshold: float) -> None:
        self._language, self._embedder, self._threshold = language, embedder, threshold
        with_names = [intents for intents in libraries if not isinstance(intents, LiteralIntents)]
        self.finder = MentionFinder(with_names, language, embedder.is_word)
        self.patterns = sample_patterns(libraries)
        self.vectors = embedder.embed_cached([pattern.text for pattern in self.patterns])
        self._names = list(dict.fromkeys(pattern.intent for pattern in self.patterns))
        numbers = {name: number for number, name in enumerate(self._names)}
        self._labels = np.array([numbers[pattern.intent] for pattern in self.patterns], int)
        self._examples = example_sets(self.patterns)
        self._classifier = None
        if self._examples:
            texts = [pattern.text for pattern in self.patterns]
            self._classifier = KernelRidge(texts, self.vectors, self._labels.tolist(), embedder.word_share)
        self._stand_ins: dict[int, str] = {}
        self._holding: dict[int | str, Floats] = {}  # for a list or a sense: 1 at each pattern that has it
        for row, pattern in enumerate(self.patterns):
            for slot in pattern.slots:
                if id(slot.values) not in self._stand_ins:
                    self._stand_ins[id(slot.values)] = stand_in(slot.values, libraries[pattern.rank]) or ""
            if not (pattern.is_plain and pattern.intent in self._examples):
                keys: list[int | str] = [id(slot.values) for slot in pattern.slots]
                keys += [sense for part in pattern.needed for sense in part.senses]
                for key in keys:
                    self._holding.setdefault(key, np.zeros(len(self.patterns), np.float32))[row] = 1

    def read(self, text: str, recent_slots: Mapping[str, Any]) -> Request:
        clause = read_clause(self._language, self._language.tokenize(text), self.finder.words)
        return Request(text, clause, self.finder.find(clause.tokens), recent_slots)

    def _embedded_text(self, request: Request) -> str:
        """The text to embed.

        It has the samples' stand-ins for its values, so that the choice of device does not sway the intent.
        """
        text, tokens, units = request.text, request.clause.tokens, request.language.units
        if not self._stand_ins:
            return text
        swaps = {
            token.start: (token.stop, f"{NUMBER_STAND_IN} {request.word(at + 1) * (request.word(at + 1) in units)}")
            for at, token in enumerate(tokens)
            if token.number is not None
        }
        named = self.read(str(request.recent_slots[""]), {}).mentions if "" in request.recent_slots else ()
        pronouns = (at for at in range(len(tokens)) if request.is_in("pronouns", at) and not request.mentions)
        for mention in (
            *request.mentions,
            *(replace(one, start=at, stop=at + 1) for one, at in zip(named, pronouns, strict=False)),
        ):
            if known := [self._stand_ins[key] for key in mention.values if key in self._stand_ins]:
                swaps[tokens[mention.start].start] = tokens[mention.stop - 1].stop, known[0]
        for start, (stop, word) in sorted(swaps.items(), reverse=True):
            text = text[:start] + word + text[stop:]
        return text

    def _fits(self, request: Request, cosines: Floats, most: int = _PATTERNS_TRIED) -> list[tuple[Fit, float]]:
        """The samples that share most with the request, in words and in meaning."""
        keys = {
            *(key for mention in request.mentions for key in mention.values),
            *(sense for part in (*request.parts(), *request.parts(wanted=None)) for sense in part.meaning),
        }
        shared = sum((self._holding[key] for key in keys if key in self._holding), np.zeros_like(cosines))
        rows = [row for row in np.argsort(-(cosines + 0.25 * shared))[:most] if shared[row]]
        return [(fit_pattern(self.patterns[row], request, self.finder), float(cosines[row])) for row in rows]

    def _from_fits(self, request: Request, fits: list[tuple[Fit, float]]) -> Understanding:
        text = request.text

        def cost(fit: Fit) -> tuple[int, int, float, int]:
            return len(fit.missing), len(fit.free_text), fit.looseness, fit.pattern.rank

        sound = sorted(((fit, cosine) for fit, cosine in fits if fit.is_sound), key=lambda one: (cost(one[0]), -one[1]))
        fit, cosine = sound[0] if sound else min(fits, key=lambda one: _distance(one[0], one[1], request))
        name, confidence = fit.pattern.intent, _confidence(cosine, _FITTING_MIDPOINT)
        slots = {slot: slot_value(value) for slot, value in fit.pattern.block.slots.items()} | fit.slots
        unsure = Understanding(text, None, slots, min(confidence, self._threshold / 2), name, free_text=fit.free_text)
        if not sound:
            if (reason := _reason(fit)) or fit.missing or fit.free_text or cosine < _SUGGESTION_COSINE:
                return Understanding(text, reason=reason or "it is like no sentence of the intents")
            return replace(unsure, reason=f"it does not say {fit.unsaid[0].text!r}")
        for rival, _ in sound:
            if cost(rival) == cost(fit) and (rival.pattern.intent, rival.slots, rival.pattern.block.slots) != (
                name,
                fit.slots,
                fit.pattern.block.slots,
            ):
                return replace(unsure, missing=tuple(fit.missing), reason=f"it fits {rival.pattern.intent} as well")
        if confidence < self._threshold:
            return replace(unsure, confidence=confidence, reason="its confidence is below the threshold")
        if fit.missing:
            return replace(unsure, missing=tuple(fit.missing), reason=f"it names no {fit.missing[0]}")
        return Understanding(text, name, slots, confidence, free_text=fit.free_text)

    def _from_examples(self, request: Request, cosines: Floats, scores: Floats) -> Understanding | None:
        label = int(scores.argmax())
        row = int(np.where(self._labels == label, cosines, -1).argmax())
        name, nearest = self._names[label], self.patterns[row]
        confidence = example_confidence(self._embedder, scores[label], cosines[row])
        if name not in self._examples or not nearest.is_plain:
            return None
        if objection := self._examples[name].objection(request, nearest):
            return Understanding(request.text, reason=objection)
        slots = {slot: slot_value(value) for slot, value in nearest.block.slots.items()}
        if confidence >= self._threshold:
            return Understanding(request.text, name, slots, confidence)
        reason = "its confidence is below the threshold"
        # The lexicon knows all that "go on" means, so a faint likeness to "make me laugh" is worth no question.
        says_another_thing = all(
            (part.senses or part.is_filler(True)) and nearest.senses.isdisjoint(part.senses) for part in request.parts()
        )
        if confidence >= self._threshold * SUGGESTION_SHARE and not says_another_thing:
            return Understanding(request.text, None, slots, confidence, name, reason=reason)
        return Understanding(request.text, confidence=confidence, reason=reason)

    def _has_the_words(self, pattern: Pattern, request: Request, free: frozenset[int]) -> bool:
        """Whether the free text has one of the pattern's own words, or names another of its kind of list."""
        language = self._language
        own = {language.singular(part.text) for part in pattern.needed[1:] or pattern.needed if not part.is_action}
        own = own.union(*(self.finder.words_of_list.get(id(slot.values), ()) for slot in pattern.slots))
        words = (request.word(at) for at in free if not request.is_in("fillers", at))
        takes_text = any(slot.kind == "free" and slot.at < pattern.needed[-1].at for slot in pattern.slots)
        is_another = takes_text and any(request.word(at + 1) == pattern.needed[-1].text for at in free)
        return is_another or any(language.singular(word) in own for word in words)

    def nearly_meant(self, text: str, free_words: Collection[str], intents: Collection[str]) -> str | None:
        """One of the intents that a skill's command may have been meant for, though it fits none of their sentences.

        "Play Radio Three" is such a command where the user's stations are Radio Two and Radio Four.
        """
        request = self.read(text, {})
        free = frozenset(at for at, token in enumerate(request.clause.tokens) if token.word in free_words)
        wording = [part for part in request.parts(free) if not (part.is_filler(True) or part.is_filler(False))]
        for pattern in (one for one in self.patterns if one.intent in intents and one.needed):
            others = [part for part in wording if not pattern.senses & part.meaning.keys()]
            is_alike = len(others) < len(wording) and all(part.is_action for part in others)
            if is_alike and self._has_the_words(pattern, request, free):
                return pattern.intent
        return None

    def match(self, text: str, recent_slots: Mapping[str, Any]) -> Understanding:
        request = self.read(text, recent_slots)
        if not (request.clause.tokens and self.patterns):
            return Understanding(text, reason="it matches no template")
        cosines = self.vectors @ self._embedder.embed(self._embedded_text(request))
        fits = self._fits(request, cosines)
        found = (
            self._from_fits(request, fits)
            if fits
            else Understanding(text, reason="it is like no sentence of the intents")
        )
        if found.missing:  # the sample without that slot may lie a little further off
            wider = self._from_fits(request, self._fits(request, cosines, _PATTERNS_TRIED_BEFORE_ASKING))
            found = wider if wider.intent else found
        if self._classifier and not found.intent:
            classified = self._from_examples(request, cosines, self._classifier.scores(text, cosines))
            found = classified if classified and (classified.intent or not found.suggestion) else found
        nearest: dict[str, float] = {}
        for row in np.argsort(-cosines)[: 10 * _RUNNERS_UP]:
            nearest.setdefault(self._names[self._labels[row]], round(float(cosines[row]), 2))
        return replace(found, runners_up=tuple(nearest.items())[:_RUNNERS_UP])

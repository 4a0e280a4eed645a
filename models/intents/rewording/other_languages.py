"""Rewordings in a language other than English, through the user's own vectors.

There is no lexicon to tell a synonym from an opposite or a negation, and vectors place all three alike. So a request is
acted on only in its intent's own words. With any other word, the intent is offered as a question.
"""

from collections import defaultdict
from collections.abc import Sequence

import numpy as np
from hassil import Intents

from wakeful.models.intents.encoders.embeddings import Embedder
from wakeful.models.intents.rewording.classifier import KernelRidge
from wakeful.models.intents.rewording.rewordings import SUGGESTION_SHARE, example_confidence
from wakeful.models.intents.sentences.patterns import sample_patterns
from wakeful.models.intents.understanding import Understanding, slot_value
from wakeful.models.word_splitting import split_words


class OtherLanguageMatcher:
    def __init__(self, libraries: Sequence[Intents], embedder: Embedder, threshold: float) -> None:
        self._libraries, self._embedder, self._threshold = libraries, embedder, threshold
        self._patterns = sample_patterns(libraries)
        texts = [pattern.text for pattern in self._patterns]
        self._vectors = embedder.embed_cached(texts)
        # Each block of sentences is a class, since its fixed slots are its own.
        numbers: dict[int, int] = {}
        self._labels = np.array([numbers.setdefault(id(pattern.block), len(numbers)) for pattern in self._patterns])
        self._classifier = (
            KernelRidge(texts, self._vectors, self._labels.tolist(), embedder.word_share) if texts else None
        )
        self._wordings: dict[int, list[set[str]]] = defaultdict(list)
        for label, pattern in zip(self._labels.tolist(), self._patterns, strict=True):
            self._wordings[label].append(set(split_words(pattern.text)))
        self._words = {label: set[str]().union(*wordings) for label, wordings in self._wordings.items()}

    def _doubt(self, text: str, label: int, intents: Intents) -> str:
        spaced = f" {' '.join(split_words(text))} "
        for phrase in intents.skip_words:
            spaced = spaced.replace(f" {' '.join(split_words(phrase))} ", " ")
        said, wordings = set(spaced.split()), self._wordings[label]
        if strange := said - self._words[label]:
            return f"it has {min(strange)!r}, which no sentence of this intent has"
        if lacking := set.intersection(*wordings) - said:
            return f"it does not say {min(lacking)!r}"
        if not any(wording <= said for wording in wordings) and any(said < wording for wording in wordings):
            return "it says only a part of a sentence"
        return "another intent has these words too" * (sum(said <= words for words in self._words.values()) > 1)

    def match(self, text: str) -> Understanding | None:
        """The intent of the slotless sentence that the text is like, or None."""
        if not self._classifier:
            return None
        cosines = self._vectors @ self._embedder.embed(text)
        scores = self._classifier.scores(text, cosines)
        label = int(scores.argmax())
        row = int(np.where(self._labels == label, cosines, -1).argmax())
        nearest, confidence = self._patterns[row], example_confidence(self._embedder, scores[label], cosines[row])
        needs_more = nearest.slots or nearest.block.requires_context or nearest.block.excludes_context
        if needs_more or confidence < self._threshold * SUGGESTION_SHARE:
            return None
        intents = self._libraries[nearest.rank]
        slots = {slot: slot_value(value) for slot, value in nearest.block.slots.items()}
        doubt = self._doubt(text, label, intents) or "its confidence is below the threshold" * (
            confidence < self._threshold
        )
        if doubt:
            unsure = min(confidence, self._threshold / 2)
            return Understanding(text, None, slots, unsure, nearest.intent, reason=doubt, language=intents.language)
        return Understanding(text, nearest.intent, slots, confidence, language=intents.language)

"""Text for synthesized speech, drawn so that rare phonemes, names and numbers all occur."""

from collections.abc import Sequence

import numpy as np

from wakeful.models.languages.en.numbers import spoken_numbers
from wakeful.models.store.cache import fetch
from wakeful.models.store.catalog import CATALOG


def vocabulary() -> list[str]:
    """Some 25,000 words and names, commonest first: those that Whisper's tokenizer keeps whole."""
    tokens = fetch(CATALOG["whisper-base"]).settings("tokenizer.json")["model"]["vocab"]
    words = (token[1:] for token in sorted(tokens, key=tokens.get) if token.startswith("Ġ"))
    plain = (word for word in words if len(word) > 2 and word.isascii() and word.isalpha())
    return [word for word in plain if word[1:].islower() and set(word) & set("aeiou")]


class SentenceSource:
    def __init__(self, sentences: Sequence[str] = ()) -> None:
        self._sentences = sentences
        self.words = vocabulary()

    def draw(self, rng: np.random.Generator) -> str:
        if self._sentences and rng.random() < 0.4:
            return self._sentences[int(rng.integers(len(self._sentences)))]
        return " ".join(self.word(rng) for _ in range(rng.integers(1, 7)))

    def word(self, rng: np.random.Generator) -> str:
        if rng.random() < 0.1:
            return spoken_numbers(int(rng.choice([rng.integers(21), 10 * rng.integers(2, 11), rng.integers(101)])))[0]
        return self.words[int(len(self.words) * rng.random() ** 1.5)]

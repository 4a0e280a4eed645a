"""Sentence embeddings: what the matcher needs of them, and those of int8 MiniLM."""

import contextlib
import hashlib
import os
from abc import ABC, abstractmethod
from collections.abc import Sequence
from typing import Protocol

import numpy as np
from tokenizers import Tokenizer

from wakeful.models.arrays import Floats
from wakeful.models.calibration import calibration
from wakeful.models.store.cache import StoredModel, cache_folder
from wakeful.models.store.mapped import MappedModel

MAX_PIECES = 128
_KEPT_CACHES = 8


class Embedder(Protocol):
    is_english_only: bool
    word_share: float  # how much shared words count beside its vectors, among example sentences

    def example_log_odds(self, score: float, nearest_cosine: float) -> float:
        """The log odds that the intent whose examples score best is the one meant."""

    def is_word(self, word: str) -> bool:
        """Whether the word is known. It is False only for what may be taken for a misspelling."""

    def embed(self, text: str) -> Floats: ...

    def embed_cached(self, texts: Sequence[str]) -> Floats: ...


class PieceEmbedder(ABC):
    """A transformer that reads a text in pieces of words."""

    is_english_only, calibration_part = True, "examples"
    word_share = 0.3

    def __init__(self, stored: StoredModel) -> None:
        self._name = stored.folder.name

    @abstractmethod
    def is_word(self, word: str) -> bool: ...

    @abstractmethod
    def word_vectors(self, text: str) -> Floats:
        """A vector for each word or piece in its context, and for each end.

        It takes one text, since in an int8 batch texts would change each other.
        """

    @abstractmethod
    def sentence_and_word_vectors(self, words: Sequence[str]) -> Floats:
        """The mean vector of all pieces, and then that of each word's pieces."""

    @staticmethod
    def _pooled(vectors: Floats, owners: Sequence[int | None], words: int) -> Floats:
        members = np.array([[word in (-1, of) for of in owners] for word in range(-1, words)], np.float32)
        return np.asarray(members @ vectors / members.sum(axis=1, keepdims=True).clip(1))

    def example_log_odds(self, score: float, nearest_cosine: float) -> float:
        fitted = calibration(self.calibration_part)
        return float(fitted["score"] * score + fitted["nearest_cosine"] * nearest_cosine + fitted["bias"])

    def embed(self, text: str) -> Floats:
        """The text's embedding, as a unit vector."""
        mean = self.word_vectors(text).mean(axis=0)
        return np.asarray(mean / np.linalg.norm(mean))

    def embed_cached(self, texts: Sequence[str]) -> Floats:
        """Embeds texts that seldom change, such as the user's templates, through a cache on disk.

        It works on if that cache fails.
        """
        folder = cache_folder() / "embeddings"
        path = folder / f"{hashlib.sha256(repr((self._name, list(texts))).encode()).hexdigest()[:24]}.npz"
        with contextlib.suppress(Exception), np.load(path) as saved:  # zip's checksum catches damage
            return np.asarray(saved["vectors"])
        known = {text: self.embed(text) for text in dict.fromkeys(texts)}
        vectors = np.array([known[text] for text in texts], np.float32)
        with contextlib.suppress(OSError):
            folder.mkdir(parents=True, exist_ok=True)
            for old in sorted(folder.iterdir(), key=os.path.getmtime)[: -_KEPT_CACHES + 1]:
                old.unlink()
            np.savez(path, vectors=vectors)
        return vectors


class SentenceEmbedder(PieceEmbedder):
    def __init__(self, stored: StoredModel) -> None:
        super().__init__(stored)
        self._session = MappedModel(stored.folder).session("model_quantized.onnx", threads=1)
        self._tokenizer = Tokenizer.from_file(str(stored.path("tokenizer.json")))
        self._tokenizer.no_padding()
        self._tokenizer.enable_truncation(MAX_PIECES)

    def is_word(self, word: str) -> bool:
        return self._tokenizer.token_to_id(word) is not None

    def word_vectors(self, text: str) -> Floats:
        return self._encode(self._tokenizer.encode(text).ids)

    def sentence_and_word_vectors(self, words: Sequence[str]) -> Floats:
        pieces = self._tokenizer.encode(list(words), is_pretokenized=True)
        return self._pooled(self._encode(pieces.ids), pieces.word_ids, len(words))

    def _encode(self, pieces: Sequence[int]) -> Floats:
        ids = np.array([pieces])
        inputs = {"input_ids": ids, "attention_mask": np.ones_like(ids), "token_type_ids": np.zeros_like(ids)}
        return np.asarray(self._session.run(None, inputs)[0][0])

"""Sentence embeddings in some fifty languages, from multilingual MiniLM."""

from collections.abc import Sequence

import numpy as np
from sentencepiece import SentencePieceProcessor

from wakeful.models.arrays import Floats
from wakeful.models.intents.encoders.embeddings import MAX_PIECES, PieceEmbedder
from wakeful.models.store.cache import StoredModel

GRAPH_FILE, TABLE_FILE, SCALES_FILE, PIECES_FILE = "encoder.onnx", "table.npy", "scales.npy", "sentencepiece.bpe.model"
_START, _END, _UNKNOWN = 0, 2, 3  # XLM-R's numbers. Every other piece's is one more than SentencePiece's own


class MultilingualEmbedder(PieceEmbedder):
    is_english_only = False
    calibration_part = "multilingual_examples"

    def __init__(self, stored: StoredModel) -> None:
        super().__init__(stored)
        self._session = stored.session(GRAPH_FILE, threads=1)
        self._tokenizer = SentencePieceProcessor(model_file=str(stored.path(PIECES_FILE)))
        # The table has 96 MB, and one household needs few of its rows.
        self._table, self._scales = np.load(stored.path(TABLE_FILE), mmap_mode="r"), np.load(stored.path(SCALES_FILE))

    def _pieces(self, text: str) -> list[int]:
        return [piece + 1 if piece else _UNKNOWN for piece in self._tokenizer.encode(text)]

    def _encode(self, pieces: Sequence[int]) -> Floats:
        rows = [_START, *pieces[:MAX_PIECES], _END]
        vectors = self._table[rows] * self._scales[rows, None]
        return np.asarray(self._session.run(None, {"pieces": vectors[None]})[0][0])

    def is_word(self, word: str) -> bool:
        """Always true, since this encoder's pieces do not tell a rare word from a misspelling."""
        return True

    def word_vectors(self, text: str) -> Floats:
        return self._encode(self._pieces(text))

    def sentence_and_word_vectors(self, words: Sequence[str]) -> Floats:
        pieces = [(at, piece) for at, word in enumerate(words) for piece in self._pieces(word)][:MAX_PIECES]
        owners = [None, *(at for at, _ in pieces), None]
        return self._pooled(self._encode([piece for _, piece in pieces]), owners, len(words))

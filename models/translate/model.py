"""One encoder-decoder model, on one sentence."""

import numpy as np

from wakeful.models.search.beam import BeamOptions, Hypothesis, beam_search
from wakeful.models.search.decoder import AttentionDecoder, DecoderState
from wakeful.models.store.cache import StoredModel
from wakeful.models.translate.vocabularies import MarianVocabulary, T5Vocabulary, Vocabulary

# The models were trained on sentences, and drop clauses from anything much longer.
MAX_SENTENCE_TOKENS = 100


class TranslationModel:
    def __init__(self, stored: StoredModel) -> None:
        self._encoder = stored.session("encoder.onnx")
        self.decoder = AttentionDecoder(stored.session("decoder.onnx"))
        is_marian = (stored.folder / "source.spm").exists()
        self.vocabulary: Vocabulary = MarianVocabulary(stored) if is_marian else T5Vocabulary(stored)

    def fits(self, sentence: str) -> bool:
        return len(self.vocabulary.source_tokens(sentence)) <= MAX_SENTENCE_TOKENS

    def can_read(self, word: str) -> bool:
        return self.vocabulary.unknown not in self.vocabulary.source_tokens(word)

    def start(self, sentence: str, source: str, target: str) -> DecoderState:
        vocabulary, names = self.vocabulary, [output.name for output in self._encoder.get_outputs()]
        tokens = [*vocabulary.prompt(source, target), *vocabulary.source_tokens(sentence), vocabulary.end]
        layers = self._encoder.run(names, {"tokens": np.array([tokens])})
        memory = dict(zip(names, layers, strict=True), memory_bias=np.zeros(len(tokens), np.float32))
        return self.decoder.start(memory, [vocabulary.start])

    def search(self, start: DecoderState, options: BeamOptions) -> list[Hypothesis]:
        vocabulary, max_tokens = self.vocabulary, 3 * len(start.memory["memory_bias"]) + 8
        banned = [vocabulary.start, vocabulary.unknown]
        return beam_search(self.decoder, start, vocabulary.end, max_tokens, options, banned, min_tokens=1)

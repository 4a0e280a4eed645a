"""English text into German, French or Romanian, with T5."""

import re
from collections.abc import Sequence

import numpy as np
from tokenizers import Tokenizer

from wakeful.errors import InputError
from wakeful.models.search.beam import BeamOptions, beam_search
from wakeful.models.search.decoder import AttentionDecoder, DecoderState
from wakeful.models.store.cache import StoredModel

TARGETS = {"de": "German", "fr": "French", "ro": "Romanian"}
MAX_SENTENCE_TOKENS = 200
_START, _END, _UNKNOWN = 0, 1, 2
_SENTENCE_BREAK = re.compile(r"(\s*\n\s*|(?<=[.!?])(?<!\b[A-Z]\.)(?<!\b[DMS][rst]\.)(?<!\bMrs\.)\s+(?=[^a-z]))")


def check_pair(source: str, target: str) -> None:
    if source != target and (source != "en" or target not in TARGETS):
        raise InputError(f"No model translates {source!r} to {target!r}. There is en to {', '.join(TARGETS)}.")


class Translator:
    def __init__(self, stored: StoredModel) -> None:
        self._encoder = stored.session("encoder.onnx")
        self.decoder = AttentionDecoder(stored.session("decoder.onnx"))
        self._tokenizer = Tokenizer.from_file(str(stored.path("tokenizer.json")))

    def translate(self, text: str, target: str, options: BeamOptions | None = None, keep: Sequence[str] = ()) -> str:
        """Sentence by sentence, with the line breaks kept. The names in `keep` come through unchanged."""
        check_pair("en", target)
        pieces = _SENTENCE_BREAK.split(text.strip())
        pieces[::2] = [self._sentence(piece, target, options or BeamOptions(), keep) for piece in pieces[::2]]
        return "".join(pieces)

    def start(self, sentence: str, target: str) -> DecoderState:
        tokens = self._tokenizer.encode(f"translate English to {TARGETS[target]}: {sentence}").ids
        if len(tokens) > MAX_SENTENCE_TOKENS:
            raise InputError(f"A sentence is longer than {MAX_SENTENCE_TOKENS} tokens. Split it with full stops.")
        names = [output.name for output in self._encoder.get_outputs()]
        layers = self._encoder.run(names, {"tokens": np.array([tokens])})
        memory = dict(zip(names, layers, strict=True), memory_bias=np.zeros(len(tokens), np.float32))
        return self.decoder.start(memory, [_START])

    def _sentence(self, sentence: str, target: str, options: BeamOptions, keep: Sequence[str]) -> str:
        if not any(map(str.isalpha, sentence)):
            return sentence
        # T5 cannot spell some letters, and would translate names: both travel as codes, which it copies.
        plain = sentence.translate(str.maketrans("’‘“”", "''\"\""))
        unspellable = [
            word for word in re.findall(r"[^\s.,!?]+", plain) if _UNKNOWN in self._tokenizer.encode(word).ids
        ]
        stand_ins: dict[str, str] = {}
        for word in sorted({*keep, *unspellable} - {""}, key=lambda word: (-len(word), word)):
            code = f"X{len(stand_ins) + 11}Q"
            plain, count = re.subn(rf"(?<!\w){re.escape(word)}(?!\w)", code, plain)
            if count:
                stand_ins[code] = word
        state = self.start(plain, target)
        max_tokens = 2 * len(state.memory["memory_bias"]) + 8
        for hypothesis in beam_search(self.decoder, state, _END, max_tokens, options, banned=[_START, _UNKNOWN]):
            translated = str(self._tokenizer.decode(list(hypothesis.tokens)))
            if all(code in translated for code in stand_ins):
                return re.sub(r"X\d+Q", lambda code: stand_ins.get(code[0], code[0]), translated)
        return sentence  # better in English than with a name lost

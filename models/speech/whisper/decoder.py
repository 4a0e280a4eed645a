"""Whisper's attention decoder: the language, free text, and scores for given texts."""

import re
from collections.abc import Sequence
from dataclasses import dataclass
from typing import NamedTuple

import numpy as np
from tokenizers import Tokenizer

from wakeful.errors import InputError
from wakeful.models.arrays import Floats
from wakeful.models.lazy import lazy_property
from wakeful.models.search.beam import Beam, BeamOptions, Hypothesis, search_together
from wakeful.models.search.decoder import AttentionDecoder, DecoderState, Memory, log_softmax
from wakeful.models.speech.whisper.encoder import Encoding, whisper_session
from wakeful.models.speech.whisper.padding import STATE_S, Padding
from wakeful.models.store.cache import StoredModel

_INSIDE_A_WORD = re.compile("[a-z]|'[a-z]")
_TOKENS_PER_S, _MAX_TOKENS = 12, 400
_POSITIONS, _MOST_CONTEXT_TOKENS = 448, 190
# A short or accented clip leaves the language in doubt, so the expected one starts ahead.
_EXPECTED_LANGUAGE_BONUS = 2.0  # in log odds: a language that is 90% sure still wins


@dataclass(frozen=True)
class Prompted:
    """The decoder, ready for the first word of one window."""

    state: DecoderState
    prompt: list[int]
    language: str
    no_speech: float
    states: int


class Opening(NamedTuple):
    """The log probabilities that the audio opens with a text, as whole words and as the start of any words."""

    as_whole_words: float
    as_any_start: float  # the last may also be the start of a longer word

    @property
    def log_odds_of_ending(self) -> float:
        ends = min(self.as_whole_words - self.as_any_start, -1e-6)
        return float(ends - np.log(-np.expm1(ends)))


class WhisperDecoder:
    def __init__(self, stored: StoredModel) -> None:
        self._memory, self._padding = whisper_session(stored, "memory.onnx"), Padding(stored)
        self._decoder = AttentionDecoder(whisper_session(stored, "decoder.onnx"))
        self._stored, self._kept_tokens = stored, dict[str, list[int]]()
        settings = stored.settings("generation_config.json")
        self._languages = {name.strip("<|>"): token for name, token in settings.get("lang_to_id", {}).items()}
        self._tasks: dict[str, int] = settings.get("task_to_id", {})
        self._start, self._end, self._plain = (
            self._tokenizer.encode(f"<|{name}|>", add_special_tokens=False).ids[0]
            for name in ("startoftranscript", "endoftext", "notimestamps")
        )
        self._non_speech_tokens: list[int] = settings.get("suppress_tokens") or []

    @lazy_property
    def _tokenizer(self) -> Tokenizer:
        return Tokenizer.from_file(str(self._stored.path("tokenizer.json")))

    def release_tokenizer(self, spellings: Sequence[str]) -> None:
        """Keeps what `opening` needs for these spellings. Any other use loads the tokenizer again."""
        self._kept_tokens |= {text: self.tokens(text) for text in spellings}
        _ = self._ends_a_word
        vars(self).pop("_tokenizer", None)

    @property
    def languages(self) -> list[str]:
        return sorted(self._languages) or ["en"]

    def _prompt(self, language: str, task: str) -> list[int]:
        return [self._start, *([self._languages[language], self._tasks[task]] if self._languages else []), self._plain]

    def context(self, words: Sequence[str]) -> tuple[int, ...]:
        """Whisper goes on in the spelling of the text that it takes to have come before."""
        if not words:
            return ()
        tokens = self._tokenizer.encode(f" {', '.join(words)}.".replace("<|", ""), add_special_tokens=False).ids
        if len(tokens) > _MOST_CONTEXT_TOKENS:
            raise InputError(f"The {len(words)} words are too many for Whisper, which takes about 50. Keep the rarest.")
        return self._tokenizer.encode("<|startofprev|>", add_special_tokens=False).ids[0], *tokens

    def _memory_of(self, encoding: Encoding) -> Memory:
        padding, bias = self._padding.after(len(encoding.states))
        names = [output.name for output in self._memory.get_outputs()]
        layers = self._memory.run(names, {"states": encoding.states[None], "padding": padding})
        return dict(zip(names, layers, strict=True), memory_bias=bias)

    def language_odds(self, heard: Encoding | Prompted) -> dict[str, float]:
        """The log odds of each language, up to a constant."""
        memory = heard.state.memory if isinstance(heard, Prompted) else self._memory_of(heard)
        logits = self._decoder.start(memory, [self._start]).logits[0, -1]
        return {name: float(logits[token]) for name, token in self._languages.items()} or {"en": 0.0}

    def prompt(
        self,
        encoding: Encoding,
        language: str | None,
        expected: str = "en",
        task: str = "transcribe",
        context: Sequence[int] = (),
    ) -> Prompted:
        """Starts the decoder on an encoding.

        Without a `language` it is detected. The task `translate` gives English for any language.
        """
        memory = self._memory_of(encoding)
        if not self._languages:  # an English-only model
            language = "en"
        if language:
            state = first = self._decoder.start(memory, [*context, *self._prompt(language, task)])
        else:
            first = self._decoder.start(memory, [*context, self._start])
            odds = {name: first.logits[0, -1, token] for name, token in self._languages.items()}
            language = max(odds, key=lambda name: odds[name] + _EXPECTED_LANGUAGE_BONUS * (name == expected))
            state = self._decoder.advance(first, np.array([self._prompt(language, task)[1:]]))
        no_speech = float(np.exp(log_softmax(first.logits[0, len(context)])[self._plain - 1]))
        return Prompted(state, [*context, *self._prompt(language, task)], language, no_speech, len(encoding.states))

    def beam(
        self, prompted: Prompted, options: BeamOptions, min_tokens: int = 0, max_tokens: int = _MAX_TOKENS
    ) -> Beam:
        max_tokens = min(int(prompted.states * STATE_S * _TOKENS_PER_S) + 4, max_tokens, _MAX_TOKENS)
        max_tokens = min(max_tokens, _POSITIONS - len(prompted.prompt))
        banned = [*self._non_speech_tokens, *range(self._end + 1, prompted.state.logits.shape[-1])]
        return Beam(self._end, max_tokens, options, banned, min_tokens)

    def finish(self, prompted: Sequence[Prompted], beams: Sequence[Beam]) -> list[list[Hypothesis]]:
        """Each beam's hypotheses, best first."""
        starts = {beam: one.state for beam, one in zip(beams, prompted, strict=True)}
        for some in [starts] if self._decoder.takes_memories_together else ({beam: starts[beam]} for beam in beams):
            search_together(self._decoder, some)
        return [beam.finished for beam in beams]

    def search(self, prompted: Prompted, options: BeamOptions) -> list[Hypothesis]:
        return self.finish([prompted], [self.beam(prompted, options)])[0]

    def tokens(self, text: str, spaced: bool = True) -> list[int]:
        """The text as the decoder would write it, with the end token."""
        return [*self._tokenizer.encode(" " * spaced + text, add_special_tokens=False).ids[:_MAX_TOKENS], self._end]

    def text(self, tokens: Sequence[int]) -> str:
        return str(self._tokenizer.decode(list(tokens)))

    @lazy_property
    def _ends_a_word(self) -> Floats:
        """1 for each token that is no further part of the word before it."""
        pieces = map(self._tokenizer.id_to_token, range(self._tokenizer.get_vocab_size()))
        return np.fromiter((not _INSIDE_A_WORD.match(piece or "") for piece in pieces), np.float32)

    def opening(self, prompted: Prompted, spellings: Sequence[str], from_state: int = 0) -> Opening:
        """Whether the speech from `from_state` on opens with these words, in any of the spellings."""
        start = prompted.state
        if from_state:
            bias = start.memory["memory_bias"].copy()
            bias[:from_state] = -np.inf
            start = self._decoder.start(start.memory | {"memory_bias": bias}, prompted.prompt)
        sequences = [self._kept_tokens.get(text) or self.tokens(text) for text in spellings]
        scores = self._decoder.score(start, sequences, last_is_any_of=self._ends_a_word)
        return Opening(*np.logaddexp.reduce([(one.sum(), one[:-1].sum()) for one in scores]).tolist())

    def score_tokens(self, prompted: Prompted, sequences: Sequence[Sequence[int]]) -> list[Floats]:
        """Each token's log probability."""
        return self._decoder.score(prompted.state, sequences)

    def score(self, prompted: Prompted, sequences: Sequence[Sequence[int]]) -> list[float]:
        return [float(scores.sum()) for scores in self.score_tokens(prompted, sequences)]

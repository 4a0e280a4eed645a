"""Drives an attention decoder's graph with a key-value cache. Whisper, T5, Marian and SmolVLM all fit it."""

from collections.abc import Sequence
from dataclasses import dataclass
from itertools import accumulate, pairwise, starmap

import numpy as np

from wakeful.models.arrays import Floats, Ints
from wakeful.models.store.session import Session

Memory = dict[str, Floats]  # the encoder's keys and values for each layer, and `memory_bias`


def log_softmax(logits: Floats) -> Floats:
    shifted = logits - logits.max(axis=-1, keepdims=True)
    shifted -= np.log(np.exp(shifted).sum(axis=-1, keepdims=True))
    return np.asarray(shifted)


@dataclass(frozen=True)
class DecoderState:
    """The decoder's state after some tokens of each hypothesis."""

    memory: Memory
    cache: dict[str, Floats]
    logits: Floats  # [batch, newest tokens, vocabulary]
    attention: Floats  # [batch, newest tokens, heads, memory]

    def select(self, rows: Sequence[int]) -> "DecoderState":
        """The state of these hypotheses, for `advance`."""
        if list(rows) == list(range(len(self.logits))):
            return self
        cache = {name: past[list(rows)] for name, past in self.cache.items()}
        return DecoderState(self.memory, cache, self.logits, self.attention)


def _slices(lengths: Sequence[int]) -> list[slice]:
    return [*starmap(slice, pairwise(accumulate(lengths, initial=0)))]


def side_by_side(memories: Sequence[Memory]) -> Memory:
    """The memories as one. Its `memory_bias` has a row for each, which hides the others."""
    if len(memories) == 1:
        return memories[0]
    biases = [one["memory_bias"] for one in memories]
    owners = np.repeat(range(len(biases)), [*map(len, biases)])
    bias = np.where(owners == np.arange(len(biases))[:, None], np.concatenate(biases), np.float32(-1e9))
    names = memories[0].keys() - {"memory_bias"}
    return {name: np.concatenate([one[name] for one in memories], axis=2) for name in names} | {"memory_bias": bias}


class AttentionDecoder:
    def __init__(self, session: Session) -> None:
        self._session = session
        pasts = [found for found in session.get_inputs() if found.name.startswith("past_")]
        self._empty = {past.name: np.zeros((1, past.shape[1], 0, past.shape[3]), np.float32) for past in pasts}
        self._outputs = ["logits", "attention", *(name.replace("past", "present") for name in self._empty)]
        # A graph from an earlier release has one `memory_bias` for all its rows.
        self.takes_memories_together = all(one.shape != ["memory"] for one in session.get_inputs())

    def _run(self, memory: Memory, cache: dict[str, Floats], tokens: Ints) -> DecoderState:
        (batch, new), seen = tokens.shape, next(iter(cache.values())).shape[2]
        inputs = {"tokens": tokens, "positions": np.arange(seen, seen + new), **memory, **cache}
        logits, attention, *presents = self._session.run(self._outputs, inputs)
        by_token = attention[0].transpose(1, 0, 2).reshape(batch, new, attention.shape[1], -1)
        return DecoderState(memory, dict(zip(cache, presents, strict=True)), logits, by_token)

    def start(self, memory: Memory, prompt: Sequence[int]) -> DecoderState:
        return self._run(memory, self._empty, np.array([prompt]))

    def advance(self, state: DecoderState, tokens: Ints) -> DecoderState:
        """Feeds the decoder more tokens. `tokens` is [batch, new]."""
        return self._run(state.memory, state.cache, tokens)

    def advance_together(self, states: Sequence[DecoderState], memory: Memory, tokens: Ints) -> list[DecoderState]:
        """One more token for each hypothesis of several states. `memory` holds their memories side by side."""
        if len(states) == 1:
            return [self.advance(states[0], tokens)]
        counts = [len(next(iter(one.cache.values()))) for one in states]
        cache = {name: np.concatenate([one.cache[name] for one in states]) for name in self._empty}
        both = self._run(memory | {"memory_bias": memory["memory_bias"].repeat(counts, axis=0)}, cache, tokens)
        rows, columns = map(_slices, (counts, [len(one.memory["memory_bias"]) for one in states]))
        return [
            DecoderState(
                one.memory,
                {name: past[own] for name, past in both.cache.items()},
                both.logits[own],
                both.attention[own, :, :, span],
            )
            for one, own, span in zip(states, rows, columns, strict=True)
        ]

    def score(
        self, start: DecoderState, sequences: Sequence[Sequence[int]], last_is_any_of: Floats | None = None
    ) -> list[Floats]:
        """Each token's log probability, for all the sequences in one pass.

        `last_is_any_of` has a 1 for every token that may stand in for a sequence's last.
        """
        tokens = np.zeros((len(sequences), max(2, *map(len, sequences))), np.int64)
        for row, sequence in zip(tokens, sequences, strict=True):
            row[: len(sequence)] = sequence
        later = self.advance(start.select([0] * len(sequences)), tokens[:, :-1]).logits
        scores = []
        for sequence, logits in zip(sequences, later, strict=True):
            log_probs = log_softmax(np.vstack([start.logits[0, -1], logits[: len(sequence) - 1]]))
            scores.append(log_probs[range(len(sequence)), list(sequence)])
            if last_is_any_of is not None:
                scores[-1][-1] = np.log(np.exp(log_probs[-1]) @ last_is_any_of + 1e-12)
        return scores

"""Beam search with length normalization, for the recognizer and the translator."""

import math
from collections.abc import Sequence
from dataclasses import dataclass, field, replace

import numpy as np

from wakeful.models.arrays import Floats, Ints
from wakeful.models.search.decoder import AttentionDecoder, DecoderState, log_softmax


@dataclass(frozen=True)
class BeamOptions:
    width: int = 4  # 1 is greedy
    alpha: float = 0.7
    # A hypothesis this far behind the best, in log probability, is dropped, so that easy input costs less.
    margin: float = 5.0
    # The search stops when the best that is left would lose even with this many more tokens for free.
    free_tokens: int = 2
    best: int = 1  # how many hypotheses must be that far ahead

    def for_best(self, count: int) -> "BeamOptions":
        """Runners-up may lie far behind, so there is no margin where they are wanted."""
        return self if count == 1 else replace(self, width=max(self.width, count), margin=math.inf, best=count)

    def normalized(self, log_probability: float, tokens: int) -> float:
        return float(log_probability / tokens**self.alpha)


@dataclass(frozen=True)
class Hypothesis:
    tokens: tuple[int, ...] = ()
    log_probability: float = 0.0
    # For each token, [heads, memory]: where the decoder looked as it chose it.
    attention: tuple[Floats, ...] = field(default=(), compare=False)


def _looping_tokens(tokens: tuple[int, ...]) -> list[int]:
    """Tokens that would repeat the ending once too often: a short one a fifth time, a longer one a third."""
    looping = []
    for period in range(1, len(tokens) // 2 + 1):
        span = period * (4 if period < 4 else 2)
        if (
            len(tokens) >= span
            and tokens[-1] == tokens[-1 - period]
            and tokens[-span:-period] == tokens[period - span :]
        ):
            looping.append(tokens[-period])
    return looping


def _highest(totals: Floats, options: BeamOptions) -> Ints:
    """The indexes that stay in the beam, best first."""
    near = np.flatnonzero(totals > totals.max() - options.margin)
    if len(near) > options.width:
        near = near[np.argpartition(-totals[near], options.width - 1)[: options.width]]
    return near[np.argsort(-totals[near], kind="stable")]


def beam_search(
    decoder: AttentionDecoder,
    state: DecoderState,
    end_token: int,
    max_tokens: int,
    options: BeamOptions,
    banned: Sequence[int] = (),
    min_tokens: int = 0,
) -> list[Hypothesis]:
    """Finished hypotheses, best first. Each closes with `end_token`."""
    live, finished, banned_tokens = [Hypothesis()], [], np.array(banned, np.int64)

    def rank(hypothesis: Hypothesis) -> float:
        return options.normalized(hypothesis.log_probability, len(hypothesis.tokens))

    for length in range(1, max_tokens + 2):
        totals = log_softmax(state.logits[:, -1])
        totals += np.array([[one.log_probability] for one in live], np.float32)
        totals[:, banned_tokens] = -np.inf
        for row, hypothesis in zip(totals, live, strict=True):
            row[_looping_tokens(hypothesis.tokens)] = -np.inf
        if length > max_tokens:
            totals[:, :end_token] = totals[:, end_token + 1 :] = -np.inf
        elif length <= min_tokens:
            totals[:, end_token] = -np.inf
        parents, live, rows = live, [], []
        for parent, token in (divmod(int(index), totals.shape[1]) for index in _highest(totals.ravel(), options)):
            attention = (*parents[parent].attention, state.attention[parent, -1])
            grown = Hypothesis((*parents[parent].tokens, token), float(totals[parent, token]), attention)
            if token == end_token:
                finished.append(grown)
            else:
                live.append(grown)
                rows.append(parent)
        if not live:
            break
        hope = options.normalized(live[0].log_probability, min(length + options.free_tokens, max_tokens + 1))
        if sum(rank(hypothesis) >= hope for hypothesis in finished) >= options.best:
            break
        state = decoder.advance(state.select(rows), np.array([hypothesis.tokens[-1:] for hypothesis in live]))
    return sorted(finished, key=rank, reverse=True)

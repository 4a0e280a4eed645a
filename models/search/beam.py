"""Beam search with length normalization, for the recognizer and the translator."""

import math
from collections.abc import Mapping, Sequence
from dataclasses import dataclass, field, replace

import numpy as np

from wakeful.models.arrays import Floats, Ints
from wakeful.models.search.decoder import AttentionDecoder, DecoderState, Memory, log_softmax, side_by_side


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


class Beam:
    """The hypotheses of one search. Each finished one closes with `end_token`."""

    def __init__(
        self, end_token: int, max_tokens: int, options: BeamOptions, banned: Sequence[int] = (), min_tokens: int = 0
    ) -> None:
        self._end, self._min_tokens, self._max_tokens, self._options = end_token, min_tokens, max_tokens, options
        self._banned = np.array(banned, np.int64)
        self.live, self._finished = [Hypothesis()], list[Hypothesis]()

    def _rank(self, hypothesis: Hypothesis) -> float:
        return self._options.normalized(hypothesis.log_probability, len(hypothesis.tokens))

    @property
    def finished(self) -> list[Hypothesis]:
        """Best first."""
        return sorted(self._finished, key=self._rank, reverse=True)

    def _totals(self, logits: Floats, length: int) -> Floats:
        totals = log_softmax(logits)
        totals += np.array([[one.log_probability] for one in self.live], np.float32)
        totals[:, self._banned] = -np.inf
        for row, hypothesis in zip(totals, self.live, strict=True):
            row[_looping_tokens(hypothesis.tokens)] = -np.inf
        if length > self._max_tokens:
            totals[:, : self._end] = totals[:, self._end + 1 :] = -np.inf
        elif length <= self._min_tokens:
            totals[:, self._end] = -np.inf
        return totals

    def grow(self, logits: Floats, attention: Floats) -> list[int]:
        """Adds a token, by the decoder's row for each live hypothesis. It gives the rows that live on, if any."""
        options, length = self._options, len(self.live[0].tokens) + 1
        totals = self._totals(logits, length)
        parents, self.live, rows = self.live, [], []
        for row, token in (divmod(int(index), totals.shape[1]) for index in _highest(totals.ravel(), options)):
            parent = parents[row]
            grown = Hypothesis((*parent.tokens, token), float(totals[row, token]), (*parent.attention, attention[row]))
            if token == self._end:
                self._finished.append(grown)
            else:
                self.live.append(grown)
                rows.append(row)
        if not rows:
            return []
        hope = options.normalized(self.live[0].log_probability, min(length + options.free_tokens, self._max_tokens + 1))
        return rows if sum(self._rank(one) >= hope for one in self._finished) < options.best else []


def search_together(decoder: AttentionDecoder, starts: Mapping[Beam, DecoderState]) -> None:
    """Finishes each beam from its start. The starts must follow equally many tokens.

    A step spends most of its time in reading the weights, so two beams cost much less together than apart.
    """
    going, shared = starts, dict[int, Memory]()  # for as many as are going
    while True:
        rows = {beam: beam.grow(state.logits[:, -1], state.attention[:, -1]) for beam, state in going.items()}
        if not (going := {beam: state.select(rows[beam]) for beam, state in going.items() if rows[beam]}):
            return
        states, tokens = [*going.values()], np.array([one.tokens[-1:] for beam in going for one in beam.live])
        if len(going) not in shared:
            shared = {len(going): side_by_side([state.memory for state in states])}
        going = dict(zip(going, decoder.advance_together(states, shared[len(going)], tokens), strict=True))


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
    search_together(decoder, {(beam := Beam(end_token, max_tokens, options, banned, min_tokens)): state})
    return beam.finished

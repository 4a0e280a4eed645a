"""Searches through the pieces that Parakeet may write: freely, or held to the letters that a grammar allows."""

import math
from collections import Counter
from collections.abc import Iterable, Sequence
from dataclasses import dataclass
from typing import NamedTuple

import numpy as np

from wakeful.models.arrays import Floats, Ints
from wakeful.models.speech.grammar.prefixes import Prefix
from wakeful.models.speech.parakeet.networks import Transducer, Written

_MOST_PIECES_A_STATE = 10
# These bound the work. Margins are in log probability.
_MARGIN, _DURATION_MARGIN = 22.0, 4.0
_MOST_NEXT_PIECES = 5


class Pruning(NamedTuple):
    """Which paths a search keeps at each state."""

    width: int
    most_of_a_length: int
    letter_credit: float  # in the ranking alone, or paths that write nothing would crowd out the words


class TimedPiece(NamedTuple):
    piece: int
    start: int  # in states
    stop: int


def free_pieces(transducer: Transducer, states: Floats, banned: Sequence[int] | Ints = ()) -> list[TimedPiece]:
    """The likeliest step each time, which is how the model's makers decode."""
    written, pieces, at = transducer.start, list[TimedPiece](), 0
    while at < len(states):
        (scores,), (durations,) = transducer.next_scores(states[at], [written])
        scores[np.asarray(banned, np.intp)] = -np.inf
        piece, duration = int(scores.argmax()), int(durations.argmax())
        if is_piece := piece != transducer.vocabulary.blank:
            written = Written(piece, written)
            pieces.append(TimedPiece(piece, at, min(at + max(duration, 1), len(states))))
        is_stuck = len(pieces) >= _MOST_PIECES_A_STATE and pieces[-_MOST_PIECES_A_STATE].start == at
        at += duration or (not is_piece or is_stuck)
    return pieces


@dataclass(slots=True)
class Path:
    prefix: Prefix
    written: Written
    score: float
    marks: tuple[float, ...] = ()  # the score after each piece

    @property
    def by_piece(self) -> Floats:
        """Log probabilities that sum to the score. Each has the blanks before its piece, and the last is the rest."""
        return np.diff(np.array([0, *self.marks, self.score], np.float32))


class _Beam:
    """The paths through one grammar, by the state that each has reached."""

    def __init__(self, start: Path, states: int, pruning: Pruning) -> None:
        self._waiting: list[dict[tuple[Prefix, int], Path]] = [{} for _ in range(states + 1)]
        self._pruning, self.floor = pruning, -math.inf
        self.add(start, 0)

    def rank(self, path: Path) -> float:
        return path.score + self._pruning.letter_credit * len(path.prefix.symbols)

    def add(self, path: Path, at: int) -> None:
        """Paths with the same letters and the same last piece go on as one."""
        waiting = self._waiting[min(at, len(self._waiting) - 1)]
        kept = waiting.setdefault(key := (path.prefix, path.written.piece), path)
        if kept is not path:
            better = waiting[key] = kept if kept.score > path.score else path
            better.score += math.log1p(math.exp(-abs(kept.score - path.score)))

    def take(self, at: int, is_first: bool) -> list[Path]:
        """The best paths at a state. Those that write a piece and stay there are taken in a later round."""
        if is_first:
            ahead = (self.rank(path) for waiting in self._waiting[at : at + 5] for path in waiting.values())
            self.floor = max(ahead, default=-math.inf) - _MARGIN
        ranked, self._waiting[at] = sorted(self._waiting[at].values(), key=self.rank, reverse=True), {}
        taken, of_length = list[Path](), Counter[int]()
        for path in ranked:
            if self.rank(path) < self.floor or len(taken) == self._pruning.width:
                self.floor = max(self.floor, self.rank(path) - _DURATION_MARGIN)
                break
            of_length[length := len(path.prefix.symbols)] += 1
            if of_length[length] <= self._pruning.most_of_a_length:
                taken.append(path)
        return taken

    def sentences(self) -> list[Path]:
        """A path for each whole sentence, with the summed score of all its spellings. The best is first."""
        best: dict[str | None, Path] = {}
        for path in sorted(self._waiting[-1].values(), key=lambda path: -path.score):
            path.prefix.children()
            if (kept := best.setdefault(path.prefix.sentence, path)) is not path:
                kept.score = float(np.logaddexp(kept.score, path.score))
        return sorted((path for sentence, path in best.items() if sentence is not None), key=lambda path: -path.score)


class _Search:
    def __init__(self, transducer: Transducer) -> None:
        self._transducer, self._vocabulary = transducer, transducer.vocabulary
        self._longer: dict[tuple[Written, int], Written] = {}
        self._allowed: dict[Prefix, tuple[Ints, list[Prefix]]] = {}

    def _next_pieces(self, start: Prefix) -> tuple[Ints, list[Prefix]]:
        """The pieces that the grammar allows next, and where each leads."""
        if start not in self._allowed:
            pieces, onward, waiting = list[int](), list[Prefix](), [(start, self._vocabulary.trie)]
            while waiting:
                prefix, node = waiting.pop()
                pieces += node.pieces
                onward += [prefix] * len(node.pieces)
                if following := node.children:
                    waiting += [(child, following[at]) for at, child in prefix.children() if at in following]
            self._allowed[start] = np.array(pieces, np.intp), onward
        return self._allowed[start]

    def _extend(self, beam: _Beam, path: Path, at: int, scores: Floats, durations: list[float]) -> None:
        likeliest, room = max(durations), beam.rank(path) - beam.floor
        steps = [(step, score) for step, score in enumerate(durations) if score > likeliest - _DURATION_MARGIN]
        blank = path.score + float(scores[self._vocabulary.blank])
        for step, score in steps if blank > path.score - room else ():
            beam.add(Path(path.prefix, path.written, blank + score, path.marks), at + (step or 1))
        pieces, onward = self._next_pieces(path.prefix)
        allowed = scores[pieces]
        for index in np.argsort(-allowed)[:_MOST_NEXT_PIECES].tolist():
            if (gain := float(allowed[index])) < -room:
                break
            key = (path.written, int(pieces[index]))
            written = self._longer.get(key) or self._longer.setdefault(key, Written(key[1], path.written))
            marks = (*path.marks, path.score + gain)
            for step, score in steps:
                beam.add(Path(onward[index], written, marks[-1] + score, marks), at + step)

    def step(self, beams: Sequence[_Beam], at: int, state: Floats) -> None:
        for turn in range(_MOST_PIECES_A_STATE):
            if not (taken := [(beam, path) for beam in beams for path in beam.take(at, not turn)]):
                return
            rows = {written: row for row, written in enumerate(dict.fromkeys(path.written for _, path in taken))}
            scores, durations = self._transducer.next_scores(state, [*rows])
            for beam, path in taken:
                self._extend(beam, path, at, scores[rows[path.written]], durations[rows[path.written]].tolist())


def held_to(transducer: Transducer, states: Floats, starts: Iterable[Prefix], pruning: Pruning) -> list[list[Path]]:
    """The best sentences from each start. The searches share the networks' work where they write the same pieces."""
    search = _Search(transducer)
    beams = [_Beam(Path(start, transducer.start, 0.0), len(states), pruning) for start in starts]
    for at, state in enumerate(states):
        search.step(beams, at, state)
    return [beam.sentences() for beam in beams]

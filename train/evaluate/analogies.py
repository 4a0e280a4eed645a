"""How many analogies a set of vectors gets right, in the layout of word2vec's question file."""

from collections import defaultdict
from collections.abc import Iterable
from dataclasses import dataclass
from pathlib import Path

import numpy as np

from wakeful.errors import InputError
from wakeful.models.arrays import Ints
from wakeful.models.word_splitting import plain_form
from wakeful.models.words.vectors import WordVectors
from wakeful.train.data.manifest import read_text

_COSINES_AT_ONCE = 10_000_000

Questions = dict[str, list[list[str]]]  # by section


@dataclass(frozen=True)
class Score:
    questions: int
    covered: int  # those with all four words in the vocabulary
    right: int

    @classmethod
    def of_all(cls, scores: Iterable["Score"]) -> "Score":
        sums = sum((np.array([one.questions, one.covered, one.right]) for one in scores), np.zeros(3, int))
        return cls(*sums.tolist())

    @property
    def accuracy(self) -> float | None:
        return self.right / self.covered if self.covered else None


def read_questions(path: Path) -> Questions:
    sections: Questions = defaultdict(list)
    section = "unnamed"
    for number, line in enumerate(map(str.strip, read_text(path).split("\n")), 1):
        if line.startswith(":"):
            section = line[1:].strip()
        elif line and not line.startswith("#"):
            if len(words := line.split()) != 4:
                raise InputError(f"{path}, line {number}: not four words. Write it like: man woman king queen")
            sections[section].append(words)
    if not sections:
        raise InputError(f"{path} holds no questions. Write one a line, like: man woman king queen")
    return dict(sections)


def _right_answers(vectors: WordVectors, rows: Ints, usual_row: Ints) -> int:
    """The answer is the nearest word to b − a + c that is none of the three."""
    units, right = vectors.units, 0
    other_cases = np.flatnonzero(usual_row != np.arange(len(usual_row)))
    for batch in np.array_split(rows, 1 + len(rows) * len(vectors) // _COSINES_AT_ONCE):
        cosines = (units[batch[:, 1]] - units[batch[:, 0]] + units[batch[:, 2]]) @ units.T
        for given in usual_row[batch[:, :3]].T:
            cosines[np.arange(len(batch)), given] = -np.inf
            questions, others = np.nonzero(usual_row[other_cases] == given[:, None])
            cosines[questions, other_cases[others]] = -np.inf
        right += int((usual_row[cosines.argmax(axis=1)] == usual_row[batch[:, 3]]).sum())
    return right


def score_analogies(vectors: WordVectors, sections: Questions) -> dict[str, Score]:
    """Scores each section's analogies, without regard to case."""
    usual_row, scores = np.array([vectors.rows[plain_form(word)] for word in vectors.words]), {}
    for name, questions in sections.items():
        found = [[vectors.find(word) for word in question] for question in questions]
        covered = np.array([rows for rows in found if None not in rows], np.int64).reshape(-1, 4)
        scores[name] = Score(len(questions), len(covered), _right_answers(vectors, covered, usual_row))
    return scores

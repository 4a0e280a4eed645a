"""Opinions that are marked as liked or not, and their negations."""

import re
from pathlib import Path

from pydantic import BaseModel

from wakeful.train.data.json_lines import read_rows

_LONGEST_NEGATED_WORDS = 9
_HAS_TWO_SIDES = re.compile(r"\b(?:not|no|never|nothing|but|and|if|only|too)\b|n't|[,;:]|[.!]\s*\w", re.IGNORECASE)
_NEGATIONS = (
    (re.compile(r"\b(is|are|was|were|am|would|I'm|it's)\b", re.IGNORECASE), (r"\1 not", r"\1 not at all", r"\1 never")),
    (re.compile(r"^(I|we) (?!ha[dsv])", re.IGNORECASE), (r"\1 don't ", r"\1 never ", r"\1 no longer ")),
    (re.compile(r"\b(has|have|had) an?\b", re.IGNORECASE), (r"\1 no", "lacks a", "is without a")),
    (re.compile(r"^(?=(?:\S+ ){0,2}\S+$)(?!(?:the|this|it|my|i)\b)", re.IGNORECASE), ("not ", "far from ", "hardly ")),
)


class Opinion(BaseModel, frozen=True):
    text: str
    liked: bool


def read_opinions(path: Path) -> list[Opinion]:
    return read_rows(path, Opinion, "an opinion", Opinion(text="Great sound.", liked=True).model_dump_json())


def negations_of(opinion: Opinion) -> list[Opinion]:
    """Reviews seldom have the same words with the other meaning, so a model would learn little of their order."""
    if len(opinion.text.split()) > _LONGEST_NEGATED_WORDS or _HAS_TWO_SIDES.search(opinion.text):
        return []
    for pattern, replacements in _NEGATIONS:
        if pattern.search(opinion.text):
            return [Opinion(text=pattern.sub(one, opinion.text, 1), liked=not opinion.liked) for one in replacements]
    return []

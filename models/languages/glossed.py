"""Any language but English. Its words are read as English ones, through its glossary."""

import re
from collections.abc import Iterable
from dataclasses import replace
from datetime import datetime
from difflib import SequenceMatcher
from functools import lru_cache
from typing import Any

from wakeful.models.languages import cldr
from wakeful.models.languages.en import English, tokens
from wakeful.models.languages.glossary import Glossary, Piece, listed
from wakeful.models.languages.interface import FOLDER, Gloss, Token, both_ways, joint_pattern

_KEPT_TEXTS = 256  # a request is read many times over
_UNENGLISH = re.compile(r" (?=[,?%°])|\bthe (?=(?i:mon|tues|wednes|thurs|fri|satur|sun)day\b)")


def _glossed(piece: Piece, text: str) -> str:
    return text[piece.start : piece.stop] if piece.text[0].isalpha() and not piece.is_english else piece.text


def _plain_words(text: str) -> list[str]:
    return re.findall(r"[^\W_]+", tokens.fold(text))


class Glossed(English):
    def __init__(self, code: str) -> None:
        super().__init__()
        self.code, self.folder, self.answers_file = code, FOLDER / code, FOLDER / code / "answers.yaml"
        self._glossary = Glossary(code, self.folder / "glossary.yaml")
        file, self._pieces = self._glossary.file, lru_cache(_KEPT_TEXTS)(self._glossary.pieces)
        self.is_readable = bool(file.words)
        self.hesitations = listed(file.hesitations)
        self.lead_ins = sorted([*self.hesitations, *listed(file.lead_ins)])
        self.said_opposites = both_ways(tuple(pair.split()) for pair in listed(file.opposites))
        self.joint, self.waking_words = joint_pattern(listed(file.joints)), listed(file.waking)

    def as_said(self, english: str) -> list[str]:
        return self._glossary.said_for.get(english, [])

    def _tokens(self, piece: Piece) -> Iterable[Token]:
        if piece.is_english or not piece.text[0].isalpha():
            return (replace(one, start=piece.start, stop=piece.stop) for one in tokens.written_words(piece.text))
        return [Token(tokens.fold(piece.text), piece.start, piece.stop)]

    def tokenize(self, text: str) -> list[Token]:
        """English words, each with the place of the words that it stands for."""
        return tokens.with_values([token for piece in self._pieces(text) for token in self._tokens(piece)])

    def spoken_numbers(self, number: float) -> tuple[str, ...]:
        return cldr.spoken_numbers(self.code, number)

    def gloss(self, text: str) -> str:
        if isinstance(text, Gloss):
            return text
        return Gloss(_UNENGLISH.sub("", " ".join(_glossed(one, text) for one in self._pieces(text))))

    def own_words(self, english: str, text: str) -> str:
        words = [(word, one) for one in self._pieces(text) for word in _plain_words(_glossed(one, text))]
        wanted = _plain_words(english)
        runs = SequenceMatcher(None, [word for word, _ in words], wanted, autojunk=False).get_matching_blocks()[:-1]
        if not wanted or sum(run.size for run in runs) < len(wanted):
            return Gloss(english)
        return " ".join(text[words[run.a][1].start : words[run.a + run.size - 1][1].stop] for run in runs)

    def ordinals(self, number: int) -> list[str]:
        return [
            f"{article} {word}".strip()
            for word in cldr.ordinals(self.code, number)
            for article in ["", *self.as_said("the")]
        ]

    def is_denied(self, free_text: str) -> bool:
        words = [word for word in self.words(free_text) if word not in ",?"]
        return any(self.has("negations", word) for word in words[:1] + words[-1:])

    def known_words(self, text: str) -> int:
        return sum(one.is_english and one.text not in ("hey", "okay") for one in self._pieces(text))

    def read_slot(self, slot_type: str, name: str, text: str, now: datetime) -> dict[str, Any] | None:
        return super().read_slot(slot_type, name, self.gloss(text), now)

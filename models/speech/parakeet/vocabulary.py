"""The pieces of words that Parakeet writes."""

import unicodedata
from collections.abc import Sequence
from dataclasses import dataclass, field

import numpy as np

from wakeful.models.arrays import Ints
from wakeful.models.speech.grammar.letters import letters_of

LANGUAGES = "bg cs da de el en es et fi fr hr hu it lt lv mt nl pl pt ro ru sk sl sv uk".split()  # noqa: SIM905
_ALPHABETS = {"bg": "CYRILLIC", "ru": "CYRILLIC", "uk": "CYRILLIC", "el": "GREEK"}  # Latin is written in all
_SPACE = "▁"


@dataclass(slots=True)
class PieceTrie:
    """Pieces by their letters. Those at the root have none, and are spaces or punctuation."""

    pieces: list[int] = field(default_factory=list)
    children: dict[int, "PieceTrie"] = field(default_factory=dict)


class Vocabulary:
    def __init__(self, pieces: Sequence[str]) -> None:
        # Pieces in angle brackets are markers, such as that of an unknown character.
        self.texts = ["" if piece.startswith("<") else piece.replace(_SPACE, " ") for piece in pieces]
        self.blank, self.trie = len(pieces), PieceTrie()
        for piece, text in enumerate(self.texts):
            node = self.trie
            for letter in letters_of(text):
                node = node.children.setdefault(letter, PieceTrie())
            node.pieces += [piece] * bool(text)
        self._alphabets = np.array([unicodedata.name(text[-1:] or " ", " ").partition(" ")[0] for text in self.texts])

    def foreign_to(self, code: str) -> Ints:
        """The pieces in alphabets that the language does not use."""
        return np.flatnonzero(np.isin(self._alphabets, [*{*_ALPHABETS.values()} - {_ALPHABETS.get(code)}]))

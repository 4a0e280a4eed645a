"""What the choice among readings asks of a speech model."""

from collections.abc import Sequence
from typing import Protocol

from wakeful.models.arrays import Floats
from wakeful.models.speech.grammar.network import Grammar
from wakeful.models.speech.grammar.prefixes import Parse


class Recognizer(Protocol):
    """One model's view of one stretch of audio."""

    def transcribe(self) -> list[str]:
        """Free speech: the best texts, the best first. It is empty if no words were heard."""

    def search(self, grammar: Grammar) -> list[Parse]:
        """The sentences that fit best, the best first."""

    def score(self, texts: Sequence[str], transcript: str = "") -> list[Floats]:
        """For each text, the log probability of each of its tokens. A `transcript` shows how the model would spell."""

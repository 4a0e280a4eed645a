"""Writes a sentence as Whisper would, so that the decoder scores its words and not its spelling."""

import re
from collections.abc import Sequence

from wakeful.models.speech.differences import Difference, differences, spliced

_WHISPER_NUMBERS = {"ten": 10, "eleven": 11, "twelve": 12, "thirteen": 13, "fourteen": 14, "fifteen": 15, "sixteen": 16,
    "seventeen": 17, "eighteen": 18, "nineteen": 19, "twenty": 20, "thirty": 30, "forty": 40, "fifty": 50}  # fmt: skip
_QUESTION = re.compile(r"(?i)(what|how|when|where|who|which|is|are|can|could|may|do|does|did|will)\b")


def _words_as_written(text: str) -> str:
    words = text.split()
    for at, word in enumerate(words):
        if word in _WHISPER_NUMBERS:
            words[at] = str(_WHISPER_NUMBERS[word])
        elif word.istitle() and word.isascii() and not re.fullmatch(r"I('\w+)?", word):
            words[at] = word.lower()
    return re.sub(r"(?<=\d) percent\b", "%", " ".join(words))


def as_whisper_writes(sentence: str) -> str:
    """With the capital, digits and closing mark that the decoder expects."""
    text = re.sub(r"^(um|uh|oh|okay) ", r"\1, ", _words_as_written(sentence))
    return text[:1].upper() + text[1:] + ("?" if _QUESTION.match(text) else ".")


def in_the_style_of(transcript: str, sentence: str) -> str:
    """The transcript's own spelling and marks, wherever the sentence has the same phonemes."""
    changes: Sequence[Difference] = differences(transcript, sentence)
    text = spliced(transcript, [(one.first, _words_as_written(sentence[one.second])) for one in changes]).lstrip(",. ")
    return text[:1].upper() + text[1:] if transcript[:1].isupper() else text

"""Writes a sentence as Whisper would, so that the decoder scores its words and not its spelling."""

import re
from functools import partial

from wakeful.models.intents.rewording.parts import read_clause
from wakeful.models.languages.interface import language as get_language
from wakeful.models.speech.differences import differences, spliced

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


def _in_case(text: str, language: str) -> str:
    """Names of devices often have capitals, which only German nouns have in a sentence."""
    return (
        text
        if language == "de"
        else re.sub(r"\w+", lambda word: word[0].lower() if word[0].istitle() else word[0], text)
    )


def _in_another_language(sentence: str, code: str) -> str:
    text, said_in = _in_case(sentence, code), get_language(code)
    text = text[:1].upper() + text[1:]
    if not read_clause(said_in, said_in.tokenize(text)).mood.endswith("question"):
        return f"{text}."
    return {"es": "¿{}?", "fr": "{} ?"}.get(code, "{}?").format(text)


def as_whisper_writes(sentence: str, language: str = "en") -> str:
    """The sentence with the capital, digits and closing mark that the decoder expects."""
    if language != "en":
        return _in_another_language(sentence, language)
    text = re.sub(r"^(um|uh|oh|okay) ", r"\1, ", _words_as_written(sentence))
    return text[:1].upper() + text[1:] + ("?" if _QUESTION.match(text) else ".")


def in_the_style_of(transcript: str, sentence: str, language: str = "en") -> str:
    """The transcript's own spelling and marks, wherever the sentence has the same phonemes."""
    written = _words_as_written if language == "en" else partial(_in_case, language=language)
    changes = [(one.first, written(sentence[one.second])) for one in differences(transcript, sentence, language)]
    text = spliced(transcript, changes).lstrip(",. ")
    return text[:1].upper() + text[1:] if transcript[:1].isupper() else text

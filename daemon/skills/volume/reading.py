"""Reads out of a request whose volume is meant, and to what level or by how much it should change."""

import re
from typing import Literal

from wakeful.models.languages.en.exact_numbers import read_number, split_words

STEP = 0.15
_SMALL_STEP, _LARGE_STEP = 0.07, 0.3
_NAMED_LEVELS = {
    r"max|maximum|full|highest|loudest|all the way up|up all the way": 1.0,
    r"half|halfway|medium": 0.5,
    r"min|minimum|lowest|quietest|all the way down|down all the way": 0.05,
}


def target_of(text: str) -> Literal["voice", "player"] | None:
    if re.search(r"(?i)\b(?:music|song|track|player|radio|media|musik|musique)\b", text):
        return "player"
    return "voice" if re.search(r"(?i)\b(?:your|yourself|speak|talk|voice|hear you|sprich|parlez?)\b", text) else None


def _percent_after(text: str, *markers: str) -> float | None:
    words = split_words(text)
    for at, word in enumerate(words):
        found = read_number(words, at + 1) if word in markers else None
        if found and words[found[1] : found[1] + 1] in (
            [],
            ["percent"],
            ["%"],
            ["per"],
            ["please"],
            ["."],
            [","],
            ["?"],
        ):
            return float(found[0] if found[0] < 1 else found[0] / 100)  # "to three quarters"
    return None


def level_in(text: str) -> float | None:
    """From 0 to 1, or beyond if that was said."""
    named = (level for words, level in _NAMED_LEVELS.items() if re.search(rf"(?i)\b(?:{words})\b", text))
    level = _percent_after(text, "to", "at", "on")
    return next(named, None) if level is None else level


def step_in(text: str) -> float:
    if step := _percent_after(text, "by", "up", "down", "volume", "louder", "quieter"):
        return step
    if re.search(r"(?i)\b(?:a (?:little|bit|touch|tad|notch)|slightly)\b", text):
        return _SMALL_STEP
    return _LARGE_STEP if re.search(r"(?i)\b(?:a lot|much|way|lots)\b", text) else STEP

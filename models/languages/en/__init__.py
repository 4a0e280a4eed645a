"""English."""

from datetime import datetime
from typing import Any

from wakeful.models.calibration import calibration
from wakeful.models.languages.en import numbers, tokens
from wakeful.models.languages.interface import Language, Token


class English(Language):
    def tokenize(self, text: str) -> list[Token]:
        return tokens.tokenize(text)

    def spoken_numbers(self, number: float) -> tuple[str, ...]:
        return numbers.spoken_numbers(number)

    def read_slot(self, slot_type: str, name: str, text: str, now: datetime) -> dict[str, Any] | None:
        from wakeful.models.languages.en.slot_types import read_slot

        return read_slot(slot_type, name, text, now)

    def stem(self, word: str) -> str:
        for ending, least in (("ing", 6), ("ed", 5), ("es", 5), ("s", 4)):
            if word.endswith(ending) and len(word) >= least and not word.endswith(("ss", "us", "eed")):
                word = word.removesuffix(ending)
                word = word[:-1] if ending in ("ing", "ed") and word[-1] == word[-2] not in "lsf" else word
                break
        return word.removesuffix("e") if len(word) > 3 else word


def load() -> English:
    learned = calibration("phrasing")
    return English(learned["addresses"], learned["verbs"])

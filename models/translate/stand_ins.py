"""Words that must not change travel through a model as codes, which it copies."""

import re
from collections import Counter
from collections.abc import Iterable

CODE = re.compile(r"X\d+Q")
NUMBER = re.compile(r"(?:(?<![\w-])[-−])?(?<![\w.,:])\d+(?:[.,:/]\d+)*(?!\w)")


def code(index: int) -> str:
    return f"X{index + 11}Q"


def hide(text: str, words: Iterable[str]) -> tuple[str, dict[str, str]]:
    """The text with a code for each of the words, and the word for each code."""
    hidden: dict[str, str] = {}

    def swap(found: re.Match[str]) -> str:
        hidden[new := code(len(hidden))] = found[0]
        return new

    longest_first = sorted(filter(str.strip, set(words)), key=lambda word: (-len(word), word))
    whole = [rf"(?<![^\W\u3040-\u9fff]){re.escape(word)}(?![^\W\u3040-\u9fff])" for word in longest_first]
    # What already looks like a code is hidden too, or it would be taken for one.
    return re.sub("|".join([*whole, CODE.pattern]), swap, text), hidden


def restore(translated: str, hidden: dict[str, str]) -> str | None:
    """None unless each code came through exactly once."""
    if Counter(CODE.findall(translated)) != Counter(list(hidden)):
        return None
    return CODE.sub(lambda found: hidden[found[0]], translated)


def has_same_numbers(original: str, translated: str) -> bool:
    return Counter(NUMBER.findall(original)) == Counter(NUMBER.findall(translated))

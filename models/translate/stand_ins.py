"""Words that must not change travel through a model as codes, which it copies."""

import re
from collections import Counter
from collections.abc import Iterable

CODE = re.compile(r"X\d+Q")
_LETTER = r"[^\W\u3040-\u9fff]"  # Chinese and Japanese have no edges of words to look for
_CODE_IN_ITS_WORD = re.compile(rf"(?<!{_LETTER}){_LETTER}*?{CODE.pattern}{_LETTER}*")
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
    whole = [rf"(?<!{_LETTER}){re.escape(word)}(?!{_LETTER})" for word in longest_first]
    # What already looks like a code is hidden too, or it would be taken for one.
    return re.sub("|".join([*whole, CODE.pattern]), swap, text), hidden


def came_through(original: str, translated: str) -> bool:
    """Whether each code is there once, and has grown no ending."""
    return Counter(_CODE_IN_ITS_WORD.findall(translated)) == Counter(_CODE_IN_ITS_WORD.findall(original))


def reveal(translated: str, hidden: dict[str, str]) -> str:
    return CODE.sub(lambda found: hidden.get(found[0], found[0]), translated)


def with_numbers_of(original: str, translated: str) -> str | None:
    """The translation with each number as the original wrote it, where a model gave 3,5 for 3.5.

    None if the numbers differ.
    """
    wanted = NUMBER.findall(original)
    swapped = {number.translate(str.maketrans(".,", ",.")): number for number in wanted}
    restored = NUMBER.sub(lambda found: found[0] if found[0] in wanted else swapped.get(found[0], found[0]), translated)
    return restored if Counter(NUMBER.findall(restored)) == Counter(wanted) else None

"""The places at which two texts sound different."""

import itertools
import re
from collections.abc import Iterable, Sequence
from dataclasses import dataclass
from functools import partial

from rapidfuzz.distance import Indel, Levenshtein

from wakeful.models.phonemes import WORD, WORD_END, Phonemes, text_phonemes

_SMALL_WORD_PHONEMES = 2


@dataclass(frozen=True)
class Difference:
    """The characters of each text that stand in the other's stead. One side may be empty."""

    first: slice
    second: slice


def plain_phonemes(text: str, language: str = "en") -> list[int]:
    return [phoneme for phoneme in text_phonemes(text, language) if phoneme != WORD_END]


def phonemes_of(text: str, language: str = "en") -> Phonemes:
    """The same for "Bed Light" and "bed light". A word in capitals is left so, since it may be spelled out."""
    words = (word if word.isupper() and len(word) > 1 else word.lower() for word in WORD.findall(text))
    return tuple(plain_phonemes(" ".join(words), language))


def goes_on_from(earlier: str, text: str, language: str = "en") -> bool:
    """Whether the text is the earlier one and then some more. A small word, such as "a", may differ."""
    start, whole = phonemes_of(earlier, language), phonemes_of(text, language)
    lengths = range(len(start) - _SMALL_WORD_PHONEMES, min(len(start) + _SMALL_WORD_PHONEMES + 1, len(whole) - 1))
    return len(whole) > len(start) and any(
        Levenshtein.distance(start, whole[:length]) <= _SMALL_WORD_PHONEMES for length in lengths
    )


def _span(words: Sequence[re.Match[str]], start: int, stop: int) -> slice:
    if start < stop:
        return slice(words[start].start(), words[stop - 1].end())
    place = words[start - 1].end() if start else 0
    return slice(place, place)


def differences(first: str, second: str, language: str = "en") -> list[Difference]:
    sounds = partial(phonemes_of, language=language)
    ours, theirs = (list(WORD.finditer(text)) for text in (first, second))
    edits = Indel.opcodes(*([sounds(word[0]) for word in words] for words in (ours, theirs)))
    found = []
    for is_equal, run in itertools.groupby(edits, lambda edit: edit.tag == "equal"):
        opening, *rest = run
        closing = rest[-1] if rest else opening
        one = Difference(
            _span(ours, opening.src_start, closing.src_end), _span(theirs, opening.dest_start, closing.dest_end)
        )
        if not is_equal and sounds(first[one.first]) != sounds(second[one.second]):  # as in "never mind"
            found.append(one)
    return found


def spliced(text: str, changes: Iterable[tuple[slice, str]]) -> str:
    for place, words in sorted(changes, key=lambda change: -change[0].start):
        text = f"{text[: place.start]} {words} {text[place.stop :]}"
    return re.sub(r" (?=[,.!?%])|(?<=\S-) | (?=-\w)", "", " ".join(text.split()))

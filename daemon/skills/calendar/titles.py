"""Whether the name that was asked for is an event's title: "the dentist" is "Dentist (Maya)", and "bin" is "Bins"."""

from rapidfuzz import fuzz

from wakeful.models.languages.interface import language
from wakeful.models.languages.words import read_words

_LEAST_LIKENESS = 84  # of two words' spellings, in percent. "Bin" and "bins" have 86, and "mum" and "gum" 67.
_SHORTEST_STEM = 4


def _words(text: str, code: str) -> set[str]:
    words = {word.text for word in read_words(text, code) if word.text.isalnum()}
    return {word for word in words if not language(code).has("fillers", word)} or words


def _are_alike(one: str, other: str) -> bool:
    """A word may be the start of the other, as "swim" is of "swimming" and "Müll" of "Müllabfuhr"."""
    short, long = sorted((one, other), key=len)
    return (len(short) >= _SHORTEST_STEM and long.startswith(short)) or fuzz.ratio(one, other) >= _LEAST_LIKENESS


def _is_within(words: set[str], others: set[str]) -> bool:
    return bool(words) and all(any(_are_alike(word, other) for other in others) for word in words)


def fit(name: str, noun: str, title: str, calendar: str, code: str) -> int:
    """Higher is better, and 0 is no fit. `noun` is a word that a title may lack, such as the "day" of "bin day"."""
    asked, own = _words(name, code), _words(title, code)
    if _is_within(asked | _words(noun, code), own):
        return 4
    if _is_within(asked, own):
        return 3
    # The calendar's name counts too, since one that is called "Bins" has titles such as "Recycling".
    return 2 if _is_within(asked, own | _words(calendar, code)) else int(_is_within(own, asked))

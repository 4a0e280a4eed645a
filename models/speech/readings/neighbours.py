"""A sentence's near neighbours: texts that differ from it in one place, and mean something else."""

import re
from collections.abc import Iterator

from wakeful.models.languages.interface import language

_TEENS = range(13, 20)


def _swapped(text: str, partners: dict[str, set[str]]) -> Iterator[str]:
    for word in re.finditer(r"\w+", text):
        for partner in sorted(partners.get(word[0].lower(), ())):
            yield text[: word.start()] + (partner.capitalize() if word[0].istitle() else partner) + text[word.end() :]


def opposites(text: str, code: str = "en") -> list[str]:
    """The text with one word turned round: "unlock" for "lock"."""
    return list(_swapped(text, language(code).opposite_words))


def other_numbers(text: str, code: str = "en") -> list[str]:
    """The text with "fifty" for "fifteen", or the reverse. These differ by one faint phoneme."""
    partners, spoken_numbers = dict[str, set[str]](), language(code).spoken_numbers
    for teen in _TEENS:
        ten = teen % 10 * 10
        for first, second in ((str(teen), str(ten)), (spoken_numbers(teen)[0], spoken_numbers(ten)[0])):
            partners |= {first: {second}, second: {first}}
    return list(_swapped(text, partners))


def with_hesitation_for_prefix(text: str) -> str | None:
    """Turns "unlock the door" into "um lock the door"."""
    first, _, rest = text.partition(" ")
    word = first.lower().rstrip(",.")
    is_prefixed = word.startswith("un") and word[2:] in language("en").opposite_words.get(word, ())
    return f"um {word[2:]} {rest}".strip() if is_prefixed else None


def with_prefix_for_hesitation(text: str) -> str | None:
    """Turns "um, lock the door" and "and lock the door" into "unlock the door"."""
    first, _, rest = text.partition(" ")
    word, prefixed = first.lower().rstrip(","), f"un{rest[:1].lower()}{rest[1:]}"
    is_murmur = word == "and" or language("en").has("hesitations", word)
    return prefixed if is_murmur and with_hesitation_for_prefix(prefixed) else None

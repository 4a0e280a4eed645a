"""A sentence's near neighbours: texts that differ from it in one place, and mean something else."""

import re
from collections.abc import Iterator

from wakeful.models.intents.english import english
from wakeful.models.numbers import spoken_numbers

_TEENS = range(13, 20)


def _swapped(text: str, partners: dict[str, set[str]]) -> Iterator[str]:
    for word in re.finditer(r"\w+", text):
        for partner in sorted(partners.get(word[0].lower(), ())):
            yield text[: word.start()] + (partner.capitalize() if word[0].istitle() else partner) + text[word.end() :]


def opposites(text: str) -> list[str]:
    """The text with one word turned round: "unlock" for "lock"."""
    return list(_swapped(text, english().opposite_words))


def other_numbers(text: str) -> list[str]:
    """The text with "fifty" for "fifteen", or the reverse. These differ by one faint sound."""
    partners: dict[str, set[str]] = {}
    for teen in _TEENS:
        ten = teen % 10 * 10
        for first, second in ((str(teen), str(ten)), (spoken_numbers(teen)[0], spoken_numbers(ten)[0])):
            partners |= {first: {second}, second: {first}}
    return list(_swapped(text, partners))


def prefix_or_lead_in(text: str) -> list[str]:
    """For "unlock the door" it is "um lock the door" and the like, and for those it is "unlock the door"."""
    lexicon, (first, second, *rest) = english(), [*text.split(), ""]
    word = first.lower().rstrip(",")
    if word.startswith("un") and word[2:] in lexicon.opposite_words.get(word, ()):
        return [" ".join([lead_in, word[2:], second, *rest]).strip() for lead_in in ("um", "and")]
    is_lead_in = lexicon.has("hesitations", word) or lexicon.has("lead_ins", word)
    if is_lead_in and f"un{second}" in lexicon.opposite_words.get(second, ()):
        return [" ".join([f"un{second}", *rest]).strip()]
    return []

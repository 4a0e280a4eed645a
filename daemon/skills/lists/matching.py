"""Compares the names of items and of lists. A difference of one letter is a difference: a tap is no tape."""

from collections.abc import Mapping, Sequence
from functools import lru_cache
from itertools import pairwise

from rapidfuzz import fuzz, process

from wakeful.daemon.wording import one_line
from wakeful.models.languages.words import fold

DEFAULT_LIST = "shopping"
_NEAR_NAME_SCORE = 84
_SYNONYMS = {"grocery": "shopping", "groceries": "shopping", "shop": "shopping"} | dict.fromkeys(
    ("task", "tasks", "things to do"), "to do"
)
_ARTICLES = ("a", "an", "the", "some", "my", "our")
_SEPARATORS = str.maketrans({"-": " ", "_": " ", "&": " and ", "'": "", "’": ""})


@lru_cache(maxsize=4096)  # each wanted item is compared with each of a list's, in up to three ways
def _words(text: str) -> tuple[str, ...]:
    """The words in lower case, with no opening article. Marks that are part of a word stay, as in 1.5 and C++."""
    pieces = one_line(text).casefold().translate(_SEPARATORS).split()
    words = [
        piece.lstrip('("“„«*').rstrip('.,;:!?)"”“»*') for piece in pieces if any(map(str.isalnum, piece))
    ] or pieces
    return tuple(words[1:] if len(words) > 1 and words[0] in _ARTICLES else words)


def _plurals(word: str) -> set[str]:
    if len(word) < 2 or not word[-1].isalpha():
        return set()
    if word.endswith(("s", "x", "z", "ch", "sh")):
        return {f"{word}es"}
    irregular = {"o": "oes", "y": "ies", "f": "ves", "fe": "ves"}
    return {f"{word}s", *(word.removesuffix(end) + new for end, new in irregular.items() if word.endswith(end))}


def _is_same_word(one: str, other: str) -> bool:
    return one == other or (one[:1] == other[:1] and (one in _plurals(other) or other in _plurals(one)))


def _compound(words: Sequence[str]) -> str:
    """Joins the words into one, since "corn flakes" are cornflakes. Numbers and a last initial stay apart."""
    is_apart = (words and len(words[-1]) == 1) or any(a[-1].isdigit() and b[0].isdigit() for a, b in pairwise(words))
    return (" " if is_apart else "").join(words)


def is_identical(one: str, other: str) -> bool:
    """Whether they differ only in case, spaces, punctuation or an article."""
    return _compound(_words(one)) == _compound(_words(other))


def is_same(one: str, other: str) -> bool:
    """Whether they are identical, or one is the plural of the other."""
    ones, others = _words(one), _words(other)
    is_same_by_word = len(ones) == len(others) and all(map(_is_same_word, ones, others))
    return is_same_by_word or _is_same_word(_compound(ones), _compound(others))


def is_part_of(part: str, whole: str) -> bool:
    """Whether `whole` has every word of `part`, accents aside. "Butter" may or may not mean "peanut butter"."""
    words = _words(fold(whole))
    return all(any(_is_same_word(wanted, word) for word in words) for wanted in _words(fold(part)))


def plain_name(name: str) -> str:
    """A list's name as it is said before the word "list": "My To-Do List" is "to do"."""
    words = ["to do" if word == "todo" else word for word in _words(name)]
    return " ".join(words[:-1] if words[1:] and words[-1] == "list" else words)


def _usual_name(name: str) -> str:
    name = name.removesuffix(" one")
    return _SYNONYMS.get(name, name)


def lists_called(said: str, names: Mapping[str, Sequence[str]]) -> list[str]:
    """The lists that a name fits best. `names` has each list's aliases under its plain name.

    "Grocery" is the shopping list, unless there are both.
    """
    wanted = plain_name(said)
    every = {name: [name, *map(plain_name, aliases)] for name, aliases in names.items()}
    return (
        [name for name in every if is_identical(name, wanted)]
        or [name for name, some in every.items() if any(is_identical(one, wanted) for one in some)]
        or [name for name, some in every.items() if any(is_same(one, wanted) for one in some)]
        or [name for name in every if is_same(_usual_name(name), _usual_name(wanted))]
    )


def shorter_list(said: str, names: Sequence[str]) -> str | None:
    """The list that a name fits without its first word. "My new books list" may or may not be the books list."""
    rest = plain_name(said).partition(" ")[2]
    return next((name for name in names if rest and is_identical(name, rest)), None)


def nearest_list(said: str, names: Sequence[str]) -> str | None:
    """A list whose name may have been misheard. It is only ever offered, since Paul is not Paula."""
    near = process.extractOne(plain_name(said), names, scorer=fuzz.ratio, processor=fold, score_cutoff=_NEAR_NAME_SCORE)
    return near[0] if near else shorter_list(said, names)

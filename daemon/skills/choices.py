"""Reads the answer to "Which one?". It is strict, since the things that are chosen may be deleted."""

from collections.abc import Callable, Iterable, Sequence
from typing import TypeVar

from wakeful.models.languages.interface import language

Option = TypeVar("Option")
_EVERY = ("all", "both", "every", "each", "everything")
_EXCLUDING = ("not", "no", "neither", "nor", "except", "keep", "leave", "without")
_INCLUDING = (",", "just", "only", "but")
_FILLERS = ("the", "my", "1", "ones", "of", "them", "for", "and", "please", "i", "mean", "meant", "do", "?", "called")
_PLACES = {"first": 0, "second": 1, "third": 2, "last": -1}
_GLOSSED_PLACES = {"1th": 0, "2th": 1, "3th": 2}


def _words(text: str) -> list[str]:
    return [word.removesuffix("s") if len(word) > 4 else word for word in language("en").words(text)]


def choose(
    answer: str, options: Sequence[Option], names: Callable[[Option], Iterable[str]], fillers: str = ""
) -> list[Option]:
    """The options that the answer picks, as in "not both, just the pasta". It picks none if it has any other word.

    `names` gives each way to name an option, and `fillers` the words that tell nothing, such as "cancel timer".
    """
    known = [(_words(name), [at]) for at, option in enumerate(options) for name in names(option) if _words(name)]
    places = (_PLACES | _GLOSSED_PLACES).items()
    known += [(_words(word), [at % len(options)]) for word, at in places if -len(options) <= at < len(options)]
    words, wanted, unwanted, is_excluding = _words(answer), set[int](), set[int](), False
    while words:
        longest = max((len(name) for name, _ in known if words[: len(name)] == name), default=0)
        if longest:
            named = (at for name, some in known if name == words[:longest] for at in some)
            (unwanted if is_excluding else wanted).update(named)
        elif words[0] in _EVERY:
            wanted.update(() if is_excluding else range(len(options)))
        elif words[0] in (*_EXCLUDING, *_INCLUDING):
            # In "all but the pasta", "but" excludes.
            is_excluding = words[0] in _EXCLUDING or (words[0] == "but" and len(wanted) == len(options))
        elif words[0] not in (*_FILLERS, *_words(fillers)):
            return []
        del words[: longest or 1]
    return [options[at] for at in sorted(wanted - unwanted)]

"""A table of names that are too many to be rules, and the search for them among a request's words."""

from collections.abc import Iterable, Iterator, Sequence
from typing import Generic, TypeVar

from wakeful.models.languages.words import Word, read_words

Value = TypeVar("Value")
_SPELLINGS = {"saint": "st", "sankt": "st", "ft": "fort", "&": "and", ".": "", ",": ""}


class Names(Generic[Value]):
    """Values by their names, which are compared without case, accents, commas or full stops."""

    def __init__(self, named: Iterable[tuple[str, Value]], code: str) -> None:
        self._code = code
        self._values: dict[str, tuple[Value, ...]] = {}  # the start of a name has none
        for name, value in named:
            keys = self._keys(name)
            self._values |= {key: () for key in keys if key not in self._values}
            self._values[keys[-1]] += (value,)

    def _keys(self, name: str) -> list[str]:
        words = [spelled for word in read_words(name, self._code) if (spelled := _SPELLINGS.get(word.text, word.text))]
        return [" ".join(words[: size + 1]) for size in range(len(words))]

    def __getitem__(self, name: str) -> tuple[Value, ...]:
        """The values of a name, in the order in which they were given."""
        return self._values.get(self._keys(name)[-1], ())

    def within(self, words: Sequence[Word]) -> Iterator[tuple[int, int, tuple[Value, ...]]]:
        """The start, the stop and the values of each name."""
        for start in range(len(words)):
            key = ""
            for at in range(start, len(words)):
                spelled = _SPELLINGS.get(words[at].text, words[at].text)
                key = f"{key} {spelled}".strip()
                if (values := self._values.get(key)) is None:
                    break
                if values and spelled:
                    yield start, at + 1, values

"""Splits free text such as "apples oranges and pears" into items, by commas, known items and the language's grammar."""

import itertools
from collections.abc import Collection, Iterator, Mapping, Sequence
from datetime import date
from functools import cache

import yaml

from wakeful.models.entities.builders import Setting
from wakeful.models.entities.reader import Sentence, read_entities
from wakeful.models.languages.words import FOLDER, Word, read_words

Key = tuple[str, ...]
Span = tuple[int, int]


class Items(str):
    """The words as they were said, with the items that they name."""

    parts: tuple[str, ...] = ()
    pairs: tuple[str, ...] = ()  # the same, but with "pork and beans" as one. Empty if there is no such doubt


def _key(words: Sequence[Word]) -> Key:
    return tuple(word.text for word in words)


@cache
def _grammar(code: str) -> Mapping[str, frozenset[Key]]:
    """The classes of the language's `items.yaml`. The English one explains them."""
    file = FOLDER / code / "items.yaml"
    listed = yaml.load(file.read_bytes(), yaml.CBaseLoader) if file.is_file() else {}
    return {name: frozenset(_key(read_words(one, code)) for one in text.split(",")) for name, text in listed.items()}


class _Series:
    def __init__(
        self, sentence: Sentence, span: Span, code: str, known: Collection[str], asides: Collection[Span]
    ) -> None:
        self._asides = asides
        self._sentence, self._words, (self._start, self._stop) = sentence, sentence.words, span
        self._grammar, self._known = _grammar(code), {_key(read_words(name, code)) for name in known}

    def _is(self, at: int, name: str) -> bool:
        return (self._words[at].text,) in self._grammar.get(name, ())

    def within(self, phrases: Collection[Key]) -> set[int]:
        """The places of all but the first word of each such phrase."""
        spans = itertools.combinations(range(self._start, self._stop + 1), 2)
        return {
            at for first, stop in spans if _key(self._words[first:stop]) in phrases for at in range(first + 1, stop)
        }

    def within_two_staples(self) -> set[int]:
        """The second word of each item like "rice milk", which may as well be two items with no comma."""
        twos = ((at, at + 1) for at, stop in self._between_joints(set()) if stop == at + 2 and not self._is_plural(at))
        return {
            two[1]
            for two in twos
            if all(self._is(at, "staples") for at in two)
            and not all((self._words[at].text,) in self._known for at in two)
        }

    def _is_plural(self, at: int) -> bool:
        word = self._sentence.said(at, at + 1)
        is_plural = word.islower() and len(word) > 3 and word.endswith("s") and not word.endswith(("ss", "us", "is"))
        return is_plural and not self._is(at, "modifiers") and ("plurals",) in self._grammar.get("signs", ())

    def _between_joints(self, kept: set[int]) -> list[Span]:
        """The spans between commas and "and"s. In "call Mum and Dad" the task goes on, until another begins."""
        spans, first = [], self._start
        for at in range(self._start, self._stop - 1):
            is_comma = self._words[at].text in ",;" and self._words[at + 1].start > self._words[at].stop
            is_one_task = self._is(first, "tasks") and at > first + 1 and not self._is(at + 1, "tasks")
            if (is_comma or self._is(at, "joints")) and at not in kept and not (is_one_task and not is_comma):
                spans += [(first, at)] * (at > first)
                first = at + 1
        return [*spans, (first, self._stop)]

    def _begins_an_item(self, first: int, at: int, stop: int) -> bool:
        """Whether a new item begins at this word, though the comma was left out."""
        before, word = self._words[at - 1 : at + 1]
        if before.stop == word.start or self._is(at - 1, "links") or self._is(at, "links"):
            return False
        if self._is(at - 1, "determiners") or self._is(at - 1, "joints") or self._is(at, "joints"):
            return False
        rest = (_key(self._words[at:end]) for end in range(at + 1, stop + 1))
        if _key(self._words[first:at]) in self._known and not self._known.isdisjoint(rest):
            return True
        if all(self._is(one, "staples") for one in range(at - 1, min(at + 2, stop))):  # unlike "chicken pasta salad"
            return True
        if self._is(at, "determiners"):
            return self._is(first, "determiners")
        written = [self._sentence.said(one, one + 1) for one in (at - 1, at)]
        if ("capitals",) in self._grammar.get("signs", ()):
            return at == first + 1 and all(one.istitle() for one in written)
        return self._is_plural(at - 1)

    def _in_a_row(self, first: int, stop: int, kept: set[int]) -> Iterator[Span]:
        for at in range(first + 1, stop) if not self._is(first, "tasks") else ():
            if at not in kept and self._begins_an_item(first, at, stop):
                yield first, at
                first = at
        yield first, stop

    def items(self, also_kept: Collection[int] = ()) -> tuple[str, ...]:
        numbers = (one for one in self._sentence.entities if one.kind == "number")
        kept = {at for one in numbers for at in range(one.start + 1, one.stop)}
        kept |= self.within(self._known | self._grammar.get("fixed", frozenset())).union(also_kept)
        spans = self._between_joints(kept)
        *earlier, last = [span for span in spans if span not in self._asides] or spans
        # Only what stands before the last joint may be a row, and a speaker who sets one comma sets them all.
        rows = self._in_a_row(*earlier[0], kept) if len(earlier) == 1 else earlier
        found = []
        for first, stop in (*rows, last):
            first = max((end for start, end in self._asides if start == first and end < stop), default=first)
            while first < stop - 1 and self._is(first, "dropped"):
                first += 1
            found.append(self._sentence.said(first, stop))
        return tuple(found)


def read_items(
    sentence: Sentence, span: Span, code: str, known: Collection[str] = (), asides: Collection[Span] = ()
) -> Items:
    """Spans count words, and `asides` are no items. A `known` item is never split, and two in a row are two."""
    series, items = _Series(sentence, span, code, known, asides), Items(sentence.said(*span))
    items.parts = series.items()
    pairs = series.items(series.within(_grammar(code).get("pairs", ())) | series.within_two_staples())
    items.pairs = pairs if pairs != items.parts else ()
    return items


def items_in(text: str, code: str, known: Collection[str] = ()) -> Items | None:
    """Splits words that are nothing but items, such as a slot of the user's own sentence."""
    sentence = read_entities(text.strip(" .,!?"), Setting(code, date.today(), "UTC"))
    return read_items(sentence, (0, len(sentence.words)), code, known) if sentence.words else None

"""Words as a lexicon spells them, with contractions written out and each number as one token."""

import re
from collections.abc import Iterator, Sequence
from dataclasses import dataclass, replace
from itertools import accumulate

from wakeful.models.languages import numerals
from wakeful.models.languages.lexicon import Lexicon
from wakeful.models.languages.words import Word, read_words

_NUMERAL = re.compile(r"(?:(?<![\w-])-)?\d+(?:[:.,/]\d+)*")  # "7:30" is one token, though no number
_PAUSE = re.compile(r"[,;]|[.!](?=\s+\w)")
_APOSTROPHE = re.compile(r"(?<=\w['’`´])")
_LONGEST_REWRITTEN = 5
_SMALLER_UNIT = {"hour": "minute", "minute": "second"}


@dataclass(frozen=True, slots=True)
class Token:
    """A word of a request.

    `start` and `stop` count characters. The tokens that one word was written out to share its place.
    """

    word: str
    start: int
    stop: int
    number: float | None = None


def _spelled(text: str, word: Word, lexicon: Lexicon) -> str:
    """People leave accents out, but add none: "eteins" is "éteins", and "allumé" is not "allume"."""
    written = text[word.start : word.stop].lower()
    if f"'{written}" in lexicon.vocabulary and _APOSTROPHE.match(text, word.start):
        return f"'{written}"
    if written in lexicon.vocabulary:
        return written
    if written.isascii():
        return lexicon.with_accents.get(written, written)
    return written if lexicon.listed(written) else word.text or written


def _written(text: str, lexicon: Lexicon) -> Iterator[Token]:
    stop = 0
    for word in read_words(text, lexicon.code):
        if word.start < stop:
            continue
        if numeral := _NUMERAL.match(text, word.start):
            stop = numeral.end()
            yield Token(numeral[0], word.start, stop)
        elif _PAUSE.match(text, word.start):
            yield Token(",", word.start, word.stop)
        elif text[word.start].isalpha() or text[word.start] in "%°?":
            yield Token(_spelled(text, word, lexicon), word.start, word.stop)


def _rewritten(tokens: Sequence[Token], lexicon: Lexicon) -> list[Token]:
    words, found, at = tuple(token.word for token in tokens), list[Token](), 0
    while at < len(tokens):
        stops = range(min(at + _LONGEST_REWRITTEN, len(tokens)), at, -1)
        stop = next((stop for stop in stops if words[at:stop] in lexicon.rewritten), at + 1)
        meant = lexicon.rewritten.get(words[at:stop], words[at:stop])
        if found and not meant:  # the end of the word before, as in "Ben's"
            found[-1] = replace(found[-1], stop=tokens[stop - 1].stop)
        found += [Token(word, tokens[at].start, tokens[stop - 1].stop) for word in meant]
        at = stop
    return found


class _Numbers:
    """Reads the numbers among some words. Each method gives the place of the next word, and a value."""

    def __init__(self, words: Sequence[str], lexicon: Lexicon) -> None:
        self._words, self._lexicon, self._line = words, lexicon, " ".join(words)
        starts = accumulate((len(word) + 1 for word in words), initial=0)
        self._placed = [Word(word, start, start + len(word)) for word, start in zip(words, starts, strict=False)]

    def _word(self, at: int) -> str:
        return self._words[at] if 0 <= at < len(self._words) else ""

    def _numeral(self, at: int) -> tuple[int, float] | None:
        word, code = self._word(at), self._lexicon.code
        if word[-1:].isdecimal():
            pieces = read_words(word, code)
            whole = dict(numerals.written(word, pieces, 0, code)).get(len(pieces))
            return None if whole is None else (at + 1, float(whole))
        found = dict(numerals.spoken(self._line, self._placed, at, code)) if word else {}
        return (max(found), float(found[max(found)])) if at + 1 in found else None

    def _with_half(self, at: int, number: float) -> tuple[int, float]:
        size = self._lexicon.phrase_at(self._words, at, "halves")
        return at + size, number + 0.5 * bool(size)

    def amount(self, start: int) -> tuple[int, float, str | None] | None:
        """The number that starts here, with its unit if it has one.

        "Une" and the "one" of "that one" are no numbers unless a unit follows.
        """
        has, word = self._lexicon.has, self._word(start)
        if has("not_numbers", word) or not (found := self._numeral(start)):
            return None
        at, number = found
        if has("decimal_points", self._word(at)) and (tenths := self._numeral(at + 1)) and tenths[1] < 10:
            at, number = tenths[0], number + tenths[1] / 10
        at, number = self._with_half(at, number)
        if unit := self._lexicon.units.get(self._word(at)):
            return *self._with_half(at + 1, number), unit
        is_word = has("articles", word) or (has("fillers", word) and has("pointers", self._word(start - 1)))
        return None if is_word and at == start + 1 else (at, number, None)


def _in_whole_units(number: float, unit: str | None) -> Sequence[tuple[float, str | None]]:
    """Sentences take whole numbers, so 2.5 hours are 2 hours and 30 minutes."""
    if unit not in _SMALLER_UNIT or not number % 1:
        return [(number, unit)]
    if unit == "minute" and number < 2:
        return [(round(number * 60), "second")]
    return [(number // 1, unit), (round(number % 1 * 60), _SMALLER_UNIT[unit])][number < 1 :]


def tokenize(text: str, lexicon: Lexicon) -> Iterator[Token]:
    """Cuts a text into tokens. `text` must be in NFC, or an accent would split its word."""
    tokens = _rewritten([*_written(text, lexicon)], lexicon)
    numbers, at = _Numbers([token.word for token in tokens], lexicon), 0
    while at < len(tokens):
        if not (found := numbers.amount(at)):
            yield tokens[at]
            at += 1
            continue
        span, at = (tokens[at].start, tokens[found[0] - 1].stop), found[0]
        for number, unit in _in_whole_units(*found[1:]):
            yield Token(f"{number:g}", *span, number)
            if unit:
                yield Token(lexicon.unit_words[unit], *span)

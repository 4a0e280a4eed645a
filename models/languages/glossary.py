"""A language's glossary, which puts a request into English word for word. The result is a *gloss*.

Only the code that still reads English words uses it: some skills, the readers in `en/`, and the multilingual tagger.
"""

import itertools
import re
from collections.abc import Callable, Iterator, Sequence
from dataclasses import dataclass, replace
from difflib import SequenceMatcher
from functools import lru_cache
from pathlib import Path
from typing import Any, Literal

from pydantic import Field, field_validator

from wakeful.models.languages import cldr
from wakeful.models.languages.tokens import Token
from wakeful.models.languages.words import fold
from wakeful.yaml_file import Section, Text, YamlFile

_HALF_OF_DAY = r"\b[ap]\. ?m\b\.?"
_WORD = re.compile(
    _HALF_OF_DAY
    + r"|(?<![\w-])-(?=\d)|\d+(?:[:.,/]\d+)*|[^\W\d_]+['’`´]?|[%°,;?+*×÷^=()]|(?<= )[-/](?= )|[.!](?=\s+\w)"
)
_LONGEST_NUMBER_WORDS = 6
_GROUP = re.compile(r"\\(\d)(-?)")
_UNSAID = "-"
_KEPT_TEXTS = 256
_UNENGLISH = re.compile(r" (?=[,?%°])|\bthe (?=(?i:mon|tues|wednes|thurs|fri|satur|sun)day\b)")


class Gloss(str):
    """Text that is in English words already, though its request was in another language."""


def _compiled(pattern: str | tuple[str, str]) -> tuple[re.Pattern[str], re.Pattern[str]]:
    """What must come somewhere before, and what is replaced."""
    earlier, own = (
        r"(?<!\S)(?:" + one + r")(?!\S)" if one else ""
        for one in (("", pattern) if isinstance(pattern, str) else pattern)
    )
    return re.compile(earlier), re.compile(own)


class GlossaryFile(Section):
    version: Literal[1] = 1
    words: dict[Text, Text] = Field(default_factory=dict)  # for an English phrase, the phrases that mean it
    rules: list[tuple[Text | tuple[Text, Text], Text]] = Field(default_factory=list)
    waking: Text = ""

    @field_validator("rules")
    @classmethod
    def _expressions(cls, rules: list[Any]) -> list[Any]:
        for pattern, _ in rules:
            try:
                _compiled(pattern)
            except re.error as error:
                raise ValueError(f"{pattern!r} is no regular expression: {error}.") from None
        return rules


@dataclass(frozen=True, slots=True)
class Piece:
    """A stretch of the text, with its English where the glossary has that, and else its own word in lower case."""

    text: str
    start: int
    stop: int
    is_english: bool = False


def listed(text: str) -> list[str]:
    return [phrase.strip() for phrase in text.split(",") if phrase.strip()]


def _plain(word: str) -> str:
    """A decimal comma becomes a point, and a point between thousands goes."""
    if not word[0].isdigit():
        return "," if word in ";.!" else re.sub("[’`´]", "'", word.lower())
    return (word.replace(".", "") if re.fullmatch(r"\d{1,3}(\.\d{3})+(,\d+)?", word) else word).replace(",", ".")


def _words(text: str) -> tuple[str, ...]:
    return tuple(map(_plain, _WORD.findall(text)))


def _filled(english: str, found: re.Match[str]) -> str:
    r"""`\1` is the first group, and `\1-` the hour before it."""
    return _GROUP.sub(
        lambda one: str(int(found[int(one[1])]) - 1 or 12) if one[2] else found[int(one[1])] or "", english
    )


def _glossed(piece: Piece, text: str) -> str:
    return text[piece.start : piece.stop] if piece.text[0].isalpha() and not piece.is_english else piece.text


def _plain_words(text: str) -> list[str]:
    return re.findall(r"[^\W_]+", fold(text))


def _names(code: str) -> dict[str, str]:
    """Of countries, of the cities that name time zones, and of weekdays and months, each with its English."""
    from babel import Locale

    own, english = Locale.parse(code), Locale.parse("en")
    found = {name: english.territories[key] for key, name in own.territories.items() if key in english.territories}
    cities = ((zone, one["city"]) for zone, one in own.time_zones.items() if "city" in one and "Etc" not in zone)
    found |= {city: zone.rpartition("/")[2].replace("_", " ") for zone, city in cities}
    for theirs, ours in ((own.days, english.days), (own.months, english.months)):
        found |= {name: ours["format"]["wide"][key] for key, name in theirs["format"]["wide"].items()}
    return found


def _number_words(code: str) -> dict[str, str]:
    """Each with its digits. An ordinal's end in "th"."""
    places = {said: f"{number}th" for number in range(1, 32) for said in cldr.ordinals(code, number)}
    numbers = (*range(1001), *range(1100, 10_001, 100))
    return places | {said: str(number) for number in numbers for said in cldr.spoken_numbers(code, number)}


class Glossary:
    def __init__(self, code: str, path: Path) -> None:
        file = YamlFile(path).validate(GlossaryFile) if path.is_file() else GlossaryFile()
        self.waking_words, self.pieces = listed(file.waking), lru_cache(_KEPT_TEXTS)(self._pieces)
        said_for = {english: listed(phrases) for english, phrases in file.words.items()}
        own = {_words(phrase): english for english, phrases in said_for.items() for phrase in phrases}
        self._phrases = {_words(name): english for name, english in _names(code).items()} | own if own else {}
        # People leave accents out, but "sí" is not "si".
        self._phrases = {tuple(map(fold, words)): english for words, english in self._phrases.items()} | self._phrases
        self._longest = max(map(len, self._phrases), default=1)
        numbers = _number_words(code) if own else {}
        taken = {fold(words[0]) for words in own if len(words) == 1}  # "une" is an article
        self._numbers = {
            "".join(_words(fold(said))): digits for said, digits in numbers.items() if fold(said) not in taken
        }
        self._rules = [(*_compiled(pattern), english) for pattern, english in file.rules]

    def _with_digits(self, pieces: Sequence[Piece]) -> Iterator[Piece]:
        folded, at = [fold(one.text) if not one.is_english else "#" for one in pieces], 0
        while at < len(pieces):
            stops = range(min(at + _LONGEST_NUMBER_WORDS, len(pieces)), at, -1)
            if stop := next((stop for stop in stops if "".join(folded[at:stop]) in self._numbers), 0):
                yield Piece(self._numbers["".join(folded[at:stop])], pieces[at].start, pieces[stop - 1].stop)
            else:
                yield pieces[at]
            at = stop or at + 1

    def _by_rules(self, pieces: list[Piece]) -> list[Piece]:
        """A rule sees what earlier ones have made in capitals, so that it cannot take English for its own words."""
        line = None
        for earlier, pattern, english in self._rules:
            if line is None:
                line = " ".join(one.text.upper() if one.is_english else one.text for one in pieces)
            if (first_cue := earlier.search(line)) and (matches := list(pattern.finditer(line, first_cue.end()))):
                sizes = (len(one.text.upper() if one.is_english else one.text) + 1 for one in pieces)
                starts, line = [0, *itertools.accumulate(sizes)], None
                for found in reversed(matches):
                    if found.start() in starts and found.end() + 1 in starts:
                        first, stop = starts.index(found.start()), starts.index(found.end() + 1)
                        words, span = _filled(english, found).split(), (pieces[first].start, pieces[stop - 1].stop)
                        pieces[first:stop] = [Piece(word, *span, not word[0].isdigit()) for word in words]
        return pieces

    def _by_phrases(self, pieces: Sequence[Piece]) -> Iterator[Piece]:
        words, at = tuple("#" if one.is_english else one.text for one in pieces), 0
        folded = tuple(map(fold, words))
        while at < len(pieces):
            for stop in range(min(at + self._longest, len(pieces)), at, -1):
                if english := self._phrases.get(words[at:stop]) or self._phrases.get(folded[at:stop]):
                    yield Piece(english, pieces[at].start, pieces[stop - 1].stop, True)
                    break
            else:
                stop = at + 1
                yield pieces[at]
            at = stop

    def _pieces(self, text: str) -> list[Piece]:
        """In the text's order. Words that add nothing are left out."""
        words = [
            Piece(f"{one[0][0]}m", *one.span(), True)
            if re.match(_HALF_OF_DAY, one[0])
            else Piece(_plain(one[0]), *one.span())
            for one in _WORD.finditer(text)
        ]
        glossed = self._by_phrases(self._by_rules([*self._with_digits(words)]))
        return [one for one in glossed if not (one.is_english and one.text == _UNSAID)]

    def gloss(self, text: str) -> str:
        if isinstance(text, Gloss):
            return text
        return Gloss(_UNENGLISH.sub("", " ".join(_glossed(one, text) for one in self.pieces(text))))

    def own_words(self, english: str, text: str) -> str:
        words = [(word, one) for one in self.pieces(text) for word in _plain_words(_glossed(one, text))]
        wanted = _plain_words(english)
        runs = SequenceMatcher(None, [word for word, _ in words], wanted, autojunk=False).get_matching_blocks()[:-1]
        if not wanted or sum(run.size for run in runs) < len(wanted):
            return Gloss(english)
        return " ".join(text[words[run.a][1].start : words[run.a + run.size - 1][1].stop] for run in runs)

    def tokens(self, text: str, tokenize_english: Callable[[str], list[Token]]) -> list[Token]:
        pieces = self.pieces(text)
        owners = [piece for piece in pieces for _ in f"{piece.text} "]
        english = tokenize_english(" ".join(piece.text for piece in pieces))
        return [replace(one, start=owners[one.start].start, stop=owners[one.stop - 1].stop) for one in english]

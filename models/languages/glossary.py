"""A language's glossary, which puts a request into English word for word. `docs/languages.md` has the format.

The result is a *gloss*. It is no translation, but the English lexicon and the readers of times and sums can read it.
"""

import itertools
import re
from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from pathlib import Path
from typing import Any, Literal

from pydantic import Field, field_validator

from wakeful.models.languages import cldr
from wakeful.models.languages.en.tokens import fold
from wakeful.yaml_file import Section, Text, YamlFile

_HALF_OF_DAY = r"\b[ap]\. ?m\b\.?"
_WORD = re.compile(
    _HALF_OF_DAY
    + r"|(?<![\w-])-(?=\d)|\d+(?:[:.,/]\d+)*|[^\W\d_]+['’`´]?|[%°,;?+*×÷^=()]|(?<= )[-/](?= )|[.!](?=\s+\w)"
)
_LONGEST_NUMBER_WORDS = 6
_GROUP = re.compile(r"\\(\d)(-?)")
_UNSAID = "-"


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
    opposites: Text = ""
    hesitations: Text = ""
    lead_ins: Text = ""
    joints: Text = ""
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


class Glossary:
    def __init__(self, code: str, path: Path) -> None:
        self.file = file = YamlFile(path).validate(GlossaryFile) if path.is_file() else GlossaryFile()
        self.said_for = {english: listed(phrases) for english, phrases in file.words.items()}
        own = {_words(phrase): english for english, phrases in self.said_for.items() for phrase in phrases}
        self._phrases = {_words(name): english for name, english in cldr.names(code).items()} | own if own else {}
        # People leave accents out, but "sí" is not "si".
        self._phrases = {tuple(map(fold, words)): english for words, english in self._phrases.items()} | self._phrases
        self._longest = max(map(len, self._phrases), default=1)
        numbers = cldr.number_words(code) if own else {}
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

    def pieces(self, text: str) -> list[Piece]:
        """In the text's order. Words that add nothing are left out."""
        words = [
            Piece(f"{one[0][0]}m", *one.span(), True)
            if re.match(_HALF_OF_DAY, one[0])
            else Piece(_plain(one[0]), *one.span())
            for one in _WORD.finditer(text)
        ]
        glossed = self._by_phrases(self._by_rules([*self._with_digits(words)]))
        return [one for one in glossed if not (one.is_english and one.text == _UNSAID)]

"""One clause of a request, read once for all the templates that it is compared with."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass, field
from typing import Any

from wakeful.models.intents.mentions import Mention
from wakeful.models.intents.parts import Clause, Part, read_parts
from wakeful.models.languages.interface import Language


@dataclass
class Request:
    text: str
    clause: Clause
    mentions: Sequence[Mention]
    recent_slots: Mapping[str, Any]  # what "it" may stand for
    _parts: dict[frozenset[int], list[Part]] = field(default_factory=dict)

    @property
    def language(self) -> Language:
        return self.clause.language

    def parts(self, hidden: frozenset[int] = frozenset()) -> list[Part]:
        if hidden not in self._parts:
            self._parts[hidden] = read_parts(self.language, self.clause.tokens, hidden)
        return self._parts[hidden]

    def word(self, at: int) -> str:
        return self.clause.tokens[at].word if 0 <= at < len(self.clause.tokens) else ""

    def is_in(self, name: str, at: int) -> bool:
        """Whether the word at that place is of the lexicon's class."""
        return self.language.has(name, self.word(at))

    def said(self, start: int, stop: int) -> str:
        """Those tokens, as they were written."""
        return self.text[self.clause.tokens[start].start : self.clause.tokens[stop - 1].stop]

    def unread_words(self) -> str:
        """What follows the clause with no comma and no "please", and was taken for politeness."""
        rest = self.text[self.clause.tokens[-1].stop :].rstrip(".!? ")
        return "" if "," in rest or self.language.first_of("courtesies", self.language.tokenize(rest)) else rest

    @property
    def named(self) -> frozenset[int]:
        """The tokens that are values of the user's lists."""
        return frozenset(at for mention in self.mentions for at in range(mention.start, mention.stop))

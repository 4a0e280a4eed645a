"""One clause of a request, read once for all the templates that it is compared with."""

from collections.abc import Mapping, Sequence, Set
from dataclasses import dataclass, field
from functools import cached_property
from typing import Any

from wakeful.models.intents.rewording.mentions import Mention
from wakeful.models.intents.rewording.parts import Clause, Part, read_parts
from wakeful.models.languages.interface import Language
from wakeful.models.languages.lexicon import MARKS


@dataclass
class Request:
    text: str
    clause: Clause
    mentions: Sequence[Mention]
    recent_slots: Mapping[str, Any]  # what "it" may stand for
    _parts: dict[tuple[frozenset[int], frozenset[str]], list[Part]] = field(default_factory=dict)

    @property
    def language(self) -> Language:
        return self.clause.language

    def parts(self, hidden: frozenset[int] = frozenset(), wanted: Set[str] | None = frozenset()) -> list[Part]:
        """The request's parts, each with its senses.

        `wanted` are the senses of the template that it is compared with. None stands for all senses.
        """
        key = hidden, self._possible_senses if wanted is None else self._possible_senses & wanted
        if key not in self._parts:
            self._parts[key] = read_parts(self.language, self.clause.tokens, *key)
        return self._parts[key]

    @cached_property
    def _possible_senses(self) -> frozenset[str]:
        words = {token.word for token in self.clause.tokens}
        listed = (one for word in words for one in self.language.listed(word))
        return frozenset(
            sense
            for phrase, meaning in listed
            if len(phrase) > 1 and phrase[-1].rstrip(MARKS) in words
            for sense in meaning
        )

    def word(self, at: int) -> str:
        return self.clause.tokens[at].word if 0 <= at < len(self.clause.tokens) else ""

    def is_in(self, name: str, at: int) -> bool:
        """Whether the word at that place is of the lexicon's class."""
        return self.language.has(name, self.word(at))

    def said(self, start: int, stop: int) -> str:
        """The tokens from `start` to `stop`, as they were written."""
        return self.text[self.clause.tokens[start].start : self.clause.tokens[stop - 1].stop]

    def unread_words(self) -> str:
        """What follows the clause with no comma and no "please", and was taken for politeness."""
        rest = self.text[self.clause.tokens[-1].stop :].rstrip(".!? ")
        return "" if "," in rest or self.language.first_of("courtesies", self.language.tokenize(rest)) else rest

    @property
    def named(self) -> frozenset[int]:
        """The tokens that are values of the user's lists."""
        return frozenset(at for mention in self.mentions for at in range(mention.start, mention.stop))

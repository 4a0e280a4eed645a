"""One clause of a request, read once for all the templates that it is compared with."""

import re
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

    def unread_words(self) -> str:
        """What follows the clause with no comma and no "please", and was taken for politeness."""
        rest = self.text[self.clause.tokens[-1].stop :].rstrip(".!? ")
        return "" if re.search(r"(?i),|\b(please|thanks|thank you|for (me|us))\b", self.language.gloss(rest)) else rest

    @property
    def named(self) -> frozenset[int]:
        """The tokens that are values of the user's lists."""
        return frozenset(at for mention in self.mentions for at in range(mention.start, mention.stop))

"""Intents that are given as plain example sentences. Their wording is open, so a classifier decides."""

from collections import defaultdict
from collections.abc import Sequence
from dataclasses import dataclass

from wakeful.models.intents.rewording.parts import Clause
from wakeful.models.intents.rewording.request import Request
from wakeful.models.intents.sentences.patterns import Pattern

_FEWEST_EXAMPLES = 3


def _is_statement(clause: Clause) -> bool:
    words = [token.word for token in clause.tokens[:4]]
    return clause.mood == "plain" and (
        clause.language.has("subjects", words[0]) or any(clause.language.has("copulas", word) for word in words)
    )


def _is_about_another(clause: Clause) -> bool:
    return clause.language.has("other_people", clause.tokens[0].word)


@dataclass(frozen=True)
class ExampleSet:
    """What one intent's examples have in common, and so what a request may not add."""

    senses: frozenset[str]
    kinds_of_words: frozenset[str]
    only_commands: bool
    shared_action: bool

    @classmethod
    def of(cls, examples: Sequence[Pattern]) -> "ExampleSet":
        kinds = {
            kind
            for kind in ("negations", "conditions", "times")
            for one in examples
            if one.clause.language.first_of(kind, one.clause.tokens)
        }
        kinds |= {"numbers" for one in examples for token in one.clause.tokens if token.number is not None}
        kinds |= {"others" for one in examples if _is_about_another(one.clause)}
        only_commands = not any(one.is_question or _is_statement(one.clause) for one in examples)
        shared = examples[0].clause.language.actions.intersection(*(one.senses for one in examples))
        return cls(frozenset().union(*(one.senses for one in examples)), frozenset(kinds), only_commands, bool(shared))

    def objection(self, request: Request, nearest: Pattern) -> str:
        language, clause = request.language, request.clause
        negation = language.first_of("negations", clause.tokens[:3] if not self.only_commands else clause.tokens)
        if negation and "negations" not in self.kinds_of_words and not clause.is_question:
            return f"it has the negation {negation!r}"
        said = frozenset[str]().union(*(part.senses for part in request.parts()))
        for sense in sorted(said - self.senses):
            if opposed := (language.opposites.get(sense, set()) & nearest.senses) - said:
                return f"it says {sense!r}, the opposite of {min(opposed)!r}"
        if not self.only_commands:
            return "it is about someone else" * (_is_about_another(clause) and "others" not in self.kinds_of_words)
        if clause.mood in ("open question", "yes-no question") or _is_statement(clause):
            return "it is not a command"
        for kind in {"conditions", "times"} - self.kinds_of_words:
            if word := language.first_of(kind, clause.tokens):
                return f"it has {word!r}, which this intent has no slot for"
        return ""


def example_sets(patterns: Sequence[Pattern]) -> dict[str, ExampleSet]:
    """Examples that all order the same action on a device are left out: those are held to their words."""
    examples = defaultdict(list)
    for pattern in patterns:
        if pattern.is_plain and not (pattern.block.requires_context or pattern.block.excludes_context):
            examples[pattern.intent].append(pattern)
    sets = {name: ExampleSet.of(some) for name, some in examples.items() if len(some) >= _FEWEST_EXAMPLES}
    return {name: one for name, one in sets.items() if not (one.only_commands and one.shared_action)}

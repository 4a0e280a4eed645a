"""A few samples of each template. Rewordings are compared with these, so no template is ever expanded."""

import random
import re
from collections import Counter
from collections.abc import Iterator, Mapping, Sequence
from dataclasses import dataclass, replace
from typing import Literal

from hassil import Intents, expression
from hassil.intents import IntentData, RangeSlotList, SlotList, TextSlotList

from wakeful.models.intents.rewording.parts import Clause, Part, read_clause, read_parts
from wakeful.models.intents.sentences.files import code_of, parts_of, spoken_forms
from wakeful.models.languages.interface import Language, language

_DRAWS, _WORDINGS_OF_A_SLOT_SET, _SAMPLES_OF_A_TEMPLATE = 48, 4, 24
NUMBER_STAND_IN, FREE_TEXT_STAND_IN = "10", "something"
_SLOT_WORD = "someslot"  # no word of any language

Piece = tuple[str | expression.ListReference, bool]  # and whether the template could do without it


class LiteralIntents(Intents):
    """A library with no part in rewordings. Its lists hold plain words, such as "on", which must not pass for names."""


class SampleIntents(Intents):
    """An English library that serves the rewordings of every language, since its words are all common ones."""


@dataclass(frozen=True)
class Slot:
    name: str
    values: SlotList
    at: int  # among the pattern's tokens
    preposition: str
    unit: str | None

    @property
    def kind(self) -> Literal["text", "number", "free"]:
        if isinstance(self.values, TextSlotList):
            return "text"
        return "number" if isinstance(self.values, RangeSlotList) else "free"


@dataclass(frozen=True)
class Pattern:
    intent: str
    rank: int  # of its file: the user's own come first
    block: IntentData
    text: str  # with a stand-in for each slot
    clause: Clause
    slots: tuple[Slot, ...]
    needed: tuple[Part, ...]
    senses: frozenset[str]  # of every word that its template allows
    is_plain: bool  # an example sentence, with no template syntax
    is_question: bool

    def is_in(self, name: str, at: int) -> bool:
        """Whether the word at that place is of the class, in the pattern's own language."""
        return 0 <= at < len(self.clause.tokens) and self.clause.language.has(name, self.clause.tokens[at].word)


def leaves(
    root: expression.Expression, rules: Mapping[str, expression.Sentence], seen: set[str]
) -> Iterator[expression.Expression]:
    """Every part of a template, and of each rule that it uses."""
    for part in parts_of(root):
        if not isinstance(part, expression.RuleReference):
            yield part
        elif part.rule_name not in seen:
            seen.add(part.rule_name)
            yield from leaves(rules[part.rule_name].expression, rules, seen)


class Sampler:
    def __init__(self, intents: Intents, block: IntentData, language: Language) -> None:
        self.intents, self.block, self.language = intents, block, language
        self.rules = intents.expansion_rules | block.expansion_rules
        self._chosen: Counter[int] = Counter()

    def slot_list(self, reference: expression.ListReference) -> SlotList:
        if bounds := reference.get_inline_range():
            return RangeSlotList(None, *bounds)
        return self.block.slot_lists.get(reference.list_name) or self.intents.slot_lists[reference.list_name]

    def draw(
        self, part: expression.Expression, rng: random.Random, keep: float, optional: bool = False
    ) -> Iterator[Piece]:
        """Draws one way to say a part of a template.

        `keep` is the chance of saying an optional part. Alternatives take turns.
        """
        if isinstance(part, expression.TextChunk):
            yield part.text, optional
        elif isinstance(part, expression.ListReference):
            yield part, optional
        elif isinstance(part, expression.RuleReference):
            yield from self.draw(self.rules[part.rule_name].expression, rng, keep, optional)
        elif isinstance(part, expression.Alternative):
            said = [item for item in part.items if not (isinstance(item, expression.TextChunk) and item.is_empty)]
            if said and not (part.is_optional and rng.random() >= keep):
                item = min(said, key=lambda item: self._chosen[id(item)] + 2 * rng.random())
                self._chosen[id(item)] += 1
                yield from self.draw(item, rng, keep, optional or part.is_optional)
        elif isinstance(part, expression.Group):
            for item in part.items:
                yield from self.draw(item, rng, keep, optional)
                yield " " * isinstance(part, expression.Permutation), optional


def stand_in(values: SlotList, intents: Intents) -> str | None:
    """What is embedded in the place of any of the list's values. None if it has none."""
    if isinstance(values, TextSlotList):
        return spoken_forms(values.values[0].text_in, intents)[0].lower() if values.values else None
    return NUMBER_STAND_IN if isinstance(values, RangeSlotList) else FREE_TEXT_STAND_IN


def _pattern(intent: str, rank: int, pieces: Sequence[Piece], sampler: Sampler, is_plain: bool) -> Pattern | None:
    written, embedded, optional_at, references = "", "", set[int](), {}
    for piece, optional in pieces:
        if isinstance(piece, str):
            optional_at.update(range(len(written), len(written) + len(piece) * optional))
            written, embedded = written + piece, embedded + piece
        elif (example := stand_in(sampler.slot_list(piece), sampler.intents)) is None:
            return None
        else:
            references[len(written) + 1] = piece
            written, embedded = f"{written} {_SLOT_WORD} ", embedded + example
    clause = read_clause(sampler.language, sampler.language.tokenize(written))
    words = ["", *(token.word for token in clause.tokens), ""]
    slots, hidden = [], set[int]()
    for at, token in enumerate(clause.tokens):
        if reference := references.get(token.start):
            values = sampler.slot_list(reference)
            unit = clause.language.units.get(words[at + 2]) if isinstance(values, RangeSlotList) else None
            slots.append(Slot(reference.slot_name, values, at, words[at], unit))
            hidden.update(range(at, at + 1 + bool(unit)))
    parts = read_parts(clause.language, clause.tokens, hidden)
    is_question = clause.is_question or any("status" in part.senses for part in parts)
    needed = [
        part for part in parts if not part.is_filler(is_question) and clause.tokens[part.at].start not in optional_at
    ]
    senses = frozenset(sense for part in parts for sense in part.senses)
    text = re.sub(r"\s+", " ", embedded).strip()
    return Pattern(
        intent, rank, sampler.block, text, clause, tuple(slots), tuple(needed), senses, is_plain, is_question
    )


def _template_patterns(intent: str, rank: int, sentence: expression.Sentence, sampler: Sampler) -> list[Pattern]:
    parts = list(leaves(sentence.expression, sampler.rules, set()))
    varies = any(isinstance(leaf, expression.Alternative) for leaf in parts)
    is_plain = not varies and not any(isinstance(leaf, expression.ListReference) for leaf in parts)
    rng, patterns, seen, slot_sets = random.Random(0), list[Pattern](), set(), Counter[frozenset[str]]()
    for draw in range(_DRAWS if varies else 1):
        pieces = list(sampler.draw(sentence.expression, rng, keep=(0.0, 1.0, 0.5, 0.7)[draw % 4]))
        slot_set = frozenset(piece.slot_name for piece, _ in pieces if not isinstance(piece, str))
        # Samples that differ only in their optional words add little.
        core = tuple(piece if isinstance(piece, str) else id(piece) for piece, optional in pieces if not optional)
        key = (core, slot_set, draw % 4 == 0)
        if key in seen or (draw % 4 and slot_sets[slot_set] >= _WORDINGS_OF_A_SLOT_SET):
            continue
        seen.add(key)
        slot_sets[slot_set] += 1
        pattern = _pattern(intent, rank, pieces, sampler, is_plain)
        if pattern and pattern.clause.tokens and (len(patterns) < _SAMPLES_OF_A_TEMPLATE or slot_sets[slot_set] == 1):
            patterns.append(pattern)
    senses = frozenset[str]().union(*(pattern.senses for pattern in patterns))
    return [replace(pattern, senses=senses) for pattern in {pattern.text: pattern for pattern in patterns}.values()]


def is_literal(block: IntentData) -> bool:
    """Whether its sentences count only word for word. With `reword: false` the speech grammar still has them."""
    metadata = block.metadata or {}
    return bool(metadata.get("exact")) or metadata.get("reword") is False


def sample_patterns(libraries: Sequence[Intents]) -> list[Pattern]:
    """Samples of every template, with each library read in its own language."""
    return [
        pattern
        for rank, intents in enumerate(libraries)
        for name, intent in intents.intents.items()
        for block in intent.data
        if not is_literal(block)
        for sentence in block.sentences
        for pattern in _template_patterns(name, rank, sentence, Sampler(intents, block, language(code_of(intents))))
    ]

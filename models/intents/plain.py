"""From a command back to a sentence of its templates, for a listener that knows only those."""

import itertools
from collections.abc import Iterator

from hassil import Intents, expression
from hassil.intents import IntentData, RangeSlotList, TextSlotList

from wakeful.models.intents.matcher import IntentMatcher
from wakeful.models.intents.rewording.parts import read_parts
from wakeful.models.intents.sentences.files import code_of, spoken_forms
from wakeful.models.intents.sentences.patterns import LiteralIntents
from wakeful.models.intents.understanding import Understanding, slot_value
from wakeful.models.languages.interface import language

_WORDINGS_OF_A_PART = 4  # for each set of slots, so that a template of any size costs little

Wordings = dict[frozenset[str], list[str]]  # by the slots that they fill


class _Writer:
    """The wordings of one block's templates that come nearest to a request."""

    def __init__(self, intents: Intents, block: IntentData, command: Understanding) -> None:
        self._intents, self._block, self._slots = intents, block, command.slots
        self._language, said_in = language(code_of(intents)), language(command.language)
        self._said = {sense for part in read_parts(said_in, said_in.tokenize(command.text)) for sense in part.meaning}

    def distance(self, wording: str) -> tuple[int, int]:
        """What was said counts first, so "is it shut" gives "is it closed", not "is it open"."""
        parts = read_parts(self._language, self._language.tokenize(wording))
        senses = {sense for part in parts if not part.is_in("fillers") for sense in part.senses}
        return len(senses - self._said), -len(senses & self._said)

    def _spoken(self, reference: expression.ListReference) -> str | None:
        if (value := self._slots.get(reference.slot_name)) is None:
            return None
        values = self._block.slot_lists.get(reference.list_name) or self._intents.slot_lists.get(reference.list_name)
        if isinstance(values, RangeSlotList) and isinstance(value, int | float):
            return str(slot_value(value / (values.multiplier or 1)))
        if not isinstance(values, TextSlotList):
            return str(value)
        for one in values.values:
            if one.value_out is not None and slot_value(one.value_out) == value:
                return spoken_forms(one.text_in, self._intents)[0]
        return str(value) if any(one.value_out is None for one in values.values) else None

    def _best(self, options: Iterator[tuple[frozenset[str], str]]) -> Wordings:
        wordings: Wordings = {}
        for slots, text in options:
            wordings.setdefault(slots, []).append(text)
        return {
            slots: sorted(some, key=self.distance)[:_WORDINGS_OF_A_PART] if len(some) > _WORDINGS_OF_A_PART else some
            for slots, some in wordings.items()
        }

    def wordings(self, part: expression.Expression) -> Wordings:
        if isinstance(part, expression.TextChunk):
            return {frozenset(): [part.text]}
        if isinstance(part, expression.ListReference):
            spoken = self._spoken(part)
            return {} if spoken is None else {frozenset([part.slot_name]): [spoken]}
        if isinstance(part, expression.RuleReference):
            return self.wordings(
                (self._intents.expansion_rules | self._block.expansion_rules)[part.rule_name].expression
            )
        assert isinstance(part, expression.Group)
        items = [self.wordings(item) for item in part.items]
        if isinstance(part, expression.Alternative):
            return self._best((slots, text) for item in items for slots, some in item.items() for text in some)
        joined: Wordings = {frozenset(): [""]}
        gap = " " * isinstance(part, expression.Permutation)
        for item in items:
            joined = self._best(
                (filled | more, first + gap + second)
                for (filled, firsts), (more, seconds) in itertools.product(joined.items(), item.items())
                if not filled & more
                for first, second in itertools.product(firsts, seconds)
            )
        return joined


def plain_sentence(
    command: Understanding, matcher: IntentMatcher, said_slots: frozenset[str] = frozenset()
) -> tuple[str, str] | None:
    """The sentence that a command means, and its language. It is read back, so it has the same intent and slots.

    `said_slots` must stand in its words. The libraries that rewordings come from have the plainest, so they go first,
    after any in the command's own language.
    """
    for intents in sorted(
        matcher.libraries, key=lambda one: (code_of(one) != command.language, isinstance(one, LiteralIntents))
    ):
        found: list[tuple[tuple[int, int], str]] = []
        for block in intents.intents[command.intent].data if command.intent in intents.intents else ():
            writer = _Writer(intents, block, command)
            for sentence in block.sentences:
                for slots, some in writer.wordings(sentence.expression).items():
                    if slots | block.slots.keys() == command.slots.keys() and said_slots <= slots:
                        found += [(writer.distance(text), " ".join(text.split())) for text in some]
        for _, text in sorted(found, key=lambda one: one[0]):
            again = matcher.in_language(code_of(intents)).exact(text)
            if again and (again.intent, again.slots) == (command.intent, command.slots):
                return text, intents.language
    return None

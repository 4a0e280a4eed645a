"""The user's templates as a network of phonemes or of letters, built only where a search walks.

A `Place` is what is left of a template. Each list is one trie that all its templates share.
"""

import copy
import itertools
import re
from collections.abc import Hashable, Iterable, Sequence
from dataclasses import dataclass, field
from functools import cache

from hassil import Intents, expression
from hassil.intents import IntentData, RangeSlotList, SlotList, TextSlotList

from wakeful.models.intents.sentences.files import OPEN_END, spoken_forms
from wakeful.models.languages.interface import language
from wakeful.models.lazy import lazy_property
from wakeful.models.phonemes import SYMBOLS, WORD_END, Phonemes, parse_phonemes, pronunciations, split_words
from wakeful.models.speech.grammar.letters import letters_of, spellings

ANY_PHONEMES = len(SYMBOLS)  # a wildcard's stretch of free speech
WILDCARD = "\ufffc"  # stands for that speech in a sentence's text
_SPOKEN_RANGE_LIMIT = 1200  # a larger range is heard as free text
_ENDINGS = ("s", "'s")  # after a slot, as in "{name}'s"


@dataclass(eq=False, slots=True)
class Trie:
    children: dict[int, "Trie"] = field(default_factory=dict)
    # The text that ends here and where it leads. A list's values lead back to whoever entered the list.
    exits: list[tuple[str, "Place | None"]] = field(default_factory=list)

    def add(self, ways: Iterable[Phonemes], text: str, onward: "Place | None" = None) -> None:
        for phonemes in ways:
            node = self
            for phoneme in phonemes:
                if phoneme != WORD_END:
                    node = node.children.get(phoneme) or node.children.setdefault(phoneme, Trie())
            node.exits.append((text, onward))


@dataclass(eq=False, slots=True)
class Choices:
    """What may be said next: tries, each with the text before it and the place after it."""

    entries: list[tuple[Trie, str, "Place | None"]] = field(default_factory=list)
    may_end: bool = False


Part = str | expression.Expression | tuple[expression.Expression, ...]  # a tuple is said in any order


@dataclass(eq=False, slots=True)
class Place:
    part: Part = ""
    rest: "Place | None" = None
    scope: tuple[Intents, IntentData] | None = None
    choices: Choices | None = None


class Grammar:
    def __init__(self, libraries: Sequence[Intents], code: str = "en", is_written: bool = False) -> None:
        """`code` names the language of the sentences. A written grammar has letters in the place of phonemes."""
        self.language, self._libraries, self._is_written = language(code), libraries, is_written
        say = self._say
        self._places: dict[Hashable, Place] = {}
        self._lists: dict[Hashable, Trie] = {}
        # Politeness or a second command may follow any sentence, and is no reason to wait for more.
        self.afterthoughts, courtesies = Trie(), Trie()
        # A sentence that is marked as open has its own copy of them, which does count as a way to go on.
        self._ends = {
            Place(choices=Choices([(trie, "", None)], may_end=True)): trie for trie in (self.afterthoughts, Trie())
        }
        closed_end, open_end = self._ends
        opening = Choices()
        words = Trie()
        for intents in libraries:
            for block in (block for intent in intents.intents.values() for block in intent.data):
                end = open_end if (block.metadata or {}).get(OPEN_END) else closed_end
                for sentence in () if (block.metadata or {}).get("exact") else block.sentences:
                    self._walk(Place(sentence.expression, end, (intents, block)), "", words, opening, set())
        opening.entries.append((words, "", None))
        command = Place(choices=opening)
        for courtesy in sorted({courtesy for intents in libraries for courtesy in intents.skip_words}):
            courtesies.add(say(courtesy), f"{courtesy} ", command)
            for trie in self._ends.values():
                trie.add(say(courtesy), f" {courtesy}", Place(choices=Choices(may_end=True)))
        for word, trie in itertools.product(self.language.all_of("additions")[:1], self._ends.values()):
            trie.add(say(word), f" {word} ", command)
        # With no place for them, "um, lock" and "and lock" would fit nothing better than "unlock".
        for word in self.language.lead_ins:
            courtesies.add(say(word), f"{word} ", command)
        self.start = Place(choices=Choices([*opening.entries, (courtesies, "", None)]))

    @lazy_property
    def in_letters(self) -> "Grammar":
        return Grammar(self._libraries, self.language.code, is_written=True)

    def _say(self, text: str) -> Iterable[Phonemes]:
        code = self.language.code
        return spellings(text, code) if self._is_written else pronunciations(text, language=code)

    def choices(self, place: Place) -> Choices:
        if place.choices is None:
            choices, words = Choices(), Trie()
            self._walk(place, "", words, choices, set())
            choices.entries.append((words, "", None))
            place.choices = choices
        return place.choices

    def _before(self, parts: Sequence[Part], place: Place) -> Place:
        """The place that has `parts` instead of this one's own. Equal places are one object, so paths merge."""
        rest = place.rest
        for part in reversed(parts):
            identity = part if isinstance(part, str) else tuple(map(id, part)) if isinstance(part, tuple) else id(part)
            key = (identity, rest, place.scope and id(place.scope[1]))
            rest = self._places.get(key) or self._places.setdefault(key, Place(part, rest, place.scope))
        assert rest
        return rest

    def _openings(self, place: Place) -> list[Place]:
        """The place with its first part taken apart by one level."""
        assert place.scope
        (intents, block), part = place.scope, place.part
        options: list[Sequence[Part]]
        if isinstance(part, expression.TextChunk):
            options = [re.findall(r"\s+|\S+", part.text)]
        elif isinstance(part, expression.RuleReference):
            options = [
                [(block.expansion_rules.get(part.rule_name) or intents.expansion_rules[part.rule_name]).expression]
            ]
        elif isinstance(part, expression.Alternative):
            options = [[item] for item in part.items]
        elif isinstance(part, expression.Permutation):
            options = [[tuple(part.items)]]
        elif isinstance(part, expression.Group):
            options = [part.items]
        else:
            assert isinstance(part, tuple)
            options = [[item, " ", part[:at] + part[at + 1 :]] for at, item in enumerate(part)] or [[]]
        return [self._before(parts, place) for parts in options]

    def _walk(self, first: Place, text: str, words: Trie, choices: Choices, seen: set[tuple[Place, str]]) -> None:
        """Collect each next word. A word may be made of several parts, as in "second[s]"."""
        waiting = [(first, text)]
        while waiting:
            place, text = waiting.pop()
            if (place, text) in seen:
                continue
            seen.add((place, text))
            part = place.part
            is_break = place in self._ends or part == " " or isinstance(part, expression.ListReference)
            if is_break and split_words(text):
                is_ending = text in _ENDINGS and not self._is_written
                ways = [parse_phonemes("z"), parse_phonemes("s")] if is_ending else self._say(text)
                words.add(ways, text, place)
            elif place in self._ends:
                choices.entries.append((self._ends[place], text, None))
                choices.may_end = True
            elif isinstance(part, expression.ListReference):
                choices.entries.append((self._list(part, place), text, place.rest))
            elif isinstance(part, str):
                assert place.rest
                waiting.append((place.rest, text.rstrip() + " " if part.isspace() else text + part))
            else:
                waiting += [(opening, text) for opening in reversed(self._openings(place))]

    def _list(self, reference: expression.ListReference, place: Place) -> Trie:
        assert place.scope
        intents, block = place.scope
        if bounds := reference.get_inline_range():
            slot_list: SlotList = RangeSlotList(None, *bounds)
        else:
            slot_list = block.slot_lists.get(reference.list_name) or intents.slot_lists[reference.list_name]
        key = bounds or id(slot_list)
        if key not in self._lists:
            self._lists[key] = self._list_trie(slot_list, intents)
        return self._lists[key]

    def _list_trie(self, slot_list: SlotList, intents: Intents) -> Trie:
        trie = Trie()
        if isinstance(slot_list, TextSlotList):
            for value in slot_list.values:
                forms = spoken_forms(value.text_in, intents)
                sounds = () if self._is_written else (value.metadata or {}).get("sounds", ())
                trie.add(map(parse_phonemes, sounds), forms[0])
                for form in forms:
                    trie.add(self._say(form), form)
        elif isinstance(slot_list, RangeSlotList) and len(values := [*slot_list.get_numbers()]) <= _SPOKEN_RANGE_LIMIT:
            for number in values:
                spoken = self.language.spoken_numbers(number)
                trie.add(self._say_number(number, spoken), f"{number:g}" if slot_list.digits else spoken[0])
        else:
            trie.add([(ANY_PHONEMES,)], WILDCARD)
        return trie

    def _say_number(self, number: float, spoken: Sequence[str]) -> list[Phonemes]:
        if self._is_written:
            return [*map(letters_of, (f"{number:g}", *spoken))]
        return [way for form in spoken for way in pronunciations(form, 1, self.language.code)]


def one_sentence(stretches: Sequence[Sequence[Phonemes]]) -> Grammar:
    """The grammar of a single text, from the ways to say or write each stretch of it."""
    grammar, place = copy.copy(_empty_grammar()), Place(choices=Choices(may_end=True))
    for ways in reversed(stretches):
        (trie := Trie()).add(ways, "", place)
        place = Place(choices=Choices([(trie, "", None)]))
    grammar.start = place
    return grammar


@cache
def _empty_grammar() -> Grammar:
    return Grammar([], is_written=True)

"""Finds the values of the user's lists in a request, however they were spelled."""

from collections import defaultdict
from collections.abc import Callable, Iterable, Sequence
from dataclasses import dataclass
from itertools import pairwise

from hassil import Intents
from hassil.intents import TextSlotList, TextSlotValue
from rapidfuzz import process
from rapidfuzz.distance import OSA

from wakeful.models.intents.sentences.files import spoken_forms
from wakeful.models.languages.interface import Language, Token
from wakeful.models.languages.words import fold

_SHORTEST_MISSPELLING = 5

Values = dict[int, list[TextSlotValue]]  # by the id of their list


@dataclass(frozen=True)
class Mention:
    start: int
    stop: int
    values: Values


class MentionFinder:
    def __init__(self, libraries: Sequence[Intents], language: Language, is_word: Callable[[str], bool]) -> None:
        self._language, self._is_word, self._singular = language, is_word, language.singular
        self._exact: dict[str, Values] = defaultdict(dict)
        self._loose: dict[str, Values] = defaultdict(dict)
        self.words_of_list: dict[int, set[str]] = defaultdict(set)
        self.openings_of_list: dict[int, set[str]] = defaultdict(set)  # fillers that open a longer value
        self._longest = 1
        for intents in libraries:
            scopes = [intents, *(block for intent in intents.intents.values() for block in intent.data)]
            for slot_list in (one for scope in scopes for one in scope.slot_lists.values()):  # type: ignore[attr-defined]
                for value in slot_list.values if isinstance(slot_list, TextSlotList) else ():
                    self._add(slot_list, value, spoken_forms(value.text_in, intents))
        self.words = set[str]().union(*self.words_of_list.values())
        self._words_by_initial: dict[str, list[str]] = defaultdict(list)
        for word in sorted(self.words):
            self._words_by_initial[word[0]].append(word)

    def _by_sense(self, word: str) -> str:
        """The telly is the TV."""
        things = self._language.thing_words
        return things.get(word) or things.get(self._singular(word)) or self._singular(word)

    def _add(self, slot_list: TextSlotList, value: TextSlotValue, forms: Iterable[str]) -> None:
        for form in forms:
            words = [word for word in self._language.words(form) if word not in ",?"]
            self._longest = max(self._longest, len(words) + 1)
            self.words_of_list[id(slot_list)].update(map(self._singular, words))
            if len(words) > 1 and self._language.has("fillers", words[0]):
                self.openings_of_list[id(slot_list)].add(words[0])
            keys = [(self._exact, "".join(words)), (self._loose, "".join(map(self._by_sense, words)))]
            if len(words) > 1 and words[-1] == self._singular(slot_list.name or ""):  # "the garage", in a list of doors
                keys.append((self._loose, "".join(map(self._by_sense, words[:-1]))))
            for index, key in keys:
                values = index[fold(key)].setdefault(id(slot_list), [])
                if not (values and values[-1] is value):
                    values.append(value)

    def _respelled(self, word: str) -> str:
        """Corrects a misspelled name. Only what is no word at all counts as one: "red light" is not the bed light."""
        if (
            len(word) < _SHORTEST_MISSPELLING
            or not word.isalpha()
            or self._singular(word) in self.words
            or self._is_word(word)
            or self._is_word(self._singular(word))
            or self._language.listed(word)
        ):
            return word
        slips = 1 if len(word) < 9 else 2
        near = process.extract(
            self._singular(word), self._words_by_initial.get(word[0], []), scorer=OSA.distance, score_cutoff=slips
        )
        return near[0][0] if len(near) == 1 else word

    def find(self, tokens: Sequence[Token]) -> list[Mention]:
        """The longest mention at each place, left to right."""
        words = [token.word for token in tokens]
        loose = [self._by_sense(self._respelled(word)) for word in words]
        mentions, at = [], 0
        while at < len(words):
            for stop in range(min(at + self._longest, len(words)), at, -1):
                if any(first.number is not None is not second.number for first, second in pairwise(tokens[at:stop])):
                    continue  # "1 2" is not 12
                loosely, exactly = (fold("".join(some[at:stop])) for some in (loose, words))
                if values := self._loose.get(loosely, {}) | self._exact.get(exactly, {}):
                    mentions.append(Mention(at, stop, values))
                    at = stop - 1
                    break
            at += 1
        return mentions

"""Finds the values of the user's lists in a request, however they were spelled."""

from collections import defaultdict
from collections.abc import Callable, Iterable, Sequence
from dataclasses import dataclass
from itertools import pairwise

from hassil import Intents
from hassil.intents import TextSlotList, TextSlotValue
from rapidfuzz import process
from rapidfuzz.distance import OSA

from wakeful.models.intents.files import spoken_forms
from wakeful.models.languages.interface import Language, Token

_SHORTEST_MISSPELLING = 5

Values = dict[int, list[TextSlotValue]]  # by the id of their list


@dataclass(frozen=True)
class Mention:
    start: int
    stop: int
    values: Values


def _singular(word: str) -> str:
    return word.removesuffix("s") if len(word) > 3 else word


class MentionFinder:
    def __init__(self, libraries: Sequence[Intents], language: Language, is_word: Callable[[str], bool]) -> None:
        self._language, self._is_word = language, is_word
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
        return self._language.thing_words.get(_singular(word)) or _singular(word)

    def _add(self, slot_list: TextSlotList, value: TextSlotValue, forms: Iterable[str]) -> None:
        for form in forms:
            words = [word for word in self._language.words(form) if word not in ",?"]
            self._longest = max(self._longest, len(words) + 1)
            self.words_of_list[id(slot_list)].update(map(_singular, words))
            if len(words) > 1 and self._language.has("fillers", words[0]):
                self.openings_of_list[id(slot_list)].add(words[0])
            keys = [(self._exact, "".join(words)), (self._loose, "".join(map(self._by_sense, words)))]
            if len(words) > 1 and words[-1] == _singular(slot_list.name or ""):  # "the garage", in a list of doors
                keys.append((self._loose, "".join(map(self._by_sense, words[:-1]))))
            for index, key in keys:
                values = index[key].setdefault(id(slot_list), [])
                if not (values and values[-1] is value):
                    values.append(value)

    def _respelled(self, word: str) -> str:
        """Only what is no word at all is taken for a slip: "red light" is not the bed light."""
        if (
            len(word) < _SHORTEST_MISSPELLING
            or not word.isalpha()
            or _singular(word) in self.words
            or self._is_word(word)
            or self._is_word(_singular(word))
            or self._language.listed(word)
        ):
            return word
        slips = 1 if len(word) < 9 else 2
        near = process.extract(
            _singular(word), self._words_by_initial.get(word[0], []), scorer=OSA.distance, score_cutoff=slips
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
                values = self._loose.get("".join(loose[at:stop]), {}) | self._exact.get("".join(words[at:stop]), {})
                if values:
                    mentions.append(Mention(at, stop, values))
                    at = stop - 1
                    break
            at += 1
        return mentions

"""Exact matches, by hassil."""

import itertools
import re
from collections.abc import Sequence
from dataclasses import replace

from hassil import Intents, RecognizeResult, recognize_all
from hassil.expression import ListReference, Sentence
from hassil.intents import Intent, IntentData, WildcardSlotList
from hassil.models import MatchEntity
from hassil.util import is_template

from wakeful.models.intents.rewording.parts import NEVER_OPEN_FREE_TEXT
from wakeful.models.intents.sentences.ambiguous import ambiguous_sentences, match_ambiguous
from wakeful.models.intents.sentences.files import code_of
from wakeful.models.intents.sentences.patterns import leaves
from wakeful.models.intents.sentences.slot_types import TypedSlotList
from wakeful.models.intents.understanding import Understanding, slot_value
from wakeful.models.languages.interface import Language, language

_MOST_READINGS = 200  # two wildcards can match in very many ways
_GAP = "wakefulgap"


def _key(text: str) -> str:
    return " ".join(re.findall(r"[^\s.,!?;:。？！]+", text.casefold().replace("’", "'")))


def _free_text(entities: Sequence[MatchEntity]) -> str:
    return " ".join(entity.text.strip() for entity in entities if entity.is_wildcard)


def _typed(
    entities: Sequence[MatchEntity], text: str, sentence: Sentence | None, block: IntentData, intents: Intents
) -> list[MatchEntity] | None:
    """The entities, with the value of each typed slot in the place of its words.

    None if some words are no such value.
    """
    if not (sentence and any(entity.is_wildcard for entity in entities)):
        return list(entities)
    lists, found = intents.slot_lists | block.slot_lists, []
    parts = leaves(sentence.expression, intents.expansion_rules | block.expansion_rules, set())
    named = [(part.slot_name, lists.get(part.list_name)) for part in parts if isinstance(part, ListReference)]
    for entity in entities:
        own = [one for name, one in named if name == entity.name and isinstance(one, WildcardSlotList)]
        said = entity.text.strip()
        said = "-" * bool(re.search(rf"(?<!\S)-{re.escape(said)}", text)) + said  # hassil drops a minus sign
        values = (one.read(entity.name, said) for one in own if entity.is_wildcard and isinstance(one, TypedSlotList))
        if slots := next(filter(None, values), None):
            found += [MatchEntity(name, value, said) for name, value in slots.items()]
        elif entity.is_wildcard and own and all(isinstance(one, TypedSlotList) for one in own):
            return None
        else:
            found.append(entity)
    return found


def _understanding(text: str, intent: str, entities: Sequence[MatchEntity]) -> Understanding:
    slots = {entity.name: slot_value(entity.value) for entity in entities}
    return Understanding(text, intent, slots, 1.0, free_text=_free_text(entities))


def _rank(result: RecognizeResult) -> tuple[int, int, int]:
    """A sort key for matches, where lowest is best.

    As in Home Assistant, a device's name outranks a room: "study lights" may be one lamp.
    """
    name = result.entities.get("name")
    name_length = len(name.text.strip()) if name and not name.is_wildcard else 0
    return -name_length, len(_free_text(result.entities_list)), -result.text_chunks_matched


def _wildcard_takes_opening(result: RecognizeResult, text: str, language: Language) -> bool:
    """Whether a wildcard has swallowed the opening of a clause.

    With "{item} on my list", the item is never "don't put milk" or "did you put milk".
    """
    said, free = (language.words(one) for one in (text, _free_text(result.entities_list)))
    is_partial = len(free) < len([word for word in said if word not in ",?"])
    while said and said[0] != "".join(free[:1]) and (said[0] == "," or language.has("openings", said[0])):
        del said[0]
    opens_with_it = bool(free) and said[: len(free)] == free
    opens_a_clause = any(language.has(kind, word) for word in free[:2] for kind in NEVER_OPEN_FREE_TEXT)
    return is_partial and opens_with_it and opens_a_clause


def _wildcard_takes_command(result: RecognizeResult, text: str, language: Language) -> bool:
    free = (entity.text for entity in result.entities_list if entity.is_wildcard)
    is_quoted = (result.intent_data.metadata or {}).get("quotes")  # as in "how do you say not today"
    return _wildcard_takes_opening(result, text, language) or (not is_quoted and any(map(language.is_denied, free)))


def _with_gaps(intents: Intents) -> Intents:
    """The sentences in which a typed slot may adjoin another wildcard, with `_GAP` allowed before each of those.

    hassil never parts two wildcards that have no word between them, as in "{day} {time}".
    """
    found: dict[str, Intent] = {}
    for name, block in ((name, block) for name, intent in intents.intents.items() for block in intent.data):
        lists = intents.slot_lists | block.slot_lists
        for text in block.sentence_texts:
            free = [one for one in re.findall(r"\{(\w+)", text) if isinstance(lists.get(one), WildcardSlotList)]
            may_adjoin = re.search(r"\}[^\w{]*\{", re.sub(r"\[[^\[\]{}]*\]", "", text))
            if len(free) > 1 and may_adjoin and any(isinstance(lists[one], TypedSlotList) for one in free):
                parted = re.sub(rf"(?=\{{(?:{'|'.join(free)})[:}}])", f"[{_GAP} ]", text)
                found.setdefault(name, Intent(name, [])).data.append(replace(block, sentence_texts=[parted]))
    return replace(intents, intents=found)


class _Library:
    """Plain sentences are looked up, and kept from hassil, which would try each in turn."""

    def __init__(self, intents: Intents) -> None:
        self.language = code_of(intents)
        self._plain: dict[str, Understanding] = {}
        self._ambiguous: list[tuple[str, IntentData, Sentence]] = []
        self._skip_words = "|".join(re.escape(_key(words)) for words in sorted(intents.skip_words, key=len)[::-1])
        templated = {}
        for name, intent in intents.intents.items():
            blocks = []
            for block in intent.data:
                is_free = not (block.requires_context or block.excludes_context or intents.settings.ignore_whitespace)
                plain = {text for text in block.sentence_texts if is_free and not is_template(text)}
                for text in plain:
                    slots = {slot: slot_value(value) for slot, value in block.slots.items()}
                    self._plain.setdefault(_key(text), Understanding(text, name, slots, 1.0))
                rest = replace(block, sentence_texts=[text for text in block.sentence_texts if text not in plain])
                if slow := [rest.sentences[at] for at in ambiguous_sentences(intents, rest)]:
                    self._ambiguous += [(name, rest, sentence) for sentence in slow]
                    slow_texts = {sentence.text for sentence in slow}
                    rest = replace(
                        rest, sentence_texts=[text for text in rest.sentence_texts if text not in slow_texts]
                    )
                blocks += [rest] if rest.sentence_texts else []
            if blocks:
                templated[name] = Intent(name, blocks)
        self._intents = replace(intents, intents=templated)
        self._with_gaps = _with_gaps(self._intents)

    def _best(self, text: str, intents: Intents) -> RecognizeResult | None:
        readings = (
            replace(one, entities_list=entities)
            for one in itertools.islice(recognize_all(text, intents), _MOST_READINGS)
            if all(entity.text for entity in one.entities_list if entity.is_wildcard)
            and (entities := _typed(one.entities_list, text, one.intent_sentence, one.intent_data, intents)) is not None
        )
        own = language(self.language)
        sound = (one for one in readings if not (own.is_readable and _wildcard_takes_command(one, text, own)))
        return min(sound, key=_rank, default=None)

    def _with_whole_free_text(self, text: str, found: RecognizeResult) -> RecognizeResult:
        """hassil cuts skip words out of free text too. They are politeness only at the request's edges."""
        skip, alone = self._skip_words, replace(self._intents, intents={found.intent.name: found.intent}, skip_words=[])
        opened = re.sub(rf"(?i)^(?:(?:{skip})\b\W*)+", "", text)
        closed = re.sub(rf"(?i)(?:,\s*(?:{skip})|\s+please)\W*$", "", opened)
        bare = re.sub(rf"(?i)(?:\W+(?:{skip}))+\W*$", "", opened)
        return next(filter(None, (self._best(one, alone) for one in dict.fromkeys([closed, bare, text]))), found)

    def match(self, text: str) -> Understanding | None:
        key = _key(text)
        unskipped = _key(re.sub(rf"\b({self._skip_words})\b", " ", key)) if self._skip_words else key
        if found := self._plain.get(key) or self._plain.get(unskipped):
            return replace(found, text=text, slots=dict(found.slots))
        if best := self._best(text, self._intents):
            if unskipped != key and _free_text(best.entities_list):
                best = self._with_whole_free_text(text, best)
            found = _understanding(text, best.intent.name, best.entities_list)
            is_one_command = bool((best.intent_data.metadata or {}).get("one_command"))
            return replace(found, is_one_command=is_one_command, is_verbatim=is_one_command)
        for gap in re.finditer(" ", text) if self._with_gaps.intents else ():
            best = self._best(f"{text[: gap.start()]} {_GAP}{text[gap.start() :]}", self._with_gaps)
            if best and _GAP not in "".join(entity.text for entity in best.entities_list):
                return _understanding(text, best.intent.name, best.entities_list)
        for (name, block, sentence), one in itertools.product(self._ambiguous, dict.fromkeys([text, unskipped])):
            said = match_ambiguous(one, self._intents, block, sentence)
            if said is not None and (entities := _typed(said, one, sentence, block, self._intents)) is not None:
                return _understanding(text, name, entities)
        return None


class TemplateMatcher:
    def __init__(self, libraries: Sequence[Intents]) -> None:
        self._libraries = [_Library(intents) for intents in libraries]

    def match(self, text: str) -> Understanding | None:
        """The first library that matches wins."""
        for library in self._libraries:
            if found := library.match(text):
                return replace(found, language=library.language)
        return None

    def understand(self, text: str) -> list[Understanding]:
        """The text's exact match, in the form that the whole matcher gives."""
        return [self.match(text) or Understanding(text, reason="it matches no template")]

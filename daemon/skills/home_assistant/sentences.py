"""Home Assistant's own sentences, with the home's names as their lists."""

import re
from collections.abc import Iterable, Mapping, Sequence
from dataclasses import replace
from itertools import takewhile
from pathlib import Path
from typing import Any

from hassil import Intents, parse_sentence
from hassil.expression import (
    Alternative,
    Expression,
    Group,
    ListReference,
    Permutation,
    RuleReference,
    Sentence,
    TextChunk,
)
from hassil.intents import SlotList, TextSlotList
from hassil.util import remove_punctuation

from wakeful.daemon.skills.home_assistant.names import Names
from wakeful.models.intents.sentences.files import MAX_RULE_DEPTH, code_of, load_intents, parts_of
from wakeful.models.intents.sentences.official import has_official_sentences, lists_reached, official_content
from wakeful.models.intents.sentences.patterns import LiteralIntents, SampleIntents
from wakeful.models.intents.sentences.room_context import supply_room
from wakeful.models.intents.sentences.spoken_names import add_spoken_names

DELAYED_SLOT = "conversation_command"  # the words that are to be carried out when a timer ends
REWORDINGS_FILE = Path(__file__).with_name("rewordings.yaml")
DIRECT_FILE = Path(__file__).with_name("direct.yaml")
TRIGGER = "HassTrigger"  # the intent of a sentence that starts an automation
# Home Assistant unlocks a door by turning it off. These have names of their own, so that a config can guard them.
_OWN_NAMES = {
    ("HassTurnOn", "cover"): "HassOpen",
    ("HassTurnOff", "cover"): "HassClose",
    ("HassTurnOn", "lock"): "HassLock",
    ("HassTurnOff", "lock"): "HassUnlock",
    ("HassTurnOn", "scene"): "HassActivate",
    ("HassTurnOn", "script"): "HassActivate",
}
_OF_SKILLS_TOO = re.compile(r"Timer|Current(Time|Date)|Nevermind|Respond")
_OF_SKILLS_IN_THIS_ROOM = re.compile(r"Media|Volume")

Block = dict[str, Any]


def _slot_list(list_name: str, names: Iterable[tuple[str, str | None]], code: str) -> TextSlotList:
    """Each name with its domain. A name is text, never a template, whatever brackets it holds."""
    values = [
        (" ".join(remove_punctuation(name).replace("’", "'").split()), name, {"domain": domain} if domain else {})
        for name, domain in names
    ]
    slot_list = TextSlotList.from_tuples(values, allow_template=False, name=list_name)
    if code == "en":
        add_spoken_names(slot_list, to_every_value=True)
    return slot_list


def _home_lists(names: Names, code: str) -> dict[str, TextSlotList]:
    entities = ((one, domain) for domain, some in sorted(names.entities.items()) for one in some)
    return {
        "name": _slot_list("name", entities, code),
        "area": _slot_list("area", ((name, None) for name in names.areas), code),
        "floor": _slot_list("floor", ((name, None) for name in names.floors), code),
    }


def _is_last_resort(intent: str, block: Block, rules: Mapping[str, str], wildcards: set[str]) -> bool:
    """Whether a built-in skill may mean the same words, or they are free text with no name of the home in them."""
    lists = lists_reached(block["sentences"], {**rules, **block.get("expansion_rules", {})})
    names_nothing = not lists & {"name", "area", "floor"}
    is_open = bool(lists & wildcards or _OF_SKILLS_IN_THIS_ROOM.search(intent))
    return bool(_OF_SKILLS_TOO.search(intent)) or (names_nothing and is_open)


def _as_wakeful_names_it(intent: str, block: Block) -> tuple[str, Block]:
    domains, slots = block.get("requires_context", {}).get("domain", []), dict(block.get("slots", {}))
    name = _OWN_NAMES.get((intent, domains[0]), intent) if len(domains) == 1 else intent
    if name == "HassActivate":
        slots["domain"] = domains[0]
    is_everywhere = block.get("metadata", {}).get("slot_combination") == "domain_all"
    if is_everywhere or any("<everywhere>" in sentence for sentence in block["sentences"]):
        slots["all"] = "all"
    return name, block | {"slots": slots}


def _official(code: str, last_resort: bool) -> Intents:
    """Home Assistant's own sentences, which match word for word.

    A block's `response` is the template of its reply, and not that template's key.
    """
    content = official_content(code)
    assert content
    rules = content.get("expansion_rules", {})
    wildcards = {name for name, one in content["lists"].items() if one.get("wildcard")}
    intents: dict[str, dict[str, list[Block]]] = {}
    for intent, entry in content["intents"].items():
        replies = content["responses"]["intents"].get(intent, {})
        for block in (one for one in entry["data"] if _is_last_resort(intent, one, rules, wildcards) == last_resort):
            name, block = _as_wakeful_names_it(intent, block)
            block |= {"metadata": {"reword": False}, "response": replies.get(block.get("response", "default"))}
            intents.setdefault(name, {"data": []})["data"].append(block)
    return LiteralIntents(**vars(Intents.from_dict(content | {"intents": intents})))


def sentences_for_any_home(code: str) -> Intents:
    """The official sentences about locks and covers, and those that delay a command.

    Any words pass for a name or a place.
    """
    content = official_content(code)
    assert content
    intents: dict[str, dict[str, list[Block]]] = {}
    for intent in ("HassTurnOn", "HassTurnOff", "HassSetPosition", "HassStartTimer"):
        for block in content["intents"].get(intent, {}).get("data", ()):
            slots = block.get("slots", {})
            given = block.get("requires_context", {}).get("domain") or slots.get("domain") or []
            domains = {given} if isinstance(given, str) else {*given}
            is_delay = any(DELAYED_SLOT in sentence for sentence in block["sentences"])
            if is_delay or (domains & {"cover", "lock"} and domains <= {"cover", "lock", "valve"}):
                free = {"requires_context": {}, "excludes_context": {}, "slots": slots | {"domain": sorted(domains)}}
                intents.setdefault(intent, {"data": []})["data"].append(block | free)
    lists = content["lists"] | {name: {"wildcard": True} for name in ("name", "area", "floor")}
    return Intents.from_dict(content | {"intents": intents, "lists": lists})


def _is_whole(name: str, rules: Mapping[str, Sentence], lists: set[str], inside: tuple[str, ...] = ()) -> bool:
    """A rule that none of the user's sentences uses has not been checked for what it refers to."""
    if name not in rules or name in inside or len(inside) > MAX_RULE_DEPTH:
        return False
    parts = list(parts_of(rules[name].expression))
    if any(isinstance(part, ListReference) and not (part.list_name in lists or part.is_inline_range) for part in parts):
        return False
    used = {part.rule_name for part in parts if isinstance(part, RuleReference)}
    return all(_is_whole(one, rules, lists, (*inside, name)) for one in used)


def _merge_over(official: Intents, own: Intents) -> None:
    """Merges the user's file as Home Assistant does: its values are added to the official lists, and its rules replace
    theirs.
    """
    for name, theirs in own.slot_lists.items():
        its = official.slot_lists.setdefault(name, theirs)
        if its is not theirs and isinstance(its, TextSlotList) and isinstance(theirs, TextSlotList):
            official.slot_lists[name] = TextSlotList(
                name, its.values + [v for v in theirs.values if v not in its.values]
            )
    rules = official.expansion_rules | own.expansion_rules
    lists = {*official.slot_lists}
    official.expansion_rules |= {name: rules[name] for name in own.expansion_rules if _is_whole(name, rules, lists)}


def _narrow_names(intents: Intents, everything: TextSlotList) -> None:
    """Each block gets only the names of its domains, so that the recognizer never proposes "lock the bed light"."""
    by_domains: dict[frozenset[str], SlotList] = {}
    for intent in intents.intents.values():
        for at, block in enumerate(intent.data):
            if domains := frozenset(block.requires_context.get("domain", ())):
                if domains not in by_domains:
                    values = [value for value in everything.values if (value.context or {})["domain"] in domains]
                    by_domains[domains] = TextSlotList("name", values)
                intent.data[at] = replace(block, slot_lists={"name": by_domains[domains]})


def _fill(intents: Intents, lists: Mapping[str, TextSlotList]) -> None:
    for list_name, filled in lists.items():
        if isinstance(own := intents.slot_lists.get(list_name), TextSlotList) and not own.values:
            intents.slot_lists[list_name] = filled


def _opens_with_a_word(part: Expression) -> bool:
    """Whether every way to say it has a word before any wildcard."""
    if isinstance(part, Alternative):
        return all(map(_opens_with_a_word, part.items))
    if not isinstance(part, Group):
        return isinstance(part, TextChunk) and bool(part.text.strip())
    may_be_first = (
        part.items if isinstance(part, Permutation) else takewhile(lambda one: not _opens_with_a_word(one), part.items)
    )
    wildcards = (one for item in may_be_first for one in parts_of(item) if isinstance(one, ListReference))
    return any(map(_opens_with_a_word, part.items)) and not any(wildcards)


def _triggers(sentences: Sequence[str], code: str) -> list[Intents]:
    """The automations' sentences as a library, if there are any. As in Home Assistant, each list is a wildcard.

    One that may open with a wildcard would take nearly every request. It stays out, and is tried when nothing fits.
    """
    parsed = {text: parse_sentence(text).expression for text in sentences}
    kept = {
        text: [*parts_of(root)]
        for text, root in parsed.items()
        if _opens_with_a_word(root) and not any(isinstance(part, RuleReference) for part in parts_of(root))
    }
    references = (part for parts in kept.values() for part in parts if isinstance(part, ListReference))
    lists = {one.list_name: {"wildcard": True} for one in references if not one.is_inline_range}
    intents = {TRIGGER: {"data": [{"sentences": [*kept], "metadata": {"reword": False}}]}}
    content = {"language": code, "intents": intents, "lists": lists}
    return [LiteralIntents(**vars(Intents.from_dict(content)))] if kept else []


def official_languages(heard: Sequence[str]) -> list[str]:
    """English comes last, and is always there for a typed or translated request."""
    return [*(code for code in heard if code != "en" and has_official_sentences(code)), "en"]


def with_names(
    own_libraries: Sequence[Intents],
    names: Names,
    room: str | None = None,
    device_room: str | None = None,
    heard: Sequence[str] = (),
) -> list[Intents]:
    """The user's libraries, Home Assistant's triggers and sentences about the home, and the samples for rewordings.

    The user's {name}, {area} and {floor} are filled, unless they list their own. `device_room` serves only the user's
    sentences: Home Assistant fills its own from the device.
    """
    officials = {code: _official(code, last_resort=False) for code in official_languages(heard)}
    lists = {code: _home_lists(names, code) for code in {*officials, *map(code_of, own_libraries)}}
    samples = SampleIntents(**vars(load_intents([REWORDINGS_FILE, DIRECT_FILE])))
    for own in own_libraries:
        if official := officials.get(code_of(own)):
            _merge_over(official, own)
        _fill(own, lists[code_of(own)])
        if not room:  # else they have it already
            supply_room(own, device_room)
    for code, official in officials.items():
        official.slot_lists |= lists[code]
        _narrow_names(official, lists[code]["name"])
    _fill(samples, lists["en"])
    for intents in (*officials.values(), samples):
        supply_room(intents, room)
    return [*own_libraries, *_triggers(names.triggers, [*heard, "en"][0]), *officials.values(), samples]


def last_resort_sentences(names: Names, room: str | None = None, code: str = "en") -> Intents:
    """Home Assistant's other sentences, such as its timers'. They count only where nothing else fits."""
    intents = _official(code, last_resort=True)
    intents.slot_lists |= _home_lists(names, code)
    supply_room(intents, room)
    return intents

"""Home Assistant's own sentences, rules and lists, from the package `home-assistant-intents`."""

import re
from collections.abc import Iterable, Iterator, Mapping
from typing import Any

from wakeful.models.intents.sentences.schema import IntentsFile, SlotList

_REFERENCE = re.compile(r"(?<!\\)(?:<([^<>]+)>|\{@?([^{}:]+)[:}])")
# Earlier releases had these rules, and many published files still use them.
_FORMER_ENGLISH_RULES = {"name": "[<the>] {name}", "area": "[<the>] {area}", "floor": "[<the>] {floor} [floor]"}


def _nearest_code(language: str) -> str | None:
    from home_assistant_intents import get_languages

    wanted = language.lower().replace("_", "-")
    codes = [code for code in get_languages() if code.lower().partition("-")[0] == wanted.partition("-")[0]]
    return min(codes, key=lambda code: (code.lower() != wanted, len(code)), default=None)


def has_official_sentences(language: str) -> bool:
    return _nearest_code(language) is not None


def official_content(language: str) -> dict[str, Any] | None:
    """Home Assistant's own sentences, in the format of a sentences file. None where it lacks the language."""
    from home_assistant_intents import get_intents

    return get_intents(code) if (code := _nearest_code(language)) else None


def _references(templates: Iterable[str]) -> Iterator[tuple[str, str]]:
    """Pairs of a rule's name and a list's name, of which one is empty."""
    for template in templates:
        yield from (one for one in _REFERENCE.findall(template) if ".." not in one[1])  # not an inline range


def _reached(sentences: Iterable[str], rules: Mapping[str, str]) -> tuple[set[str], set[str]]:
    """The names of rules and of lists."""
    waiting, rule_names, list_names = list(_references(sentences)), set[str](), set[str]()
    while waiting:
        rule, slot_list = waiting.pop()
        if slot_list:
            list_names.add(slot_list)
        elif rule not in rule_names:
            rule_names.add(rule)
            waiting += _references([rules.get(rule, "")])
    return rule_names, list_names


def lists_reached(sentences: Iterable[str], rules: Mapping[str, str]) -> set[str]:
    return _reached(sentences, rules)[1]


def _needed(files: Iterable[IntentsFile], rules: Mapping[str, str]) -> tuple[set[str], set[str]]:
    """The rules and lists that the sentences reach, other than those that their own blocks define."""
    rule_names, list_names = set[str](), set[str]()
    for block in (block for file in files for intent in file.intents.values() for block in intent.data):
        its_rules, its_lists = _reached(block.sentences, {**rules, **block.expansion_rules})
        rule_names |= its_rules - block.expansion_rules.keys()
        list_names |= its_lists - block.lists.keys()
    return rule_names, list_names


def borrowed(files: list[IntentsFile], supplied_lists: Iterable[str]) -> IntentsFile | None:
    """What the files take from Home Assistant, to merge them over. If they define all they use, nothing is read."""
    rules = {name: rule for file in files for name, rule in file.expansion_rules.items()}
    lists = {name: one for file in files for name, one in file.lists.items()}
    rule_names, list_names = _needed(files, rules)
    if rule_names <= rules.keys() and list_names <= {*lists, *supplied_lists}:
        return None
    if not (content := official_content(language := files[0].language)):
        return None
    its_rules = (_FORMER_ENGLISH_RULES if language.startswith("en") else {}) | content.get("expansion_rules", {})
    rule_names, list_names = _needed(files, its_rules | rules)
    taken_rules = {name: its_rules[name] for name in rule_names & its_rules.keys() - rules.keys()}
    its_lists = {name: SlotList.model_validate(one) for name, one in content.get("lists", {}).items()}
    its_lists = {name: one for name, one in its_lists.items() if name in list_names}
    if not (taken_rules or its_lists.keys() - lists.keys()):
        return None  # what is undefined is only a slip
    # A file's own values are added to Home Assistant's. Any other kind of list replaces its namesake.
    taken_lists = {
        name: one for name, one in its_lists.items() if name not in lists or (one.values and lists[name].values)
    }
    skip_words = content.get("skip_words", [])
    return IntentsFile(language=language, lists=taken_lists, expansion_rules=taken_rules, skip_words=skip_words)

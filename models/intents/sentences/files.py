"""Loads sentences files for hassil. hassil parses lazily, so every template is checked here."""

import itertools
import logging
import re
import unicodedata
from collections.abc import Iterator, Mapping, Sequence
from pathlib import Path
from typing import Any

from hassil import Intents, parse_sentence
from hassil.expression import Expression, Group, ListReference, Permutation, RuleReference, TextChunk
from hassil.intents import WildcardSlotList
from hassil.sample import sample_expression
from hassil.util import is_template, merge_dict

from wakeful.errors import ConfigError, InputError
from wakeful.models.intents.sentences.official import borrowed
from wakeful.models.intents.sentences.schema import MAX_RANGE_VALUES, IntentsFile, ListValue, Scope, Sentences
from wakeful.models.intents.sentences.slot_types import TypedSlotList
from wakeful.models.languages.interface import language as get_language
from wakeful.models.phonemes import parse_phonemes
from wakeful.yaml_file import Location, YamlFile, suggest

MAX_TEMPLATE_PARTS = 20_000  # with its rules written out
MAX_RULE_DEPTH = 20
MAX_PERMUTED = 6
_FORMS_OF_A_VALUE = 64
_MOST_WARNINGS = 20
# Home Assistant fills these from its devices, so its files use them without defining them.
_SUPPLIED_LISTS = ("name", "area", "floor")
_BRACKETS = ("()", "[]", "{}", "<>")
OPEN_END = "open_end"  # in a block's metadata: a speaker may add details that its sentences do not spell out
UNUSABLE_SLOTS = "unusable_slots"  # in a block's metadata: those of its broken sentences

Fault = tuple[YamlFile, Location, str]


def code_of(sentences: Intents | IntentsFile) -> str:
    """The code of the sentences' language. That is "de" for `de-AT`, and also for `Deutsch` and `de.`."""
    letters = re.split("[^a-z]", unicodedata.normalize("NFKC", sentences.language).strip().lower())[0]
    return letters if len(letters) <= 3 else letters[:2]


def parts_of(expression: Expression) -> Iterator[Expression]:
    yield expression
    if isinstance(expression, Group):
        for item in expression.items:
            yield from parts_of(item)


def spoken_forms(value: Expression, intents: Intents) -> list[str]:
    if isinstance(value, TextChunk):
        return [value.text]
    forms = sample_expression(value, expansion_rules=intents.expansion_rules, expand_lists=False)
    return [" ".join(form.split()) for form in itertools.islice(forms, _FORMS_OF_A_VALUE)]


class _Checker:
    """The templates of one scope, against the lists and rules that it can see."""

    def __init__(self, lists: Sequence[str], rules: Mapping[str, str]) -> None:
        self._lists, self._rules = dict.fromkeys(lists), rules
        self._rule_sizes: dict[str, int] = {}

    def size(self, template: str, inside: tuple[str, ...] = ()) -> int:
        size = sum(self._part_size(part, inside) for part in parts_of(parse_template(template)))
        if size > MAX_TEMPLATE_PARTS:
            raise ValueError(f"with its rules written out this passes {MAX_TEMPLATE_PARTS:,} parts. Simplify it.")
        return size

    def _part_size(self, part: Expression, inside: tuple[str, ...]) -> int:
        if isinstance(part, Permutation) and len(part.items) > MAX_PERMUTED:
            raise ValueError(f"more than {MAX_PERMUTED} parts are joined with `;`. Use fewer.")
        if isinstance(part, ListReference):
            if bounds := part.get_inline_range():
                if not (bounds[2] and 0 <= (bounds[1] - bounds[0]) // bounds[2] < MAX_RANGE_VALUES):
                    raise ValueError(f"a range must run upwards and hold at most {MAX_RANGE_VALUES:,} values.")
            elif part.list_name not in self._lists:
                raise ValueError(f"there is no list {part.list_name!r}. {suggest(part.list_name, [*self._lists])}")
        if not isinstance(part, RuleReference):
            return 1
        name = part.rule_name
        if name not in self._rules:
            raise ValueError(f"there is no expansion rule {name!r}. {suggest(name, [*self._rules])}")
        if name in inside or len(inside) > MAX_RULE_DEPTH:
            raise ValueError(f"the rule <{name}> contains itself, or lies over {MAX_RULE_DEPTH} deep. Write it out.")
        if name not in self._rule_sizes:
            self._rule_sizes[name] = self.size(self._rules[name], (*inside, name))
        return self._rule_sizes[name]


def parse_template(template: str) -> Expression:
    fault = ValueError(f"cannot read {template[:80]!r}. Close each bracket, or write a plain one as \\(.")
    balance = [template.count(pair[0]) - template.count(f"\\{pair[0]}") for pair in _BRACKETS]
    if balance != [template.count(pair[1]) - template.count(f"\\{pair[1]}") for pair in _BRACKETS]:
        raise fault
    if not template.strip():
        raise ValueError("this is empty. Write words here, or remove it.")
    try:
        return parse_sentence(template).expression
    except Exception as error:  # hassil's parser also fails by assertion, index and recursion
        raise fault from error


def _drop_broken_rules(file: YamlFile, at: Location, scope: Scope) -> Iterator[Fault]:
    for name, rule in list(scope.expansion_rules.items()):
        try:
            parse_template(rule)
        except ValueError as error:
            del scope.expansion_rules[name]
            yield file, (*at, "expansion_rules", name), str(error)


def _drop_broken_sentences(file: YamlFile, at: Location, block: Sentences, checker: _Checker) -> Iterator[Fault]:
    """Removes and reports the sentences that cannot be used.

    Their slots are noted, so that an action which uses one is no second fault.
    """
    sentences, slots = list(block.sentences), []
    block.sentences.clear()
    for index, sentence in enumerate(sentences):
        try:
            checker.size(sentence)
            block.sentences.append(sentence)
        except ValueError as error:
            slots += re.findall(r"(\w+)\}", sentence)
            yield file, (*at, "sentences", index), str(error)
    if slots:
        block.metadata[UNUSABLE_SLOTS] = slots


def _warn(faults: Sequence[Fault]) -> None:
    warn = logging.getLogger(__name__).warning
    for file, where, message in faults[:_MOST_WARNINGS]:
        warn("wakeful: warning: %s It is left out.", file.error(where, message))
    if len(faults) > _MOST_WARNINGS:
        warn("wakeful: warning: %d more templates are left out. Correct these first.", len(faults) - _MOST_WARNINGS)


def _check_lists(file: YamlFile, at: Location, scope: Scope, checker: _Checker) -> None:
    where: Location = at
    try:
        for name, slot_list in scope.lists.items():
            for index, value in enumerate(slot_list.values or []):
                where = (*at, "lists", name, "values", index)
                if is_template(value.spoken) or not value.spoken.strip():
                    checker.size(value.spoken)
                    if "{" in value.spoken.replace("\\{", ""):
                        raise ValueError("a list's value cannot hold another list. Put that in the sentence.")
                for ipa in value.sounds:
                    parse_phonemes(ipa)
    except (ValueError, InputError) as error:
        raise file.error(where, str(error)) from error


def _value_for_hassil(value: ListValue) -> dict[str, Any]:
    spoken = " ".join(value.spoken.split())
    out = spoken if value.out is None and not is_template(spoken) else value.out
    metadata = {**(value.metadata or {}), "sounds": value.sounds}
    return {"in": spoken.replace("’", "'"), "out": out, "context": value.context, "metadata": metadata}


def _for_hassil(scope: Scope) -> dict[str, Any]:
    lists: dict[str, dict[str, Any]] = {
        name: slot_list.model_dump(by_alias=True, exclude_none=True) | {"wildcard": slot_list.range is None}
        if slot_list.values is None
        else {"values": [*map(_value_for_hassil, slot_list.values)]}
        for name, slot_list in scope.lists.items()
    }
    for name, slot_list in scope.lists.items():
        lists[name]["type"] = slot_list.slot_type
    return scope.model_dump(exclude={"lists", "intents"}) | {"lists": lists}


def _with_types(intents: Intents, merged: Mapping[str, Any]) -> Intents:
    """hassil has loaded the typed lists as plain wildcards."""
    scopes = [(intents.slot_lists, merged)]
    for name, intent in intents.intents.items():
        scopes += zip((block.slot_lists for block in intent.data), merged["intents"][name]["data"], strict=True)
    for slot_lists, given in scopes:
        for name, content in given["lists"].items():
            if content.get("type") and isinstance(slot_lists[name], WildcardSlotList):
                slot_lists[name] = TypedSlotList(name, content["type"], code_of(intents))
    return intents


def _blocks(content: IntentsFile) -> Iterator[tuple[Location, Sentences]]:
    for name, intent in content.intents.items():
        yield from ((("intents", name, "data", index), block) for index, block in enumerate(intent.data))


def load_intents(paths: Sequence[Path], may_be_empty: bool = False) -> Intents:
    """Files of one language, merged as Home Assistant merges them: over its own lists and rules, which they all share.

    A broken sentence gets a warning, unless no other works.
    """
    files = [(file, file.validate(IntentsFile)) for file in map(YamlFile, paths)]
    faults = [
        fault
        for file, content in files
        for at, scope in [((), content), *_blocks(content)]
        for fault in _drop_broken_rules(file, at, scope)
    ]
    contents = [content for _, content in files]
    base = borrowed(contents, _SUPPLIED_LISTS) or IntentsFile()
    lists = [*_SUPPLIED_LISTS, *(name for content in (base, *contents) for name in content.lists)]
    rules = {name: rule for content in (base, *contents) for name, rule in content.expansion_rules.items()}
    shared, language = _Checker(lists, rules), files[0][1].language
    merged: dict[str, Any] = _for_hassil(base) | {"intents": {}}
    for file, content in files:
        if content.language[:2] != language[:2]:
            raise file.error(["language"], f"{paths[0]} is in {language!r}. Use files of one language.")
        _check_lists(file, (), content, shared)
        scopes = [content, *(block for intent in content.intents.values() for block in intent.data)]
        is_typed = any(one.slot_type for scope in scopes for one in scope.lists.values())
        if is_typed and not get_language(code_of(content)).is_readable:
            fix = "Use `wildcard: true` or `range`."
            raise file.error(["language"], f"a list with a `type` cannot be read in this language. {fix}")
        for at, block in _blocks(content):
            is_local = block.lists or block.expansion_rules
            checker = _Checker([*lists, *block.lists], rules | block.expansion_rules) if is_local else shared
            _check_lists(file, at, block, checker)
            faults += _drop_broken_sentences(file, at, block, checker)
        intents = {name: {"data": [*map(_for_hassil, intent.data)]} for name, intent in content.intents.items()}
        try:
            merge_dict(merged, _for_hassil(content) | {"intents": intents})
        except AssertionError as error:
            raise ConfigError(
                f"{file.path} gives a key another shape than an earlier file. Make them agree."
            ) from error
    if faults and not any(block.sentences for content in contents for _, block in _blocks(content)):
        raise faults[0][0].error(*faults[0][1:])
    _warn(faults)
    if not (merged["intents"] or may_be_empty):
        raise files[0][0].error(["intents"], "there are none. Add an intent with its sentences.")
    for name in _SUPPLIED_LISTS:
        merged["lists"].setdefault(name, {"values": []})
    return _with_types(Intents.from_dict(merged), merged)

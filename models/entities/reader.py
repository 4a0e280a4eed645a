"""Finds the entities of a request, by the rules in its language folder. `__init__.py` has their format."""

from collections.abc import Hashable, Iterator, Mapping
from dataclasses import dataclass
from functools import cache, lru_cache
from typing import Any

import yaml
from yamlcore import CCoreLoader

from wakeful.models.entities import numbers, places, quantities, repeats, sums, time_lists, when  # noqa: F401  for their builders
from wakeful.models.entities.builders import BUILDERS, FINDERS, Setting
from wakeful.models.entities.chart import Entity, Slots, parse
from wakeful.models.entities.templates import Templates
from wakeful.models.languages.words import FOLDER, Word, read_words

_KEPT_TEXTS = 64  # the stages ask about one request several times


@dataclass(frozen=True)
class _Rule:
    name: str  # of a builder, or else of the kind whose `value` it gives
    constants: Mapping[str, Any]


@cache
def _rules(code: str) -> Templates[_Rule]:
    paths = [FOLDER / "entities.yaml", FOLDER / "times.yaml", *sorted(FOLDER.glob(f"{code}/entities/*.yaml"))]
    files = [yaml.load(path.read_bytes(), CCoreLoader) for path in paths]
    rules = (
        (template, _Rule(name, given if isinstance(given, dict) else {} if given is None else {"value": given}))
        for file in files
        for name, templates in file["rules"].items()
        for template, given in templates.items()
    )
    return Templates(rules, {name: one for file in files for name, one in file.get("macros", {}).items()}, code)


@dataclass(frozen=True)
class Sentence:
    """A text with its words and all of its entities."""

    text: str
    words: tuple[Word, ...]
    entities: tuple[Entity, ...]

    def said(self, start: int, stop: int) -> str:
        """The words from `start` to `stop`, as they were written."""
        return self.text[self.words[start].start : self.words[stop - 1].stop]

    def whole(self, kind: str) -> list[Any]:
        """The values of that kind which all of the text can have, apart from the marks that end it."""
        last = max((at for at, word in enumerate(self.words) if word.text not in ".,!?"), default=0)
        return [one.value for one in self.entities if (one.kind, one.start) == (kind, 0) and one.stop > last]


@lru_cache(_KEPT_TEXTS)
def read_entities(text: str, setting: Setting) -> Sentence:
    def build(rule: _Rule, slots: Slots) -> Iterator[tuple[str, Hashable]]:
        kind, builder = BUILDERS.get(rule.name, (rule.name, lambda _, value: value))
        built = builder(setting, **{**rule.constants, **dict(slots)})
        yield from ((kind, value) for value in (built if isinstance(built, list) else [built]) if value is not None)

    words = read_words(text, setting.code)
    given = (entity for find in FINDERS for entity in find(text, words, setting))
    return Sentence(text, words, tuple(parse(_rules(setting.code), words, given, build)))

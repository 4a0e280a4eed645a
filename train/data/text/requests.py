"""Labelled requests for the intent and slot model: MASSIVE's and CLINC150's by rules, and model-written ones."""

import random
import re
from collections import defaultdict
from collections.abc import Iterator, Mapping, Sequence
from dataclasses import dataclass, replace
from pathlib import Path

import yaml
from hassil import expression, parse_sentence
from pydantic import BaseModel
from yamlcore import CCoreLoader

from wakeful.errors import InputError
from wakeful.models.intents.learned.tagger import OTHER, OTHER_LANGUAGES
from wakeful.train.data.json_lines import read_rows
from wakeful.train.data.manifest import list_clips

FOLDER = Path(__file__).parents[2] / "requests"
NO_SLOT = "none"
_MARKED = re.compile(r"\[(\w+) : (.*?)\]")
_DRAWS_OF_A_TEMPLATE = 80
_EVERY_NTH_CLINC_OTHER, _EVERY_NTH_READ_SENTENCE, _READ_WORDS = 5, 8, 12
_COURTESIES = (
    "please {}",
    "{} please",
    "can you {}",
    "could you {} for me",
    "okay {}",
    "now {}",
    "{} thanks",
    "hey {}",
)
_COURTESY_SHARE = 0.2


@dataclass(frozen=True)
class Labelled:
    """A label may leave a choice: training accepts any of `classes`, and for a word, any of its slots."""

    text: str
    classes: tuple[str, ...]
    spans: tuple[tuple[int, int, tuple[str, ...]], ...] = ()  # where words are, and the slots that they may be in
    elsewhere: tuple[str, ...] | None = (NO_SLOT,)  # the same for all other words. None allows any
    language: str = "en"


class Row(BaseModel):
    text: str
    intent: str | None
    slots: str = ""  # MASSIVE's: the text with its slots marked


class Labels(BaseModel):
    slots: dict[str, list[str]]
    massive_slots: dict[str, tuple[str, ...]]
    unmarked_slots: tuple[str, ...]
    slot_patterns: dict[str, list[str]]
    massive: dict[str, list[tuple[str, str]]]
    clinc150: dict[str, list[tuple[str, str]]]

    @classmethod
    def read(cls) -> "Labels":
        return cls.model_validate(yaml.load((FOLDER / "labels.yaml").read_bytes(), CCoreLoader))


def read_requests(path: Path) -> list[Row]:
    return read_rows(path, Row, "a request", '{"text": "play jazz", "intent": "play_music"}')


def marked_slots(row: Row) -> Iterator[tuple[str, int, int]]:
    """Each of MASSIVE's slots, with its place in the plain text."""
    for found in _MARKED.finditer(row.slots):
        start = len(_MARKED.sub(r"\2", row.slots[: found.start()]))
        yield found[1], start, start + len(found[2].removesuffix(" list").removesuffix(" playlist"))


def _classes(row: Row, rules: Mapping[str, Sequence[tuple[str, str]]], other: str) -> tuple[str, ...]:
    label = next((label for pattern, label in rules.get(row.intent or "", ()) if re.search(pattern, row.text)), other)
    return () if label == "skip" else (label,) if label.startswith(OTHER) else tuple(label.split())


def _with_patterns(request: Labelled, labels: Labels) -> Labelled:
    for pattern in labels.slot_patterns.get(request.classes[0], ()):
        if found := re.search(pattern, request.text):
            spans = tuple((*found.span(slot), (slot,)) for slot, words in found.groupdict().items() if words)
            return Labelled(request.text, request.classes, spans)
    return request


def from_massive(rows: Sequence[Row], labels: Labels, in_english: Sequence[Row] = ()) -> Iterator[Labelled]:
    """What no skill serves keeps its subject as a class, which teaches more than one class for all would.

    The rules read English, so another language's rows need the same requests `in_english`.
    """
    unmarked = (NO_SLOT, *labels.unmarked_slots)
    for row, english in zip(rows, in_english or rows, strict=True):
        if row.intent != english.intent:
            raise InputError(
                f"{row.text!r} and {english.text!r} are on the same line, and differ. Fetch MASSIVE again."
            )
        if classes := _classes(english, labels.massive, f"{OTHER} {str(row.intent).partition('_')[0]}"):
            spans = []
            for name, start, stop in marked_slots(row):
                allowed = labels.massive_slots.get(name, unmarked)
                is_place = name == "place_name" and "place" in labels.slots.get(classes[0], ())
                spans.append((start, stop, labels.massive_slots["time_zone"] if is_place else allowed))
            request = Labelled(_MARKED.sub(r"\2", row.slots), classes, tuple(spans), unmarked)
            is_marked_whole = {*labels.slots.get(classes[0], ())}.isdisjoint(labels.unmarked_slots)
            yield request if is_marked_whole or in_english else _with_patterns(request, labels)


def from_clinc(rows: Sequence[Row], labels: Labels) -> Iterator[Labelled]:
    for at, row in enumerate(rows):
        classes = _classes(row, labels.clinc150, OTHER)
        if classes and (classes != (OTHER,) or at % _EVERY_NTH_CLINC_OTHER == 0):
            yield _with_patterns(Labelled(row.text, classes, elsewhere=None), labels)


def from_read_speech(folder: Path) -> Iterator[Labelled]:
    """Talk that is no request at all, as a false wake would bring."""
    for text in list(dict.fromkeys(clip.text for clip in list_clips(folder) if clip.text))[::_EVERY_NTH_READ_SENTENCE]:
        yield Labelled(" ".join(text.lower().split()[:_READ_WORDS]), (f"{OTHER} remark",))


class WrittenRequests:
    """Draws sentences from the templates in written.yaml. There, `<rule:slot>` marks all of a rule's words."""

    def __init__(self, massive: Sequence[Row], labelled: Sequence[Labelled], name: str = "written.yaml") -> None:
        written = yaml.load((FOLDER / name).read_bytes(), CCoreLoader)
        self._courtesies = written.get("courtesies", _COURTESIES)
        self._templates: dict[str, list[str]] = written["intents"]
        self._rules = {name: parse_sentence(rule).expression for name, rule in written["rules"].items()}
        self._values: dict[str, list[str]] = defaultdict(list)
        for row in massive:
            for name, start, stop in marked_slots(row):
                self._values[name].append(_MARKED.sub(r"\2", row.slots)[start:stop])
        for request in labelled:
            for start, stop, slots in request.spans if request.elsewhere == (NO_SLOT,) else ():
                self._values[f"real_{slots[0]}"].append(request.text[start:stop])
        self._values |= {name: [one.strip() for one in text.split(",")] for name, text in written["values"].items()}

    def _draw(self, part: expression.Expression, rng: random.Random, slot: str = "") -> Iterator[tuple[str, str]]:
        """Pieces of text, each with its slot."""
        if isinstance(part, expression.TextChunk):
            yield part.text, slot
        elif isinstance(part, expression.ListReference):
            own_slot = part.slot_name if part.slot_name != part.list_name else slot
            yield rng.choice(self._values[part.list_name]), own_slot
        elif isinstance(part, expression.RuleReference):
            name, _, own_slot = part.rule_name.partition(":")
            yield from self._draw(self._rules[name], rng, own_slot or slot)
        elif isinstance(part, expression.Group):
            for item in [rng.choice(part.items)] if isinstance(part, expression.Alternative) else part.items:
                yield from self._draw(item, rng, slot)

    def _sentence(self, intent: str, template: expression.Expression, rng: random.Random) -> Labelled:
        text, ending = (rng.choice(self._courtesies) if rng.random() < _COURTESY_SHARE else "{}").split("{}")
        spans: dict[str, tuple[int, int, tuple[str, ...]]] = {}
        for piece, slot in self._draw(template, rng):
            if slot:  # a slot that is drawn twice covers the words between, as in "milk and eggs"
                spans[slot] = spans[slot][0] if slot in spans else len(text), len(text + piece), (slot,)
            text += piece
        return Labelled(text + ending, (intent,), tuple(spans.values()))

    def __iter__(self) -> Iterator[Labelled]:
        for intent, templates in self._templates.items():
            for template in templates:
                rng, parsed = random.Random(template), parse_sentence(template).expression
                yield from (self._sentence(intent, parsed, rng) for _ in range(_DRAWS_OF_A_TEMPLATE))


def training_requests(data: Path, labels: Labels) -> list[Labelled]:
    massive = read_requests(data / "text/massive-en-train.jsonl")
    real = [*from_massive(massive, labels), *from_clinc(read_requests(data / "text/clinc150-train.jsonl"), labels)]
    return [*real, *from_read_speech(data / "train/speech"), *WrittenRequests(massive, real)]


def multilingual_requests(data: Path, labels: Labels) -> list[Labelled]:
    """A part of the English ones is kept for the intents and near misses that only they have many of."""
    english = read_requests(data / "text/massive-en-train.jsonl")
    requests = training_requests(data, labels)[len([*from_massive(english, labels)]) :: 2]
    for code in OTHER_LANGUAGES:
        massive = read_requests(data / f"text/massive-{code}-train.jsonl")
        own = (*from_massive(massive, labels, english), *WrittenRequests(massive, [], f"written-{code}.yaml"))
        requests += [replace(one, language=code) for one in own]
    return requests

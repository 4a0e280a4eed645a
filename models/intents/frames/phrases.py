"""Finds the skills' phrases in a request. A phrase is a few words that may hold entities, such as "for ten minutes"."""

import re
from collections import defaultdict
from collections.abc import Iterator, Mapping, Sequence
from dataclasses import dataclass
from typing import Any, Literal

from wakeful.models.entities.chart import Entity, Slots, parse
from wakeful.models.entities.reader import Sentence
from wakeful.models.entities.templates import Templates
from wakeful.models.intents.frames.declarations import Frame, FramedSkill
from wakeful.models.intents.frames.free_text import free_texts
from wakeful.models.intents.frames.word_classes import WordClasses
from wakeful.models.languages.words import read_words
from wakeful.yaml_file import Section, Text, YamlFile

_MACRO, _REFERENCE = re.compile(r"<(\w+)>"), re.compile(r"\{(\w+)(?::(\w+))?\}")
_PHRASE = "phrase"  # the kind of what the chart finds here


_Written = dict[str, Text | list[Text | dict[Text, dict[str, int | float | str]]]]


class _File(Section):
    version: Literal[1]
    phrases: _Written


class _RoomsFile(_File):
    skills: dict[str, _Written]  # those that get `phrases`, each with what is added to its own phrases


def _with_rooms(written: _Written, skill: str, rooms: _RoomsFile | None) -> _Written:
    added = rooms.phrases | rooms.skills[skill] if rooms and skill in rooms.skills else {}
    both = {name: (written.get(name, []), more) for name, more in added.items()}
    return written | {
        name: [one for some in two for one in ([some] if isinstance(some, str) else some)] for name, two in both.items()
    }


@dataclass(frozen=True, slots=True)
class Phrase:
    name: str
    start: int
    stop: int
    slots: Slots = ()


def _with_constants(given: str | Sequence[str | Mapping[str, Mapping[str, Any]]]) -> Iterator[tuple[str, Slots]]:
    for one in [given] if isinstance(given, str) else given:
        yield from [(one, ())] if isinstance(one, str) else ((key, tuple(slots.items())) for key, slots in one.items())


class Phrases:
    """The phrases of all skills, in one language."""

    def __init__(self, skills: Sequence[FramedSkill], frames: Sequence[Frame], code: str) -> None:
        self._code, self._macros = code, dict[str, str]()
        labelled = []
        rooms_file = next((skill.room_files[code] for skill in skills if code in skill.room_files), None)
        rooms = YamlFile(rooms_file).validate(_RoomsFile) if rooms_file else None
        for skill in (skill for skill in skills if code in skill.phrase_files):
            file = YamlFile(skill.phrase_files[code])
            written = _with_rooms(file.validate(_File).phrases, skill.name, rooms)
            prefix = re.sub(r"\W", "_", skill.name)
            used = {name for frame in frames if frame.skill == skill.name for name in frame.allows | frame.unless}
            for name, given in written.items():
                templates = list(_with_constants(given))
                for unknown in {name for one, _ in templates for name in _MACRO.findall(one)} - written.keys():
                    raise file.error(("phrases", name), f"there is no phrase <{unknown}>. Define it in this file.")
                templates = [(_MACRO.sub(rf"<{prefix}_\1>", one), slots) for one, slots in templates]
                self._macros[f"{prefix}_{name}"] = "|".join(one for one, _ in templates)
                labelled += [(one, (skill.name, name, slots)) for one, slots in templates if name in used]
        self._templates = Templates(labelled, self._macros, code)
        self._references: dict[tuple[str, str], set[tuple[str, str]]] = defaultdict(set)
        for template, (skill_name, name, _) in labelled:
            self._references[skill_name, name].update(self._references_in(template))

    def _references_in(self, template: str) -> Iterator[tuple[str, str]]:
        yield from ((slot or kind, kind) for kind, slot in _REFERENCE.findall(template))
        for name in _MACRO.findall(template):
            yield from self._references_in(self._macros[name])

    def kinds_of(self, frame: Frame, slot: str) -> set[str]:
        """The kinds of entity that the frame's phrases put in that slot."""
        return {kind for name in frame.allows for one, kind in self._references[frame.skill, name] if one == slot}

    def _known_names(self, sentence: Sentence, situation: Mapping[str, Sequence[str]]) -> Iterator[Entity]:
        said = [word.text for word in sentence.words]
        for kind, name in ((kind, name) for kind, names in situation.items() for name in names):
            wanted = [word.text for word in read_words(name, self._code)]
            starts = (at for at in range(len(said)) if wanted and said[at : at + len(wanted)] == wanted)
            yield from (Entity(kind, at, at + len(wanted), name) for at in starts)

    def find(
        self, sentence: Sentence, classes: WordClasses, situation: Mapping[str, Sequence[str]]
    ) -> tuple[dict[str, list[Phrase]], list[Entity]]:
        """The phrases by skill, and the entities that they could draw on."""
        articles = classes.spans("articles")  # in "stell einen Timer", "einen" is no length
        entities = (one for one in sentence.entities if one.kind != "number" or (one.start, one.stop) not in articles)
        given = [*entities, *self._known_names(sentence, situation), *free_texts(sentence, classes)]
        found: dict[str, list[Phrase]] = defaultdict(list)
        for one in parse(self._templates, sentence.words, given, lambda label, slots: [(_PHRASE, (label, slots))]):
            if one.kind == _PHRASE:
                (skill, name, constants), slots = one.value
                found[skill].append(Phrase(name, one.start, one.stop, (*constants, *slots)))
        return found, given

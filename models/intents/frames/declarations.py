"""Reads a skill's `frames.yaml`, which serves every language. `docs/reference/skills.md` has the format."""

from collections.abc import Collection, Iterator, Mapping
from dataclasses import dataclass, field
from pathlib import Path
from typing import Literal

from pydantic import Field

from wakeful.models.intents.context import Context
from wakeful.yaml_file import Section, YamlFile

IN_ROOM = "in_room"  # a phrase of `room_files`, which any intent with a `room` slot allows
Effect = Literal["answers", "changes", "deletes"]


class _Conditional(Section):
    needs: str
    during: str = ""
    after: str = ""
    asked: str = ""
    last_resort: bool = False


class _Declaration(Section):
    effect: Effect = "changes"
    may: str = ""
    flags: str = ""
    several: str = ""
    asks: str = ""
    unless: str = ""
    one_command: bool = False
    verbatim: bool = False
    lenient: bool = False
    frames: list[str | _Conditional]


class _File(Section):
    version: Literal[1]
    intents: dict[str, _Declaration] = Field(min_length=1)


@dataclass(frozen=True)
class FramedSkill:
    """What the matcher must know of a skill that has frames."""

    name: str
    frames_file: Path
    phrase_files: Mapping[str, Path]  # by language
    slots: Mapping[str, Collection[str]]  # for each intent, those that its `intent` event may have
    room_files: Mapping[str, Path] = field(default_factory=dict)  # by language, where the home has several rooms


@dataclass(frozen=True)
class Frame:
    skill: str
    intent: str
    needs: tuple[frozenset[str], ...]  # one phrase of each set must be said
    allows: frozenset[str]  # those, and the phrases that may be said besides
    during: frozenset[str]
    after: frozenset[str]
    asked: frozenset[str]
    effect: Effect
    flags: frozenset[str]  # phrases that give a slot of their own name the value True
    several: frozenset[str]  # slots that may be said more than once, for a command each time
    asks: frozenset[str]  # slots that may be asked for again, where they were not understood
    is_one_command: bool
    is_verbatim: bool
    is_lenient: bool  # a question whose answer fits whatever else is said, such as the weather or a list
    unless: frozenset[str]  # phrases which show that the trained model has mistaken another request for this one
    is_last_resort: bool  # it counts only for a request that nothing else understands

    @property
    def is_conditional(self) -> bool:
        return bool(self.during or self.after or self.asked)

    def applies(self, context: Context) -> bool:
        previous = context.previous and (context.previous.intent or context.previous.suggestion)
        if self.asked and (context.asked not in self.asked or previous != self.intent):
            return False
        is_the_time = not self.during or not self.during.isdisjoint(context.situation)
        return is_the_time and (not self.after or previous in self.after)


def read_frames(skill: FramedSkill, slots: Mapping[str, Collection[str]]) -> Iterator[Frame]:
    """A skill's frames. `slots` are those of all skills' intents."""
    for intent, declared in YamlFile(skill.frames_file).validate(_File).intents.items():
        if skill.room_files and "room" in slots.get(intent, ()):
            # A room at the end of free text belongs to that text: "remind me to water the plants in the study".
            may = f"{declared.may} {IN_ROOM * (not declared.one_command)}"
            declared = declared.model_copy(update={"may": may, "several": f"{declared.several} room"})
        for written in declared.frames:
            one = _Conditional(needs=written) if isinstance(written, str) else written
            terms = one.needs.split()
            yield Frame(
                skill.name,
                intent,
                tuple(frozenset(term.split("|")) for term in terms if not term.startswith("[")),
                frozenset(name for term in (*terms, *declared.may.split()) for name in term.strip("[]").split("|")),
                frozenset(one.during.split()),
                frozenset(one.after.split()),
                frozenset(one.asked.split()),
                declared.effect,
                frozenset(declared.flags.split()),
                frozenset(declared.several.split()),
                frozenset(declared.asks.split()),
                declared.one_command,
                declared.verbatim,
                declared.lenient,
                frozenset(declared.unless.split()),
                one.last_resort,
            )

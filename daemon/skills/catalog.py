"""Finds the skills that a config turns on: the folders beside this file, and those that other packages register."""

import importlib
from collections.abc import Callable, Collection, Sequence
from contextlib import suppress
from dataclasses import replace
from functools import cache
from importlib.metadata import EntryPoint, entry_points
from pathlib import Path

from hassil import Intents

from wakeful.config import Config
from wakeful.daemon.skills.interface import Skill
from wakeful.errors import ConfigError
from wakeful.models.intents.frames.declarations import FramedSkill
from wakeful.models.intents.sentences.files import OPEN_END, load_intents
from wakeful.models.intents.sentences.patterns import is_literal
from wakeful.models.languages.words import FOLDER
from wakeful.yaml_file import suggest

ENTRY_POINT_GROUP = "wakeful.skills"
_FOLDER = Path(__file__).parent
_FRAMES_FILE = "frames.yaml"


@cache
def built_in_names() -> list[str]:
    return sorted(file.parent.name for file in _FOLDER.glob("*/skill.py"))


def _built_in(config: Config, name: str) -> type[Skill] | None:
    """A folder whose `__init__.py` names a `CONFIG_KEY` is not imported unless the config has that key."""
    package = importlib.import_module(f"{__package__}.{name}")
    if hasattr(package, "CONFIG_KEY") and not getattr(config, package.CONFIG_KEY):
        return None
    return built_in_class(name)


def built_in_class(name: str) -> type[Skill]:
    module = importlib.import_module(f"{__package__}.{name}.skill")
    classes = (one for one in vars(module).values() if isinstance(one, type) and issubclass(one, Skill))
    (skill,) = (one for one in classes if one.__module__ == module.__name__)
    return skill


def _installed(config: Config, entry: EntryPoint) -> type[Skill]:
    try:
        skill: type[Skill] = entry.load()
        if issubclass(skill, Skill):
            return skill
        cause = "it is no subclass of wakeful.skills.Skill"
    except Exception as error:  # another package's code may raise anything
        cause = f"{type(error).__name__}: {error}"
    fix = f"Repair its package, or turn it off with `skills: {{{entry.name}: false}}`."
    raise config.error(("skills", entry.name), f"The skill {entry.name!r} cannot be loaded ({cause}). {fix}")


def _entries() -> dict[str, EntryPoint]:
    return {one.name: one for one in entry_points(group=ENTRY_POINT_GROUP) if one.name not in built_in_names()}


def all_skills() -> dict[str, type[Skill]]:
    """Every skill by its name, whether it is on or off. An installed one that cannot be loaded is left out."""
    skills = {name: built_in_class(name) for name in built_in_names()}
    for name, entry in sorted(_entries().items()):
        with suppress(ConfigError):
            skills[name] = _installed(Config(), entry)
    return skills


def enabled_skills(config: Config) -> list[type[Skill]]:
    """The skills that are on, in the order in which they are offered a command.

    Of equal rank, the built-in skills come first.
    """
    entries = _entries()
    known, skills = [*built_in_names(), *sorted(entries)], []
    for name in config.skills.keys() - known:
        raise config.error(("skills", name), f"there is no such skill. {suggest(name, known)}")
    for name in (name for name in known if config.skills.get(name) is not False):
        if skill := _installed(config, entries[name]) if name in entries else _built_in(config, name):
            skill.name = name
            skill.settings_in(config)
            skills.append(skill)
    return sorted(skills, key=lambda skill: skill.rank)


def _has_frames(skill: type[Skill]) -> bool:
    return (skill.folder() / _FRAMES_FILE).is_file()


def skill_sentences(skills: Sequence[type[Skill]], *heard: str) -> list[Intents]:
    """The sentences in the languages that are heard, and then the English ones, for a translated request."""
    libraries = []
    for language in sorted({*heard, "en"}, key=lambda code: (code == "en", code)):
        files = {skill: file for skill in skills if (file := skill.sentence_file(language))}
        shared = [files.pop(skill) for skill in list(files) if skill.is_built_in() and not skill.has_own_word_lists]
        libraries += [load_intents(some) for some in [shared, *([file] for file in files.values())] if some]
    # Frames can fill these intents' slots from further words, so a short pause after "remind me" must not end it.
    detailed = {name for skill in skills if _has_frames(skill) for name, slots in skill.intents().items() if slots}
    for library in libraries:
        library.skip_words = list(dict.fromkeys(library.skip_words))
        for intent in map(library.intents.__getitem__, detailed & library.intents.keys()):
            intent.data[:] = [replace(one, metadata={**(one.metadata or {}), OPEN_END: True}) for one in intent.data]
    return libraries


def framed_skills(skills: Sequence[type[Skill]], codes: Sequence[str], has_rooms: bool = False) -> list[FramedSkill]:
    room_files = {code: path for code in codes if has_rooms and (path := FOLDER / code / "rooms.yaml").is_file()}
    return [
        FramedSkill(
            skill.name,
            skill.folder() / _FRAMES_FILE,
            {code: file for code in codes if (file := skill.language_file("phrases", code))},
            skill.intents(),
            room_files,
        )
        for skill in skills
        if _has_frames(skill)
    ]


def taken_intents(config: Config, own: Sequence[Intents]) -> set[str]:
    """An action for the user's own `AddToList` knows one list, so it must not get a skill's sentences about others."""
    return {name for library in own for name in library.intents if name in config.actions or config.home_assistant}


def withdraw_taken_sentences(taken: Collection[str], of_skills: Sequence[Intents]) -> None:
    for intent in (intent for library in of_skills for name, intent in library.intents.items() if name in taken):
        intent.data[:] = [block for block in intent.data if not is_literal(block)]


def reply_files(config: Config) -> tuple[Path, ...]:
    """The installed skills' `replies.yaml` files. The built-in skills' replies are in the languages' folders."""
    installed = (skill.folder() / "replies.yaml" for skill in enabled_skills(config) if not skill.is_built_in())
    return tuple(filter(Path.is_file, installed))


class Watchers:
    """The skills' background work for the present config."""

    def __init__(self) -> None:
        self._stops: list[Callable[[], object]] = []

    def start(
        self,
        skills: Sequence[type[Skill]],
        config: Config,
        on_change: Callable[[], object],
        on_trouble: Callable[[str], object],
    ) -> None:
        self.stop()
        self._stops = [stop for skill in skills if (stop := skill.watch(config, on_change, on_trouble))]

    def stop(self) -> None:
        while self._stops:
            self._stops.pop()()

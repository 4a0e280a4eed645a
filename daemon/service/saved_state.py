"""What a room keeps through a restart: whether it is muted, and each skill's own state."""

import contextlib
import copy
import json
import secrets
import time
from collections import deque
from collections.abc import Callable, Collection
from functools import partial
from pathlib import Path
from typing import Any, Literal

from pydantic import BaseModel, Field

from wakeful.daemon.session.registry import ModelRegistry
from wakeful.daemon.session.room_skills import RoomSkills
from wakeful.daemon.skills.scheduling.ringing import RingingSkill
from wakeful.daemon.skills.scheduling.stored import Damaged
from wakeful.daemon.system.clock import Clock
from wakeful.daemon.system.faults import Faults
from wakeful.daemon.system.private_files import write_private


class _File(BaseModel, defer_build=True):
    version: Literal[2] = 2
    is_muted: bool = False
    is_muted_by_client: bool = False  # and not on this machine
    skills: dict[str, Any] = {}
    damaged: dict[str, Any] = Field(default={}, exclude=True)  # the fields that were replaced when it was read


_IF_DAMAGED = {"is_muted": True, "is_muted_by_client": False}  # so that damage never opens the microphone


def _from_version_1(old: dict[str, Any]) -> dict[str, Any]:
    moment = {"boot": old["boot"], "at_boot_s": old["saved_at_boot_s"], "at_unix_s": old["saved_at_unix_s"]}
    volume = {key: old[key] for key in ("volume", "configured_volume")}
    skills = {"volume": volume, "timers": [timer | moment for timer in old["timers"]]}
    return {"version": 2, "is_muted": old["is_muted"], "skills": skills}


def read_state(path: Path) -> _File:
    """It raises OSError or ValueError for a file that cannot be used."""
    try:
        content = json.loads(path.read_bytes())
        content = _from_version_1(content) if content["version"] == 1 else content
        damaged = {name: content[name] for name in _IF_DAMAGED if not isinstance(content.get(name, False), bool)}
        return _File.model_validate(content | {name: _IF_DAMAGED[name] for name in damaged} | {"damaged": damaged})
    except (FileNotFoundError, NotADirectoryError):
        return _File()
    except (LookupError, TypeError, RecursionError) as error:
        raise ValueError from error


class SavedState:
    def __init__(self, folder: Path, registry: ModelRegistry, clock: Clock, faults: Faults) -> None:
        self._path, self._clock, self._faults = folder / "state.json", clock, faults
        self._failed_asides = deque[Callable[[], object]]()
        try:
            file = read_state(self._path)
        except (OSError, ValueError):
            file = _File()
            self._set_aside("The saved state is damaged or from a newer Wakeful", self._path.replace)
        for name, value in file.damaged.items():
            self._set_part_aside(f"The saved {name} is damaged", name, value)
        self.is_muted, self.is_muted_by_client = file.is_muted, file.is_muted_by_client
        self._written: _File | None = file  # with the writes that are under way
        self._on_disk = file
        self._start_skills(registry, dict(file.skills))
        self._latest = self._now()

    def _set_aside(self, what: str, keep: Callable[[Path], object]) -> None:
        stamp = time.strftime("%Y%m%d-%H%M%S")
        aside = self._path.with_suffix(f".unread-{stamp}-{secrets.token_hex(3)}.json")
        try:
            keep(aside)
        except OSError:
            self._failed_asides.append(partial(keep, aside))
        self._faults.tell(f"{what}, and is now in {aside}. Set again what it held.")

    def _set_part_aside(self, what: str, name: str, part: Any) -> None:
        self._set_aside(what, partial(write_private, content=json.dumps({name: part}, indent=1).encode()))

    def _start_skills(self, registry: ModelRegistry, states: dict[str, Any]) -> None:
        skills = RoomSkills(registry, self._clock, self._path.parent)
        for name, skill in skills.by_name.items():
            try:
                if name in states and (message := skill.load(copy.deepcopy(states[name]))):
                    self._faults.tell(message)
            except Exception:  # a skill from another package may raise anything
                what = f"The saved state of the skill {name} is damaged or from a newer Wakeful"
                self._set_part_aside(what, name, states[name])
        self.skills, self._states = skills, states  # a skill that is turned off keeps its state

    def use(self, registry: ModelRegistry) -> None:
        """After a reload. The new skills get the state of the old."""
        if registry is not self.skills.context.models:
            self._start_skills(registry, dict(self._now().skills))

    def _now(self) -> _File:
        for name, skill in self.skills.by_name.items():
            damaged: list[Damaged] = getattr(skill, "damaged", []) if skill.is_built_in() else []
            while damaged:
                entry = damaged.pop(0)
                self._set_part_aside(
                    f"A saved entry of the skill {name} is damaged: it {entry.fault}", name, [entry.saved]
                )
            with self._faults.guarding(f"Saving the skill {name}"):
                # The copy keeps a skill's later changes out of what is being written.
                self._states[name] = json.loads(json.dumps(skill.save()))
        return _File(
            is_muted=self.is_muted,
            is_muted_by_client=self.is_muted_by_client,
            skills={name: one for name, one in self._states.items() if one is not None},
        )

    def pending_write(self) -> Callable[[], None] | None:
        """The work of saving, if anything has changed. Run such work in order, away from the audio."""
        file = self._latest = self._now()
        if file == self._written:
            return None
        self._written = file
        return partial(self._write, file)

    def checked_write(self, intents: Collection[str | None]) -> tuple[Callable[[], None] | None, Callable[[], bool]]:
        """`pending_write` after a request, and a check to run in order after it.

        The check tells whether the timers, alarms or reminders that the request changed or was about are on the disk.
        """
        before, write = self._latest.skills, self.pending_write()
        after = self._latest.skills
        names = [
            name
            for name, skill in self.skills.by_name.items()
            if isinstance(skill, RingingSkill)
            and (before.get(name) != after.get(name) or not skill.intents().keys().isdisjoint(intents))
        ]
        return write, lambda: all(self._on_disk.skills.get(name) == after.get(name) for name in names)

    def _write(self, file: _File) -> None:
        try:
            while self._failed_asides:  # what is damaged must be safe before the file that holds it is replaced
                with contextlib.suppress(FileNotFoundError):
                    self._failed_asides[0]()
                self._failed_asides.popleft()
            write_private(self._path, file.model_dump_json(indent=1).encode())
        except OSError as error:
            self._written = None
            fix = "Free some space there; until then, a restart loses new timers, alarms, reminders, volume and mute."
            self._faults.begin("disk", f"Cannot write {self._path}: {error.strerror}. {fix}")
        else:
            self._on_disk = file
            self._faults.end("disk")

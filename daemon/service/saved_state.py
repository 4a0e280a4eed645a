"""What the house keeps through a restart: which rooms are muted, and each skill's own state."""

import contextlib
import copy
import json
import secrets
import time
from collections import deque
from collections.abc import Callable, Collection, Sequence
from functools import partial
from pathlib import Path
from typing import TYPE_CHECKING, Any

from wakeful.daemon.service.state_file import SavedRoom, StateFile, read_state
from wakeful.daemon.session.registry import ModelRegistry
from wakeful.daemon.session.room_skills import RoomSkills
from wakeful.daemon.skills.house import House
from wakeful.daemon.skills.scheduling.ringing import RingingSkill
from wakeful.daemon.system.clock import Clock
from wakeful.daemon.system.faults import Faults
from wakeful.daemon.system.private_files import write_private
from wakeful.rooms_config import room_key

if TYPE_CHECKING:
    from wakeful.daemon.skills.scheduling.stored import Damaged


class RoomState:
    """One room's skills and its mute. `SavedState.arrange` makes it."""

    def __init__(self, whole: "SavedState", name: str | None, saved: SavedRoom, registry: ModelRegistry) -> None:
        self._whole, self.name, self._saved = whole, name, saved
        self.is_muted, self.is_muted_by_client = saved.is_muted, saved.is_muted_by_client
        self.pending_write = whole.pending_write
        self._start_skills(registry)

    def _start_skills(self, registry: ModelRegistry) -> None:
        whole = self._whole
        self.skills = RoomSkills(registry, whole.clock, whole.folder, whole.house, self.name)
        for name, skill in self.skills.by_name.items():
            states = self._states_of(skill.is_shared)
            is_due = states.get(name) is not None and name not in whole.loaded
            whole.loaded |= {name} if skill.is_shared else set()
            try:
                if is_due and (message := skill.load(copy.deepcopy(states[name]))):
                    whole.faults.tell(message)
            except Exception:  # a skill from another package may raise anything
                what = f"The saved state of the skill {name} is damaged or from a newer Wakeful"
                whole.set_part_aside(what, name, states[name])

    def _states_of(self, is_shared: bool) -> dict[str, Any]:
        """A skill that is turned off keeps its state there."""
        return (self._whole.file if is_shared else self._saved).skills

    def use(self, registry: ModelRegistry) -> None:
        """After a reload. The new skills get the state of the old."""
        if registry is not self.skills.context.models:
            self.note(set())
            self._start_skills(registry)

    def note(self, noted: set[str]) -> None:
        """Brings its part of the file up to date. `noted` has the shared skills that another room has dealt with."""
        self._saved.is_muted, self._saved.is_muted_by_client = self.is_muted, self.is_muted_by_client
        for name, skill in self.skills.by_name.items():
            damaged: list[Damaged] = getattr(skill, "damaged", []) if skill.is_built_in() else []
            while damaged:
                entry = damaged.pop(0)
                what = f"A saved entry of the skill {name} is damaged: it {entry.fault}"
                self._whole.set_part_aside(what, name, [entry.saved])
            if name not in noted:
                noted |= {name} if skill.is_shared else set()
                with self._whole.faults.guarding(f"Saving the skill {name}"):
                    # The copy keeps a skill's later changes out of what is being written.
                    self._states_of(skill.is_shared)[name] = json.loads(json.dumps(skill.save()))

    def checked_write(self, intents: Collection[str | None]) -> tuple[Callable[[], None] | None, Callable[[], bool]]:
        """`pending_write` after a request, and a check to run in order after it.

        The check tells whether the timers, alarms or reminders that the request changed or was about are on the disk.
        """
        whole = self._whole
        before, write = whole.latest.skills, whole.pending_write()
        after = whole.latest.skills
        names = [
            name
            for name, skill in self.skills.by_name.items()
            if isinstance(skill, RingingSkill)
            and (before.get(name) != after.get(name) or not skill.intents().keys().isdisjoint(intents))
        ]
        return write, lambda: all(whole.on_disk.skills.get(name) == after.get(name) for name in names)


class SavedState:
    def __init__(self, folder: Path, registry: ModelRegistry, clock: Clock, faults: Faults) -> None:
        self.folder, self.clock, self.faults, self._path = folder, clock, faults, folder / "state.json"
        self._failed_asides = deque[Callable[[], object]]()
        try:
            file = read_state(self._path)
        except (OSError, ValueError):
            file = StateFile()
            self._set_aside("The saved state is damaged or from a newer Wakeful", self._path.replace)
        for name, value in file.damaged.items():
            self.set_part_aside(f"The saved {name} is damaged", name, value)
        self._written: StateFile | None = file  # with the writes that are under way
        self.on_disk, self.file = file, file.model_copy(deep=True)
        self.house = House()
        self.rooms: dict[str | None, RoomState] = {}
        self.loaded: set[str] = set()  # the shared skills whose state the house holds
        self.arrange(registry)
        self.latest = self._now()

    def arrange(self, registry: ModelRegistry) -> None:
        """Adds and removes rooms to match the config. One that is removed leaves its state in the file."""
        names: Sequence[str | None] = [*registry.config.rooms] or [None]
        if [*self.rooms] == names:
            return
        self._now()
        for name in self.rooms.keys() - names:
            del self.rooms[name]
            self.house.remove(name)
        self.house.original = self.file.room = self.file.room or names[0]
        for name in (name for name in names if name not in self.rooms):
            self.rooms[name] = RoomState(self, name, self._part_for(name, names), registry)
        self.rooms = {name: self.rooms[name] for name in names}
        self.house.rooms = {name: self.house.rooms[name] for name in names}
        for message in filter(None, next(iter(self.rooms.values())).skills.report_lost_rooms()):
            self.faults.tell(message)

    def _part_for(self, name: str | None, names: Sequence[str | None]) -> SavedRoom:
        file = self.file
        if not (name and file.room):
            return file
        parts = {room_key(key): part for key, part in {**file.rooms, file.room: file}.items()}
        if room_key(name) in parts:
            return parts[room_key(name)]
        # It may be a muted room under a new name, whose microphone must stay shut.
        present = {room_key(one) for one in names if one}
        muted = next((part for key, part in parts.items() if key not in present and part.is_muted), None)
        if muted:
            muted.is_muted = False
            fix = f"Run `wakeful unmute --room {name!r}`."
            self.faults.tell(f"The new room {name!r} starts muted, since a muted room has left the config. {fix}")
        return file.rooms.setdefault(name, SavedRoom(is_muted=bool(muted)))

    def _set_aside(self, what: str, keep: Callable[[Path], object]) -> None:
        stamp = time.strftime("%Y%m%d-%H%M%S")
        aside = self._path.with_suffix(f".unread-{stamp}-{secrets.token_hex(3)}.json")
        try:
            keep(aside)
        except OSError:
            self._failed_asides.append(partial(keep, aside))
        self.faults.tell(f"{what}, and is now in {aside}. Set again what it held.")

    def set_part_aside(self, what: str, name: str, part: Any) -> None:
        self._set_aside(what, partial(write_private, content=json.dumps({name: part}, indent=1).encode()))

    def _now(self) -> StateFile:
        def kept(part: SavedRoom) -> dict[str, Any]:
            return {"skills": {name: one for name, one in part.skills.items() if one is not None}}

        noted: set[str] = set()
        for room in self.rooms.values():
            room.note(noted)
        rooms = {name: part.model_copy(update=kept(part)) for name, part in self.file.rooms.items()}
        return self.file.model_copy(update={**kept(self.file), "rooms": rooms, "damaged": {}})

    def pending_write(self) -> Callable[[], None] | None:
        """The work of saving, if anything has changed. Run such work in order, away from the audio."""
        file = self.latest = self._now()
        if self._written is not None and vars(file) == vars(self._written):
            return None
        self._written = file
        return partial(self._write, file)

    def _write(self, file: StateFile) -> None:
        try:
            while self._failed_asides:  # what is damaged must be safe before the file that holds it is replaced
                with contextlib.suppress(FileNotFoundError):
                    self._failed_asides[0]()
                self._failed_asides.popleft()
            write_private(self._path, file.content())
        except OSError as error:
            self._written = None
            fix = "Free some space there; until then, a restart loses new timers, alarms, reminders, volume and mute."
            self.faults.begin("disk", f"Cannot write {self._path}: {error.strerror}. {fix}")
        else:
            self.on_disk = file
            self.faults.end("disk")

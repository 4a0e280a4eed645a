"""Timers, volume and mute, kept through a restart."""

import contextlib
import time
from dataclasses import astuple, dataclass, field
from pathlib import Path
from typing import Literal

from pydantic import BaseModel, Field, ValidationError

from wakeful.daemon.skills.timers.timers import Timer
from wakeful.daemon.system.clock import now_s
from wakeful.daemon.system.faults import Faults
from wakeful.daemon.system.private_files import state_folder, write_private

_RETRY_S = 5
_TOO_LATE_S = 600  # a timer that ended longer ago than this does not ring


class _SavedTimer(BaseModel, allow_inf_nan=False, defer_build=True):
    name: str | None
    length_s: float
    left_s: float
    is_paused: bool


class _File(BaseModel, allow_inf_nan=False, defer_build=True):
    version: Literal[1]
    saved_at_unix_s: float
    # While the machine stays up its own clock is used, since a Raspberry Pi's date can jump.
    boot: str
    saved_at_boot_s: float
    is_muted: bool
    volume: float = Field(ge=0, le=1)
    configured_volume: float
    timers: list[_SavedTimer]


@dataclass
class State:
    volume: float
    configured_volume: float
    is_muted: bool = False
    timers: list[Timer] = field(default_factory=list)

    def configure(self, volume: float) -> None:
        """An edit to the config outranks what was last said."""
        if volume != self.configured_volume:
            self.volume = self.configured_volume = volume

    def summary(self) -> tuple[object, ...]:
        return self.volume, self.configured_volume, self.is_muted, [astuple(timer) for timer in self.timers]


def _boot() -> str:
    return Path("/proc/sys/kernel/random/boot_id").read_text().strip()


def left_s(timer: Timer) -> float:
    return timer.ends_at_s - (now_s() if timer.paused_at_s is None else timer.paused_at_s)


class StateKeeper:
    def __init__(self, configured_volume: float, faults: Faults) -> None:
        self._path, self._faults = state_folder() / "state.json", faults
        self.state = State(configured_volume, configured_volume)
        self._retry_at_s = 0.0
        try:
            self._restore(_File.model_validate_json(self._path.read_bytes()))
        except (FileNotFoundError, NotADirectoryError):
            pass
        except (OSError, ValidationError):
            aside = self._path.with_suffix(f".unread-{time.strftime('%Y%m%d-%H%M%S')}.json")
            with contextlib.suppress(OSError):
                self._path.replace(aside)
            faults.tell(f"The saved state is damaged or from a newer Wakeful, and is now {aside}. Set timers again.")
        self._saved = self.state.summary()
        self.state.configure(configured_volume)
        self._drop_expired()

    def _restore(self, file: _File) -> None:
        away_s = max(now_s() - file.saved_at_boot_s if file.boot == _boot() else time.time() - file.saved_at_unix_s, 0)
        self.state = State(file.volume, file.configured_volume, file.is_muted)
        for timer in file.timers:
            paused_at_s = now_s() if timer.is_paused else None
            ends_at_s = (paused_at_s or now_s() - away_s) + timer.left_s
            self.state.timers.append(Timer(timer.name, timer.length_s, ends_at_s, paused_at_s))

    def _drop_expired(self) -> None:
        timers = self.state.timers
        self.state.timers = [timer for timer in timers if left_s(timer) > -_TOO_LATE_S]
        if self.state.timers != timers:
            self._faults.tell("A timer ran out long before Wakeful started again, so it does not ring.")

    def save_if_changed(self) -> None:
        state = self.state
        if (summary := state.summary()) == self._saved or now_s() < self._retry_at_s:
            return
        file = _File(
            version=1,
            saved_at_unix_s=time.time(),
            boot=_boot(),
            saved_at_boot_s=now_s(),
            is_muted=state.is_muted,
            volume=state.volume,
            configured_volume=state.configured_volume,
            timers=[
                _SavedTimer(name=one.name, length_s=one.length_s, left_s=left_s(one), is_paused=bool(one.paused_at_s))
                for one in state.timers
            ],
        )
        try:
            write_private(self._path, file.model_dump_json(indent=1).encode())
        except OSError as error:
            self._retry_at_s = now_s() + _RETRY_S
            fix = "Free some space there; until then, a restart loses timers, volume and mute."
            self._faults.begin("disk", f"Cannot write {self._path}: {error.strerror}. {fix}")
        else:
            self._saved = summary
            self._faults.end("disk")

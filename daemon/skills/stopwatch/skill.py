from collections.abc import Mapping, Sequence
from typing import Any, Literal

from pydantic import BaseModel

from wakeful.daemon.skills.interface import Command, RoomContext, Skill, handles
from wakeful.daemon.skills.journal import TOO_LATE_TO_UNDO
from wakeful.daemon.skills.scheduling.stored import Seconds
from wakeful.daemon.system.clock import Stopwatch
from wakeful.daemon.wording import Duration, Wording, joined

_NONE = "The stopwatch isn't running."


class _Count(BaseModel, allow_inf_nan=False, defer_build=True):
    """The stopwatch's state. `counted_s` had been counted at one moment, which is known on two clocks."""

    version: Literal[1] = 1
    counted_s: Seconds
    is_running: bool
    boot: str
    at_boot_s: Seconds
    at_unix_s: Seconds


class StopwatchSkill(Skill):
    is_rehearsed = True
    can_undo = True

    def __init__(self, room: RoomContext) -> None:
        super().__init__(room)
        self._watch = Stopwatch(room.clock)
        self._count: _Count | None = None

    def _elapsed_s(self) -> float:
        if not (count := self._count):
            return 0
        return count.counted_s + count.is_running * self._watch.since_s(count.boot, count.at_boot_s, count.at_unix_s)

    def _count_from(self, counted_s: float, is_running: bool) -> Duration:
        clock = self.room.clock
        self._count = _Count(
            counted_s=counted_s,
            is_running=is_running,
            boot=self._watch.boot,
            at_boot_s=clock.now_s(),
            at_unix_s=clock.now().timestamp(),
        )
        return Duration(counted_s)

    def situation(self) -> Mapping[str, Sequence[str]]:
        if not self._count:
            return {}
        is_alone = self._count.is_running and not any(skill.is_ringing for skill in self.room.skills.values())
        return {"stopwatch": ()} | ({"stopwatch_alone": ()} if is_alone else {})

    @handles("StartStopwatch")
    def start(self, command: Command) -> str:
        """Starts the stopwatch. One that runs is set back only if that is asked for."""
        if self._count and self._count.is_running and not (command.has("restart") or command.has("from_zero")):
            return Wording("The stopwatch is already running, and is at {length}.", length=Duration(self._elapsed_s()))
        self._count_from(0, is_running=True)
        return "The stopwatch is running."

    @handles("StopStopwatch")
    def pause(self, command: Command) -> str:
        if not self._count:
            return _NONE
        return Wording("The stopwatch is stopped at {length}.", length=self._count_from(self._elapsed_s(), False))

    @handles("ResumeStopwatch")
    def resume(self, command: Command) -> str:
        if not self._count:
            return self.start(command)
        return Wording("The stopwatch goes on from {length}.", length=self._count_from(self._elapsed_s(), True))

    @handles("ResetStopwatch")
    def reset(self, command: Command) -> str:
        if not self._count:
            return _NONE
        length, self._count = Duration(self._elapsed_s()), None
        return Wording("I reset the stopwatch. It was at {length}.", length=length)

    @handles("StopwatchStatus")
    def tell(self, command: Command) -> str:
        return self._reading() if self._count else _NONE

    def _reading(self) -> Wording:
        is_running = self._count and self._count.is_running
        pattern = "The stopwatch is at {length}." if is_running else "The stopwatch is stopped at {length}."
        return Wording(pattern, length=Duration(self._elapsed_s()))

    def undo(self, before: Any, after: Any) -> str:
        """One that was stopped or reset by mistake has counted on meanwhile."""
        if self.save() != after:
            return TOO_LATE_TO_UNDO
        self._count = _Count.model_validate(before) if before else None
        return joined([Wording("Undone."), *[self._reading()] * bool(before)])

    def save(self) -> Any:
        return self._count and self._count.model_dump()

    def load(self, state: Any) -> None:
        self._count = _Count.model_validate(state)

    def show(self) -> list[dict[str, Any]]:
        if not self._count:
            return []
        return [{"text": self._reading(), "elapsed_s": round(self._elapsed_s()), "running": self._count.is_running}]

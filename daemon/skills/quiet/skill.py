from collections.abc import Mapping, Sequence
from typing import Any

from pydantic import AwareDatetime, BaseModel

from wakeful.daemon.moves import Need, Response
from wakeful.daemon.skills.interface import Command, RoomContext, Skill, handles
from wakeful.daemon.skills.scheduling.ends import end_in, has_end, moment_of
from wakeful.daemon.skills.scheduling.ringing import LENGTH_SLOTS_S
from wakeful.daemon.wording import Wording, joined

_MOST_HELD = 10  # the latest are kept


class _Held(BaseModel, defer_build=True):
    text: str
    at: AwareDatetime


class _State(BaseModel, defer_build=True):
    is_on: bool = False
    ends_at: AwareDatetime | None = None
    held: list[_Held] = []


class QuietSkill(Skill):
    can_undo = True

    def __init__(self, room: RoomContext) -> None:
        super().__init__(room)
        self._state = _State()

    def situation(self) -> Mapping[str, Sequence[str]]:
        return {"quiet": ()} if self._state.is_on else {}

    def hold_back(self, announcement: str) -> bool:
        if self._state.is_on:
            self._state.held = [*self._state.held, _Held(text=announcement, at=self.room.clock.now())][-_MOST_HELD:]
        return self._state.is_on

    def _release(self) -> list[Wording]:
        held, self._state.held = self._state.held, []
        pattern = "An announcement from {moment}: {words}"
        return [Wording(pattern, moment=moment_of(one.at, self.room.clock), words=one.text) for one in held]

    @handles("DoNotDisturbStatus")
    def report(self, command: Command | None = None) -> Wording:
        if not self._state.is_on:
            return Wording("Do not disturb is off.")
        if not (ends_at := self._state.ends_at):
            return Wording("Do not disturb is on until you turn it off.")
        return Wording("Do not disturb is on until {moment}.", moment=moment_of(ends_at, self.room.clock))

    @handles("DoNotDisturb", LENGTH_SLOTS_S)
    def begin(self, command: Command) -> Response:
        if not (ends_at := end_in(command, self.room.clock)) and has_end(command):
            return Need("length", "For how long?")
        self._state.is_on, self._state.ends_at = True, ends_at
        return joined([self.report(), Wording("Alarms, timers and reminders will still ring.")])

    @handles("EndDoNotDisturb")
    def end(self, command: Command) -> Response:
        self._state.is_on, self._state.ends_at = False, None
        return [self.report(), *self._release()]

    @handles("MissedAnnouncements")
    def read_held(self, command: Command) -> Response:
        return self._release() or "You have missed no announcements."

    def tick(self) -> Response:
        if self._state.ends_at and self.room.clock.now() >= self._state.ends_at:
            self._state.is_on, self._state.ends_at = False, None
        return self._release() if self._state.held and not self._state.is_on else None

    def undo(self, before: Any, after: Any) -> Response:
        self._state = _State.model_validate(before or {}).model_copy(update={"held": self._state.held})
        return self.report()

    def status(self) -> Mapping[str, Any]:
        ends_at = self._state.ends_at
        return {"do_not_disturb": self._state.is_on, "quiet_until": ends_at and ends_at.isoformat(timespec="seconds")}

    def save(self) -> Any:
        return self._state.model_dump(mode="json", exclude_defaults=True) or None

    def load(self, state: Any) -> None:
        self._state = _State.model_validate(state)

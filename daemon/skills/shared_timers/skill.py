from collections import deque
from typing import Any

from pydantic import BaseModel, TypeAdapter

from wakeful.daemon.skills.interface import Command, RoomContext, handles
from wakeful.daemon.skills.scheduling.ringing import RingingSkill
from wakeful.daemon.wording import Duration, Wording

_MOST_TIMERS = 100
_GRACE_S = 3  # for Home Assistant to say that a timer has ended. After that it rings anyway
_TOO_LATE_S = 600


class _Timer(BaseModel, allow_inf_nan=False):
    name: str
    length_s: float
    boot: str
    ends_at_s: float


class SharedTimersSkill(RingingSkill):
    def __init__(self, room: RoomContext) -> None:
        super().__init__(room)
        self._running: dict[str, _Timer] = {}
        self._rung: deque[str] = deque(maxlen=_MOST_TIMERS)
        self._finished: dict[str, _Timer] = {}  # those of the present or the latest ring

    @handles("SharedTimerChanged", slots=("id", "name", "length_s", "left_s", "state"))
    def change(self, command: Command) -> str:
        """No sentence gives this intent. The satellite does."""
        slots, clock = command.slots, self.room.clock
        self._running.pop(slots["id"], None)
        is_new_end = slots["state"] == "finished" and slots["id"] not in self._rung
        if (slots["state"] == "running" or is_new_end) and len(self._running) < _MOST_TIMERS:
            ends_at_s = clock.now_s() + (0 if is_new_end else slots["left_s"] + _GRACE_S)
            timer = _Timer(name=slots["name"][:100], length_s=slots["length_s"], boot=clock.boot(), ends_at_s=ends_at_s)
            self._running[slots["id"]] = timer
        return ""

    def tick(self) -> list[str]:
        now_s, replies = self.room.clock.now_s(), list[str]()
        for timer_id in [timer_id for timer_id, timer in self._running.items() if timer.ends_at_s <= now_s]:
            timer = self._running.pop(timer_id)
            self._finished = (self._finished if self.is_ringing else {}) | {timer_id: timer}
            self.start_ring(timer.name)
            self._rung.append(timer_id)
            unnamed = Wording("timer for {length}", length=Duration(timer.length_s))
            title = Wording("{name} timer", name=timer.name) if timer.name else unnamed
            replies.append(Wording("Your {timer} is done.", timer=title))
        return replies

    def snooze_for(self, length_s: float) -> None:
        """Home Assistant is done with these timers, so they go on under ids that it does not know."""
        ends_at_s = self.room.clock.now_s() + length_s
        for timer_id, timer in self._finished.items():
            self._running[f"{timer_id} snoozed"] = timer.model_copy(update={"ends_at_s": ends_at_s})
        self._finished = {}

    def save(self) -> dict[str, Any] | None:
        return {timer_id: timer.model_dump() for timer_id, timer in self._running.items()} or None

    def load(self, state: Any) -> None:
        """After a reboot the times mean nothing, and a timer rings only when Home Assistant says so."""
        clock, timers = self.room.clock, TypeAdapter(dict[str, _Timer]).validate_python(state).items()
        earliest_s = clock.now_s() - _TOO_LATE_S
        self._running = {key: one for key, one in timers if one.boot == clock.boot() and one.ends_at_s > earliest_s}

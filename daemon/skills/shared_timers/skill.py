from collections import deque
from typing import Any

from pydantic import BaseModel, TypeAdapter

from wakeful.daemon.skills.interface import Command, RoomContext, Skill, handles
from wakeful.daemon.wording import Duration, Wording

_RING_LIMIT_S = 60
_MOST_TIMERS = 100
_GRACE_S = 3  # for Home Assistant to say that a timer has ended. After that it rings anyway
_TOO_LATE_S = 600


class _Timer(BaseModel, allow_inf_nan=False):
    name: str
    length_s: float
    boot: str
    ends_at_s: float


class SharedTimersSkill(Skill):
    def __init__(self, room: RoomContext) -> None:
        super().__init__(room)
        self._running: dict[str, _Timer] = {}
        self._rung: deque[str] = deque(maxlen=_MOST_TIMERS)
        self._rings_until_s = 0.0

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
            timer, self._rings_until_s = self._running.pop(timer_id), now_s + _RING_LIMIT_S
            self._rung.append(timer_id)
            unnamed = Wording("timer for {length}", length=Duration(timer.length_s))
            title = Wording("{name} timer", name=timer.name) if timer.name else unnamed
            replies.append(Wording("Your {timer} is done.", timer=title))
        return replies

    @property
    def is_ringing(self) -> bool:
        return self.room.clock.now_s() < self._rings_until_s

    def stop(self) -> None:
        self._rings_until_s = 0.0

    def save(self) -> dict[str, Any] | None:
        return {timer_id: timer.model_dump() for timer_id, timer in self._running.items()} or None

    def load(self, state: Any) -> None:
        """After a reboot the times mean nothing, and a timer rings only when Home Assistant says so."""
        clock, timers = self.room.clock, TypeAdapter(dict[str, _Timer]).validate_python(state).items()
        earliest_s = clock.now_s() - _TOO_LATE_S
        self._running = {key: one for key, one in timers if one.boot == clock.boot() and one.ends_at_s > earliest_s}

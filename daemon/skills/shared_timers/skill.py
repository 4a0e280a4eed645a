from collections import deque
from typing import Any

from pydantic import BaseModel, TypeAdapter

from wakeful.daemon.skills.interface import Command, RoomContext, handles
from wakeful.daemon.skills.scheduling.ringing import TOO_LATE_S, RingingSkill
from wakeful.daemon.skills.scheduling.stored import Seconds, read_entry
from wakeful.daemon.skills.timers.countdowns import miss_of
from wakeful.daemon.wording import Duration, Wording
from wakeful.events import Trouble

_MOST_TIMERS = 100
_GRACE_S = 3  # for Home Assistant to say that a timer has ended. After that it rings anyway


class _Timer(BaseModel, allow_inf_nan=False):
    name: str
    length_s: Seconds
    boot: str
    ends_at_s: Seconds


class SharedTimersSkill(RingingSkill):
    def __init__(self, room: RoomContext) -> None:
        super().__init__(room)
        self._running: dict[str, _Timer] = {}
        self._rung: deque[str] = deque(maxlen=_MOST_TIMERS)
        self._finished: dict[str, _Timer] = {}  # those of the present or the latest ring

    @handles("SharedTimerChanged", slots=("id", "name", "length_s", "left_s", "state"))
    def change(self, command: Command) -> str:
        """Applies Home Assistant's news of a timer. The satellite gives this intent, and no sentence does."""
        slots, clock = command.slots, self.room.clock
        self._running.pop(slots["id"], None)
        is_new_end = slots["state"] == "finished" and slots["id"] not in self._rung
        if (slots["state"] == "running" or is_new_end) and len(self._running) < _MOST_TIMERS:
            ends_at_s = clock.now_s() + (0 if is_new_end else slots["left_s"] + _GRACE_S)
            timer = _Timer(name=slots["name"][:100], length_s=slots["length_s"], boot=clock.boot(), ends_at_s=ends_at_s)
            self._running[slots["id"]] = timer
        return ""

    def tick(self) -> list[str | Trouble]:
        now_s, replies = self.room.clock.now_s(), list[str | Trouble]()
        for timer_id in [timer_id for timer_id, timer in self._running.items() if timer.ends_at_s <= now_s]:
            timer = self._running.pop(timer_id)
            self._rung.append(timer_id)
            unnamed = Wording("timer for {length}", length=Duration(timer.length_s))
            title = Wording("{name} timer", name=timer.name) if timer.name else unnamed
            if now_s - timer.ends_at_s > TOO_LATE_S:
                replies += miss_of(title, now_s - timer.ends_at_s)
                continue
            self._finished = (self._finished if self.is_ringing else {}) | {timer_id: timer}
            self.start_ring(timer.name)
            replies.append(Wording("Your {timer} is done.", timer=title))
        return replies

    def snooze_for(self, length_s: float) -> None:
        """Home Assistant is done with these timers, so they go on under ids that it does not know."""
        ends_at_s = self.room.clock.now_s() + length_s
        for timer_id, timer in self._finished.items():
            self._running[f"{timer_id} snoozed"] = timer.model_copy(update={"ends_at_s": ends_at_s})
        self._finished = {}

    def save(self) -> dict[str, Any] | None:
        """Saves the timers, even those that ring, so that they ring again after a crash."""
        timers = (self._finished if self.is_ringing else {}) | self._running
        return {timer_id: timer.model_dump() for timer_id, timer in timers.items()} or None

    def load(self, state: Any) -> None:
        """Loads the timers of this boot.

        After a reboot the times mean nothing, and a timer rings only when Home Assistant says so.
        """
        for timer_id, saved in TypeAdapter(dict[str, Any]).validate_python(state).items():
            if (timer := read_entry(_Timer, saved, self.damaged)) and timer.boot == self.room.clock.boot():
                self._running[timer_id] = timer

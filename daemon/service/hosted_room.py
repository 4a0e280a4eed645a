"""A room as the daemon runs it: its device, its saved state, and its `Room` once the models have loaded."""

import math
from typing import TYPE_CHECKING, Any

from wakeful.daemon.service.background import Host
from wakeful.daemon.service.room import Room
from wakeful.daemon.service.saved_state import RoomState
from wakeful.daemon.service.state_file import set_muted
from wakeful.daemon.session.assistant import Assistant
from wakeful.daemon.system.clock import now_s
from wakeful.daemon.transports.interface import Activity, RoomDevice
from wakeful.errors import ServiceError, WakefulError
from wakeful.events import Ready

if TYPE_CHECKING:
    from wakeful.daemon.service.calls import Calls

_REOPEN_AFTER_S = 30


class HostedRoom:
    """Only the audio loop changes it. Any thread may read it."""

    room: Room  # once it `is_loaded`

    def __init__(self, state: RoomState, device: RoomDevice, host: Host, calls: "Calls | None" = None) -> None:
        """`host` reports in this room's name. `calls` is there if it may have neighbours."""
        self.name, self.state, self.host, self.faults = state.name, state, host, host.faults
        self.device, self._calls = device, calls
        self.activity: Activity = "starting"
        self.is_loaded = self._is_ready = False
        self.offered: Assistant | None = None  # after a reload, until the room is between two requests
        self.openings, self._broken_at_s = 0, math.inf
        self._join_the_house()
        if state.is_muted:
            device.set_muted(True)

    def _join_the_house(self) -> None:
        self.state.skills.context.is_reachable = lambda: self.device.is_reachable

    def adopt_offered(self) -> bool:
        """Whether there were new models, and the room was free to take them."""
        if not (assistant := self.offered) or (self.is_loaded and self.room.is_busy):
            return False
        self.offered, assistant = None, assistant.in_room(self.name)
        if self.is_loaded:
            self.room.use(assistant)
            self._is_ready = False
        else:
            self.room = Room(assistant, self.device.source, self.device.sink, self.state, self.host, self._calls)
            self.is_loaded = True
        self.device.configure(self.state.skills.context.config, assistant.replies.reply)
        self._join_the_house()
        return True

    def set_muted(self, is_muted: bool, by_client: bool = False) -> None:
        was_muted = self.state.is_muted
        if fault := set_muted(self.state, is_muted, by_client):
            self.faults.tell(fault)
        self.device.set_muted(self.state.is_muted)
        if self.state.is_muted != was_muted and self.is_loaded:
            self.room.break_off()
        self.show_activity()

    def follow_device(self) -> None:
        """A lone room raises a fault that waiting cannot mend. One of several opens its device anew, later."""
        try:
            openings = self.device.follow()
        except WakefulError as error:
            if not self.name:
                raise
            openings, self._broken_at_s = 0, min(self._broken_at_s, now_s())
            self.faults.begin("microphone", str(error))
        if openings != self.openings and self.is_loaded:
            self.room.break_off()
        self.openings = openings
        can_hear = bool(openings) and self.faults.present.keys().isdisjoint(("microphone", "device"))
        if can_hear and not self._is_ready:
            self.host.emit(Ready(room=self.name))
        self._is_ready = can_hear

    @property
    def is_broken(self) -> bool:
        """Whether it is time to replace it with a new one."""
        return now_s() - self._broken_at_s > _REOPEN_AFTER_S and not (self.is_loaded and self.room.is_busy)

    def turn(self) -> None:
        if not self.is_loaded:
            return
        with self.faults.guarding("Listening"):
            self.room.hear_next()
        with self.faults.guarding("A timer or a reply"):
            self.room.settle()

    def _present_activity(self) -> Activity:
        if "device" in self.faults.present:
            return "deaf"
        if self.is_loaded and (in_room := self.room.activity):
            return in_room
        if self.state.is_muted or self.device.is_muted:
            return "muted"
        if "microphone" in self.faults.present:
            return "deaf"
        return "waiting" if self.is_loaded else "starting"

    def show_activity(self) -> None:
        if (activity := self._present_activity()) != self.activity:
            self.activity = activity
            self.host.run_hook("state", state=activity)
        if self.is_loaded:
            self.device.show(self.room.view(activity))

    def push_to_talk(self) -> None:
        """A room on another machine is never listened to while it is muted."""
        is_remote = self.name and self.state.skills.context.config.rooms[self.name].esphome
        if is_remote and (self.state.is_muted or self.device.is_muted):
            raise ServiceError(f"{self.name} is muted, and cannot be listened to from here. Unmute it first.")
        self.room.push_to_talk()

    def status(self) -> dict[str, Any]:
        return {
            "state": self.activity,
            "muted": self.state.is_muted or self.device.is_muted,
            "device": self.device.microphone,
            "output": self.device.loudspeaker,
            "level_db": self.device.level_db,
            "volume": self.state.skills.context.volume,
        }

    def close(self, keeps_skills: bool = False) -> None:
        self.device.sink.stop()
        if self.is_loaded:
            self.room.close(keeps_skills)
        self.device.close()
        self.activity = "deaf"  # no turn of the loop will end its "speaking", for which a client may wait

"""Watches the capture thread from outside. It has its own time limits, but if it hangs, nothing else would notice."""

from wakeful.daemon.system.faults import Faults
from wakeful.errors import ServiceError

_TELL_AFTER_S, _GIVE_UP_AFTER_S = 9, 60
_LONGEST_TURN_S = 0.5  # a longer one means that the whole process stood still


class StallWatch:
    def __init__(self, faults: Faults) -> None:
        self._faults = faults
        self._latest: object = None
        self._checked_at_s = self._stalled_s = 0.0

    def check(self, latest: object, now_s: float) -> None:
        """Reports a fault if the audio has stalled.

        `latest` is the open microphone's last block, or None if none is open.
        """
        passed_s, self._checked_at_s = min(now_s - self._checked_at_s, _LONGEST_TURN_S), now_s
        self._stalled_s = self._stalled_s + passed_s if latest is not None and latest is self._latest else 0.0
        self._latest = latest
        if self._stalled_s > _GIVE_UP_AFTER_S:
            raise ServiceError("Reading the microphone has hung for a minute. Start Wakeful again, as its unit does.")
        if self._stalled_s > _TELL_AFTER_S:
            self._faults.begin("microphone", "The microphone gives no audio. Restart the sound server.")

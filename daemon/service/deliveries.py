"""Follows announcements through a room's audio sink, and tells each one's skill whether it was heard."""

import math
from collections.abc import Callable
from typing import NamedTuple

from wakeful.daemon.skills.scheduling.announcement import Announcement, Delivery
from wakeful.daemon.system.clock import Clock
from wakeful.daemon.transports.interface import AudioSink

_NOTICED_AFTER_S = 1  # a "stop" that comes sooner was said about something else


class _Playing(NamedTuple):
    announcement: Announcement
    began_at_s: float  # infinite if it had to wait for other speech, since the sink does not tell when that ended
    earlier_failure: Exception | None


class Deliveries:
    def __init__(self, sink: AudioSink, clock: Clock, on_end: Callable[[], object]) -> None:
        self._sink, self._clock, self._on_end = sink, clock, on_end
        self.playing: list[_Playing] = []

    def begin(self, announcement: Announcement) -> None:
        """Call it just before the sink gets the announcement's reply."""
        if self._sink.volume:
            began_at_s = math.inf if self._sink.is_speaking else self._clock.now_s()
            self.playing.append(_Playing(announcement, began_at_s, self._sink.last_failure))
        else:
            announcement.on_end("unheard")

    def _delivery(self, one: _Playing, is_cut: bool) -> Delivery:
        if self._sink.last_failure is not one.earlier_failure:
            return "unheard"
        if not is_cut:
            return "heard"
        return "cut" if self._clock.now_s() - one.began_at_s >= _NOTICED_AFTER_S else "unheard"

    def settle(self, is_stopping: bool = False) -> None:
        """Ends them if the sink has fallen quiet, or is about to be stopped."""
        if self.playing and (not (is_speaking := self._sink.is_speaking) or is_stopping):
            ended, self.playing = self.playing, []
            for one in ended:
                one.announcement.on_end(self._delivery(one, is_cut=is_speaking))
            self._on_end()

"""Counters and timings for `wakeful status`. They hold nothing that was said."""

import statistics
from collections import deque

from wakeful.daemon.system.clock import now_s
from wakeful.events import Action, Event, Intent, Transcript

_COUNTERS = ("wakes", "requests", "not_understood", "actions", "failed_actions", "replies", "troubles", "dropped_s")
_BY_EVENT = {"wake": "wakes", "transcript": "requests", "action": "actions", "reply": "replies", "trouble": "troubles"}
_RECENT = 50


class Counters:
    def __init__(self) -> None:
        self.started_s = now_s()
        self.counts = dict.fromkeys(_COUNTERS, 0)
        self.block_s, self.behind_s, self.request_s = (deque[float](maxlen=_RECENT) for _ in range(3))

    def count(self, event: Event) -> None:
        if counter := _BY_EVENT.get(event.event):
            self.counts[counter] += 1
        self.counts["not_understood"] += isinstance(event, Intent) and not event.intent
        self.counts["failed_actions"] += isinstance(event, Action) and not event.ok
        if isinstance(event, Transcript) and event.compute_s:
            self.request_s.append(event.compute_s)

    def timings(self) -> dict[str, float]:
        """Medians of the most recent."""
        recent = {"block_s": list(self.block_s), "behind_s": list(self.behind_s), "request_s": list(self.request_s)}
        return {name: round(statistics.median(times), 5) for name, times in recent.items() if times}

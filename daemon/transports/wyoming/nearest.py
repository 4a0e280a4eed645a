"""With `--nearest-room`: of the streams that wake on one utterance, only the one that heard it best is told."""

import asyncio
import time
from collections import deque
from dataclasses import dataclass

from wakeful.daemon.transports.wyoming.waking import Woken
from wakeful.models.wake.channels import compare

HOLD_S = 0.2  # for which the first detection waits for the other streams'
_LATE_S = 1.5  # a stream that wakes this long after the first may still have heard the same utterance
_MOST_CONTESTS = 8


@dataclass
class Contest:
    """One utterance."""

    opened_at_s: float
    leader: Woken
    streams: set[object]


class NearestRoom:
    """Only the event loop may use it."""

    def __init__(self) -> None:
        self.streams: set[object] = set()  # all that listen for a wake phrase
        self._contests: deque[Contest] = deque(maxlen=_MOST_CONTESTS)

    def enter(self, stream: object, woken: Woken, now_s: float) -> Contest:
        """The contest's leader is final from `HOLD_S` after it opened."""
        while self._contests and now_s - self._contests[0].opened_at_s > _LATE_S:
            self._contests.popleft()
        others = (one for one in self._contests if stream not in one.streams)
        compared = [(compare(woken.excerpt, one.leader.excerpt), one) for one in others]
        if not (same := [pair for pair in compared if pair[0].is_same_utterance]):
            self._contests.append(Contest(now_s, woken, {stream}))
            return self._contests[-1]
        comparison, contest = max(same, key=lambda pair: pair[0].prominence)
        contest.streams.add(stream)
        if comparison.clarity_ratio > 1 and now_s < contest.opened_at_s + HOLD_S:
            contest.leader = woken
        return contest

    async def wins(self, stream: object, woken: Woken) -> bool:
        contest = self.enter(stream, woken, time.monotonic())
        if contest.leader is woken and self.streams - contest.streams:  # else there is nobody to wait for
            await asyncio.sleep(contest.opened_at_s + HOLD_S - time.monotonic())
        if contest.leader is woken:
            contest.opened_at_s = min(contest.opened_at_s, time.monotonic() - HOLD_S)  # no later stream may lead
        return contest.leader is woken

"""For a hub's rooms and for `serve --nearest-room`: of the streams that wake on one utterance, the clearest wins."""

from collections import deque
from dataclasses import dataclass, field

import numpy as np

from wakeful.models.arrays import Floats
from wakeful.models.frontend.features import HOP_SAMPLES, SAMPLE_RATE_HZ
from wakeful.models.wake.channels import compare

HOLD_S = 0.2  # for which the first detection waits for the other streams'
_LATE_S = 1.5  # a stream that wakes this long after the first may still have heard the same utterance
_MOST_CONTESTS = 8
_SINCE_EXCERPT_SAMPLES = SAMPLE_RATE_HZ // 8  # about how much more a candidate's stream has heard than the leader's
MARGIN_FRAMES = 25


@dataclass(frozen=True)
class Woken:
    phrase: str
    excerpt: Floats  # the phrase, with a little of what came before and after it
    is_verified: bool = True  # else it is only a candidate, and its excerpt is all the recent audio


def excerpt_from(recent: Floats, start_frame: int, end_frame: int) -> Floats:
    """The frames are those of the phrase. They count back from the end of the audio, and so are negative."""
    start, stop = start_frame - MARGIN_FRAMES, end_frame + MARGIN_FRAMES
    excerpt = recent[start * HOP_SAMPLES : min(stop, 0) * HOP_SAMPLES or None]
    return np.pad(excerpt, (0, max(SAMPLE_RATE_HZ // 2 - len(excerpt), 0)))


@dataclass
class Contest:
    """The streams that woke on one utterance, and the one that heard it best so far."""

    closes_at_s: float
    leader: Woken
    excerpt: Floats  # of the leader's
    woken: set[object]  # streams
    candidates: set[object] = field(default_factory=set)

    def admits(self, stream: object, woken: Woken, now_s: float) -> bool:
        """A stream whose verifier is still waiting may enter on the word of another's, for the same phrase."""
        if stream in self.woken or woken.is_verified:
            return stream not in self.woken
        is_same_phrase = woken.phrase == self.leader.phrase
        return is_same_phrase and stream not in self.candidates and now_s < self.closes_at_s

    def excerpt_of(self, woken: Woken) -> Floats:
        if woken.is_verified:
            return woken.excerpt
        return woken.excerpt[-len(self.excerpt) - _SINCE_EXCERPT_SAMPLES :][: len(self.excerpt)]


class NearestRoom:
    """Finds the stream that heard an utterance most clearly. Only one thread may use it."""

    def __init__(self) -> None:
        self._contests: deque[Contest] = deque(maxlen=_MOST_CONTESTS)

    def enter(self, stream: object, woken: Woken, now_s: float) -> Contest | None:
        """Enters a wake in its utterance's contest.

        None for a candidate that no other stream has woken on. A contest's leader is final once it has closed.
        """
        while self._contests and now_s - self._contests[0].closes_at_s > _LATE_S - HOLD_S:
            self._contests.popleft()
        open_to_it = (one for one in self._contests if one.admits(stream, woken, now_s))
        compared = [(compare(one.excerpt_of(woken), one.excerpt), one) for one in open_to_it]
        if same := [pair for pair in compared if pair[0].is_same_utterance]:
            comparison, contest = max(same, key=lambda pair: pair[0].prominence)
            (contest.woken if woken.is_verified else contest.candidates).add(stream)
            if comparison.advantage > 0 and now_s < contest.closes_at_s:
                contest.leader, contest.excerpt = woken, contest.excerpt_of(woken)
            return contest
        if not woken.is_verified:
            return None
        # A stream that has been told on another's word is not told again when it wakes by itself.
        if told := next((one for one in self._contests if stream in one.candidates - one.woken), None):
            told.woken.add(stream)
            return told
        self._contests.append(Contest(now_s + HOLD_S, woken, woken.excerpt, {stream}))
        return self._contests[-1]

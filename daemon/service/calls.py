"""Lets only the nearest room answer a call that several have heard, and serves two people in two rooms at once."""

from collections import deque
from dataclasses import dataclass, field

import numpy as np

from wakeful.daemon.transports.nearest import HOLD_S, Contest, NearestRoom, Woken, excerpt_from
from wakeful.models.arrays import Floats
from wakeful.models.frontend.features import HOP_SAMPLES, SAMPLE_RATE_HZ
from wakeful.models.wake.channels import compare

_TAKEOVER_S = 1.2  # a nearer room that wakes this much later still wins, unless the request has been answered
_TOGETHER_S = 2  # calls that begin further apart are never one
_SHORTEST_SAMPLES, _LONGEST_SAMPLES = SAMPLE_RATE_HZ // 2, 3 * SAMPLE_RATE_HZ
_KEPT_CALLS, _KEPT_BLOCKS = 16, 400
_PHRASE_FRAMES = 60  # a device tells only where its phrase ended, so every room's is taken to be so long


@dataclass(eq=False)
class Call:
    """One room's hearing of a wake phrase and of the request after it."""

    room: str | None
    at_s: float
    insists: bool
    woken: Woken | None = None  # None from a device that sends no audio of its wake phrase
    contest: Contest | None = None
    blocks: deque[Floats] = field(default_factory=lambda: deque(maxlen=_KEPT_BLOCKS))
    heard_until_s: float = 0
    is_answered: bool = False
    is_dropped: bool = False

    @property
    def is_lost(self) -> bool:
        return self.is_dropped or bool(self.contest and self.contest.leader is not self.woken)

    def is_held(self, now_s: float) -> bool:
        """Whether its chime still waits for the other rooms."""
        return bool(self.contest) and now_s < self.at_s + HOLD_S

    def withdraw(self) -> None:
        """Its room will not answer it, so no other may give way to it."""
        self.is_dropped = True

    def hear(self, samples: Floats, heard_at_s: float) -> None:
        self.blocks.append(samples)
        self.heard_until_s = heard_at_s

    def until(self, end_s: float) -> Floats:
        samples = np.concatenate([np.zeros(0, np.float32), *self.blocks])
        return samples[: max(len(samples) - round((self.heard_until_s - end_s) * SAMPLE_RATE_HZ), 0)]


def _advantage(call: Call, other: Call) -> float | None:
    """Above 0 if the first heard their request better. None if they heard two different ones."""
    end_s = min(call.heard_until_s, other.heard_until_s)
    first, second = call.until(end_s), other.until(end_s)
    if (shared := min(len(first), len(second), _LONGEST_SAMPLES)) < _SHORTEST_SAMPLES:
        return None
    comparison = compare(first[-shared:], second[-shared:])
    return comparison.advantage if comparison.is_same_utterance else None


class Calls:
    """Only the audio loop may use it.

    Rooms are compared first by the wake phrase. Those that are left are compared again by the request, before one
    answers. That serves devices which keep the wake phrase to themselves.
    """

    def __init__(self) -> None:
        self._nearest, self._recent = NearestRoom(_TAKEOVER_S), deque[Call](maxlen=_KEPT_CALLS)

    def begin(
        self, room: str | None, phrase: str, heard: tuple[Floats, int] | None, now_s: float, insists: bool = False
    ) -> Call:
        """`heard` is the latest audio, and how many of its samples came after the phrase.

        A call that `insists` wins against any that does not.
        """
        call = Call(room, now_s, insists)
        if heard:
            end_frame = -heard[1] // HOP_SAMPLES
            call.woken = Woken(phrase, excerpt_from(heard[0], end_frame - _PHRASE_FRAMES, end_frame))
            call.contest = contest = self._nearest.enter(room, call.woken, now_s)
            rivals = [one for one in self._recent if one.contest is contest]
            if contest and insists and not any(one.insists or one.is_answered for one in rivals):
                contest.leader, contest.closes_at_s = call.woken, now_s
        self._recent.append(call)
        return call

    def may_answer(self, call: Call) -> bool:
        """Call it when the request has ended."""
        for other in self._recent:
            is_rival = other.room != call.room and abs(other.at_s - call.at_s) < _TOGETHER_S
            if is_rival and not (call.is_lost or other.is_lost) and (advantage := _advantage(call, other)) is not None:
                gives_way = other.is_answered or (other.insists, 0.0) > (call.insists, advantage)
                (call if gives_way else other).is_dropped = True
        if call.is_lost:
            return False
        call.is_answered = True
        if call.contest:
            call.contest.closes_at_s = min(call.contest.closes_at_s, call.at_s)
        return True

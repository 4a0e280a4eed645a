"""Lets only the nearest room answer a call that several have heard, and serves two people in two rooms at once.

The wake phrase decides which room chimes. The others go on listening, and the request decides which room answers.
It is longer, and two people who call at once say the same phrase but different requests. Some devices send only that.
"""

from collections import deque
from dataclasses import dataclass, field

import numpy as np

from wakeful.daemon.transports.nearest import MARGIN_FRAMES, Contest, NearestRoom, Woken, excerpt_from
from wakeful.models.arrays import Floats
from wakeful.models.frontend.features import HOP_SAMPLES, SAMPLE_RATE_HZ
from wakeful.models.phonemes import split_words
from wakeful.models.wake.channels import ONE_TALKER_LIKENESS, TWO_TALKERS_LIKENESS, compare, likeness

_TOGETHER_S = 2  # calls that begin further apart are never one
_SHORTEST_SAMPLES, _LONGEST_SAMPLES = SAMPLE_RATE_HZ // 2, 6 * SAMPLE_RATE_HZ
_KEPT_CALLS, _KEPT_BLOCKS = 8, 400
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
    text: str = ""  # of the request so far
    is_answered: bool = False
    is_lost: bool = False

    @property
    def leads(self) -> bool:
        """Whether it heard the wake phrase best, so far."""
        return self.insists or not self.contest or self.contest.leader is self.woken

    def may_chime(self, now_s: float) -> bool:
        return self.leads and not (self.contest and now_s < self.contest.closes_at_s)

    def hear(self, samples: Floats, heard_at_s: float) -> None:
        self.blocks.append(samples)
        self.heard_until_s = heard_at_s

    def until(self, end_s: float) -> tuple[Floats, int]:
        """Its audio from the wake phrase on, and how many of those samples are the request's."""
        request = np.concatenate([np.zeros(0, np.float32), *self.blocks])
        request = request[: max(len(request) - round((self.heard_until_s - end_s) * SAMPLE_RATE_HZ), 0)]
        return np.concatenate([self.woken.excerpt, request]) if self.woken else request, len(request)


def _have_other_words(first: str, second: str) -> bool:
    """Whether most words of the shorter text are missing from the other. Either may be only a request's start."""
    shorter, longer = sorted(({*split_words(text.lower())} for text in (first, second)), key=len)
    return len(shorter - longer) > len(shorter) / 2


def _advantage(call: Call, other: Call) -> float | None:
    """Above 0 if the first heard their request better. None if they heard two different ones, or too little to tell."""
    end_s = min(call.heard_until_s, other.heard_until_s)
    (first, first_request), (second, second_request) = call.until(end_s), other.until(end_s)
    shared, request = min(len(first), len(second), _LONGEST_SAMPLES), min(first_request, second_request)
    have_one_phrase = call.contest is not None and call.contest is other.contest
    if request < _SHORTEST_SAMPLES:
        return (1 if call.leads else -1) if have_one_phrase else None
    first, second = first[-shared:], second[-shared:]
    comparison = compare(first, second)
    if not (have_one_phrase or comparison.is_same_utterance):
        return None
    alike = likeness(first[-request:], second[-request:], comparison.lag)
    least = ONE_TALKER_LIKENESS if _have_other_words(call.text, other.text) else TWO_TALKERS_LIKENESS
    if alike < least:
        return None
    # The phrase counts twice. It is the part in which the talker is certain to be the one who is heard.
    by_phrase = compare(call.woken.excerpt, other.woken.excerpt).advantage if call.woken and other.woken else 0
    return comparison.advantage + by_phrase


class Calls:
    """Only the audio loop may use it."""

    def __init__(self) -> None:
        self._nearest, self._recent = NearestRoom(), deque[Call](maxlen=_KEPT_CALLS)

    def begin(
        self, room: str | None, phrase: str, heard: tuple[Floats, int] | None, now_s: float, insists: bool = False
    ) -> Call:
        """`heard` is the latest audio, and how many of its samples came after the phrase.

        A call that `insists` wins against any that does not.
        """
        self._recent.append(call := Call(room, now_s, insists))
        if heard:
            samples, end_frame = heard[0], -heard[1] // HOP_SAMPLES
            call.woken = Woken(phrase, excerpt_from(samples, end_frame - _PHRASE_FRAMES, end_frame))
            call.contest = self._nearest.enter(room, call.woken, now_s)
            rest = samples[len(samples) + min(end_frame + MARGIN_FRAMES, 0) * HOP_SAMPLES :]
            call.hear(rest, now_s)
        return call

    def compare(self, call: Call) -> None:
        """Of two rooms that are hearing one request, the farther loses its call."""
        for other in self._recent:
            is_rival = other.room != call.room and abs(other.at_s - call.at_s) < _TOGETHER_S
            if is_rival and not (call.is_lost or other.is_lost) and (advantage := _advantage(call, other)) is not None:
                gives_way = other.is_answered or (other.insists, 0.0) > (call.insists, advantage)
                (call if gives_way else other).is_lost = True

    def may_answer(self, call: Call) -> bool:
        """Call it when the request has ended."""
        self.compare(call)
        call.is_answered = not call.is_lost
        return call.is_answered

"""Words that a skill must know to have been heard, and the repeating of them until they are."""

import math
from collections.abc import Callable
from dataclasses import dataclass
from functools import partial
from typing import Literal

from wakeful.daemon.moves import Say
from wakeful.daemon.skills.interface import RoomContext

# "cut" was broken off while the user could hear it. "unheard" may never have come out of the loudspeaker.
Delivery = Literal["heard", "cut", "unheard"]
_SHORTEST_WAIT_S, _LONGEST_WAIT_S = 5, 300


@dataclass(frozen=True, kw_only=True)
class Announcement(Say):
    on_end: Callable[[Delivery], object]  # a live room calls it once, on the audio loop


@dataclass(eq=False)
class _Attempt:
    on_heard: Callable[[], object]
    on_retry: Callable[[], object]
    delivery: Delivery | None = None
    is_answered: bool = False
    retry_at_s: float = math.inf


class Announcer:
    """An announcement counts as heard once it has been played to its end, or the user has cut it short with "stop"."""

    def __init__(self, room: RoomContext) -> None:
        self._room = room
        self._attempts: list[_Attempt] = []
        self._failing_since_s = math.inf

    def announce(self, words: str, on_heard: Callable[[], object], on_retry: Callable[[], object]) -> Say:
        """Announces the words. It then calls `on_heard`, or else `on_retry` when it is time to announce them again."""
        if self._room.folder is None:  # a stream has no loudspeaker, so its reply event is the delivery
            on_heard()
            return Say(words)
        self._attempts.append(attempt := _Attempt(on_heard, on_retry))
        return Announcement(words, on_end=partial(self._end, attempt))

    def _end(self, attempt: _Attempt, delivery: Delivery) -> None:
        now_s = self._room.clock.now_s()
        self._failing_since_s = min(self._failing_since_s, now_s)
        wait_s = (now_s - self._failing_since_s) / 4  # the longer it has been failing, the less often it tries
        attempt.delivery, attempt.retry_at_s = delivery, now_s + min(max(wait_s, _SHORTEST_WAIT_S), _LONGEST_WAIT_S)
        self._close_if_heard(attempt)

    def _close_if_heard(self, attempt: _Attempt) -> None:
        if attempt.delivery == "heard" or (attempt.delivery == "cut" and attempt.is_answered):
            self._attempts.remove(attempt)
            self._failing_since_s = math.inf
            attempt.on_heard()

    def stop(self) -> None:
        """The user has said "stop", which may reach the skill before or after the speech is cut."""
        for attempt in list(self._attempts):
            attempt.is_answered = True
            self._close_if_heard(attempt)

    def tick(self) -> None:
        for attempt in [one for one in self._attempts if one.retry_at_s <= self._room.clock.now_s()]:
            self._attempts.remove(attempt)
            attempt.on_retry()

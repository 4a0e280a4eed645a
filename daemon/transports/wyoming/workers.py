"""Threads for the models, so that the event loop only moves messages. Who has had the least goes first."""

import asyncio
import itertools
import math
import queue
import threading
import time
from collections.abc import Callable
from concurrent.futures import Future
from dataclasses import dataclass, field
from typing import Any, TypeVar

Result = TypeVar("Result")

_FAIR_SHARES = 8  # a client that takes less than an eighth of a thread never waits behind one that takes more
_LONGEST_DEBT_S = 10


@dataclass
class Account:
    """One client's use of the workers, as the time when it will have been worked off."""

    clear_at_s: float = 0.0

    @property
    def turn_s(self) -> float:
        return max(self.clear_at_s, time.monotonic())

    def charge(self, work_s: float) -> None:
        now_s = time.monotonic()
        self.clear_at_s = min(max(self.clear_at_s, now_s - work_s) + _FAIR_SHARES * work_s, now_s + _LONGEST_DEBT_S)


@dataclass
class AudioClock(Account):
    """A stream's turn comes when its audio would have been spoken, so live rooms go before all that run ahead."""

    clear_at_s: float = field(default_factory=time.monotonic)

    @property
    def turn_s(self) -> float:
        return self.clear_at_s

    def charge(self, work_s: float) -> None:
        pass

    def advance(self, audio_s: float) -> None:
        now_s = time.monotonic()
        self.clear_at_s = min(max(self.clear_at_s + audio_s, now_s - _LONGEST_DEBT_S), now_s + _LONGEST_DEBT_S)


class Workers:
    def __init__(self, threads: int) -> None:
        self._jobs: queue.PriorityQueue[tuple[float, int, Callable[[], None] | None]] = queue.PriorityQueue()
        self._order = itertools.count()
        self._busy: set[Future[Any]] = set()
        self._threads = [threading.Thread(target=self._work, daemon=True) for _ in range(threads)]
        for thread in self._threads:
            thread.start()

    @property
    def has_room(self) -> bool:
        return len(self._busy) < len(self._threads)

    def _work(self) -> None:
        while job := self._jobs.get()[2]:
            job()
            del job  # or an idle thread would hold on to its last request, and to the models of an old config

    def run(self, account: Account, work: Callable[[], Result]) -> "asyncio.Future[Result]":
        """Queues work on a client's account. If it is cancelled before its turn, the work is not done."""
        result: Future[Result] = Future()

        def job() -> None:
            if result.set_running_or_notify_cancel():
                started_s = time.thread_time()
                try:
                    value = work()
                except Exception as error:
                    result.set_exception(error)
                else:
                    account.charge(time.thread_time() - started_s)
                    result.set_result(value)

        self._busy.add(result)
        result.add_done_callback(self._busy.discard)
        waited_for = asyncio.wrap_future(result)
        self._jobs.put((account.turn_s, next(self._order), job))
        return waited_for

    def close(self) -> None:
        for _ in self._threads:
            self._jobs.put((-math.inf, next(self._order), None))
        for thread in self._threads:
            thread.join()


class Lanes:
    """The server's worker threads.

    Each kind of work has its own threads, so that a slow kind never holds up a quick one.
    """

    def __init__(self) -> None:
        self.steps = Workers(2)  # 80 ms of a stream
        self.requests = Workers(2)  # a transcript or an intent
        self.recordings = Workers(1)  # a transcript of more than a request's length
        self.voice = Workers(1)
        self.loading = Workers(1)

    def close(self) -> None:
        for workers in (self.steps, self.requests, self.recordings, self.voice, self.loading):
            workers.close()

"""A room's work that may block. It runs on other threads, and its results come back on the audio loop."""

import queue
import threading
from collections.abc import Callable, Iterator
from concurrent.futures import Future, ThreadPoolExecutor, wait
from dataclasses import dataclass, replace
from functools import partial
from typing import Any

from wakeful.daemon.moves import Outcome, Progress, Run
from wakeful.daemon.service.counters import Counters
from wakeful.daemon.system.faults import Faults
from wakeful.errors import ServiceError
from wakeful.events import Event

Post = Callable[[Callable[[], object]], object]  # has the audio loop call a function
_TURN_WAIT_S = 1  # how long an action may hold up the next one


class InOrder:
    """Translations and disk writes, one at a time, so that events keep their order."""

    def __init__(self, post: Post) -> None:
        self._post, self._thread = post, ThreadPoolExecutor(1, "translation and saving")
        self.waiting = 0

    def add(self, work: Callable[[], Any], then: Callable[[Future[Any]], object], is_quick: bool = False) -> None:
        """Quick work is done at once, unless it would overtake other work."""

        def finish(done: Future[Any]) -> None:
            self.waiting -= 1
            then(done)

        if is_quick and not self.waiting:
            done = Future[Any]()
            try:
                done.set_result(work())
            except Exception as error:
                done.set_exception(error)
            then(done)
        else:
            self.waiting += 1
            self._thread.submit(work).add_done_callback(lambda done: self._post(partial(finish, done)))

    def finish(self, timeout_s: float) -> None:
        """Waits for the work that has been added so far. Any thread may call it."""
        wait([self._thread.submit(bool)], timeout_s)


class Runs:
    """The actions that are under way, each on a thread of its own."""

    def __init__(self, post: Post) -> None:
        self._post = post
        self.under_way: list[Progress] = []
        self._latest: threading.Thread | None = None

    def start(self, run: Run, on_say: Callable[[str], object], on_end: Callable[[Outcome], object]) -> None:
        def say(text: str) -> None:
            self._post(lambda: progress.is_cancelled.is_set() or on_say(text))

        def end(outcome: Outcome) -> None:
            self.under_way.remove(progress)
            on_end(replace(outcome, then=None) if progress.is_cancelled.is_set() else outcome)

        def perform(previous: threading.Thread | None) -> None:
            if previous:
                previous.join(_TURN_WAIT_S)
            try:
                outcome = run.perform(progress)
            except Exception as error:  # else the exchange would never end
                # A small satellite has a `Host` too, and must not load the skills.
                from wakeful.daemon.session.room_skills import APOLOGY, fault_of

                outcome = Outcome(APOLOGY, fault_of(run.intent, error))
            self._post(lambda: end(outcome))

        self.under_way.append(progress := Progress(say))
        self._latest = threading.Thread(target=perform, args=(self._latest,), name="action", daemon=True)
        self._latest.start()

    def cancel(self) -> None:
        for progress in self.under_way:
            progress.is_cancelled.set()


class Receipt:
    """The events of one typed request. The client's thread iterates over them until the last step has ended."""

    def __init__(self) -> None:
        self._items: queue.SimpleQueue[Event | ServiceError | None] = queue.SimpleQueue()
        self.add = self.fail = self._items.put
        self._open_steps = 0

    def hold(self) -> Callable[[], None]:
        """Counts one more step, and gives the function that ends it."""
        self._open_steps += 1
        return self._release

    def _release(self) -> None:
        self._open_steps -= 1
        if not self._open_steps:
            self._items.put(None)

    def __iter__(self) -> Iterator[Event]:
        while item := self._items.get():
            if isinstance(item, ServiceError):
                raise item
            yield item


@dataclass(frozen=True)
class Host:
    """What a room needs of the daemon that runs it."""

    post: Post
    in_order: InOrder
    emit: Callable[[Event], object]
    run_hook: Callable[..., object]
    faults: Faults
    counters: Counters
    observe: Callable[[Event, Receipt | None], object] = lambda *_: None  # each event, with its typed request

"""Slow chores, in order, away from the audio. Each is done, merged with a later one, or refused aloud."""

import threading
from collections.abc import Callable
from typing import NamedTuple

from wakeful.daemon.system.faults import Faults

MOST_WAITING = 16


class _Chore(NamedTuple):
    work: Callable[[], object]
    kind: str | None


class Worker:
    def __init__(self, name: str, faults: Faults) -> None:
        self._name, self._faults = name, faults
        self._waiting: list[_Chore] = []
        self._change = threading.Condition()
        self._has_refused = False  # since the queue was last empty
        threading.Thread(target=self._run, name=name, daemon=True).start()

    def add(self, work: Callable[[], object], kind: str | None = None) -> None:
        """Queues a chore without waiting.

        In a full queue it replaces the last of its `kind`, and one with no kind is refused.
        """
        with self._change:
            if len(self._waiting) >= MOST_WAITING:
                if kind is None:
                    self._refuse()
                    return
                if alike := [at for at, chore in enumerate(self._waiting) if chore.kind == kind]:
                    del self._waiting[alike[-1]]
            self._waiting.append(_Chore(work, kind))
            self._change.notify()

    def _refuse(self) -> None:
        if not self._has_refused:
            self._has_refused = True
            cause = f"The {self._name} queue is full, so some of its work is skipped."
            self._faults.tell(f"{cause} Find what makes each {self._name} slow.")

    def finish(self, timeout_s: float) -> None:
        done = threading.Event()
        self.add(done.set, "finish")
        done.wait(timeout_s)

    def _run(self) -> None:
        while True:
            with self._change:
                self._has_refused &= bool(self._waiting)
                self._change.wait_for(lambda: self._waiting)
                chore = self._waiting.pop(0)
            with self._faults.guarding(f"A {self._name}"):  # the next chore must still be done
                chore.work()

"""Slow chores, in order, away from the audio."""

import contextlib
import queue
import threading
from collections.abc import Callable

_MOST_WAITING = 16


class Worker:
    def __init__(self, name: str, on_trouble: Callable[[str], None]) -> None:
        self._name, self._on_trouble = name, on_trouble
        self._chores: queue.SimpleQueue[Callable[[], object]] = queue.SimpleQueue()
        threading.Thread(target=self._run, name=name, daemon=True).start()

    def add(self, chore: Callable[[], object]) -> None:
        """It never waits. If chores pile up, the oldest is dropped."""
        self._chores.put(chore)
        if self._chores.qsize() > _MOST_WAITING:
            with contextlib.suppress(queue.Empty):
                self._chores.get_nowait()

    def finish(self, timeout_s: float) -> None:
        done = threading.Event()
        self.add(done.set)
        done.wait(timeout_s)

    def _run(self) -> None:
        while True:
            try:
                self._chores.get()()
            except Exception as error:  # the next chore must still be done
                self._on_trouble(f"The {self._name} failed with {type(error).__name__}. Run `wakeful doctor`.")

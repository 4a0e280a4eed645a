"""How other threads reach the main loop."""

import queue
import threading
from collections.abc import Callable

from wakeful.daemon.system.faults import Faults


class Inbox:
    def __init__(self) -> None:
        self._items: queue.SimpleQueue[Callable[[], object] | str | None] = queue.SimpleQueue()
        self.faults = Faults(self._items.put)
        self.is_idle = threading.Event()  # set while the main loop waits

    def post(self, work: Callable[[], object]) -> None:
        self._items.put(work)

    def nudge(self) -> None:
        if self._items.empty():
            self._items.put(None)

    def handle(self, wait_s: float) -> list[str]:
        """Does the next piece of work, or gives the next trouble's message."""
        if wait_s:
            self.is_idle.set()
        try:
            item = self._items.get(timeout=wait_s)
        except queue.Empty:
            return []
        finally:
            self.is_idle.clear()
        if callable(item):
            with self.faults.guarding("A request"):
                item()
        return [item] if isinstance(item, str) else []

"""Faults that last. Each is told once, however often it is met, and again only after it has ended."""

import math
import threading
from collections.abc import Callable
from typing import Literal

Part = Literal["microphone", "loudspeaker", "overload", "disk", "history", "config"]


class Faults:
    def __init__(self, tell: Callable[[str], None]) -> None:
        self.tell, self._lock = tell, threading.Lock()
        self.present: dict[Part, str] = {}  # replaced whole, so any thread may read it
        self.server_lost_at_s = -math.inf

    def begin(self, part: Part, message: str) -> None:
        with self._lock:
            is_new = part not in self.present
            self.present = self.present | {part: message}
        if is_new:
            self.tell(message)

    def end(self, part: Part) -> bool:
        """Whether there was such a fault."""
        if part not in self.present:
            return False
        with self._lock:
            self.present = {other: message for other, message in self.present.items() if other != part}
        return True

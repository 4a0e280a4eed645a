"""Faults that last. Each is told once, however often it is met, and again only after it has ended."""

import math
import threading
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from typing import Literal

from wakeful.daemon.system.tracebacks import failure_message, log_traceback
from wakeful.errors import ServiceError, WakefulError

Part = Literal["microphone", "loudspeaker", "device", "overload", "disk", "history", "config", "page"]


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

    def unexpected(self, what: str, error: Exception) -> ServiceError:
        """Tells of an error that nothing expected, and gives one that a waiting client can be shown."""
        message = str(error) if isinstance(error, WakefulError) else failure_message(what, error)
        if log_traceback(error):
            self.tell(message)
        return ServiceError(message)

    @contextmanager
    def guarding(self, what: str) -> Iterator[None]:
        """An error inside costs only that piece of work."""
        try:
            yield
        except Exception as error:
            self.unexpected(what, error)

    def end(self, part: Part) -> bool:
        """Whether there was such a fault."""
        if part not in self.present:
            return False
        with self._lock:
            self.present = {other: message for other, message in self.present.items() if other != part}
        return True

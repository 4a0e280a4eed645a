"""What a service tells systemd while it runs, by the protocols of sd_notify(3) and sd-daemon(3)."""

import contextlib
import os
import socket
from typing import TextIO

from wakeful.daemon.system.clock import now_s

# Journal levels, as the prefix of a line.
ERROR, WARNING, INFO = "<3>", "<4>", "<6>"


def notify(state: str) -> None:
    """Tells systemd a state, such as READY=1. Outside systemd it does nothing, and it never waits."""
    if address := os.environ.get("NOTIFY_SOCKET"):
        with contextlib.suppress(OSError), socket.socket(socket.AF_UNIX, socket.SOCK_DGRAM) as link:
            link.sendto(state.encode(), socket.MSG_DONTWAIT, "\0" + address[1:] if address[0] == "@" else address)


def watchdog_s() -> float | None:
    """How long systemd waits for WATCHDOG=1 from this process."""
    is_ours = os.environ.get("WATCHDOG_PID", str(os.getpid())) == str(os.getpid())
    microseconds = os.environ.get("WATCHDOG_USEC", "")
    return int(microseconds) / 1e6 if is_ours and microseconds.isdecimal() else None


def is_journal(output: TextIO) -> bool:
    if not (journal := os.environ.get("JOURNAL_STREAM")):
        return False
    found = os.fstat(output.fileno())
    return journal == f"{found.st_dev}:{found.st_ino}"


class Watchdog:
    """Tells systemd, often enough, that the loop still turns."""

    def __init__(self) -> None:
        self._every_s, self._fed_at_s = (watchdog_s() or 0) / 8, 0.0

    def feed(self) -> None:
        if self._every_s and now_s() - self._fed_at_s > self._every_s:
            self._fed_at_s = now_s()
            notify("WATCHDOG=1")

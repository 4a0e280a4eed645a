"""The one clock for audio and timers."""

import time
from datetime import datetime
from pathlib import Path


def now_s() -> float:
    """Seconds since the boot. Unlike the monotonic clock it runs on through a suspend."""
    return time.clock_gettime(time.CLOCK_BOOTTIME)


class Clock:
    """The machine's. Rooms and skills read the time only here, so that a recording or a test can supply its own."""

    def now_s(self) -> float:
        """Never jumps, and is comparable only within one `boot`."""
        return now_s()

    def now(self) -> datetime:
        """The date and time in the local zone. It may jump, as on a Raspberry Pi that has just found the network."""
        return datetime.now().astimezone()

    def boot(self) -> str:
        return Path("/proc/sys/kernel/random/boot_id").read_text().strip()

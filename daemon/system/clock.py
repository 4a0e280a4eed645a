"""The one clock for audio and timers."""

import os
import time
from datetime import datetime, timedelta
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
        time.tzset()  # else the C library would keep the zone that it read at the start
        return datetime.now().astimezone()

    def instant(self, wall_time: datetime) -> datetime:
        """A wall-clock time of the local zone, with the offset from UTC that holds then."""
        return wall_time.astimezone()

    def later(self, seconds: float) -> datetime:
        """The local date and time after so many real seconds, across any change of daylight saving."""
        return (self.now() + timedelta(seconds=seconds)).astimezone()

    def zone_name(self) -> str:
        """Such as Europe/London. It may be some other text, where the machine names its zone in another way."""
        named = os.environ.get("TZ", "").lstrip(":") or "/etc/localtime"
        return (str(Path(named).resolve()) if named.startswith("/") else named).rpartition("zoneinfo/")[2]

    def boot(self) -> str:
        return Path("/proc/sys/kernel/random/boot_id").read_text().strip()

"""The one clock for audio and timers."""

import os
import time
from datetime import datetime, timedelta
from functools import cached_property
from pathlib import Path

CLOCK_ERROR_S = 120  # a smaller step of the date is an ordinary correction


def now_s() -> float:
    """Seconds since the boot. Unlike the monotonic clock it runs on through a suspend."""
    return time.clock_gettime(time.CLOCK_BOOTTIME)


class Clock:
    """The machine's clock.

    Rooms and skills read the time only here, so that a recording or a test can supply its own.
    """

    def now_s(self) -> float:
        """A count of seconds that never jumps, and is comparable only within one `boot`."""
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
        """The time zone's name, such as Europe/London.

        It may be other text, where the machine names its zone in another way.
        """
        named = os.environ.get("TZ", "").lstrip(":") or "/etc/localtime"
        return (str(Path(named).resolve()) if named.startswith("/") else named).rpartition("zoneinfo/")[2]

    def boot(self) -> str:
        return Path("/proc/sys/kernel/random/boot_id").read_text().strip()


class Stopwatch:
    """Measures the time since a moment that was noted on both clocks, which may have been in an earlier boot."""

    def __init__(self, clock: Clock) -> None:
        self.clock, self._started_s = clock, clock.now_s()

    @cached_property
    def boot(self) -> str:
        return self.clock.boot()

    def least_since_s(self, boot: str, at_boot_s: float) -> float:
        """The time that has passed for certain, whatever the date is set to."""
        return self.clock.now_s() - (at_boot_s if boot == self.boot else self._started_s)

    def since_s(self, boot: str, at_boot_s: float, at_unix_s: float) -> float:
        """Across a reboot it goes by the date, so the result changes when a wrong date is corrected."""
        by_date_s = 0 if boot == self.boot else self.clock.now().timestamp() - at_unix_s
        return max(self.least_since_s(boot, at_boot_s), by_date_s)

    def date_step_s(self, boot: str, at_boot_s: float, at_unix_s: float) -> float:
        """How far the date has been set forward since. It is 0 for an ordinary correction, and across a reboot."""
        step_s = self.clock.now().timestamp() - at_unix_s - (self.clock.now_s() - at_boot_s)
        return step_s if boot == self.boot and abs(step_s) >= CLOCK_ERROR_S else 0

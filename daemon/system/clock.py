"""The one clock for audio and timers."""

import time


def now_s() -> float:
    """Seconds since the boot. Unlike the monotonic clock it runs on through a suspend."""
    return time.clock_gettime(time.CLOCK_BOOTTIME)

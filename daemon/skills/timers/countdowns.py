"""Decides when timers ring or are missed, whatever the clock does. `docs/guides/time.md` lists the cases."""

from wakeful.daemon.skills.scheduling.ringing import TOO_LATE_S
from wakeful.daemon.skills.scheduling.timer import Timer
from wakeful.daemon.system.clock import Stopwatch
from wakeful.daemon.wording import Duration, Wording
from wakeful.events import Trouble


def is_too_late(timer: Timer, watch: Stopwatch) -> bool:
    return not timer.is_paused and timer.remaining_s(watch) < -TOO_LATE_S


def is_certainly_too_late(timer: Timer, watch: Stopwatch) -> bool:
    """Whether no correction of the date can bring it back."""
    return watch.least_since_s(timer.boot, timer.at_boot_s) > timer.left_s + TOO_LATE_S


def was_missed_in_error(timer: Timer, watch: Stopwatch) -> bool:
    """A date from before the timer was set is a wrong one, and no correction."""
    return not is_too_late(timer, watch) and watch.clock.now().timestamp() >= timer.at_unix_s


def miss_of(title: Wording, late_s: float) -> list[str | Trouble]:
    cause = "Wakeful was not running then, or the clock was changed."
    late = Duration(round(late_s / 60) * 60 if late_s < 7200 else round(late_s / 3600) * 3600)
    return [
        Trouble(f"A timer ran out over ten minutes ago, so it does not ring. {cause}"),
        Wording("Your {timer} ran out {length} ago.", timer=title, length=late),
    ]

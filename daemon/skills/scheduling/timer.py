"""A timer, and how it is kept through a restart."""

from dataclasses import dataclass, field

from pydantic import BaseModel

from wakeful.daemon.skills.scheduling.stored import Seconds
from wakeful.daemon.system.clock import Stopwatch
from wakeful.daemon.wording import Duration, Wording


class Timer(BaseModel, allow_inf_nan=False, defer_build=True):
    name: str | None
    length_s: Seconds
    # `left_s` was left at one moment, which is known on two clocks. Within one boot the machine's own clock counts,
    # since a Raspberry Pi's date can jump.
    left_s: Seconds
    boot: str = ""
    at_boot_s: Seconds = 0
    at_unix_s: Seconds = 0
    room: str | None = None  # None for what was set before the config had `rooms`
    is_paused: bool = False
    is_missed: bool = False  # the user has been told so. It is kept in case the date is wrong

    @property
    def title(self) -> Wording:
        if self.name:
            return Wording("{name} timer", name=self.name)
        return Wording("timer for {length}", length=Duration(self.length_s))

    def remaining_s(self, watch: Stopwatch) -> float:
        return self.left_s - (0 if self.is_paused else watch.since_s(self.boot, self.at_boot_s, self.at_unix_s))

    def count_from_now(self, left_s: float, watch: Stopwatch) -> None:
        self.left_s, self.boot = left_s, watch.boot
        self.at_boot_s, self.at_unix_s = watch.clock.now_s(), watch.clock.now().timestamp()


@dataclass
class HouseTimers:
    """The timers of all rooms."""

    running: list[Timer] = field(default_factory=list)
    missed: list[Timer] = field(default_factory=list)  # until it is certain that the date is not to blame

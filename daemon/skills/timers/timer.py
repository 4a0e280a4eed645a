"""A timer, and how it is kept through a restart."""

from pydantic import BaseModel

from wakeful.daemon.system.clock import Clock
from wakeful.daemon.wording import Duration, Wording


class Timer(BaseModel, allow_inf_nan=False, defer_build=True):
    name: str | None
    length_s: float
    # `left_s` was left at one moment, which is known on two clocks. Within one boot the machine's own clock counts,
    # since a Raspberry Pi's date can jump.
    left_s: float
    boot: str = ""
    at_boot_s: float = 0
    at_unix_s: float = 0
    is_paused: bool = False

    @property
    def title(self) -> Wording:
        if self.name:
            return Wording("{name} timer", name=self.name)
        return Wording("timer for {length}", length=Duration(self.length_s))

    def remaining_s(self, clock: Clock) -> float:
        return self.left_s if self.is_paused else self.at_boot_s + self.left_s - clock.now_s()

    def count_from_now(self, left_s: float, clock: Clock) -> None:
        self.left_s, self.boot = left_s, clock.boot()
        self.at_boot_s, self.at_unix_s = clock.now_s(), clock.now().timestamp()

    def carry_over(self, clock: Clock) -> None:
        """Into the present boot."""
        if self.boot != clock.boot():
            away_s = 0 if self.is_paused else max(clock.now().timestamp() - self.at_unix_s, 0)
            self.count_from_now(self.left_s - away_s, clock)

"""One alarm or reminder, as it is kept in `state.json`.

Its times are wall-clock times with no zone, so seven o'clock stays seven through daylight saving and a change of zone.
One that was set by a delay, such as "in twenty minutes", follows the boot clock instead, as a timer does.
"""

from datetime import date, datetime, timedelta

from pydantic import BaseModel, NaiveDatetime

from wakeful.daemon.system.clock import Clock
from wakeful.models.languages.recurrence import Recurrence


def wall_time(clock: Clock) -> datetime:
    return clock.now().replace(tzinfo=None, fold=0)


class Entry(BaseModel, allow_inf_nan=False, defer_build=True):
    label: str | None = None  # an alarm's name, or a reminder's task
    first: NaiveDatetime
    delay_s: float | None = None
    recurrence: Recurrence | None = None
    until: date | None = None
    skipped: list[date] = []
    is_snooze: bool = False
    # What it takes to set it again if the clock turns out to have been wrong.
    day_words: str = ""
    as_confirmed: NaiveDatetime
    boot: str
    set_at_boot_s: float
    set_at_unix_s: float

    due: NaiveDatetime | None  # None once it has been missed for good
    last_rung: NaiveDatetime | None = None
    missed: NaiveDatetime | None = None
    is_miss_news: bool = False  # until the user has asked about it
    settled_at_unix_s: float = 0  # when it last rang or was found missed

    def left_s(self, clock: Clock, boot: str) -> float:
        """Of its delay."""
        is_same_boot = self.boot == boot
        gone_s = clock.now_s() - self.set_at_boot_s if is_same_boot else clock.now().timestamp() - self.set_at_unix_s
        return (self.delay_s or 0) - max(gone_s, 0)

    def occurrence_after(self, moment: datetime) -> datetime | None:
        if not self.recurrence:
            return self.first if self.first > moment else None
        found = self.recurrence.next(self.first, moment)
        while found and (found.date() in self.skipped or found == self.last_rung):
            end_of_day = datetime.combine(found.date() + timedelta(1), datetime.min.time()) - timedelta(seconds=1)
            found = self.recurrence.next(self.first, end_of_day if found.date() in self.skipped else found)
        return found if found and found.date() <= (self.until or date.max) else None

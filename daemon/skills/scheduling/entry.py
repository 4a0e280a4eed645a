"""One alarm or reminder, as it is kept in `state.json`.

Its times are wall-clock times with no zone, so seven o'clock stays seven through daylight saving and a change of zone.
One that was set by a delay, such as "in twenty minutes", follows the boot clock instead, as a timer does.
"""

import zlib
from datetime import date, datetime, timedelta

from pydantic import BaseModel, field_validator

from wakeful.daemon.skills.scheduling.stored import Seconds, WallTime
from wakeful.daemon.system.clock import Clock, Stopwatch
from wakeful.models.entities.recurrence import Recurrence

_LONGEST_INTERVAL = 1_000_000
FIRST_ID = 100_000


def wall_time(clock: Clock) -> datetime:
    return clock.now().replace(tzinfo=None, fold=0)


class ZoneDoubt(BaseModel, allow_inf_nan=False, defer_build=True):
    """An occurrence that may have rung or been missed only because the time zone was wrong."""

    due: WallTime
    has_rung: bool
    at_unix_s: Seconds  # when it was settled
    utc_offset_s: Seconds  # of the zone at that moment


class Entry(BaseModel, allow_inf_nan=False, defer_build=True):
    label: str | None = None  # an alarm's name, or a reminder's task
    first: WallTime
    delay_s: Seconds | None = None
    recurrence: Recurrence | None = None
    until: date | None = None
    skipped: list[date] = []
    is_snooze: bool = False
    room: str | None = None  # None for what was set before the config had `rooms`
    station: str | None = None  # the name of the radio station that an alarm plays in place of its ring
    # What it takes to set it again if the clock turns out to have been wrong.
    day_words: str = ""
    as_confirmed: WallTime
    boot: str
    set_at_boot_s: Seconds
    set_at_unix_s: Seconds

    due: WallTime | None  # None once it has rung or been missed for good
    last_rung: WallTime | None = None
    missed: WallTime | None = None
    is_miss_news: bool = False  # until the user has asked about it
    is_miss_unheard: bool = False  # of a reminder, until the words that tell of the miss have been heard
    settled_at_unix_s: Seconds = 0  # when it last rang or was found missed
    utc_offset_s: Seconds | None = None  # of the zone at that moment, or else when it was set
    zone_doubt: ZoneDoubt | None = None

    @field_validator("recurrence")
    @classmethod
    def _within_the_calendar(cls, recurrence: Recurrence | None) -> Recurrence | None:
        if recurrence and recurrence.interval > _LONGEST_INTERVAL:
            raise ValueError("the interval is too long")
        return recurrence

    @property
    def id(self) -> int:
        """Six digits by which a program can name it. They stay the same until it is set for another time."""
        origin = repr((self.boot, self.set_at_boot_s, self.as_confirmed, self.label, self.until)) + (self.room or "")
        return FIRST_ID + zlib.crc32(origin.encode()) % (9 * FIRST_ID)

    def left_s(self, stopwatch: Stopwatch) -> float:
        """The seconds that are left of the entry's delay."""
        return (self.delay_s or 0) - max(stopwatch.since_s(self.boot, self.set_at_boot_s, self.set_at_unix_s), 0)

    def occurrence_after(self, moment: datetime) -> datetime | None:
        if not self.recurrence:
            return self.first if self.first > moment else None
        found = self.recurrence.next(self.first, moment)
        while found and (found.date() in self.skipped or found == self.last_rung):
            end_of_day = datetime.combine(found.date() + timedelta(1), datetime.min.time()) - timedelta(seconds=1)
            found = self.recurrence.next(self.first, end_of_day if found.date() in self.skipped else found)
        return found if found and found.date() <= (self.until or date.max) else None

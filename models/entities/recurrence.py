"""How something repeats, and when it is next due. dateutil does the calendar's arithmetic."""

from dataclasses import dataclass
from datetime import datetime, timedelta
from typing import Literal

Unit = Literal["minute", "hour", "day", "week", "month", "year"]

WORKING_DAYS = (0, 1, 2, 3, 4)
WEEKEND = (5, 6)


@dataclass(frozen=True)
class Recurrence:
    """What is not given here is taken from the first occurrence."""

    unit: Unit
    interval: int = 1
    weekdays: tuple[int, ...] = ()  # Monday is 0
    nth: int | None = None  # within the month: of the weekdays if there are any, or else the day. -1 is the last

    def __post_init__(self) -> None:
        """A saved one may have been edited, and dateutil would search for ever with an interval of zero."""
        most_nth = 5 if self.weekdays else 31
        is_nth_valid = self.nth is None or (self.unit == "month" and self.nth in (-1, *range(1, most_nth + 1)))
        if self.interval < 1 or not set(self.weekdays) <= set(range(7)) or not is_nth_valid:
            raise ValueError("no such recurrence")

    def rule(self, first: datetime) -> str:
        """The recurrence as an iCalendar RRULE (RFC 5545)."""
        parts = [f"FREQ={'DAILY' if self.unit == 'day' else self.unit.upper() + 'LY'}", f"INTERVAL={self.interval}"]
        if self.weekdays:
            names = ("MO", "TU", "WE", "TH", "FR", "SA", "SU")
            parts.append("BYDAY=" + ",".join(f"{self.nth or ''}{names[day]}" for day in self.weekdays))
        elif self.unit == "month":
            # A plain rule for the 31st would skip the shorter months. This one takes their last day.
            day = self.nth or first.day
            parts.append(f"BYMONTHDAY={','.join(map(str, range(min(day, 28), day + 1)))};BYSETPOS=-1")
        return ";".join(parts)

    def next(self, first: datetime, after: datetime) -> datetime | None:
        """The earliest occurrence later than `after`. Both are wall-clock times with no zone."""
        from dateutil.rrule import rrulestr

        if self.unit in ("minute", "hour") and after > first:
            # dateutil counts from the first occurrence, which takes seconds once the clock is years ahead.
            step_s = self.interval * (60 if self.unit == "minute" else 3600)
            first = after - (after - first) % timedelta(seconds=step_s)
        found: datetime | None = rrulestr(self.rule(first), dtstart=first).after(after)
        return found

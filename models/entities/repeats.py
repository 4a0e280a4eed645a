"""Recurrences: "on weekdays", "every other Tuesday", "Mondays and Fridays", "every last Friday".

`weekdays` are a sorted tuple, in which Monday is 0. `several_weekdays` are those that by themselves say that something
repeats, as "Mondays" and "Monday to Friday" do and "Monday" does not.
"""

from collections.abc import Sequence
from typing import cast, get_args

from wakeful.models.entities.builders import Setting, builds
from wakeful.models.entities.durations import Duration
from wakeful.models.entities.recurrence import Recurrence, Unit


@builds("weekdays")
def one_weekday(_: Setting, weekday: int) -> tuple[int, ...]:
    return (weekday,)


@builds("several_weekdays")
def weekday_range(_: Setting, first: int, last: int | None = None) -> tuple[int, ...]:
    count = 1 if last is None else (last - first) % 7 + 1
    return tuple(sorted((first + step) % 7 for step in range(count)))


@builds("weekdays")
def some_weekdays(setting: Setting, first: int, last: int) -> tuple[int, ...]:
    """The weekdays of a word such as "weekend", which repeats only after "every"."""
    return weekday_range(setting, first, last)


@builds("several_weekdays")
def weekday_list(_: Setting, first: Sequence[int], rest: Sequence[int]) -> tuple[int, ...] | None:
    return None if set(first) & set(rest) else tuple(sorted({*first, *rest}))


@builds("repeat")
def every_week_on(_: Setting, weekdays: tuple[int, ...], interval: int = 1) -> Recurrence:
    return Recurrence("day") if len(weekdays) == 7 and interval == 1 else Recurrence("week", interval, weekdays)


@builds("repeat")
def every_nth_weekday(_: Setting, nth: int, weekday: int) -> list[Recurrence]:
    """ "Every third Friday" comes every three weeks, or else once a month. -1 is the last."""
    monthly = [Recurrence("month", 1, (weekday,), nth)] if nth <= 5 else []
    return [Recurrence("week", nth, (weekday,)), *monthly] if nth > 1 else monthly


@builds("repeat")
def every_month_on(_: Setting, nth: int, weekday: int | None = None) -> Recurrence | None:
    if nth > (31 if weekday is None else 5):
        return None
    return Recurrence("month", 1, () if weekday is None else (weekday,), nth)


@builds("repeat")
def every_unit(_: Setting, unit: str, interval: int = 1) -> Recurrence | None:
    if unit == "fortnight":
        return Recurrence("week", 2 * interval)
    if unit == "minute" and interval % 60 == 0:
        return Recurrence("hour", interval // 60)
    return Recurrence(cast(Unit, unit), interval) if unit in get_args(Unit) else None


@builds("repeat")
def every_duration(setting: Setting, duration: Duration) -> Recurrence | None:
    """A recurrence such as "every hour and a half". Days and weeks are left to `every_unit`."""
    minutes, seconds = divmod(duration.seconds, 60)
    if seconds or not 0 < minutes < 60_000 or duration.last_unit in ("day", "week"):
        return None
    return every_unit(setting, "minute", int(minutes))

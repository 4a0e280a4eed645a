"""All that some words say about when: a time of day, a day, a delay and a recurrence.

A `when` shows by itself that it says when, as "at seven" does. A `bare_when`, such as "seven" or "the third", says when
only where that is expected. A `lead`, such as "ten minutes before", is a `Duration` ahead of something else.
"""

from dataclasses import dataclass, replace
from datetime import date

from wakeful.models.entities.builders import Setting, builds
from wakeful.models.entities.dates import NO_SUCH_DAY, WEEKDAYS, Days, Period, day_of_week, from_today
from wakeful.models.entities.durations import Duration
from wakeful.models.entities.recurrence import Recurrence, Unit
from wakeful.models.entities.times import DAY_PARTS, DayPart, TimeOfDay

_LONGEST_DELAY_S = 100 * 365 * 86_400
_LATE_PARTS = {"evening", "night"}  # which agree, as in "tonight at eight in the evening"


@dataclass(frozen=True)
class When:
    time: TimeOfDay | None = None
    part: DayPart | None = None
    days: Days | None = None  # with a recurrence, where it starts
    delay_s: float | None = None  # "in twenty minutes"
    recurrence: Recurrence | None = None
    until: date | None = None  # the last day. It is `NO_SUCH_DAY.last` if that does not exist
    lead_s: float = 0  # how much earlier than all this. No entity has it: a skill adds it from a `lead`

    def __bool__(self) -> bool:
        return any((self.time, self.part, self.days, self.delay_s, self.recurrence, self.until))

    @property
    def day_words(self) -> str:
        """English for its day, which `due.days_meant` can read again if the clock turns out to have been wrong."""
        return self.days.words if self.days else ""

    @property
    def in_the_past(self) -> "When":
        """The same words read as past, for a question such as "what day was the third", which means the last third and
        not the next.
        """
        return replace(self, days=self.days.earlier or self.days) if self.days else self

    def merged(self, other: "When") -> "When | None":
        """Two parts of one request as one. None if they conflict, as two times of day do."""
        if self.delay_s or other.delay_s:
            return None if self and other else self or other
        if (self.time and other.time) or (self.until and other.until):
            return None
        time, part = self.time or other.time, self.part or other.part
        if self.part and other.part and {self.part.name, other.part.name} not in ({self.part.name}, _LATE_PARTS):
            return None
        if time and part and time.contradicts(part):
            return None
        days, repeats = self.days or other.days, self.recurrence or other.recurrence
        if self.days and other.days and not (days := self.days.narrowed(other.days)):
            return None
        if self.recurrence and other.recurrence and not (repeats := _both(self.recurrence, other.recurrence)):
            return None
        lead_s = self.lead_s or other.lead_s
        return _settled(When(time and time.within(part), part, days, None, repeats, self.until or other.until, lead_s))

    def updated(self, newer: "When") -> "When":
        """This time, with what a later sentence adds or changes."""
        if newer.delay_s:
            return newer
        part = newer.part or (None if newer.time and not newer.time.is_ambiguous else self.part)
        time = newer.time or self.time
        if time and newer.part and not newer.time and time.contradicts(newer.part):
            time = time.plus(720)
        day = newer if newer.days or newer.recurrence else self
        delay_s = None if newer else self.delay_s
        until = newer.until or day.until
        return When(time and time.within(part), part, day.days, delay_s, day.recurrence, until, self.lead_s)


def _both(one: Recurrence, other: Recurrence) -> Recurrence | None:
    """Joins two recurrences, as in "every morning, Monday to Friday" and "every other week on Mondays"."""
    for wide, narrow in ((one, other), (other, one)):
        if wide == Recurrence("day") and narrow.unit in ("day", "week"):
            return narrow
        if wide.unit == narrow.unit and not (wide.weekdays or wide.nth) and narrow.interval == 1:
            return replace(narrow, interval=wide.interval) if narrow.weekdays or narrow.nth else None
    return None


def _settled(when: When) -> When | None:
    """A day beside a recurrence gives its weekday, its day of the month, or the span in which it repeats."""
    days, repeats = when.days, when.recurrence
    if not days or days == NO_SUCH_DAY:
        return when
    if not repeats:
        return None if when.until else when
    if days.is_start:
        return when
    if days.pattern and days.pattern.unit == repeats.unit:
        both = _both(repeats, days.pattern)
        return replace(when, days=None, recurrence=both) if both else None
    is_one_weekday = repeats.unit == "week" and repeats.interval == len(repeats.weekdays) == 1
    if is_one_weekday and 0 < (days.last - days.first).days < 7:
        day = days.narrowed(replace(days, words=WEEKDAYS[repeats.weekdays[0]], pattern=repeats))
        return replace(when, days=day, recurrence=None) if day else None
    if days.last > days.first or repeats.unit in ("minute", "hour"):
        return None if when.until not in (None, days.last) else replace(when, until=days.last)
    # A feast that moves has no yearly recurrence.
    has_moved = days.earlier and f"{days.earlier.first:%m%d}" != f"{days.first:%m%d}"
    return when if repeats.unit == "year" and not (days.pattern or has_moved) else None


@builds("when")
def at_time(
    setting: Setting,
    clock: TimeOfDay | None = None,
    part: DayPart | None = None,
    day: Days | None = None,
    repeat: Recurrence | None = None,
    when: When | None = None,
    from_now: int | None = None,
    every: Unit | None = None,
    part_name: str = "",
) -> When | None:
    """Builds a time from whichever of these parts a rule has.

    `from_now` counts days, for "tonight", and `every` is a unit that repeats.
    """
    days = day if from_now is None else from_today(setting, from_now)
    repeats, part = Recurrence(every) if every else repeat, DAY_PARTS.get(part_name, part)
    own = When(clock, days=days, recurrence=repeats)
    if not (part or when):
        return own
    whole = own.merged(When(part=part))
    return whole.merged(when) if whole is not None and when else whole


@builds("bare_when")
def bare_time(
    setting: Setting,
    clock: TimeOfDay | None = None,
    part: DayPart | None = None,
    day: Days | None = None,
    when: When | None = None,
) -> When | None:
    return at_time(setting, clock, part, day, when=when)


@builds("when")
def hour_before_when(_: Setting, clock: TimeOfDay, when: When) -> When | None:
    """A bare number is an hour in "7 this evening" and "seven on weekdays", but may not be in "buy two tomorrow"."""
    return When(clock).merged(when) if when.part or when.recurrence else None


@builds("when")
def day_beside_time(_: Setting, day: Days, when: When) -> When | None:
    """A bare day is one in "the third at noon"."""
    return When(days=day).merged(when) if when.time or when.recurrence else None


@builds("when")
def weekday_or_every(setting: Setting, weekday: int) -> list[When]:
    """The French "le lundi" is every Monday, or else the next one."""
    return [When(recurrence=Recurrence("week", 1, (weekday,))), When(days=day_of_week(setting, weekday))]


@builds("when")
def weekday_and_part(setting: Setting, weekday: int, name: str) -> When:
    """A weekday and a part of it from one word, such as the Dutch "maandagmorgen"."""
    return When(part=DAY_PARTS[name], days=day_of_week(setting, weekday))


@builds("when")
def minutes_last(_: Setting, when: When, minute: int, way: int = 1) -> When | None:
    """A time whose minutes follow the part of the day, as in "las siete de la tarde y media"."""
    return (
        replace(when, time=when.time.plus(way * minute))
        if when.part and when.time and not when.time.at.minute
        else None
    )


@builds("when")
def joined_whens(_: Setting, first: When, second: When) -> When | None:
    return first.merged(second) if first != second else None


@builds("when")
def corrected_when(_: Setting, first: When, second: When) -> When:
    """A time with its correction applied, as in "at eight, no, at nine"."""
    return first.updated(second)


@builds("when")
def after_delay(_: Setting, duration: Duration) -> When | None:
    """Whole days and weeks are left to the dates, since "in two days" names no time of day."""
    is_a_date = duration.last_unit in ("day", "week") and duration.seconds >= 86_400
    return When(delay_s=duration.seconds) if 0 < duration.seconds < _LONGEST_DELAY_S and not is_a_date else None


@builds("when")
def every_year_on(_: Setting, day: Days) -> When | None:
    """A yearly date, as in "every May 4th"."""
    return When(days=day).merged(When(recurrence=Recurrence("year"))) if day.earlier else None


@builds("when")
def starting_on(_: Setting, day: Days) -> When | None:
    if day.has_named_ends:
        return None
    start = Days(day.first, day.first, day.name, is_start=True, words=day.words)
    return When(days=day if day == NO_SUCH_DAY else start)


@builds("when")
def ending_on(_: Setting, day: Days) -> When:
    return When(until=day.last)


@builds("when")
def lasting(setting: Setting, when: When, period: Period) -> When | None:
    """A recurrence that ends, as in "every day for two weeks".

    Today's time may have passed, so today is not counted.
    """
    if not when.recurrence or when.until or when.days == NO_SUCH_DAY:
        return None
    eve = Period(days=1).after(when.days.first, -1) if when.days else setting.today
    return replace(when, until=period.after(eve))


@builds("when")
def without_weekdays(_: Setting, when: When, weekdays: tuple[int, ...]) -> When | None:
    """A recurrence with some weekdays left out, as in "every day at seven except Sunday"."""
    if not (repeats := when.recurrence) or repeats.nth or not (repeats.weekdays or repeats == Recurrence("day")):
        return None
    left = tuple(day for day in repeats.weekdays or range(7) if day not in weekdays)
    return replace(when, recurrence=Recurrence("week", repeats.interval, left)) if left else None

"""Times of day and parts of the day: "half past six", "7:05 pm", "nineteen hundred", "in the evening".

A `clock` can only be a time, as "7:30" is. A `bare_clock`, such as "seven", needs other words to show that it is one.
"""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass, field, replace
from datetime import time

from wakeful.models.entities.builders import Setting, builds, finds
from wakeful.models.entities.chart import Entity
from wakeful.models.entities.durations import Duration
from wakeful.models.languages import numerals
from wakeful.models.languages.words import Word

_DAY_MINUTES = 1440


@dataclass(frozen=True)
class DayPart:
    """Languages draw its bounds differently, so parts are compared by name."""

    name: str
    usual: time = field(compare=False)  # for "remind me in the evening"
    first_hour: int = field(compare=False)
    last_hour: int = field(compare=False)  # past 23 where the part runs beyond midnight

    def hours_from(self, at: time) -> int:
        """How far outside the part that time lies."""
        return min(max(self.first_hour - hour, hour - self.last_hour, 0) for hour in (at.hour, at.hour + 24))

    def holds(self, at: time) -> bool:
        return not self.hours_from(at)


DAY_PARTS = {
    part.name: part
    for part in (
        DayPart("morning", time(9), 0, 11),
        DayPart("lunchtime", time(12), 11, 14),
        DayPart("afternoon", time(15), 12, 18),
        DayPart("evening", time(18), 16, 23),
        DayPart("night", time(20), 17, 28),
    )
}


@dataclass(frozen=True)
class TimeOfDay:
    at: time
    is_ambiguous: bool = False  # it may as well be twelve hours later

    @property
    def readings(self) -> list[time]:
        return [self.at, self.at.replace(hour=self.at.hour + 12)] if self.is_ambiguous else [self.at]

    def within(self, part: DayPart | None) -> "TimeOfDay":
        """The time with its half of the day settled, where a part of the day was named."""
        return TimeOfDay(min(reversed(self.readings), key=part.hours_from)) if part else self

    def contradicts(self, part: DayPart) -> bool:
        """Whether the time cannot lie in that part of the day, as "7 am" cannot "in the evening"."""
        return not self.is_ambiguous and part.hours_from(self.at) > part.hours_from(self.plus(720).at)

    def plus(self, minutes: int) -> "TimeOfDay":
        total = (self.at.hour * 60 + self.at.minute + minutes) % (_DAY_MINUTES // (1 + self.is_ambiguous))
        return TimeOfDay(time(*divmod(total, 60)), self.is_ambiguous)


@builds("hour")
def hour_of_day(_: Setting, value: int, is_exact: bool = False) -> TimeOfDay:
    """A whole hour as a time of day. `is_exact` is for "07", which tells the half of the day."""
    return TimeOfDay(time(), 1 <= value <= 12 and not is_exact).plus(60 * value)


@builds("whole_hour")
def article_hour(setting: Setting, value: int) -> TimeOfDay:
    """A word such as the French "une", which is an hour only beside a word such as "heure"."""
    return hour_of_day(setting, value)


@builds("named_hour")
def exact_hour(setting: Setting, value: int) -> TimeOfDay:
    """An hour whose half of the day is certain, such as noon or midnight."""
    return hour_of_day(setting, value, is_exact=True)


@finds
def _hours_and_minutes(text: str, words: Sequence[Word], setting: Setting) -> Iterator[Entity]:
    """Finds the numbers that can be hours or minutes.

    That depends on how they were written, which a rule cannot see. A `minute` is "05" or "ten".
    """
    for at, word in enumerate(words):
        is_digits, is_padded = word.text.isdecimal(), word.text.startswith("0")
        follows_a_time = is_digits and text[max(word.start - 2, 0) : word.start].rstrip(":.").isdecimal()
        written = [(at + 1, int(word.text))] if is_digits and len(word.text) <= 4 else []
        for stop, number in written or numerals.spoken(text, words, at, setting.code):
            value, is_long = int(number), len(word.text) > 2 if is_digits else number >= 100
            if value < 60 and (len(word.text) == 2 if is_digits else value >= 10):
                yield Entity("minute", at, stop, value)
            # The word for one is often an article too, so each language's rules say when it is an hour.
            if value <= 24 and not (is_long or follows_a_time) and (is_digits or value != 1):
                yield Entity("hour", at, stop, hour_of_day(setting, value, is_padded))
            if is_long and value <= 2400 and value % 100 < 60 and not follows_a_time:
                yield Entity("run_together", at, stop, hour_of_day(setting, value // 100, is_padded).plus(value % 100))


@builds("clock")
def on_the_clock(_: Setting, hour: TimeOfDay, minute: int = 0, way: int = 1) -> TimeOfDay | None:
    """An hour with minutes past it or to it. `way` is -1 for "ten to eight"."""
    return hour.plus(way * minute)


@builds("bare_clock")
def bare_on_the_clock(setting: Setting, hour: TimeOfDay, minute: int = 0, way: int = 1) -> TimeOfDay | None:
    return on_the_clock(setting, hour, minute, way)


@builds("half_hour")
def half_before(_: Setting, hour: TimeOfDay) -> TimeOfDay:
    """The German "halb acht" is 7:30."""
    return hour.plus(-30)


@builds("clock")
def off_the_clock(_: Setting, clock: TimeOfDay, duration: Duration, way: int) -> TimeOfDay | None:
    """A time some way before or after another, as in "half an hour before 4 pm"."""
    minutes, seconds = divmod(duration.seconds, 60)
    return None if seconds or minutes > _DAY_MINUTES / 2 else clock.plus(way * int(minutes))


@builds("clock")
def in_half_of_day(_: Setting, clock: TimeOfDay, is_pm: bool) -> TimeOfDay | None:
    if clock.at.hour > 12 and not is_pm:
        return None
    return TimeOfDay(clock.at.replace(hour=clock.at.hour % 12 + 12 * is_pm))


@builds("part")
def part_of_day(_: Setting, name: str, hours: Sequence[int] = (), usual_hour: int = 0) -> DayPart:
    """A part of the day, such as the evening.

    `hours` are its first and last, where the language's word covers other hours than the English one.
    """
    part = replace(DAY_PARTS[name], usual=time(usual_hour)) if usual_hour else DAY_PARTS[name]
    return replace(part, first_hour=hours[0], last_hour=hours[1]) if hours else part

"""Days and spans of days: "tomorrow", "the 3rd of March", "Friday next week", "in ten days", "this weekend".

A `day` can only be a day. A `bare_day`, such as "the third", needs other words to show that it is one.
"""

from calendar import monthrange
from collections.abc import Callable, Iterable
from dataclasses import dataclass, field, replace
from datetime import date, timedelta
from fractions import Fraction

from dateutil.relativedelta import relativedelta

from wakeful.models.entities.builders import Setting, builds
from wakeful.models.entities.holidays import holiday_dates, home_country
from wakeful.models.entities.recurrence import Recurrence

WEEKDAYS = ("monday", "tuesday", "wednesday", "thursday", "friday", "saturday", "sunday")
MONTHS = (
    "january", "february", "march", "april", "may", "june", "july", "august", "september", "october", "november",
    "december",
)  # fmt: skip
_YEARS = range(1600, 2200)  # a recurrence is followed day by day up to a named date, so that must not be far
_STEPS = {-2: "the {} before last", -1: "last {}", 0: "this {}", 1: "next {}", 2: "the {} after next"}
_MONTHS_AND_DAYS = {"day": (0, 1), "week": (0, 7), "fortnight": (0, 14), "month": (1, 0), "year": (12, 0)}
_MOST_TRIES = 30  # of months or years, to find a Friday the 13th or a 29th of February


@dataclass(frozen=True)
class Days:
    """One day, or a span. Words that fit many, such as "Friday", mean the next such day, which may be today."""

    first: date
    last: date
    name: str = ""  # of a holiday
    is_start: bool = False  # "starting on Monday"
    words: str = field(default="", compare=False)  # English with the same meaning, to be read again on another day
    earlier: "Days | None" = field(default=None, compare=False, repr=False)  # the last such day, which may be today
    later: "Days | None" = field(default=None, compare=False, repr=False)  # the next after today, if today is one
    pattern: Recurrence | None = field(default=None, compare=False, repr=False)  # all the days that the words fit

    def holds(self, day: date) -> bool:
        return self.first <= day <= self.last

    @property
    def weekday(self) -> int | None:
        """The weekday, where Monday is 0. It is None unless the words named a weekday and nothing else."""
        return self.pattern.weekdays[0] if self.pattern and self.pattern.unit == "week" else None

    @property
    def has_named_ends(self) -> bool:
        """Whether the words fix both ends, as "from the 5th to the 9th" and "the next three days" do, and "next week"
        does not.
        """
        return self.words.startswith(("from ", "the next "))

    def narrowed(self, other: "Days") -> "Days | None":
        """The days that both describe, as in "Friday next week". None if they disagree."""
        if self.weekday is not None and other.words == "tomorrow":  # the German "Montag morgen" is Monday morning
            return None
        for named, span in ((self, other), (other, self)):
            if named.weekday is not None and span.weekday is None and 0 <= (span.last - span.first).days < 7:
                day = span.first + timedelta((named.weekday - span.first.weekday()) % 7)
                found = Days(day, day, span.name, span.is_start or named.is_start, f"{named.words} {span.words}")
                return found if span.holds(day) else None
        return self if self == other and not (self.pattern and other.pattern) else None


NO_SUCH_DAY = Days(date.max, date.min)  # "the 30th of February"


@dataclass(frozen=True)
class Period:
    """A length of time on the calendar."""

    months: int = 0
    days: int = 0

    def after(self, day: date, way: int = 1) -> date:
        return day + relativedelta(months=way * self.months, days=way * self.days)

    def __str__(self) -> str:
        return f"{self.months} months " * bool(self.months) + f"{self.days} days"


@dataclass(frozen=True)
class Month:
    """A month as it was said: "March", "March 2028", "next month", or with neither number nor year, "the month"."""

    words: str = "the month"
    number: int | None = None
    year: int | None = None


_A_DAY, _ANY_MONTH = Period(days=1), Month()


def _span(first: date, last: date, words: str = "") -> Days:
    return Days(first, last, words=words) if first.year in _YEARS and last.year in _YEARS else NO_SUCH_DAY


def _one(day: date, words: str = "") -> Days:
    return _span(day, day, words)


def _nearest(today: date, choices: Callable[[int], Iterable[Days]], words: str, pattern: Recurrence | None) -> Days:
    """The next days that fit.

    `choices` gives the days that fit in the week, month or year that lies so many steps from today's.
    """
    coming = (one for step in range(_MOST_TRIES) for one in choices(step) if one.last >= today)
    past = (one for step in range(_MOST_TRIES) for one in reversed([*choices(-step)]) if one.first <= today)
    if not (found := next(coming, None)):
        return NO_SUCH_DAY
    later = next(coming, None) if found.holds(today) else None
    return replace(found, words=words, earlier=next(past, None), later=later, pattern=pattern)


def _in_month(
    today: date, month: Month, pick: Callable[[int, int], Days | None], words: str, pattern: Recurrence | None = None
) -> Days:
    """Picks days within a month. `pick` is given the year and number of each month that may be meant."""
    if month.year and month.number:
        found = pick(month.year, month.number)
        return replace(found, words=words) if found else NO_SUCH_DAY

    def choices(step: int) -> list[Days]:
        year, index = divmod(today.year * 12 + today.month - 1 + step, 12)
        found = pick(today.year + step, month.number) if month.number else pick(year, index + 1)
        return [found] if found else []

    return _nearest(today, choices, words, None if month.number else pattern)


@builds("period")
def calendar_period(
    _: Setting, unit: str, count: int | Fraction = 1, half: bool = False, rest: Period | None = None
) -> Period | None:
    months, days = (size * (count + Fraction(half, 2)) for size in _MONTHS_AND_DAYS.get(unit, (0, 0)))
    if not 0 < months * 30 + days < 200_000 or months % 1 or days % 1:
        return None
    if rest and rest.months * 30 + rest.days >= (months * 30 + days) / max(count, 1):
        return None
    return Period(int(months) + (rest.months if rest else 0), int(days) + (rest.days if rest else 0))


@builds("year")
def year_number(setting: Setting, value: int = 0, century: int = 0, step: int | None = None) -> int | None:
    year = century * 100 + value if step is None else setting.today.year + step
    return year if year in _YEARS else None


@builds("short_year")
def year_of_century(setting: Setting, value: int) -> int:
    return setting.today.year // 100 * 100 + value


@builds("which_month")
def named_month(_: Setting, month: int | None = None, year: int | None = None) -> Month:
    return Month(f"{MONTHS[month - 1]} {year or ''}".strip(), month, year) if month else Month()


@builds("which_month")
def stepped_month(setting: Setting, step: int) -> Month:
    day = Period(step).after(setting.today)
    return Month(_STEPS[step].format("month"), day.month, day.year)


@builds("day")
def from_today(setting: Setting, value: int) -> Days:
    words = {0: "today", 1: "tomorrow"}.get(value) or f"{abs(value)} days {'later' if value > 0 else 'ago'}"
    return _one(setting.today + timedelta(value), words)


@builds("day")
def day_of_week(setting: Setting, weekday: int, step: int | None = None) -> Days:
    """The date of a weekday. "Next Friday" is the first one after today, and `step` 2 is the one after that."""
    today, ahead = setting.today, (weekday - setting.today.weekday()) % 7
    if step is None:
        pattern = Recurrence("week", 1, (weekday,))
        return _nearest(today, lambda week: [_one(today + timedelta(ahead + 7 * week))], WEEKDAYS[weekday], pattern)
    weeks = step - (step > 0 and ahead > 0)
    words = _STEPS[step].format(WEEKDAYS[weekday]) if step in _STEPS else ""
    words = words or f"{abs(step)} {WEEKDAYS[weekday]}s {'from now' if step > 0 else 'ago'}"
    return _one(today + timedelta(ahead + 7 * weeks), words)


@builds("day")
def counted_weekdays(setting: Setting, count: int, weekday: int, way: int) -> Days:
    return day_of_week(setting, weekday, way * count)


@builds("day")
def weekday_in_weeks(setting: Setting, weekday: int, period: Period) -> list[Days]:
    """ "Monday in two weeks" lies in the week that is two weeks away, or else two weeks after the next Monday."""
    if period.months or period.days % 7:
        return []
    day = period.after(setting.today) + timedelta(weekday - setting.today.weekday())
    in_that_week = _one(day, f"{WEEKDAYS[weekday]} in {period}")
    return [in_that_week, counted_days(setting, 1, day_of_week(setting, weekday), period)]


@builds("day")
def day_of_month(setting: Setting, number: int, month: Month = _ANY_MONTH, weekday: int | None = None) -> Days | None:
    """A weekday chooses among months, as in "Friday the 13th". With a named month, it must be the right one."""

    def pick(year: int, month_number: int) -> Days | None:
        day = date(year, month_number, number) if number <= monthrange(year, month_number)[1] else None
        return _one(day) if day and (month.number or weekday in (None, day.weekday())) else None

    if not 1 <= number <= 31:
        return None
    words = f"{'' if weekday is None else WEEKDAYS[weekday]} the {number}th of {month.words}".strip()
    found = _in_month(setting.today, month, pick, words, Recurrence("month", nth=number) if weekday is None else None)
    return found if weekday in (None, found.first.weekday()) else NO_SUCH_DAY


@builds("day")
def month_first(
    setting: Setting, month: int, number: int, year: int | None = None, weekday: int | None = None
) -> Days | None:
    return day_of_month(setting, number, named_month(setting, month, year), weekday)


@builds("bare_day")
def bare_day_of_month(setting: Setting, number: int) -> Days | None:
    return day_of_month(setting, number)


@builds("day")
def date_in_numbers(
    setting: Setting, first: int, second: int, year: int | None = None, order: str = "day", weekday: int | None = None
) -> list[Days]:
    """Reads a date such as 3/9.

    `order` says which is `first`: the "day", the "month", or "either", which the home's country ranks.
    """
    orders = [(second, first), (first, second)] if order == "month" else [(first, second), (second, first)]
    orders = [(day, month) for day, month in orders if 1 <= month <= 12 and 1 <= day <= 31]
    if order == "either" and len(orders) > 1 and home_country(setting) in ("US", "CA", "PH"):
        orders.reverse()
    dates = (day_of_month(setting, day, named_month(setting, month, year), weekday) for day, month in orders)
    found = [one for one in dates if one][: 2 if order == "either" else 1]
    return [one for one in found if one != NO_SUCH_DAY] or found


@builds("bare_day")
def bare_date_in_numbers(setting: Setting, first: int, second: int, order: str = "day") -> list[Days]:
    return date_in_numbers(setting, first, second, order=order)


@builds("day")
def nth_of_month(setting: Setting, nth: int, month: Month = _ANY_MONTH, weekday: int | None = None) -> Days | None:
    """The month's nth day, or its nth Friday, for example. -1 is the last."""

    def pick(year: int, number: int) -> Days | None:
        first_weekday, length = monthrange(year, number)
        days = range(1, length + 1) if weekday is None else range(1 + (weekday - first_weekday) % 7, length + 1, 7)
        return _one(date(year, number, days[nth - (nth > 0)])) if nth <= len(days) else None

    if nth > (31 if weekday is None else 5):
        return None
    words = (
        f"the {f'{nth}th' if nth > 0 else 'last'} {'day' if weekday is None else WEEKDAYS[weekday]} of {month.words}"
    )
    return _in_month(
        setting.today, month, pick, words, Recurrence("month", 1, () if weekday is None else (weekday,), nth)
    )


@builds("day")
def feast_day(setting: Setting, feast: str, year: int | None = None) -> Days:
    def in_year(number: int) -> list[Days]:
        return [Days(day, day, feast) for day in holiday_dates(feast, number, setting)]

    if year:
        return next((replace(one, words=f"{feast} {year}") for one in in_year(year)), NO_SUCH_DAY)
    return _nearest(
        setting.today, lambda step: in_year(setting.today.year + step) if abs(step) < 3 else [], feast, None
    )


@builds("day")
def latest_feast(setting: Setting, feast: str) -> Days | None:
    """The most recent such feast, as in "last Christmas"."""
    day = feast_day(setting, feast)
    return day.earlier and replace(day.earlier, words=f"last {day.words}")


@builds("day")
def counted_days(setting: Setting, way: int, day: Days | None = None, period: Period = _A_DAY) -> Days:
    """The day that lies a period after or before another, or today.

    On the 26th, "two days after Christmas" is tomorrow.
    """
    start = day or from_today(setting, 0)
    if start == NO_SUCH_DAY:
        return start

    def moved(one: Days) -> Days:
        return _one(period.after(one.last if way > 0 else one.first, way))

    found = moved(start)
    if start.name and start.earlier and period.days < 30 and moved(start.earlier).first >= setting.today:
        found = found if period.months else moved(start.earlier)
    words = f"{period} {'after' if way > 0 else 'before'} {start.words}"
    return replace(found, words=words, earlier=start.earlier and moved(start.earlier))


@builds("day")
def counted_from_near_day(setting: Setting, day: Days, period: Period) -> Days | None:
    """A day counted from today or tomorrow, as in "morgen in einer Woche"."""
    return counted_days(setting, 1, day, period) if day.words in ("today", "tomorrow") else None


@builds("day")
def weeks_after(setting: Setting, day: Days, weeks: int) -> Days:
    """The same day some weeks later, as in "jeudi en huit"."""
    return counted_days(setting, 1, day, Period(days=7 * weeks))


@builds("day")
def after_article(_: Setting, day: Days, takes_a_weekday: bool = True) -> Days | None:
    """The German "am Morgen" is not tomorrow, and the French "le lundi" may be every Monday."""
    return None if day.words == "tomorrow" or (day.weekday is not None and not takes_a_weekday) else day


@builds("day")
def weekday_beside(_: Setting, weekday: int, way: int, day: Days) -> Days:
    """The nearest such weekday before or after a day, as in "the Friday before Christmas"."""
    if day == NO_SUCH_DAY:
        return day
    edge = day.last if way > 0 else day.first
    words = f"the {WEEKDAYS[weekday]} {'after' if way > 0 else 'before'} {day.words}"
    return _one(edge + timedelta(way * (way * (weekday - edge.weekday()) % 7 or 7)), words)


@builds("day")
def whole_unit(setting: Setting, unit: str, step: int = 0) -> Days | None:
    """A week, weekend or year, as in "next week"."""
    today, words = setting.today, _STEPS[step].format(unit)
    if unit == "year":
        return _span(date(today.year + step, 1, 1), date(today.year + step, 12, 31), words)
    if unit == "month":
        return whole_month(setting, stepped_month(setting, step))
    monday = today + timedelta(7 * step - today.weekday())
    first = monday + timedelta(5 * (unit == "weekend"))
    return _span(first, monday + timedelta(6), words) if unit in ("week", "weekend") else None


@builds("month_span")
def whole_month(setting: Setting, month: Month) -> Days | None:
    def pick(year: int, number: int) -> Days:
        return _span(date(year, number, 1), date(year, number, monthrange(year, number)[1]))

    return _in_month(setting.today, month, pick, month.words) if month.number else None


@builds("day")
def days_from_today(setting: Setting, period: Period, way: int = 1) -> Days:
    """A span that starts or ends today, as in "the next three days"."""
    first, last = sorted((setting.today, period.after(setting.today, way)))
    return _span(first, last, f"the {'next' if way > 0 else 'last'} {period}")


@builds("day")
def days_ahead(setting: Setting, count: int, unit: str) -> Days | None:
    """The same where a word parts the number from its unit, as in "les trois prochains jours"."""
    period = calendar_period(setting, unit, count)
    return days_from_today(setting, period) if period else None


@builds("day")
def days_between(_: Setting, last: Days, first: Days | None = None, number: int = 0) -> Days | None:
    """A span between two days.

    `number` is the first day's in the month of the last, as in "from the 5th to the 9th of May".

    "Monday to Friday" is left to the recurrences.
    """
    if NO_SUCH_DAY in (first, last):
        return NO_SUCH_DAY
    if not first:
        if not 1 <= number < last.first.day or last.weekday is not None:
            return None
        first = _one(last.first.replace(day=number), f"the {number}th")
    elif first.weekday is not None and last.weekday is not None:
        return None
    end = last.last if last.weekday is None else first.first + timedelta((last.weekday - first.first.weekday()) % 7)
    start = first.earlier.first if first.first > end and first.earlier else first.first
    return _span(start, end, f"from {first.words} to {last.words}") if start < end else None


@builds("day")
def same_day(_: Setting, first: Days, second: Days) -> Days | None:
    return first.narrowed(second) if first.words != second.words else None

"""Puts a forecast into words, as the answer to one question."""

from datetime import date, datetime, time, timedelta

from wakeful.daemon.skills.calculator.wording import say_unit
from wakeful.daemon.skills.weather.forecast import LIKELY_PERCENT, SNOWY, WET, Conditions, Forecast, combined
from wakeful.daemon.skills.weather.question import Question
from wakeful.daemon.wording import CalendarDate, ClockTime, Listed, Wording, joined
from wakeful.models.entities.dates import NO_SUCH_DAY
from wakeful.models.entities.times import DayPart, TimeOfDay

_WORTH_SAYING_PERCENT = 20
_FIRST_MORNING_HOUR = 6
_MOST_DAYS_ONE_BY_ONE = 3
_TODAYS_PARTS = {
    "morning": "this morning",
    "afternoon": "this afternoon",
    "evening": "this evening",
    "night": "tonight",
}
_UNKNOWN = "The forecast doesn't say."
_NO_FORECAST = "I have no forecast for that time."


def _whole(value: float) -> Wording | int:
    number = round(value)
    return Wording("minus {a}", a=-number) if number < 0 else number


def _day_name(day: date, today: date) -> Wording:
    ahead = (day - today).days
    if ahead >= 7:
        return Wording("on {date}", date=CalendarDate(datetime.combine(day, time())))
    return Wording(("today", "tomorrow")[ahead] if ahead < 2 else f"on {day:%A}")


def _is_expected(topic: str, weather: Conditions) -> bool:
    if topic == "snow" or weather.condition == "snowy":
        return topic == "snow" and weather.condition in SNOWY
    return weather.condition in WET or (weather.rain_percent or 0) >= LIKELY_PERCENT


class Report:
    def __init__(self, forecast: Forecast, question: Question) -> None:
        self._forecast, self._question, self._topic = forecast, question, question.topic
        self._now, self._today = forecast.local_time, forecast.local_time.date()
        self._place = forecast.place if question.place else None

    def _say(self, pattern: str, when: Wording, **values: object) -> Wording:
        """The place is named once, so that the user can tell whether it was heard right."""
        if self._place:
            when, self._place = Wording("{when} in {place}", when=when, place=self._place), None
        return Wording(pattern, when=when, **values).as_sentence()

    def _detail(self, when: Wording, weather: Conditions) -> Wording | str:
        if self._topic == "wind" and weather.wind is not None:
            unit = say_unit(self._forecast.wind_unit)
            return self._say("{when} the wind reaches {speed} {unit}.", when, speed=round(weather.wind), unit=unit)
        if self._topic == "humidity" and weather.humidity_percent is not None:
            return self._say("{when} the humidity is {percent} percent.", when, percent=round(weather.humidity_percent))
        if at := {"sunrise": weather.sunrise, "sunset": weather.sunset}.get(str(self._topic)):
            pattern = (
                "{when} the sun rises at {time}." if self._topic == "sunrise" else "{when} the sun sets at {time}."
            )
            return self._say(pattern, when, time=ClockTime(at))
        return _UNKNOWN

    def _outlook(self, when: Wording, weather: Conditions) -> Wording | str:
        """Words for the weather of a day, or of some hours."""
        chance = round(weather.rain_percent or 0)
        odds = [
            Wording(
                "The chance of {kind} is {percent} percent.",
                kind=Wording("snow" if weather.condition == "snowy" else "rain"),
                percent=chance,
            )
        ]
        if self._topic in ("rain", "snow"):
            if weather.condition is None and weather.rain_percent is None:
                return _UNKNOWN
            is_expected = _is_expected(self._topic, weather)
            pattern = "{when} I expect {kind}." if is_expected else "{when} I don't expect {kind}."
            has_odds = chance and (self._topic == "snow") == (weather.condition == "snowy")
            return joined([self._say(pattern, when, kind=Wording(self._topic)), *(odds if has_odds else [])])
        if self._topic not in (None, "temperature") or weather.high is None:
            return self._detail(when, weather)
        high, low = _whole(weather.high), _whole(weather.high if weather.low is None else weather.low)
        degrees = Wording("{high} degrees" if str(high) == str(low) else "{low} to {high} degrees", low=low, high=high)
        if self._topic or not weather.condition:
            return self._say("{when} it will be {degrees}.", when, degrees=degrees)
        said = self._say(
            "{when} it will be {sky}, at {degrees}.", when, sky=Wording(weather.condition), degrees=degrees
        )
        return joined([said, *(odds if chance >= _WORTH_SAYING_PERCENT else [])])

    def _present(self) -> Wording | str:
        weather, when = self._forecast.now, Wording("right now")
        if self._topic not in (None, "temperature", "rain", "snow") or weather.high is None:
            return self._detail(when, weather)
        degrees = Wording("{high} degrees", high=_whole(weather.high))
        if self._topic == "temperature" or not weather.condition:
            return self._say("{when} it is {degrees}.", when, degrees=degrees)
        return self._say("{when} it is {sky}, at {degrees}.", when, sky=Wording(weather.condition), degrees=degrees)

    def _hours(self, start: datetime, stop: datetime) -> list[Conditions]:
        start = max(start, self._now.replace(minute=0, second=0, microsecond=0))
        return [weather for at, weather in self._forecast.hours.items() if start <= at < stop]

    def _day(self, day: date) -> Wording | str:
        weather, midnight = self._forecast.days.get(day), datetime.combine(day, time())
        hours = self._hours(midnight, midnight + timedelta(1))
        # This morning's rain is no reason to take an umbrella now.
        if hours and (
            not weather or self._topic == "humidity" or (day == self._today and self._topic in ("rain", "snow"))
        ):
            weather = combined(hours)
        return self._outlook(_day_name(day, self._today), weather) if weather else _NO_FORECAST

    def _days(self, first: date, last: date) -> Wording | str:
        days = {day: one for day, one in self._forecast.days.items() if max(first, self._today) <= day <= last}
        if len(days) <= _MOST_DAYS_ONE_BY_ONE or self._topic in ("sunrise", "sunset"):
            return joined([*map(self._day, [*days][:_MOST_DAYS_ONE_BY_ONE])]) or _NO_FORECAST
        ends = {name: CalendarDate(datetime.combine(day, time())) for name, day in (("a", min(days)), ("b", max(days)))}
        when = (
            Wording("over the next {count} days", count=len(days))
            if min(days) == self._today
            else Wording("from {a} to {b}", **ends)
        )
        whole, expected = combined([*days.values()]), []
        for kind in (kind for kind in ("rain", "snow") if self._topic in (None, kind)):
            if wet := [_day_name(day, self._today) for day, one in days.items() if _is_expected(kind, one)]:
                expected.append((Wording(kind), Listed(wet)))
        if self._topic in ("rain", "snow") and not expected:
            return self._say("{when} I don't expect {kind}.", when, kind=Wording(self._topic))
        summary = (
            []
            if self._topic in ("rain", "snow")
            else [self._outlook(when, Conditions(high=whole.high, low=whole.low, wind=whole.wind))]
        )
        return joined(
            [
                *summary,
                *(self._say("I expect {kind} {when}.", joined([wet]), kind=kind) for kind, wet in expected),
            ]
        )

    def _moment(self, at: datetime) -> Wording | str:
        start = at.replace(minute=0, second=0, microsecond=0)
        if not (hours := self._hours(start, start + timedelta(hours=1))):
            return self._day(at.date())
        return self._outlook(
            Wording("{day} at {time}", day=_day_name(at.date(), self._today), time=ClockTime(at)), hours[0]
        )

    def _time_of_day(self, said: TimeOfDay, days: list[date]) -> Wording | str:
        """The next time that fits. "At three" is in the afternoon."""
        readings = [at for at in said.readings if at.hour >= _FIRST_MORNING_HOUR] or said.readings
        moments = [datetime.combine(day, at) for day in days for at in readings]
        return self._moment(next((at for at in moments if at >= self._now), moments[0]))

    def _part_of_day(self, part: DayPart, day: date) -> Wording | str:
        midnight = datetime.combine(day, time())
        first = midnight + timedelta(hours=max(part.first_hour, _FIRST_MORNING_HOUR))
        if not (hours := self._hours(first, midnight + timedelta(hours=part.last_hour + 1))):
            return self._day(day)
        name = part.name
        if day == self._today and name in _TODAYS_PARTS:
            return self._outlook(Wording(_TODAYS_PARTS[name]), combined(hours))
        return self._outlook(Wording(f"{{day}} {name}", day=_day_name(day, self._today)), combined(hours))

    def text(self) -> str:
        question, today = self._question, self._today
        when = question.when_on(today)
        if when.days == NO_SUCH_DAY:
            return "There is no such date."
        if (count := question.day_count) and not when.days:
            return self._days(today, today + timedelta(min(count, 366) - 1))
        if when.days and when.days.last < today:
            return "I only know the weather from now on."
        if when.days and when.days.first < when.days.last:
            return self._days(when.days.first, when.days.last)
        day = when.days.first if when.days else today
        if self._topic in ("sunrise", "sunset"):
            return self._day(day)
        if when.delay_s:
            return self._moment(self._now + timedelta(seconds=min(when.delay_s, 1e8)))
        if when.time:
            return self._time_of_day(when.time, [day] if when.days else [today, today + timedelta(1)])
        if when.part:  # said at night, "in the morning" is tomorrow's
            return self._part_of_day(when.part, day + timedelta(not when.days and self._now.hour > when.part.last_hour))
        if when.days or (question.looks_ahead and not question.is_about_now):
            return self._day(day)
        has_outlook = self._topic is None and today in self._forecast.days and not question.is_about_now
        return joined([self._present(), *([self._day(today)] if has_outlook else [])])

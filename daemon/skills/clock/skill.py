from dataclasses import replace
from datetime import time

from wakeful.daemon.moves import Need, Response
from wakeful.daemon.skills.clock import days, zones
from wakeful.daemon.skills.interface import Command, Skill, handles
from wakeful.daemon.skills.scheduling.entry import wall_time
from wakeful.daemon.wording import CalendarDate, ClockTime, Duration, Wording, capitalized, joined
from wakeful.models.entities.builders import Setting
from wakeful.models.entities.dates import NO_SUCH_DAY, Days, Month, day_of_month
from wakeful.models.entities.due import first_due
from wakeful.models.entities.places import Place
from wakeful.models.entities.times import TimeOfDay
from wakeful.models.entities.when import When

_SLOTS = ("place", "to_place", "when", "date", "time", "name")
_NO_SUCH_DATE = "There is no such date."
_UNKNOWN_DAY = "I don't know when that is."
_FIRST_MORNING_HOUR = 7  # "three" is in the afternoon


def _when(command: Command) -> When:
    when = command.value("when", When) or When()
    when = replace(when, days=command.value("date", Days) or command.value("within", Days) or when.days)
    return when.in_the_past if command.has("past") else when


def _in_month_of(named: Days, other: Days) -> Days | None:
    """Puts a bare day of the month, such as "the twelfth", in the month of `other`. None for any other words."""
    if other == NO_SUCH_DAY or not (pattern := named.pattern) or pattern.unit != "month" or pattern.weekdays:
        return None
    return day_of_month(Setting("en", other.first), pattern.nth or 1, Month("", other.first.month, other.first.year))


def _days(command: Command) -> Days | None:
    """A feast is known by its English name, so in another language it is named as it was said."""
    named, said = _when(command).days, command.slots.get("when")
    return (
        replace(named, name=capitalized(said)) if named and named.name and said and command.language != "en" else named
    )


def _time_of_day(command: Command) -> time | None:
    if not (said := command.value("time", TimeOfDay)):
        return None
    said = said.within(_when(command).part)
    return said.readings[-1] if said.at.hour < _FIRST_MORNING_HOUR else said.at


def _unknown_place(command: Command) -> Wording | None:
    name = command.value("unknown_place", str) or command.value("place", str) or command.value("to_place", str)
    return Wording("I don't know the time zone of {place}.", place=name) if name else None


class ClockSkill(Skill):
    is_rehearsed = True

    def _with_previous(self, command: Command, last: Command) -> Command:
        """A follow-up keeps what it does not say anew. In "and the twelfth?", that is the month."""
        values, named, before = dict(command.values), _when(command).days, _when(last).days
        if named and before and (day := _in_month_of(named, before)):
            values["date"] = day
        if (
            command.intent == "ConvertTime"
            and "to_place" in values
            and not (last.has("from_place") or last.has("to_place"))
        ):
            values["place"] = values.pop("to_place")
        if command.intent == "ConvertTime" or command.is_answer:
            values = {**last.values, **values}
        elif last.has("weeks"):
            values["weeks"] = True
        return replace(command, values=values)

    def resolve(self, command: Command) -> Command:
        """The event gets each value in a plain form, and a day's words as `when`."""
        command = self._with_previous(command, command.previous) if command.previous else command
        if (span := command.value("within", Days)) and (day := command.value("date", Days)):
            rivals = (
                day.narrowed(span),
                day,
                _in_month_of(day, span),
                _in_month_of(day, replace(span, first=span.last)),
            )
            found = next((one for one in rivals if one and span.holds(one.first)), NO_SUCH_DAY)
            command = replace(command, values={**command.values, "date": found})
        slots = dict(command.slots)
        slots |= {name: place.name for name in _SLOTS[:2] if (place := command.value(name, Place))}
        slots |= {"place": name} if (name := command.value("unknown_place", str)) else {}
        slots |= {"time": f"{at:%H:%M}"} if (at := _time_of_day(command)) else {}
        if named := _when(command).days:
            slots = ({"when": slots.pop("date")} if "date" in slots else {}) | slots
            slots |= {"date": named.first.isoformat()} if named != NO_SUCH_DAY else {}
        return replace(command, slots=slots)

    @handles("GetTime", _SLOTS)
    def time(self, command: Command) -> Response:
        clock, place, when = self.room.clock, command.value("place", Place), _when(command)
        if unknown := _unknown_place(command):
            return unknown
        if command.has("zone"):
            return zones.zone_of(place, clock)
        if when.delay_s:
            later = clock.later(when.delay_s)
            said = Wording("It will be {time}.", time=ClockTime(later.astimezone(place.zone) if place else later))
            return joined([zones.time_in(place, clock), said]) if place else said
        if place and when.time:
            return self.convert(replace(command, values={**command.values, "time": when.time}))
        if place:
            return joined([zones.time_in(one, clock) for one in (place, command.value("to_place", Place)) if one])
        here = Wording("It is {time}.", time=ClockTime(clock.now()))
        today = Wording("Today is {date}.", date=CalendarDate(clock.now()))
        return joined([here, today]) if command.has("and_date") else here

    @handles("ConvertTime", _SLOTS)
    def convert(self, command: Command) -> Response:
        place, other, named = command.value("place", Place), command.value("to_place", Place), _when(command).days
        if unknown := _unknown_place(command):
            return unknown
        if named == NO_SUCH_DAY:
            return _NO_SUCH_DATE
        place, other = (place, other) if place else (other, None)
        if not place:
            return Need("place", "For which place?")
        if at := _time_of_day(command):
            source, target = (place, other) if other or command.has("from_place") else (None, place)
            return zones.converted(at, named.first if named else None, source, target, self.room.clock)
        said = zones.difference(place, other, self.room.clock)
        refusal = Wording("I follow this computer's time zone, and can't change it.")
        return joined([refusal, said]) if command.has("change_zone") else said

    @handles("GetDate", _SLOTS)
    def date(self, command: Command) -> Response:
        now, named = wall_time(self.room.clock), _days(command)
        if named == NO_SUCH_DAY:
            return _NO_SUCH_DATE
        if named and (named.name or named.last > named.first or named.first != now.date()):
            return days.which_day(named, now)
        if not named and any(command.value(name, str) for name in ("when", "date")):
            return _UNKNOWN_DAY
        if unknown := _unknown_place(command):
            return unknown
        if place := command.value("place", Place):
            there = CalendarDate(self.room.clock.now().astimezone(place.zone))
            return Wording("It is {date} in {place}.", date=there, place=place.name_with_seat)
        if command.has("year"):
            return Wording("It is {year}.", year=now.year)
        if command.has("week"):
            return Wording("It is week {number}.", number=now.isocalendar().week)
        return Wording("Today is {date}.", date=CalendarDate(now))

    @handles("DaysUntil", _SLOTS)
    def days_until(self, command: Command) -> Response:
        clock, when, named = self.room.clock, _when(command), _days(command)
        now, when = wall_time(clock), replace(when, time=command.value("time", TimeOfDay) or when.time)
        if named == NO_SUCH_DAY:
            return _NO_SUCH_DATE
        if when.time and (due := first_due(when, now, "alarm")) and due > now:
            left_s = clock.instant(due).timestamp() - clock.now().timestamp()
            return Wording("That is in {length}.", length=Duration(max(round(left_s / 60), 1) * 60))
        if not named:
            return _UNKNOWN_DAY if command.has("when") or command.has("date") else Need("when", "Until which date?")
        if named.last > named.first and not (command.has("until") or command.has("past")):
            return days.counted_within(named, command.value("weekday", int), command.has("left"), now)
        return days.how_far(named, command.has("weeks"), now)

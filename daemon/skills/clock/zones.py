"""Answers about the time in other places."""

import re
from dataclasses import dataclass
from datetime import datetime, time, timedelta

from wakeful.daemon.system.clock import Clock
from wakeful.daemon.wording import CalendarDate, ClockTime, Duration, Wording, joined
from wakeful.models.languages.en.temporal.places import Place, take_places
from wakeful.models.languages.en.temporal.times import take_bare_times, take_day_parts, take_marked_times
from wakeful.models.languages.en.temporal.words import Words

_HERE = r"here|locally|local time|(?:my|our) (?:time|location|(?:current )?(?:time )?zone)|for (?:me|us)"


@dataclass(frozen=True)
class Conversion:
    """A place of None is here, and a time of None is now."""

    at: time | None
    source: Place | None
    target: Place | None


def read_conversion(text: str) -> Conversion:
    words = Words(text)
    places = take_places(words)
    marked, parts = take_marked_times(words), take_day_parts(words)
    times = [*marked, *take_bare_times(words)]
    if not times:
        first, second = [*(place.value for place in places), None, None][:2]
        is_about_the_second = second and words.has("convert|change|switch") and not words.has("instead")
        return Conversion(None, first, second) if is_about_the_second else Conversion(None, second, first)
    said = times[0].value.within(parts[0].value if parts else None)
    at = said.readings[-1] if said.at.hour < 7 else said.at
    # The place that the time belongs to follows it at once: "nine in London", "9 am EST".
    joints = ((place, words.left[times[0].stop : place.start]) for place in places if place.start > times[0].start)
    source, joint = next((one for one in joints if re.fullmatch(r"[# ]*(in |from )?(the )?", one[1])), (None, ""))
    if len(places) > 1:
        source = source or places[0]
    elif "in" in joint and not (words.has(_HERE) or words.has("if|when")):
        source = None  # "what is ten o'clock in Tokyo"
    target = next((place.value for place in places if place is not source), None)
    return Conversion(at, source.value if source else None, target)


def _in(place: Place | None, instant: datetime, clock: Clock) -> datetime:
    return instant.astimezone(place.zone) if place else clock.later((instant - clock.now()).total_seconds())


def _where(place: Place | None) -> Wording:
    return Wording("in {place}", place=place.name) if place else Wording("here")


def time_in(place: Place, clock: Clock) -> str:
    now, there = clock.now(), clock.now().astimezone(place.zone)
    if there.date() == now.date():
        return Wording("It is {time} in {place}.", time=ClockTime(there), place=place.name)
    values = {"time": ClockTime(there), "date": CalendarDate(there), "place": place.name}
    return Wording("It is {time} on {date} in {place}.", **values)


def converted(conversion: Conversion, at: time, clock: Clock) -> str:
    source = conversion.source
    wall = datetime.combine(_in(source, clock.now(), clock).date(), at)
    given = wall.replace(tzinfo=source.zone) if source else clock.instant(wall)
    found = _in(conversion.target, given, clock)
    day = (found.date() - given.date()).days
    pattern = "{time} {where} is {other_time} {other_where}" + (
        "." if not day else ", on the next day." if day > 0 else ", on the day before."
    )
    values = {"time": ClockTime(given), "where": _where(source)}
    return Wording(pattern, **values, other_time=ClockTime(found), other_where=_where(conversion.target))


def difference(place: Place, other: Place | None, clock: Clock) -> str:
    walls = [_in(one, clock.now(), clock).replace(tzinfo=None) for one in (place, other)]
    ahead_s = round((walls[0] - walls[1]).total_seconds() / 60) * 60
    values = {"place": place.name, "other": other.name if other else Wording("us"), "length": Duration(abs(ahead_s))}
    if not ahead_s:
        said = Wording("{place} has the same time as {other}.", place=place.name, other=values["other"])
    else:
        said = Wording(f"{{place}} is {{length}} {'ahead of' if ahead_s > 0 else 'behind'} {{other}}.", **values)
    return joined([said, time_in(place, clock)])


def zone_of(place: Place | None, clock: Clock) -> str:
    now = _in(place, clock.now(), clock)
    hours, minutes = divmod(round(abs(now.utcoffset() or timedelta()).total_seconds() / 60), 60)
    offset = f"{hours}{f':{minutes:02}' * bool(minutes)}"
    pattern = "The time zone {where} is UTC" + (
        "." if not (hours or minutes) else " minus {offset}." if f"{now:%z}"[0] == "-" else " plus {offset}."
    )
    return Wording(pattern, where=_where(place), offset=offset)

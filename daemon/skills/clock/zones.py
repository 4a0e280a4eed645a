"""Answers about the time in other places. A place of None is here."""

from datetime import date, datetime, time, timedelta

from wakeful.daemon.system.clock import Clock
from wakeful.daemon.wording import CalendarDate, ClockTime, Duration, Wording, joined
from wakeful.models.entities.places import Place


def _in(place: Place | None, instant: datetime, clock: Clock) -> datetime:
    return instant.astimezone(place.zone) if place else clock.later((instant - clock.now()).total_seconds())


def _where(place: Place | None) -> Wording:
    return Wording("in {place}", place=place.name_with_seat) if place else Wording("here")


def time_in(place: Place, clock: Clock) -> str:
    now, there = clock.now(), clock.now().astimezone(place.zone)
    if there.date() == now.date():
        return Wording("It is {time} in {place}.", time=ClockTime(there), place=place.name_with_seat)
    values = {"time": ClockTime(there), "date": CalendarDate(there), "place": place.name_with_seat}
    return Wording("It is {time} on {date} in {place}.", **values)


def converted(at: time, day: date | None, source: Place | None, target: Place | None, clock: Clock) -> str:
    wall = datetime.combine(day or _in(source, clock.now(), clock).date(), at)
    given = wall.replace(tzinfo=source.zone) if source else clock.instant(wall)
    found = _in(target, given, clock)
    days = (found.date() - given.date()).days
    pattern = "{time} {where} is {other_time} {other_where}" + (
        "." if not days else ", on the next day." if days > 0 else ", on the day before."
    )
    values = {"time": ClockTime(given), "where": _where(source)}
    return Wording(pattern, **values, other_time=ClockTime(found), other_where=_where(target))


def difference(place: Place, other: Place | None, clock: Clock) -> str:
    walls = [_in(one, clock.now(), clock).replace(tzinfo=None) for one in (place, other)]
    ahead_s = round((walls[0] - walls[1]).total_seconds() / 60) * 60
    values = {
        "place": place.name_with_seat,
        "other": other.name_with_seat if other else Wording("us"),
        "length": Duration(abs(ahead_s)),
    }
    if not ahead_s:
        said = Wording("{place} has the same time as {other}.", place=place.name_with_seat, other=values["other"])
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

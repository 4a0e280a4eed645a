"""Says events."""

from collections.abc import Sequence
from datetime import date, datetime, time, timedelta
from itertools import groupby

from wakeful.daemon.skills.calendar.events import Event
from wakeful.daemon.skills.scheduling.phrases import day_and_year, moment
from wakeful.daemon.wording import ClockTime, Listed, Wording, joined

_MOST_SPOKEN = 10
_NEARBY = {-1: "yesterday", 0: "today", 1: "tomorrow"}


def _day(day: date, now: datetime) -> Wording:
    if nearby := _NEARBY.get((day - now.date()).days):
        return Wording(nearby)
    return Wording("on {day}", day=day_and_year(datetime.combine(day, time()), now))


def _title(event: Event) -> Wording | str:
    return event.title or Wording("an event")


def _last_day(event: Event) -> date:
    return max(event.start, event.end - timedelta(seconds=1)).date()


def _within_its_day(event: Event, day: date, now: datetime) -> Wording | str:
    if _last_day(event) > day and (event.is_all_day or event.start.date() < day):
        last = day_and_year(datetime.combine(_last_day(event), time()), now)
        return Wording("{title} until {date}", title=_title(event), date=last)
    if event.is_all_day:
        return _title(event)
    if event.start.date() < day:
        return Wording("{title} until {time}", title=_title(event), time=ClockTime(event.end))
    return Wording("{title} at {time}", title=_title(event), time=ClockTime(event.start))


def agenda(events: Sequence[Event], first_day: date, now: datetime) -> Wording:
    """Words for the events, day by day. An event that began earlier is told with the first day."""
    sentences = [
        Wording(
            "{day}: {events}.", day=_day(day, now), events=Listed([_within_its_day(one, day, now) for one in some])
        ).as_sentence()
        for day, some in groupby(events[:_MOST_SPOKEN], lambda event: max(event.start.date(), first_day))
    ]
    more = len(events) - _MOST_SPOKEN
    return joined([*sentences, *[Wording("And {count} more.", count=more)] * (more > 0)])


def when_it_is(event: Event, now: datetime, with_end: bool = False, with_place: bool = False) -> Wording:
    if event.is_all_day and _last_day(event) > event.start.date():
        first, last = (
            day_and_year(datetime.combine(day, time()), now) for day in (event.start.date(), _last_day(event))
        )
        when = Wording("from {first} to {last}", first=first, last=last)
    elif event.is_all_day:
        when = _day(event.start.date(), now)
    elif with_end and _last_day(event) == event.start.date():
        start, end = ClockTime(event.start), ClockTime(event.end)
        when = Wording("{day} from {start} to {end}", day=_day(event.start.date(), now), start=start, end=end)
    else:
        when = Wording("{day} at {time}", day=_day(event.start.date(), now), time=ClockTime(event.start))
    pattern = "{title} was {when}." if event.end <= now and event.start < now else "{title} is {when}."
    sentences = [Wording(pattern, title=_title(event), when=when).as_sentence()]
    if with_end and not event.is_all_day and _last_day(event) > event.start.date():
        sentences.append(Wording("It ends at {moment}.", moment=moment(event.end, now)))
    if with_place:
        sentences.append(
            Wording("The place is {place}.", place=event.place) if event.place else Wording("No place is given.")
        )
    return joined(sentences)

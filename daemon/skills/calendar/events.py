"""The occurrences of a calendar's events, in the home's own time. Import it only for a question, as it loads slowly."""

from collections.abc import Callable, Iterator
from dataclasses import dataclass
from datetime import UTC, date, datetime, time, timedelta

import recurring_ical_events
from icalendar import Calendar, Component, vDDDTypes, vRecur

from wakeful.daemon.skills.calendar.fetching import CalendarError
from wakeful.daemon.system.clock import Clock
from wakeful.terminal import printable

_MOST_TITLE_CHARACTERS = 120
_MARGIN = timedelta(days=1)  # the library places days and floating times in the zone of the span that it is given
_TOO_FREQUENT = {"SECONDLY", "MINUTELY"}  # a year of those would take minutes to list


@dataclass(frozen=True, order=True)
class Event:
    start: datetime  # on the wall clock, as is `end`, at which it is over
    end: datetime
    title: str
    is_all_day: bool
    place: str = ""


def _text(component: Component, name: str) -> str:
    value = component.get(name, "")
    said = printable(" ".join(str(value[0] if isinstance(value, list) else value).split()))
    return said[:_MOST_TITLE_CHARACTERS].rstrip(" .")


def _wall_time(at: date, clock: Clock) -> datetime:
    if not isinstance(at, datetime):
        return datetime.combine(at, time())
    if at.tzinfo:
        at = clock.later((at.astimezone(UTC) - clock.now().astimezone(UTC)).total_seconds() + 0.1)
    return at.replace(tzinfo=None, microsecond=0)


def _is_readable(event: Component) -> bool:
    rules = event.get("RRULE", [])
    times = [event.get("DTSTART"), event.get("DTEND", event.get("DTSTART"))]
    return all(isinstance(one, vDDDTypes) and isinstance(one.dt, date) for one in times) and all(
        isinstance(rule, vRecur) and _TOO_FREQUENT.isdisjoint(rule.get("FREQ", ()))
        for rule in (rules if isinstance(rules, list) else [rules])
    )


def _may_fall_within(event: Component, start: date, end: date) -> bool:
    """Most events of an old calendar are single and long past, and the library is slow to find that out."""
    if "DTEND" not in event or any(name in event for name in ("RRULE", "RDATE", "RECURRENCE-ID")):
        return True
    days = [event.decoded(name).toordinal() for name in ("DTSTART", "DTEND")]
    return bool(min(days) <= end.toordinal() + 2 and max(days) >= start.toordinal() - 2)


def _is_out_of_season(event: Component, start: datetime, end: datetime) -> bool:
    """Whether it comes once a year, as a birthday does, and nowhere near the span."""
    rule = event.get("RRULE")
    is_yearly = isinstance(rule, vRecur) and rule.get("FREQ") == ["YEARLY"] and not any(key[:2] == "BY" for key in rule)
    if not is_yearly or "RDATE" in event:
        return False
    first, length = event.decoded("DTSTART"), getattr(event.get("DURATION"), "dt", None)
    last = event.decoded("DTEND") if "DTEND" in event else first + length if isinstance(length, timedelta) else first
    margin_days = abs(last.toordinal() - first.toordinal()) + 4  # zones and leap days shift it a little
    days_ahead = (first.timetuple().tm_yday - start.timetuple().tm_yday + margin_days) % 365
    return bool(days_ahead > (end - start).days + 2 * margin_days)


class Events:
    def __init__(self, text: str) -> None:
        """The text holds one VCALENDAR or several."""
        try:
            self._calendars = [one for one in Calendar.from_ical(text, multiple=True) if one.name == "VCALENDAR"]
        except Exception:  # the parser meets bad text with errors of many kinds, which quote it
            self._calendars = []
        if not self._calendars:
            raise CalendarError(
                "it is no whole iCalendar (ICS) file. Use the calendar's own export or its ICS address."
            )

    def __len__(self) -> int:
        """Of events and series."""
        return sum(len(calendar.walk("VEVENT")) for calendar in self._calendars)

    def between(
        self, start: datetime, end: datetime, clock: Clock, is_wanted: Callable[[str], bool]
    ) -> Iterator[Event]:
        """Those that overlap the span and whose title `is_wanted`. Only such series are expanded."""
        for calendar in self._calendars:
            events = [one for one in calendar.walk("VEVENT") if _is_readable(one) and _may_fall_within(one, start, end)]
            near = (event for event in events if not _is_out_of_season(event, start, end))
            series = {event.get("UID") for event in near if is_wanted(_text(event, "SUMMARY"))}
            chosen = Calendar(calendar)
            chosen.subcomponents = [event for event in events if event.get("UID") in series]
            query = recurring_ical_events.of(chosen, skip_bad_series=True)
            for one in query.between(clock.instant(start - _MARGIN), clock.instant(end + _MARGIN)):
                first, last = one["DTSTART"].dt, one["DTEND"].dt
                if _text(one, "X-MICROSOFT-CDO-ALLDAYEVENT") == "TRUE":  # from midnight to midnight in its own zone
                    first, last = (date(at.year, at.month, at.day) for at in (first, last))
                title, is_all_day = _text(one, "SUMMARY"), not isinstance(first, datetime)
                begins = _wall_time(first, clock)
                ends = max(_wall_time(last, clock), begins + timedelta(days=is_all_day))
                is_held = _text(one, "STATUS").upper() != "CANCELLED"
                if is_held and is_wanted(title) and begins < end and (ends > start or begins == start):
                    yield Event(begins, ends, title, is_all_day, _text(one, "LOCATION"))

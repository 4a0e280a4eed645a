"""When something that lasts a while is to end, such as music or a quiet time."""

from datetime import datetime, time, timedelta

from wakeful.daemon.skills.interface import Command
from wakeful.daemon.skills.scheduling import phrases
from wakeful.daemon.skills.scheduling.entry import wall_time
from wakeful.daemon.system.clock import Clock
from wakeful.daemon.wording import Wording
from wakeful.models.entities.due import first_due
from wakeful.models.entities.durations import Duration
from wakeful.models.entities.times import TimeOfDay
from wakeful.models.entities.when import When

_MORNING = time(7)  # the end of "all night", "until the morning" and "until Monday"
_LONGEST_S = 366 * 86_400


def end_in(command: Command, clock: Clock) -> datetime | None:
    """When a command's effect ends, by its `length`, its `minutes`, its `end` or its flag `overnight`.

    That is never in the past.
    """
    length, end = command.value("length", Duration), command.value("end", When) or When()
    if length_s := length.seconds if length else 60 * (command.value("minutes", int) or 0) or end.delay_s:
        return clock.later(min(length_s, _LONGEST_S))
    is_vague = not end.time and (end.part.name == "morning" if end.part else end.days)
    if is_vague or command.has("overnight"):
        end = When(TimeOfDay(_MORNING), days=end.days)
    now = wall_time(clock)
    due = None if end.recurrence else first_due(end, now, "alarm")
    return clock.instant(due) if due and now < due < now + timedelta(seconds=_LONGEST_S) else None


def has_end(command: Command) -> bool:
    return any(map(command.has, ("length", "minutes", "end", "overnight")))


def moment_of(end: datetime, clock: Clock) -> Wording:
    return phrases.moment(end.astimezone(clock.now().tzinfo).replace(tzinfo=None), wall_time(clock))

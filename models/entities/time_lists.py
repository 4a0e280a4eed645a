"""Several times in one breath, as the kind `times`: "at 7 and 8 tomorrow", "on the 5th and the 20th at nine"."""

from dataclasses import replace

from wakeful.models.entities.builders import Setting, builds
from wakeful.models.entities.chart import Several
from wakeful.models.entities.when import When

_MOST = 8


def _borrowing(when: When, other: When, is_first: bool) -> When:
    """The time with what only its neighbour in a list says. In "at 6 and 7 pm", the six is in the evening."""
    if when.delay_s or other.delay_s:
        return when
    if not (when.days or when.recurrence):
        when = replace(when, days=other.days, recurrence=other.recurrence, until=other.until)
    if not (when.time or when.part):
        return replace(when, time=other.time, part=other.part)
    if (
        when.time
        and other.time
        and not other.time.is_ambiguous
        and (when.days, when.recurrence) == (other.days, other.recurrence)
    ):
        in_order = [at for at in when.time.readings if (at < other.time.at if is_first else at > other.time.at)]
        if in_order:
            return replace(when, time=replace(when.time, at=in_order[-is_first], is_ambiguous=False))
    return when


def _are_alike(one: When, other: When) -> bool:
    """Whether both name a time, or both a day. Weekdays with no times of their own are one recurrence, and no list."""
    if all(when.time or when.part or when.delay_s for when in (one, other)):
        return True
    return bool(one.days and other.days and None in (one.days.weekday, other.days.weekday))


@builds("times")
def listed_whens(_: Setting, first: When, rest: When | Several) -> Several | None:
    others = rest if isinstance(rest, Several) else Several([rest])
    if len(others) >= _MOST or first in others or not _are_alike(first, others[0]):
        return None
    first = _borrowing(first, others[0], is_first=True)
    return Several([first, *(_borrowing(one, first, is_first=False) for one in others)])

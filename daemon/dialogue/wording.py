"""Counts, lengths of time and dates as a person would say them."""

import re
from collections.abc import Sequence
from datetime import datetime


def counted(number: int, noun: str) -> str:
    return f"{number} {noun}{'' if number == 1 else 's'}"


def listed(parts: Sequence[str]) -> str:
    return " and ".join(filter(None, [", ".join(parts[:-1]), parts[-1]]))


def duration(seconds: float) -> str:
    minutes, whole_seconds = divmod(max(round(seconds), 1), 60)
    amounts = zip((*divmod(minutes, 60), whole_seconds), ("hour", "minute", "second"), strict=True)
    return listed([counted(amount, unit) for amount, unit in amounts if amount])


def clock_time(now: datetime, twelve_hours: bool) -> str:
    if not twelve_hours:
        return f"{now.hour}:{now.minute:02}"
    return f"{now.hour % 12 or 12}:{now.minute:02} {'AM' if now.hour < 12 else 'PM'}"


def calendar_date(now: datetime) -> str:
    ending = "th" if 11 <= now.day <= 13 else {1: "st", 2: "nd", 3: "rd"}.get(now.day % 10, "th")
    return f"{now:%A, %B} {now.day}{ending}"


def name_as_words(name: str) -> str:
    """`TurnOn` and `turn_on` are both "turn on"."""
    return re.sub(r"(?<=[a-z])(?=[A-Z])|_", " ", name).lower()

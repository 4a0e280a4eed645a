"""Reads the value of a typed slot. Each reader gives None unless the words are such a value and nothing else."""

import re
from datetime import datetime
from typing import Any

from wakeful.models.languages.en.conversions import read_conversion
from wakeful.models.languages.en.quantities import read_quantity
from wakeful.models.languages.en.sums import is_too_long, read_sum
from wakeful.models.languages.en.temporal.dates import NO_SUCH_DAY
from wakeful.models.languages.en.temporal.due import first_due
from wakeful.models.languages.en.temporal.durations import read_duration
from wakeful.models.languages.en.temporal.when import When, read_when
from wakeful.models.languages.en.temporal.words import Words, read_number

_UNITS_S = {"hours": 3600, "minutes": 60, "seconds": 1}


def _when(text: str, now: datetime) -> When | None:
    # The template may hold the "at" that shows a plain number to be a time.
    for said in (text, f"at {text}"):
        when = read_when(said, now.date())
        if when and when.is_whole:
            return when
    return None


def _moment(slot_type: str, text: str, now: datetime) -> str | None:
    if not (when := _when(text, now)):
        return None
    if slot_type == "when":
        return text
    if when.recurrence or when.days == NO_SUCH_DAY:
        return None
    due = first_due(when, now.replace(tzinfo=None), "reminder")
    if slot_type == "date":
        return when.days.first.isoformat() if when.days and when.days.first == when.days.last and not due else None
    if slot_type == "time":
        return f"{due:%H:%M}" if due and not (when.days or when.delay_s) else None
    return due.astimezone().isoformat(timespec="seconds") if due else None


def read_slot(slot_type: str, name: str, text: str, now: datetime) -> dict[str, Any] | None:
    value: Any
    if slot_type == "number":
        value = read_number(text)
    elif slot_type == "duration":
        value = read_duration(text)
    elif slot_type == "hours_minutes_seconds":
        length_s, said = read_duration(text) or 0, [unit for unit in _UNITS_S if unit[:-1] in text.lower()]
        if length_s and len(said) == 1 and length_s % _UNITS_S[said[0]] == 0:  # 120 seconds stay seconds
            return {said[0]: length_s // _UNITS_S[said[0]]}
        minutes, seconds = divmod(length_s, 60)
        amounts = zip(("hours", "minutes", "seconds"), (*divmod(minutes, 60), seconds), strict=True)
        return {unit: amount for unit, amount in amounts if amount} or None
    elif slot_type == "quantity":
        quantity = read_quantity(text)
        return {name: float(quantity.amount), f"{name}_unit": quantity.unit} if quantity else None
    elif slot_type == "sum":
        value = text if read_sum(text) or (is_too_long(text) and read_sum(re.sub(r"[\d,]{31,}", "1", text))) else None
    elif slot_type == "conversion":
        found = read_conversion(text)
        value = text if found and found.source and found.target and not found.has_other_words else None
    elif slot_type == "place":
        from wakeful.models.languages.en.temporal.places import take_places

        words = Words(f"in {text}")
        value = text if len(take_places(words)) == 1 and re.fullmatch(r"in( the)?[# ]+", words.left) else None
    else:
        value = _moment(slot_type, text, now)
    return None if value is None else {name: value}

"""Reads what a request for an alarm or a reminder says about when, from its text and from its slots."""

import re
from dataclasses import replace
from datetime import datetime, time

from wakeful.daemon.skills.interface import Command
from wakeful.daemon.system.clock import Clock
from wakeful.models.languages.en.temporal.durations import take_durations
from wakeful.models.languages.en.temporal.places import country_of
from wakeful.models.languages.en.temporal.times import TimeOfDay
from wakeful.models.languages.en.temporal.when import When, read_when
from wakeful.models.languages.en.temporal.words import Words

# `when` holds words, such as the answer to "For what time?". `hour` and `minute` may come from a user's own
# sentences. `time`, `date` and `repeat` are what the `intent` event tells, and such sentences may fill them too.
WHEN_SLOTS = ("when", "hour", "minute", "time", "date", "repeat")
_CHANGE = (
    r"\b(change|move|reschedule|postpone|delay|push|shift|update|bring|switch|instead|"
    r"(make|set|put) (it|that|this)(?! an? )(?! off))\b"
)
_LEAD_IN = r"(?:(?:no|actually|wait|sorry|oh|okay|ok|and|please|can you|could you),? )*"
_FOLLOW_UP = (
    rf"{_LEAD_IN}(?:(?P<change>(?:make|set|change|move|push|put) (?:it|that)(?: back)?(?: to| for)?|i meant?|"
    r"(?:no|actually|sorry),?)|(?:and |also )(?:set )?(?:another(?: one)?|one(?: more)?(?= (?:at|for|on|in))|also)?) ?"
    r"(?P<when>.+?)(?:,? (?:instead|please|too|as well))*"
)


def when_in(text: str, clock: Clock) -> When:
    return read_when(text, clock.now().date(), country_of(clock.zone_name()))


def when_alone(words: str, clock: Clock) -> When:
    """Of words that stand by themselves, such as an answer. A plain number is then a time."""
    return when_in(words, clock) or when_in(f"at {words}", clock)


def without_answer(command: Command) -> str:
    """The dialogue puts the answer to a question both in the slot and after the text."""
    answer = command.english_slot("when")
    return command.english.rstrip(".!? ").removesuffix(answer) if answer else command.english


def when_of(command: Command, clock: Clock) -> When:
    slots = command.slots
    when = when_in(without_answer(command), clock)
    if slots.get("when"):
        when = replace(when.updated(when_alone(command.english_slot("when"), clock)), rest=when.rest)
    if isinstance(slots.get("hour"), int) and 0 <= (hour := slots["hour"]) <= 24:
        at = time(hour % 24, int(slots.get("minute") or 0) % 60)
        when = replace(when, time=TimeOfDay(at))
    if not (when.time or when.part or when.delay_s or when.recurrence):
        for name in (name for name in ("date", "time") if slots.get(name)):
            when = replace(when.updated(when_alone(command.english_slot(name), clock)), rest=when.rest)
    return when


def as_slots(due: datetime, when: When) -> dict[str, str]:
    repeat = {"repeat": when.recurrence.rule(due)} if when.recurrence else {}
    return {"time": f"{due:%H:%M}", "date": due.date().isoformat(), **repeat}


def is_a_change(text: str) -> bool:
    """Whether the words alter an entry that there is. `text` must hold no label, which could be any words."""
    return bool(re.search(_CHANGE, text, re.IGNORECASE))


def follow_up_words(text: str, clock: Clock) -> tuple[str, bool] | None:
    """The words that say when in "make it ten" or "and one at eight", and whether they change the last request."""
    found = re.fullmatch(_FOLLOW_UP, text.strip(".!? "), re.IGNORECASE)
    if not found:
        return None
    when, changes = when_alone(found["when"], clock), bool(found["change"] or "instead" in text)
    return (found["when"], changes) if (when and when.is_whole) or (changes and shift_s(found["when"])) else None


def shift_s(text: str) -> float:
    """As in "ten minutes earlier" and "postpone it by an hour"."""
    words = Words(text)
    if not (words.has("later|earlier|sooner|by|back|forward|postpone|delay") and (lengths := take_durations(words))):
        return 0
    return lengths[0].value * (-1 if words.has("earlier|sooner|forward") else 1)

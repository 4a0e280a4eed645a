"""Recurrences: "on weekdays", "every other Tuesday", "Mondays and Fridays", "on the first of every month"."""

import re
from typing import cast

from wakeful.models.languages.en.temporal.dates import MONTH, WEEKDAY, weekday_index
from wakeful.models.languages.en.temporal.words import Found, Rule, Words
from wakeful.models.languages.recurrence import WEEKEND, WORKING_DAYS, Recurrence, Unit

_EVERY = r"(?:every|each)(?: single)?"
_DAY = rf"(?:{WEEKDAY}|week ?day|work ?day|working day|school day|weekend)"
_MORE_DAYS = rf"(?: (?:(?:, )?(?:and|to|through|until) |, )?(?:on )?{_DAY}s?)"
_EXCEPT = rf"(?:(?: ,)? (?:except|but not|but|apart from)(?: on| for| at)?(?: the)? (?P<but>{_DAY}s?{_MORE_DAYS}*))?"
_INTERVAL = r"(?:(?P<interval>other|[1-9]\d{0,2}|[2-9]th) )?"
_PARTS = r"(?:morning|afternoon|evening|night)"
_ADVERBS: dict[str, Recurrence] = {
    "hourly": Recurrence("hour"),
    "daily": Recurrence("day"),
    "nightly": Recurrence("day"),
    "weekly": Recurrence("week"),
    "bi weekly": Recurrence("week", 2),
    "biweekly": Recurrence("week", 2),
    "fortnightly": Recurrence("week", 2),
    "monthly": Recurrence("month"),
    "yearly": Recurrence("year"),
    "annually": Recurrence("year"),
    "annual": Recurrence("year"),
}


def _weekdays(words: str) -> set[int]:
    days: set[int] = set()
    for found in re.finditer(rf"({_DAY})s?(?: (?:to|through|until) ({WEEKDAY}))?", words):
        if not re.fullmatch(WEEKDAY, found[1]):
            days |= set(WEEKEND if found[1] == "weekend" else WORKING_DAYS)
            continue
        first, last = weekday_index(found[1]), weekday_index(found[2] or found[1])
        days |= {(first + step) % 7 for step in range((last - first) % 7 + 1)}
    return days


def _interval(found: re.Match[str]) -> int:
    said = found.groupdict().get("interval") or "1"
    return 2 if said == "other" else int(said.removesuffix("th"))


def _weekly(found: re.Match[str]) -> Recurrence | None:
    days = (_weekdays(found.groupdict().get("days") or "") or set(range(7))) - _weekdays(found["but"] or "")
    if len(days) == 7:
        return Recurrence("day", _interval(found))
    return Recurrence("week", _interval(found), tuple(sorted(days))) if days else None


def _monthly(found: re.Match[str]) -> Recurrence | None:
    nth = {"last": -1, "end": -1, "start": 1, "beginning": 1}.get(found["nth"]) or int(found["nth"].removesuffix("th"))
    weekdays = tuple(_weekdays(found.groupdict().get("days") or ""))
    return Recurrence("month", 1, weekdays, nth) if nth and nth <= (5 if weekdays else 31) else None


def _by_unit(found: re.Match[str]) -> Recurrence:
    if found["unit"] == "fortnight":
        return Recurrence("week", 2)
    weekdays = tuple(sorted(_weekdays(found["days"] or ""))) if found["unit"] == "week" else ()
    return Recurrence(cast(Unit, found["unit"]), _interval(found), weekdays)


_NTH = rf"(?P<nth>\d\d?th|last|end|start|beginning)(?: day| (?P<days>{WEEKDAY}))?"
_RULES: list[Rule[Recurrence]] = [
    (rf"(?:the )?{_NTH} (?:of |in )?{_EVERY} month", _monthly),
    (rf"(?:{_EVERY}|(?:{_EVERY} month|monthly) on the) {_NTH} of (?:the|a) month", _monthly),
    (rf"(?:{_EVERY} month|monthly) on the {_NTH}", _monthly),
    (rf"{_EVERY}(?= {MONTH} (?:the )?\d| \d\d?th (?:of )?{MONTH})", lambda _: Recurrence("year")),
    (rf"{_EVERY} {_INTERVAL}(?P<days>{_DAY}s?{_MORE_DAYS}*){_EXCEPT}", _weekly),
    (
        rf"(?:{_EVERY} {_INTERVAL}days?|everyday|daily|all days|7 days a week|(?:all|whole) week|once a day){_EXCEPT}",
        _weekly,
    ),
    (rf"{_EVERY}(?= {_PARTS})", lambda _: Recurrence("day")),
    (rf"{_EVERY} half(?: an)? hour", lambda _: Recurrence("minute", 30)),
    (
        rf"(?:{_EVERY} {_INTERVAL}|once an? )(?P<unit>minute|hour|week|fortnight|month|year)s?"
        rf"(?: on (?P<days>{_DAY}s?{_MORE_DAYS}*))?",
        _by_unit,
    ),
    (
        # A plural after "next" or before a noun is a possessive that was typed without its apostrophe.
        rf"(?<!next )(?<!this )(?<!last )(?<!\d )(?<!many )(?P<days>{_DAY}s{_MORE_DAYS}*|{_DAY}{_MORE_DAYS}+|week ?day)"
        rf"{_EXCEPT}(?! (?:meeting|date|actual|appointment|schedule))",
        _weekly,
    ),
    ("|".join(_ADVERBS), lambda found: _ADVERBS[found[0]]),
]


def take_recurrences(words: Words) -> list[Found[Recurrence]]:
    return words.take(_RULES)

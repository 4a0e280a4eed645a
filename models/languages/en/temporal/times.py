"""Times of day: "half past six", "7:05 pm", "ten to eight", "nineteen hundred", "noon", "in the evening"."""

import re
from dataclasses import dataclass
from datetime import time

from wakeful.models.languages.en.temporal.words import END, Found, Rule, Words


@dataclass(frozen=True)
class DayPart:
    usual: time  # for "remind me in the evening"
    first_hour: int
    last_hour: int  # past 23 where the part runs beyond midnight

    def holds(self, at: time) -> bool:
        return any(self.first_hour <= hour <= self.last_hour for hour in (at.hour, at.hour + 24))


DAY_PARTS = {
    "morning": DayPart(time(9), 0, 11),
    "lunchtime": DayPart(time(12), 11, 14),
    "afternoon": DayPart(time(15), 12, 18),
    "evening": DayPart(time(18), 16, 23),
    "night": DayPart(time(20), 17, 28),
}


@dataclass(frozen=True)
class TimeOfDay:
    at: time
    is_ambiguous: bool = False  # it may as well be twelve hours later

    @property
    def readings(self) -> list[time]:
        return [self.at, self.at.replace(hour=self.at.hour + 12)] if self.is_ambiguous else [self.at]

    def within(self, part: DayPart | None) -> "TimeOfDay":
        """With the half of the day settled, where a part of the day was named."""
        if not part or not self.is_ambiguous:
            return self
        fitting = [at for at in self.readings if part.holds(at)]
        return TimeOfDay(fitting[0] if fitting else self.readings[-1])


EVENTS = "meeting|appointment|class|train|flight|bus|lunch|dinner|party|game|match|lesson|interview"
_HOUR = r"(?P<hour>[01]?\d|2[0-4]|noon|midday|midnight)"
_MINUTE = r"(?P<minute>[0-5]\d)"
_HALF = r"(?P<half>am|pm|a m|p m)"
_ENDING = rf"(?: oclock)?(?: {_HALF})?"
_DIGITS = rf"(?P<hour>[01]?\d|2[0-4]){_MINUTE}"  # "730" and "seven hundred and thirty"
_OPENERS = (
    "for",
    "by",
    "to",
    "until",
    "around",
    "about",
    "before",
    "after",
    "my",
    "the",
    "is",
    "it's",
    "it",
    "a",
    "an",
)
_AFTER_AN_OPENER = (
    "(?:" + "|".join(rf"(?<=\b{word} )" for word in (*_OPENERS, "alarm", "convert", "from", "between")) + r"|(?<=# ))"
)
# After "for", a number is a time only if no noun follows it: "for three people" is none.
_BEFORE_NO_NOUN = (
    r"(?=$| #| ,| (?:on|in|from|to|and|or|at|for|please|alarms?|reminders?|wake|called|named|labell?ed|instead|"
    rf"sharp|here|so|i|what|thanks|thank|that|about|with|then|this|morning|afternoon|evening|tonight|night){END})"
)


def _time(found: re.Match[str], shift_minutes: int = 0) -> TimeOfDay | None:
    groups = found.groupdict()
    written, half = groups["hour"], groups.get("half")
    hour = {"noon": 12, "midday": 12, "midnight": 24}.get(written) or int(written)
    is_ambiguous = not half and written.isdigit() and 1 <= hour <= 12 and not written.startswith("0")
    if half and written.isdigit():
        if hour > 12 and half[0] == "a":
            return None
        hour = hour % 12 + 12 * (half[0] == "p")
    minutes = (hour * 60 + int(groups.get("minute") or 0) + shift_minutes) % (720 if is_ambiguous else 1440)
    return TimeOfDay(time(*divmod(minutes, 60)), is_ambiguous)


def _shifted(found: re.Match[str]) -> TimeOfDay | None:
    """ "Ten to eight". Without the word "minutes", only round numbers count: "nine to eleven" is a span."""
    minutes = {"half": 30, "quarter": 15}.get(found["shift"]) or int(found["shift"])
    is_before = found["way"] in ("to", "before", "until", "of")
    if is_before and not found["unit"] and found["shift"] not in ("quarter", "5", "10", "20", "25"):
        return None
    return _time(found, -minutes if is_before else minutes)


_RULES: list[Rule[TimeOfDay]] = [
    (
        r"(?<!from )(?<!my )(?:a )?(?P<shift>half|quarter|[12]?\d)(?P<unit> min(?:ute)?s?)? "
        rf"(?P<way>past|after|to|before|until|(?<=quarter )of) {_HOUR}{_ENDING}(?! (?:[0-5]\d|hours?|minutes?){END})",
        _shifted,
    ),
    (rf"half {_HOUR}{_ENDING}", lambda found: _time(found, 30)),
    (rf"{_HOUR}[:.]{_MINUTE}(?::00)?(?: oclock)? {_HALF}", _time),
    (rf"{_HOUR}:{_MINUTE}(?::00)?(?: oclock| hours)?", _time),
    (rf"(?<!between ){_HOUR}(?: and)? {_MINUTE}(?: oclock)? {_HALF}", _time),
    (rf"{_DIGITS}(?: oclock)? {_HALF}", _time),
    (r"(?:12 (?:oclock )?|mid )?(?P<hour>noon|midday|midnight)(?: time)?", _time),
    (rf"{_HOUR}(?: oclock)? {_HALF}", _time),
    (rf"{_HOUR}(?: {_MINUTE})? oclock", _time),
]


def _bare_rules(before: str, after: str) -> list[Rule[TimeOfDay]]:
    forms = (rf"{_HOUR}[ .]{_MINUTE}", rf"{_DIGITS}(?: hours)?", _HOUR)
    return [(before + form + after, _time) for form in forms]


def take_marked_times(words: Words) -> list[Found[TimeOfDay]]:
    """Those that can be nothing else, such as "7 pm"."""
    return words.take(_RULES)


def take_bare_times(words: Words) -> list[Found[TimeOfDay]]:
    """Numbers that only their place shows to be times, such as "at seven"."""
    no_unit = rf"(?! (?:percent|degrees?|(?:sec|min|hour|day|week|month|year)\w*){END})"
    opening = r"(?:^|(?<=, ))"
    before_an_event: Rule[TimeOfDay] = (rf"{_AFTER_AN_OPENER}{_HOUR} {_MINUTE}(?= (?:{EVENTS}){END})", _time)
    after_an_opener = _bare_rules(f"(?:{_AFTER_AN_OPENER}|{opening})", _BEFORE_NO_NOUN)
    return words.take([*_bare_rules(r"(?<=\bat )", no_unit), before_an_event, *after_an_opener])


def take_day_parts(words: Words) -> list[Found[DayPart]]:
    def part(found: re.Match[str]) -> DayPart:
        return DAY_PARTS[{"tonight": "night", "lunch time": "lunchtime"}.get(found[1], found[1])]

    names = "morning|afternoon|evening|night|tonight|lunchtime|lunch time"
    return words.take([(rf"(?<!good )(?:in the |this |at |the )?({names})(?:s|'s)?", part)])

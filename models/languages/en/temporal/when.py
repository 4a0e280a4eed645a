"""All that a sentence says about when: its time of day, its day, a delay and a recurrence."""

import re
from collections.abc import Sequence
from dataclasses import dataclass, replace
from datetime import date

from wakeful.models.languages.en.temporal.dates import Days, take_days
from wakeful.models.languages.en.temporal.durations import LENGTH, length_s
from wakeful.models.languages.en.temporal.repeats import take_recurrences
from wakeful.models.languages.en.temporal.times import (
    EVENTS,
    DayPart,
    TimeOfDay,
    take_bare_times,
    take_day_parts,
    take_marked_times,
)
from wakeful.models.languages.en.temporal.words import Found, Value, Words
from wakeful.models.languages.recurrence import Recurrence

_CORRECTION = r"(?: ,)?(?: (?:no|sorry|wait|actually|i mean|make that|or rather)(?: ,)?)+(?: (?:at|on|for))? "
_JOINING_WORD = r"#+|,|at|on|for|by|in|from|starting|around|about|until|the|of|and|sharp"
_LEADING_WORDS = r"\b(?:starting )?(?:(?:at|on|for|by|in|from|until|of|after) )?(?:around |(?<=at )about )?(?:the )?$"
# Before a word that needs no preposition, "on" belongs to the verb: "turn the oven on tomorrow".
_NEEDS_NO_PREPOSITION = r"(?:today|tomorrow|tonight|this|next|every|each|daily|in|after|at)\b"
_LEADING_WORDS_OF_THOSE = r"\b(?:starting )?(?:(?:for|by|from|until) )?$"


@dataclass(frozen=True)
class When:
    time: TimeOfDay | None = None
    part: DayPart | None = None
    days: Days | None = None
    delay_s: float | None = None  # "in twenty minutes"
    recurrence: Recurrence | None = None
    until: date | None = None  # the last day of a recurrence
    lead_s: float = 0  # "fifteen minutes before"
    day_words: str = ""  # what was said of the day, to be read again if the clock turns out to have been wrong
    rest: str = ""  # the sentence without the words that say when
    is_whole: bool = False  # the sentence says nothing else

    def __bool__(self) -> bool:
        return any((self.time, self.part, self.days, self.delay_s, self.recurrence))

    def updated(self, newer: "When") -> "When":
        """With what a later sentence adds or changes."""
        if newer.delay_s:
            return newer
        part = newer.part or (None if newer.time and not newer.time.is_ambiguous else self.part)
        time = newer.time or self.time
        day = newer if newer.days or newer.recurrence else self
        delay_s = None if newer else self.delay_s
        return When(
            time and time.within(part), part, day.days, delay_s, day.recurrence, day.until, self.lead_s, day.day_words
        )


def _describes_a_noun(words: Words, found: Found[Value]) -> bool:
    """As in "my 5 pm meeting" and "tomorrow's party". Such words tell when only if nothing else does."""
    before, said, after = words.text[: found.start], words.said(found), words.text[found.stop :]
    has_an_owner = re.search(r"\b(my|our|the|his|her|their) $", before) and re.match(r" [a-z]", after)
    return bool(said.endswith("'s") or has_an_owner or re.match(rf" ({EVENTS})\b", after))


def _corrected(words: Words, found: Sequence[Found[Value]]) -> list[Found[Value]]:
    """In "at eight, no, at nine", the later one takes the place of both."""
    kept: list[Found[Value]] = []
    for one in sorted(found, key=lambda one: one.start):
        corrects = kept and re.fullmatch(_CORRECTION, words.text[kept[-1].stop : one.start])
        kept.append(replace(one, start=kept.pop().start) if corrects else one)
    return kept


def _chosen(words: Words, found: Sequence[Found[Value]]) -> Found[Value] | None:
    return min(_corrected(words, found), key=lambda one: (_describes_a_noun(words, one), one.start), default=None)


def _chosen_day(words: Words, found: Sequence[Found[Days]]) -> Found[Days] | None:
    """In "is it a Sunday on the fifth", the day is the fifth."""
    dated = [one for one in found if re.search(r"\d", words.text[one.start : one.stop]) or one.value.name]
    return _chosen(words, dated if dated and words.has("^(?:is|was|does|did|will)") else found)


def _without(words: Words, used: Sequence[Found[object]]) -> str:
    kept = list(words.sentence)
    for one in used:
        pattern = _LEADING_WORDS_OF_THOSE if re.match(_NEEDS_NO_PREPOSITION, words.said(one)) else _LEADING_WORDS
        leading = re.search(pattern, words.text[: one.start])
        start, stop = words.span(leading.start() if leading else one.start, one.stop)
        kept[start:stop] = " " * (stop - start)
    return re.sub(r" (?=[,.?!])", "", " ".join("".join(kept).split()))


def _take_delays(words: Words, *patterns: str) -> list[Found[float]]:
    """Each pattern has {} where the length of time stands."""
    filled = (pattern.format(f"(?P<length>{LENGTH})") for pattern in patterns)
    return words.take([(pattern, lambda found: length_s(found["length"]) or None) for pattern in filled])


def _take_leads(words: Words) -> list[Found[float]]:
    before = "(?:before(?! #)|beforehand|early|earlier|ahead(?: of time)?|prior|in advance)"
    in_days = rf"(?P<length>(?:\d+|a) (?:day|week)s?) {before}"
    leads = words.take([(in_days, lambda found: length_s(found["length"]))])
    eves = words.take([(r"the day before|(?<=night |ening )before", lambda _: 86_400.0)])
    return [*_take_delays(words, f"{{}} {before}"), *leads, *eves]


def _with_day(when: When, words: Words, day: Found[Days]) -> When:
    is_an_end = words.text[: day.start].endswith("until ")
    if when.recurrence and is_an_end:
        return replace(when, until=day.value.last)
    until = day.value.last if when.recurrence and day.value.last > day.value.first else None
    day_words = re.split(_CORRECTION, words.said(day))[-1]
    is_a_start = re.search(r"(starting|beginning|from)( \w+)? $", words.text[: day.start])
    return replace(when, days=day.value, until=None if is_a_start else until, day_words=day_words)


def read_when(text: str, today: date, country: str = "", may_be_past: bool = False) -> When:
    """With `may_be_past`, "what day was the third" means the last third and not the next."""
    words = Words(text)
    recurrence = _chosen(words, take_recurrences(words))
    days = take_days(words, today, may_be_past and words.has("was|did|since"), country)
    marked, leads = take_marked_times(words), _take_leads(words)
    delays = _take_delays(words, "(?:in |after )?{} (?:from now|later)", "(?:in|after|within) (?:about )?{}(?: time)?")
    part = _chosen(words, take_day_parts(words))
    times = [*marked, *take_bare_times(words)]
    time, day = _chosen(words, times), _chosen_day(words, days)
    if not (delays or time or day or part or recurrence):  # "an alarm for ten minutes"
        delays = _take_delays(words, r"(?:^|(?<=for )|(?<=\bto )|(?<=\bit )|(?<=\ban )|(?<=\ba )){}")
    is_single = max(len(times) + len(delays), len(days) + len(delays)) <= 1 or recurrence is not None
    is_whole = is_single and all(re.fullmatch(_JOINING_WORD, word) for word in words.left.split())
    delays = _corrected(words, delays)
    if delays and (not time or _describes_a_noun(words, time) or delays[0].start < time.start):
        return When(delay_s=delays[0].value, rest=_without(words, delays[:1]), is_whole=is_whole)
    when = When(
        time.value.within(part.value if part else None) if time else None,
        part.value if part else None,
        recurrence=recurrence.value if recurrence else None,
        lead_s=leads[0].value if leads else 0,
        is_whole=is_whole,
    )
    if part and words.said(part) == "tonight" and (not day or _describes_a_noun(words, day)):
        when, day = replace(when, days=Days(today, today), day_words="today"), None
    when = _with_day(when, words, day) if day else when
    # A reminder that comes before an event says the event's time again.
    found: list[Found[object] | None] = [part, recurrence, leads[0]] if leads else [part, recurrence, time, day]
    return replace(when, rest=_without(words, [one for one in found if one and not _describes_a_noun(words, one)]))

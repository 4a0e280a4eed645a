import re
from dataclasses import replace

from wakeful.daemon.moves import Need, Response
from wakeful.daemon.skills.clock import days, zones
from wakeful.daemon.skills.interface import Command, RoomContext, Skill, handles
from wakeful.daemon.skills.scheduling.entry import wall_time
from wakeful.daemon.skills.scheduling.request import when_alone
from wakeful.daemon.wording import CalendarDate, ClockTime, Duration, Wording, capitalized, joined
from wakeful.models.languages.en.slot_types import read_slot
from wakeful.models.languages.en.temporal.dates import MONTHS, NO_SUCH_DAY, WEEKDAY
from wakeful.models.languages.en.temporal.due import first_due
from wakeful.models.languages.en.temporal.places import country_of, read_place
from wakeful.models.languages.en.temporal.when import When, read_when
from wakeful.models.languages.en.temporal.words import Words
from wakeful.models.languages.interface import language

_SLOTS = ("place", "to_place", "when", "date", "time", "name")
_NO_SUCH_DATE = "There is no such date."
_FOLLOW_UP = r"(?:(?:and|so|okay|ok),? )?(?:(?:what|how) about |and )(?:until |till )?(.+)|((?:in|until|till) .+)"
# What follows "in" in a question about the time, and yet is no place.
_NOT_A_PLACE = (
    r"(?:(?:the|this|that|my|our) )?(?:moment|present|morning|afternoon|evening|night|day|clock|here|home|house|"
    r"(?:current |local |home )?(?:time ?zone|city|town|location|area|country)|very moment|"
    r"\d.*|(?:twenty|twelve).*hour.*)"
)


def _has(pattern: str, command: Command) -> bool:
    return bool(re.search(rf"\b(?:{pattern})\b", command.english, re.IGNORECASE))


def _is_plain(command: Command) -> bool:
    """The commonest question is answered without loading the table of places."""
    return not (command.slots or _has(r"(?!(?:what|time|is|it|the|s|now|right|please)\b)\w+", command))


class ClockSkill(Skill):
    def __init__(self, room: RoomContext) -> None:
        super().__init__(room)
        self._clock = room.clock
        self._last_conversion: zones.Conversion | None = None

    def _when(self, command: Command) -> When:
        """With a holiday's name as it was said."""
        when = self._when_in_english(command)
        if when.days and when.days.name and command.language != "en":
            return replace(when, days=replace(when.days, name=capitalized(command.own_words(when.days.name))))
        return when

    def _when_in_english(self, command: Command) -> When:
        country, today = country_of(self._clock.zone_name()), self._clock.now().date()
        if words := command.english_slot("when"):
            was = "was " * _has("was|did|since", command)
            return read_when(f"{was}on {words}", today, country, may_be_past=True) or when_alone(words, self._clock)
        text = re.sub(rf"(?i)\bhow many {WEEKDAY}s?\b", "", command.english)
        when = read_when(text, today, country, may_be_past=True)
        return when_alone(command.english_slot("date"), self._clock) if not when and "date" in command.slots else when

    def _conversion(self, command: Command) -> zones.Conversion:
        found = zones.read_conversion(command.english)
        if found.source or found.target:
            return found
        first, second = (
            read_place(command.english_slot(name)) if name in command.slots else None for name in _SLOTS[:2]
        )
        return replace(found, source=first, target=second) if second else replace(found, target=first)

    def _unknown_place(self, command: Command) -> str | None:
        """The words, where the request names a place and none was recognized."""
        said = re.search(r"(?i)\bin (.+?)(?:,? (?:right now|now|today|please))*[ .?!]*$", command.english)
        name = str(command.slots.get("place") or (command.own_words(said[1]) if said else ""))
        return (
            None
            if re.fullmatch(_NOT_A_PLACE, language(command.language).gloss(name), re.IGNORECASE) or self._when(command)
            else name or None
        )

    def resolve(self, command: Command) -> Command:
        if _is_plain(command):
            return command
        found, slots = self._conversion(command), dict(command.slots)
        names = [place.name for place in (found.source, found.target)[:: 1 if found.at else -1] if place]
        slots |= dict(zip(_SLOTS[:2], names, strict=False))
        named = self._when(command).days if command.intent in ("GetDate", "DaysUntil") else None
        if named and named != NO_SUCH_DAY and (named.name or named.first != self._clock.now().date()):
            slots["date"] = named.first.isoformat()
        return replace(command, slots=slots)

    def follow_up(self, last: Command, text: str) -> Command | None:
        if not (found := re.fullmatch(_FOLLOW_UP, text.strip(".!? "), re.IGNORECASE)):
            return None
        words, now = found[1] or found[2], wall_time(self._clock)
        if place := read_slot("place", "place", re.sub(r"(?i)^(in|for|at) ", "", words), now):
            return Command(text, "GetTime" if last.intent == "DaysUntil" else last.intent, place)
        if "date" in last.slots and re.fullmatch(r"(on )?the \d+th", Words(words).text):  # in the same month
            asked = self._when(last).days
            words = f"{words} of {MONTHS[asked.first.month - 1]} {asked.first.year}" if asked else words
        when = when_alone(words, self._clock)
        if not (when and when.is_whole):
            return None
        if when.time and last.intent == "ConvertTime" and self._last_conversion:
            return Command(text, "ConvertTime", {"when": words})
        return (
            Command(text, "DaysUntil" if last.intent == "DaysUntil" else "GetDate", {"when": words})
            if when.days
            else None
        )

    @handles("GetTime", _SLOTS)
    def time(self, command: Command) -> Response:
        now = self._clock.now()
        here = Wording("It is {time}.", time=ClockTime(now))
        if _is_plain(command):
            return here
        found = self._conversion(command)
        if _has("(what|which) (is (the|my|our) )?time ?zone", command):
            return zones.zone_of(found.target or found.source, self._clock)
        if (found.source or found.target) and (
            _has("difference|ahead|behind|compared", command)
            or (found.at and _has("if|when|convert|will|would", command))
        ):
            return self.convert(command)
        if places := [place for place in (found.target, found.source) if place]:
            return joined([zones.time_in(place, self._clock) for place in places])
        if name := self._unknown_place(command):
            return Wording("I don't know the time zone of {place}.", place=name)
        if delay_s := self._when(command).delay_s:
            return Wording("It will be {time}.", time=ClockTime(self._clock.later(delay_s)))
        return joined([here, Wording("Today is {date}.", date=CalendarDate(now))]) if _has("date", command) else here

    @handles("ConvertTime", _SLOTS)
    def convert(self, command: Command) -> Response:
        found, last = self._conversion(command), self._last_conversion
        if last and re.fullmatch(_FOLLOW_UP, command.english.strip(".!? "), re.IGNORECASE):
            place = found.target or found.source
            found = replace(last, target=place) if place else replace(last, at=found.at or last.at)
        if not (place := found.target or found.source):
            if name := command.slots.get("place"):
                return Wording("I don't know the time zone of {place}.", place=name)
            return Need("place", "For which place?")
        self._last_conversion = found
        if found.at:
            return zones.converted(found, found.at, self._clock)
        said = zones.difference(place, found.source if found.target else None, self._clock)
        if _has("set|change|switch", command) and _has("zone|clock", command):
            return joined([Wording("I follow this computer's time zone, and can't change it."), said])
        return said

    @handles("GetDate", _SLOTS)
    def date(self, command: Command) -> Response:
        now, when = wall_time(self._clock), self._when(command)
        if when.days == NO_SUCH_DAY:
            return _NO_SUCH_DATE
        is_one_day = when.days and when.days.first == when.days.last
        if not is_one_day and _has(
            r"(is|was|does) (my|our|his|her|\w+['’]s) (?!(exact |current )?(date|day)\b)\w+", command
        ):
            return "I don't know when that is."
        if when.days and (count := days.counted_within(when.days, command.english, now)):
            return count
        if (
            when.days
            and (when.days.name or when.days.first != now.date())
            and not _has("is (it )?today|today is", command)
        ):
            return days.which_day(when.days, now)
        if "place" in command.slots:
            found = self._conversion(command)
            if not (place := found.target or found.source):
                return Wording("I don't know the time zone of {place}.", place=command.slots["place"])
            there = CalendarDate(self._clock.now().astimezone(place.zone))
            return Wording("It is {date} in {place}.", date=there, place=place.name)
        if _has("(what|which) year", command):
            return Wording("It is {year}.", year=now.year)
        if _has("(what|which) week|week number", command):
            return Wording("It is week {number}.", number=now.isocalendar().week)
        today = Wording("Today is {date}.", date=CalendarDate(now))
        return joined([today, Wording("It is {time}.", time=ClockTime(now))]) if _has("time", command) else today

    @handles("DaysUntil", _SLOTS)
    def days_until(self, command: Command) -> Response:
        if _has("ahead|behind|difference", command):
            return self.convert(command)
        now, when = wall_time(self._clock), self._when(command)
        if when.days == NO_SUCH_DAY:
            return _NO_SUCH_DATE
        if when.time and (due := first_due(when, now, "alarm")) and due > now:
            left_s = self._clock.instant(due).timestamp() - self._clock.now().timestamp()
            return Wording("That is in {length}.", length=Duration(max(round(left_s / 60), 1) * 60))
        if not when.days:
            return "I don't know when that is." if "when" in command.slots else Need("when", "Until which date?")
        return days.counted_within(when.days, command.english, now) or days.how_far(when.days, command.english, now)

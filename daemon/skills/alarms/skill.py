import re
from dataclasses import replace

from pydantic import Field

from wakeful.daemon.moves import Response
from wakeful.daemon.skills.interface import Command, handles
from wakeful.daemon.skills.scheduling.entry import Entry
from wakeful.daemon.skills.scheduling.request import WHEN_SLOTS, when_of
from wakeful.daemon.skills.scheduling.ringing import LENGTH_SLOTS_S, RingSettings
from wakeful.daemon.skills.scheduling.schedule import Happening
from wakeful.daemon.skills.scheduling.scheduled_skill import ScheduledSkill, Vocabulary
from wakeful.daemon.wording import ClockTime, Wording
from wakeful.models.languages.en.temporal.due import Purpose
from wakeful.models.languages.en.temporal.when import When
from wakeful.models.languages.interface import language

_SLOTS = ("name", *WHEN_SLOTS)
_NAMED = r"\b(?:called|named|labell?ed|(?:call|name|label) it)(?: as)? (.+)"
_BEFORE_THE_NOUN = r"\b(?:my|the|an?|all(?: of)?(?: my| the)?) ((?:[^\W\d][\w'’-]* ){1,2})alarms?\b"
_NO_NAME = (
    r"\b(wake[- ]?up|wake|new|next|first|second|third|last|earliest|latest|current|upcoming|scheduled|active|existing|"
    r"pending|set|other|another|morning|afternoon|evening|night|daily|weekly|weekday|weekend|repeating|recurring|"
    r"list|this|that|continuous|loud|quick|"
    r"reminder|my|the|of|an?|one|two|three|following|time|o['’]?clock|[ap]m|\w+day['’]?s?|tomorrow['’]?s?)\b"
)
_PURPOSE = (
    r"\balarm (?:set )?(?:for (?:my |the )?|to (?:remind me to )?)(?!(?:me|us|go off|ring|wake|time|now|be|this)\b)(.+)"
)
_POLITENESS = r"(?:[ ,]+(?:please|thanks|thank you|for me|and))*[ .,!?]*$"


class AlarmSettings(RingSettings):
    ring_s: float = Field(default=600, ge=1, le=3600)
    snooze_s: float = Field(default=540, ge=10, le=86_400)


def _name_in(text: str, *patterns: str) -> str | None:
    text = re.sub(_POLITENESS, "", text, flags=re.IGNORECASE)
    for pattern in patterns:
        if found := re.search(pattern, text, re.IGNORECASE):
            name = re.sub(_NO_NAME, "", found[1], flags=re.IGNORECASE) if pattern == _BEFORE_THE_NOUN else found[1]
            if name := " ".join(name.split()):
                return name
    return None


def _own_name(command: Command, when: When) -> str | None:
    return str(command.slots.get("name") or command.own_words(_name_in(when.rest, _NAMED) or "")) or None


class AlarmsSkill(ScheduledSkill):
    Settings = AlarmSettings
    least_volume = 0.3  # an alarm must wake a sleeper who turned the volume down in the evening
    set_intent, label_slot = "SetAlarm", "name"
    snoozed = "Alarm snoozed for {length}."
    asks_before_ending_a_series = True
    words = Vocabulary(
        noun="alarm",
        none="You have no alarms.",
        none_such="There is no such alarm.",
        one="You have an alarm for {entry}.",
        several="You have {count} alarms: {entries}.",
        cancelled="Cancelled the alarm for {entry}.",
        cancelled_several="Cancelled {count} alarms.",
        which="You have alarms for {entries}. Which one?",
        too_many="There are already {count} alarms. Cancel one first.",
    )

    def label_to_set(self, command: Command, when: When) -> str | None:
        if command.language != "en":  # its words for a name stand in other places
            return _own_name(command, when)
        patterns = (_NAMED, _BEFORE_THE_NOUN, _PURPOSE) if when else (_NAMED, _BEFORE_THE_NOUN)
        return _name_in(when.rest, *patterns) or str(command.slots.get("name") or "") or None

    def label_to_find(self, command: Command, when: When) -> str | None:
        if command.language != "en":
            return _own_name(command, when)
        named = _name_in(when.rest, _NAMED, _BEFORE_THE_NOUN)
        purpose = _name_in(when.rest, _PURPOSE) or str(command.slots.get("name") or "")
        # In "my alarm for the flight at six" the time is enough, and the alarm may have no name.
        return named or (None if when else purpose) or None

    def purpose(self, command: Command) -> Purpose:
        by_its_noun = any(word in command.text.lower() for word in language(command.language).waking_words)
        return (
            "waking"
            if by_its_noun or re.search(r"(?i)\bwak(e|ing)\b|\bget (me |us )?up\b", command.english)
            else "alarm"
        )

    def titled(self, entry: Entry, timing: Wording) -> Wording:
        return Wording("{timing} called {name}", timing=timing, name=entry.label) if entry.label else timing

    def confirmation(self, entry: Entry, timing: Wording) -> Wording:
        if entry.label:
            return Wording("Alarm set for {timing}, called {name}.", timing=timing, name=entry.label)
        return Wording("Alarm set for {timing}.", timing=timing)

    def announcement(self, happening: Happening) -> Wording:
        if happening.entry.label:
            return Wording("It is {time}. Alarm: {name}.", time=ClockTime(self.now), name=happening.entry.label)
        return Wording("It is {time}. This is your alarm.", time=ClockTime(self.now))

    def miss(self, entry: Entry, moment: Wording) -> Wording:
        return Wording("You missed the alarm for {entry}.", entry=self.titled(entry, moment))

    def _is_more_sleep(self, command: Command) -> bool:
        """ "Five more minutes", said to a ringing alarm."""
        return command.intent == "ExtendTimer" and self.is_ringing and "timer" not in command.english.lower()

    def understands(self, command: Command) -> bool:
        return super().understands(command) or self._is_more_sleep(command)

    def resolve(self, command: Command) -> Command:
        if self._is_more_sleep(command):
            slots = {unit: amount for unit, amount in command.slots.items() if unit in LENGTH_SLOTS_S}
            return replace(command, intent="Snooze", slots=slots)
        return super().resolve(command)

    def _may_be_the_burglar_alarm(self, command: Command) -> bool:
        """Home Assistant gets "set the alarm" and "turn off the alarm", unless they can only be about ours."""
        is_plain = re.search(r"(?i)\bthe (\w+ )?alarm\b", command.english) and not when_of(command, self.room.clock)
        return bool(self.room.config.home_assistant and is_plain and not self.schedule.upcoming())

    @handles("SetAlarm", _SLOTS)
    def set_alarm(self, command: Command) -> Response:
        return None if self._may_be_the_burglar_alarm(command) else self.set_entry(command)

    @handles("CancelAlarm", _SLOTS)
    def cancel(self, command: Command) -> Response:
        return None if self._may_be_the_burglar_alarm(command) else self.cancel_entries(command)

    @handles("AlarmStatus", _SLOTS)
    def report(self, command: Command) -> Response:
        return None if self._may_be_the_burglar_alarm(command) else self.report_entries(command)

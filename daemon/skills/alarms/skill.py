from pydantic import Field

from wakeful.daemon.moves import Response
from wakeful.daemon.skills.interface import Command, handles
from wakeful.daemon.skills.scheduling.entry import Entry
from wakeful.daemon.skills.scheduling.ringing import RingSettings
from wakeful.daemon.skills.scheduling.said import WHEN_SLOTS
from wakeful.daemon.skills.scheduling.schedule import Happening
from wakeful.daemon.skills.scheduling.scheduled_skill import ScheduledSkill, Vocabulary
from wakeful.daemon.wording import ClockTime, Wording
from wakeful.models.entities.due import Purpose

_SLOTS = ("name", *WHEN_SLOTS)


class AlarmSettings(RingSettings):
    ring_s: float = Field(default=600, ge=1, le=3600, description="How long an alarm rings before it counts as missed.")
    snooze_s: float = Field(default=540, ge=10, le=86_400, description='The length of a plain "snooze".')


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
        next_one="Your next alarm is at {entry}.",
        several="You have {count} alarms: {entries}.",
        cancelled="Cancelled the alarm for {entry}.",
        cancelled_several="Cancelled {count} alarms.",
        which="You have alarms for {entries}. Which one?",
        too_many="There are already {count} alarms. Cancel one first.",
    )

    def purpose(self, command: Command) -> Purpose:
        return "waking" if command.has("wake") else "alarm"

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

    def _may_be_the_burglar_alarm(self, command: Command) -> bool:
        """Home Assistant gets "set the alarm" and "turn off the alarm", unless they can only be about ours."""
        is_plain = command.has("is_definite") and not any(map(command.has, ("when", "delay", "of", "clock")))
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

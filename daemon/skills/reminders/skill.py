from datetime import datetime
from typing import Any

from pydantic import Field

from wakeful.daemon.moves import Need, Response, Say
from wakeful.daemon.skills.interface import Command, RoomContext, handles
from wakeful.daemon.skills.reminders.told_back import as_told_back
from wakeful.daemon.skills.scheduling import phrases
from wakeful.daemon.skills.scheduling.announcement import Announcer
from wakeful.daemon.skills.scheduling.entry import Entry
from wakeful.daemon.skills.scheduling.ringing import RingSettings
from wakeful.daemon.skills.scheduling.said import WHEN_SLOTS
from wakeful.daemon.skills.scheduling.schedule import Happening
from wakeful.daemon.skills.scheduling.scheduled_skill import ScheduledSkill, Vocabulary
from wakeful.daemon.wording import Duration, Wording
from wakeful.events import Trouble
from wakeful.models.entities.due import Purpose

_SLOTS = ("task", "room", *WHEN_SLOTS)
_PARTS_OF_A_TASK = ("opening", "task", "joint", "rest")  # a time may lie within it: "call Ann at five about the car"


class ReminderSettings(RingSettings):
    ring_s: float = Field(default=15, ge=0, le=3600, description="How long a reminder rings if nobody stops it.")
    snooze_s: float = Field(default=600, ge=10, le=86_400, description='The length of a plain "snooze".')


class RemindersSkill(ScheduledSkill):
    Settings = ReminderSettings
    set_intent, label_slot = "SetReminder", "task"
    snoozed = "Reminder snoozed for {length}."
    words = Vocabulary(
        noun="reminder",
        none="You have no reminders.",
        none_such="There is no such reminder.",
        one="You have one reminder: {entry}.",
        next_one="Your next reminder is: {entry}.",
        several="You have {count} reminders: {entries}.",
        cancelled="Cancelled the reminder: {entry}.",
        cancelled_several="Cancelled {count} reminders.",
        which="Your reminders are {entries}. Which one?",
        too_many="There are already {count} reminders. Cancel one first.",
    )

    def __init__(self, room: RoomContext) -> None:
        super().__init__(room)
        self._announcer = Announcer(room)
        self._misses_to_repeat = self._unheard_misses()

    def _unheard_misses(self) -> list[Entry]:
        return [entry for entry in self.schedule.entries if entry.is_miss_unheard]

    def label_in(self, command: Command) -> str | None:
        parts = [command.value(name, str) for name in _PARTS_OF_A_TASK]
        whole = " ".join(filter(None, parts)) if command.has("task") else command.value("tasks", str)
        return whole or super().label_in(command)

    def purpose(self, command: Command) -> Purpose:
        return "reminder"

    def briefing(self) -> str | None:
        is_any_today = any(due.date() == self.now.date() for _, due in self.schedule.upcoming())
        return "what are my reminders for today" if is_any_today else None

    def _told(self, entry: Entry) -> str:
        return as_told_back(entry.label, self.room.language)

    def titled(self, entry: Entry, timing: Wording) -> Wording:
        return Wording("{task} at {timing}", task=self._told(entry), timing=timing) if entry.label else timing

    def confirmation(self, entry: Entry, timing: Wording) -> Wording:
        return Wording("Reminder set for {timing}: {task}.", timing=timing, task=self._told(entry))

    def _take_unsettled(self, happening: Happening) -> bool:
        """Takes a reminder off those that wait to be heard.

        It returns False if it has been snoozed or cancelled meanwhile.
        """
        earlier, self.unsettled = self.unsettled, [one for one in self.unsettled if one is not happening]
        return len(earlier) > len(self.unsettled)

    def announcement(self, happening: Happening) -> Say:
        """Says a reminder.

        It stays due until it has been heard, so the schedule gives it again after a failure or a crash.
        """

        def settle() -> None:
            if self._take_unsettled(happening):
                self.schedule.settle(happening.entry, happening.at, has_rung=True)

        words = Wording("Reminder: {task}.", task=self._told(happening.entry))
        return self._announcer.announce(words, settle, lambda: self._take_unsettled(happening))

    def announce_miss(self, entry: Entry, at: datetime) -> Say:
        def note_heard() -> None:
            entry.is_miss_unheard = False

        entry.is_miss_unheard, words = True, self.miss(entry, phrases.moment(at, self.now))
        return self._announcer.announce(words, note_heard, lambda: self._misses_to_repeat.append(entry))

    def review_unsettled(self) -> list[str | Say | Trouble]:
        self._announcer.tick()
        waiting, self._misses_to_repeat = self._misses_to_repeat, []
        own = [one for one in self.schedule.entries if self.places.is_kept_here(one.room)] if waiting else []
        present = (entry for entry in waiting if any(entry is one for one in own))
        return [self.announce_miss(entry, entry.missed) for entry in present if entry.missed and entry.is_miss_news]

    def end_ring(self, was_answered: bool) -> None:
        """Does nothing, since the ring only draws attention to a reminder's words."""

    def stop(self) -> None:
        super().stop()
        self._announcer.stop()

    def snooze_for(self, length_s: float) -> None:
        for one in list(self.unsettled):
            if any(one.entry is entry for entry in self.sounding) and self._take_unsettled(one):
                self.schedule.settle(one.entry, one.at, has_rung=True)
        super().snooze_for(length_s)

    def load(self, state: Any) -> None:
        super().load(state)
        self._misses_to_repeat = self._unheard_misses()

    def miss(self, entry: Entry, moment: Wording) -> Wording:
        return Wording("You missed a reminder at {moment}: {task}.", moment=moment, task=self._told(entry))

    @handles("SetReminder", _SLOTS)
    def set_reminder(self, command: Command) -> Response:
        task, when = self.to_set(command)
        if task or self.is_a_change(command):
            return self.set_entry(command)
        if when.delay_s and self.sounding and command.has("again"):
            self.snooze(when.delay_s)
            return Wording("Snoozed for {length}.", length=Duration(when.delay_s))
        return Need("task", "What should I remind you of?")

    @handles("CancelReminder", _SLOTS)
    def cancel(self, command: Command) -> Response:
        return self.cancel_entries(command)

    @handles("ReminderStatus", _SLOTS)
    def report(self, command: Command) -> Response:
        return self.report_entries(command)

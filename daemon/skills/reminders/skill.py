import re
from datetime import datetime
from typing import Any

from pydantic import Field

from wakeful.daemon.moves import Need, Response, Say
from wakeful.daemon.skills.interface import Command, RoomContext, handles
from wakeful.daemon.skills.scheduling import phrases, request
from wakeful.daemon.skills.scheduling.announcement import Announcer
from wakeful.daemon.skills.scheduling.entry import Entry
from wakeful.daemon.skills.scheduling.ringing import RingSettings
from wakeful.daemon.skills.scheduling.schedule import Happening
from wakeful.daemon.skills.scheduling.scheduled_skill import ScheduledSkill, Vocabulary
from wakeful.daemon.wording import Duration, Wording
from wakeful.events import Trouble
from wakeful.models.languages.en.temporal.due import Purpose
from wakeful.models.languages.en.temporal.when import When
from wakeful.models.languages.interface import language

_SLOTS = ("task", *request.WHEN_SLOTS)
_KEYWORD = r"\b(?:remind(?:ers?|ed)?|forget|alert|notify)\b"
_BEFORE_A_TASK = (
    r"^(?:[ ,:]+(?:me|us|again|please|set|and|for(?= (?:me|to|about|for|that)\b)|when it(?: is|'s)$)\b)*"
    r"(?:[ ,:]+(?:to|about|of|that|for|on|called|named|saying|name it)\b)?[ ,:]*"
)
_POLITENESS = r"(?:[ ,]+(?:please|thanks|thank you|for me|and|at|(?:on|in|to|from) (?:my|the) calendar))*[ .,!?]*$"
_ASKING = (
    r"\b(?:hey|hi|ok|okay|please|(?:can|could|would|will) you|i (?:need|want|would like|'d like)(?: you)?(?: to)?|"
    r"(?:set|add|create|make|put|give me|schedule)(?: up)?|an?|new|event|repeating|recurring|so|and|be|"
    r"do ?n[o'’]t(?: let me)?(?: forget(?: to)?)?)\b"
)
_GLOSSED_LEAD_UP = r"^(?:(?:at|about|of|that|for)\b[ ,]*)*|(?:[ ,]*\b(?:the|on|of|for|at|in))*$"
_BEFORE_THE_NOUN = r"\b(?:my|the) ((?:[^\W\d][\w'’-]* ){1,3})reminders?\b"
_NO_TASK = r"\b(next|first|second|third|last|earliest|latest|current|upcoming|pending|other|new|of|my|the|all)\b"
_YOUR_WORDS = {"my": "your", "myself": "yourself", "me": "you", "mine": "yours", "our": "your", "i": "you"}


class ReminderSettings(RingSettings):
    ring_s: float = Field(default=15, ge=0, le=3600)
    snooze_s: float = Field(default=600, ge=10, le=86_400)


def _trimmed(words: str) -> str:
    return re.sub(_POLITENESS, "", re.sub(_BEFORE_A_TASK, "", f" {words}", flags=re.I), flags=re.I).strip(" ,.")


def _as_told_back(task: str | None, code: str) -> str:
    """ "Call my mum" becomes "call your mum". In another language "me" may be any word."""
    if code != "en":
        return task or ""
    told = re.sub(r"(?i)\bi(?: am|['’]m)\b", "you are", task or "")
    return re.sub(rf"(?i)\b({'|'.join(_YOUR_WORDS)})\b(?![.-]\w)", lambda word: _YOUR_WORDS[word[0].lower()], told)


class RemindersSkill(ScheduledSkill):
    Settings = ReminderSettings
    set_intent, label_slot = "SetReminder", "task"
    snoozed = "Reminder snoozed for {length}."
    words = Vocabulary(
        noun="reminder",
        none="You have no reminders.",
        none_such="There is no such reminder.",
        one="You have one reminder: {entry}.",
        several="You have {count} reminders: {entries}.",
        cancelled="Cancelled the reminder: {entry}.",
        cancelled_several="Cancelled {count} reminders.",
        which="Your reminders are {entries}. Which one?",
        too_many="There are already {count} reminders. Cancel one first.",
    )

    def __init__(self, room: RoomContext) -> None:
        super().__init__(room)
        self._announcer = Announcer(room)
        self._misses_to_repeat: list[Entry] = []

    def _own_task(self, command: Command) -> str | None:
        """In another language the task is its slot's words, less those that say when and those that lead up to it."""
        said, english = str(command.slots.get("task") or ""), command.english_slot("task")
        when = request.when_in(english, self.room.clock)
        task = re.sub(_GLOSSED_LEAD_UP, "", _trimmed(when.rest if when else english), flags=re.IGNORECASE)
        return language(command.language).own_words(task, said) if re.search(r"\w", task) else None

    def label_to_set(self, command: Command, when: When) -> str | None:
        """The task follows "remind me". In "I have a meeting on Friday, remind me" it comes first."""
        if command.language != "en":
            return self._own_task(command)
        if keyword := re.search(r"(?i)\bremind(?:ers?|ed)?\b", when.rest) or re.search(_KEYWORD, when.rest, re.I):
            before = " ".join(re.sub(_ASKING, " ", when.rest[: keyword.start()], flags=re.IGNORECASE).split())
            opening = re.sub(rf"(?i)(?:[ ,.]*{_ASKING})*[ ,.]*$", "", when.rest[: keyword.start()])
            is_a_statement = before and (len(before.split()) > 2 or keyword[0].lower() == "reminder")
            opening = re.sub(rf"(?i)^(?:{_ASKING}[ ,]*)*", "", opening)  # "add a birthday reminder"
            return _trimmed(when.rest[keyword.end() :]) or (_trimmed(opening) if is_a_statement else None) or None
        return _trimmed(str(command.slots.get("task") or "")) or None

    def label_to_find(self, command: Command, when: When) -> str | None:
        if command.language != "en":
            return self._own_task(command)
        named = re.search(_BEFORE_THE_NOUN, when.rest, re.IGNORECASE)
        after = re.search(r"(?i)\bremind(?:ers?|ing me| me) (?:set )?((?:to|about|of|for|called) .+)", when.rest)
        task = _trimmed(after[1]) if after else re.sub(_NO_TASK, "", named[1], flags=re.I) if named else ""
        return None if task.lower() in ("anything", "something", "me") else task.strip() or None

    def is_a_change(self, command: Command, when: When) -> bool:
        """Only the words before the task count: "remind me to change the sheets" is a new one."""
        opening = re.split(_KEYWORD, command.english, maxsplit=1, flags=re.IGNORECASE)
        is_about_one = len(opening) > 1 and re.search(r"(?i)\b(my|the|that)\b.*\breminder\b", command.english)
        return self.changes_the_latest(command) or bool(is_about_one and request.is_a_change(opening[0]))

    def purpose(self, command: Command) -> Purpose:
        return "reminder"

    def _told(self, entry: Entry) -> str:
        return _as_told_back(entry.label, self.room.language)

    def titled(self, entry: Entry, timing: Wording) -> Wording:
        return Wording("{task} at {timing}", task=self._told(entry), timing=timing) if entry.label else timing

    def confirmation(self, entry: Entry, timing: Wording) -> Wording:
        return Wording("Reminder set for {timing}: {task}.", timing=timing, task=self._told(entry))

    def _take_unsettled(self, happening: Happening) -> bool:
        """False if it has been snoozed or cancelled meanwhile."""
        earlier, self.unsettled = self.unsettled, [one for one in self.unsettled if one is not happening]
        return len(earlier) > len(self.unsettled)

    def announcement(self, happening: Happening) -> Say:
        """It stays due until it has been heard, so the schedule gives it again after a failure or a crash."""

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
        present = (entry for entry in waiting if any(entry is one for one in self.schedule.entries))
        return [self.announce_miss(entry, entry.missed) for entry in present if entry.missed and entry.is_miss_news]

    def end_ring(self, was_answered: bool) -> None:
        """Its words are the reminder. The ring only draws attention to them, so its end settles nothing."""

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
        self._misses_to_repeat = [entry for entry in self.schedule.entries if entry.is_miss_unheard]

    def miss(self, entry: Entry, moment: Wording) -> Wording:
        return Wording("You missed a reminder at {moment}: {task}.", moment=moment, task=self._told(entry))

    @handles("SetReminder", _SLOTS)
    def set_reminder(self, command: Command) -> Response:
        when = request.when_of(command, self.room.clock)
        if self.is_a_change(command, when) or self.label_to_set(command, when):
            return self.set_entry(command)
        if when.delay_s and self.sounding and re.search(r"(?i)\bagain\b", command.english):
            self.snooze(when.delay_s)
            return Wording("Snoozed for {length}.", length=Duration(when.delay_s))
        return Need("task", "What should I remind you of?")

    @handles("CancelReminder", _SLOTS)
    def cancel(self, command: Command) -> Response:
        return self.cancel_entries(command)

    @handles("ReminderStatus", _SLOTS)
    def report(self, command: Command) -> Response:
        return self.report_entries(command)

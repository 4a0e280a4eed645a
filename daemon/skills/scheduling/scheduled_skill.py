"""The behaviour that alarms and reminders have in common: setting, changing, listing, cancelling and ringing."""

import re
from collections.abc import Callable, Iterator, Sequence
from dataclasses import dataclass, replace
from datetime import datetime, time, timedelta
from typing import Any, ClassVar

from wakeful.daemon.moves import Answer, Ask, Confirm, Need, Response, Say
from wakeful.daemon.skills.choices import choose
from wakeful.daemon.skills.interface import Command, RoomContext
from wakeful.daemon.skills.scheduling import changes, phrases, request
from wakeful.daemon.skills.scheduling.entry import Entry, wall_time
from wakeful.daemon.skills.scheduling.ringing import RingingSkill, Target
from wakeful.daemon.skills.scheduling.schedule import Happening, Schedule
from wakeful.daemon.skills.scheduling.selection import Upcoming, select
from wakeful.daemon.wording import ClockTime, Duration, Listed, Wording, joined
from wakeful.events import Trouble
from wakeful.models.languages.en.temporal.dates import NO_SUCH_DAY
from wakeful.models.languages.en.temporal.due import Purpose, first_due
from wakeful.models.languages.en.temporal.when import When
from wakeful.models.languages.interface import language

MAX_ENTRIES = 200
_MOST_READ_OUT = 5
_SMALL_HOURS_END = 4
_NEGATIONS = r"(?i)\b(not|no|except|but|keep|leave)\b|n['’]t\b"


@dataclass(frozen=True)
class Vocabulary:
    """A skill's own replies."""

    noun: str
    none: str
    none_such: str
    one: str  # {entry}
    several: str  # {count}, {entries}
    cancelled: str  # {entry}
    cancelled_several: str  # {count}
    which: str  # {entries}
    too_many: str  # {count}


class ScheduledSkill(RingingSkill):
    words: ClassVar[Vocabulary]
    set_intent: ClassVar[str]
    label_slot: ClassVar[str]
    asks_before_ending_a_series: ClassVar[bool] = False

    def __init__(self, room: RoomContext) -> None:
        super().__init__(room)
        self.schedule = Schedule(room.clock, self.damaged)
        self.sounding: list[Entry] = []  # those of the present or the latest ring
        self.unsettled: list[Happening] = []  # still due in the saved state, so that they ring again after a crash
        self._latest: Entry | None = None  # what "it" means

    def label_to_set(self, command: Command, when: When) -> str | None:
        raise NotImplementedError

    def label_to_find(self, command: Command, when: When) -> str | None:
        raise NotImplementedError

    def purpose(self, command: Command) -> Purpose:
        raise NotImplementedError

    def titled(self, entry: Entry, timing: Wording) -> Wording:
        raise NotImplementedError

    def confirmation(self, entry: Entry, timing: Wording) -> Wording:
        raise NotImplementedError

    def announcement(self, happening: Happening) -> str | Say:
        """Of one that is due."""
        raise NotImplementedError

    def miss(self, entry: Entry, moment: Wording) -> Wording:
        raise NotImplementedError

    @property
    def now(self) -> datetime:
        return wall_time(self.room.clock)

    def _timing(self, entry: Entry, due: datetime) -> Wording:
        if not entry.recurrence:
            return phrases.moment(due, self.now)
        timing = phrases.repeating(due, entry.recurrence, self.now)
        if entry.until:
            last = phrases.day_and_year(datetime.combine(entry.until, time()), self.now)
            return Wording("{timing} until {date}", timing=timing, date=last)
        return timing

    def _title(self, upcoming: Upcoming) -> Wording:
        return self.titled(upcoming[0], self._timing(*upcoming))

    def _lacks_only_a_time(self, command: Command) -> bool:
        return command.suggestion == self.set_intent and command.missing == ("when",)

    def understands(self, command: Command) -> bool:
        return super().understands(command) or self._lacks_only_a_time(command)

    def resolve(self, command: Command) -> Command:
        if self._lacks_only_a_time(command):  # the handler asks for it in its own words
            command = Command(
                command.text, self.set_intent, command.slots, command.confidence, language=command.language
            )
        if command.intent != self.set_intent:
            return command
        when = request.when_of(command, self.room.clock)
        if self.is_a_change(command, when):
            return command
        slots = {name: value for name, value in command.slots.items() if name != self.label_slot}
        if label := self.label_to_set(command, when):
            slots[self.label_slot] = label
        if when.days != NO_SUCH_DAY and (due := first_due(when, self.now, self.purpose(command))):
            slots |= request.as_slots(due, when)
        return replace(command, slots=slots)

    def follow_up(self, last: Command, text: str) -> Command | None:
        if not (self._latest and (found := request.follow_up_words(text, self.room.clock))):
            return None
        words, is_a_change = found
        if is_a_change:
            return Command(text, self.set_intent, {"when": words})
        if last.intent != self.set_intent:
            return None
        label = {self.label_slot: last.slots[self.label_slot]} if self.label_slot in last.slots else {}
        return Command(text, self.set_intent, changes.slots_of_another(self._latest, words, self.room.clock) | label)

    def changes_the_latest(self, command: Command) -> bool:
        found = "when" in command.slots and request.follow_up_words(command.english, self.room.clock)
        return bool(found and found[1])

    def is_a_change(self, command: Command, when: When) -> bool:
        return self.changes_the_latest(command) or request.is_a_change(command.english)

    def set_entry(self, command: Command) -> Response:
        when = request.when_of(command, self.room.clock)
        if self.is_a_change(command, when) and (self.schedule.upcoming() or self.changes_the_latest(command)):
            return self._change(command)
        return self._add(self.label_to_set(command, when), when, self.purpose(command))

    def _add(self, label: str | None, when: When, purpose: Purpose, replacing: Entry | None = None) -> Response:
        if when.days == NO_SUCH_DAY:
            return "There is no such date."
        if not (due := first_due(when, self.now, purpose)):
            return Need("when", "At what time?" if when else "For when?")
        if due <= self.now or (when.until and due.date() > when.until):
            return "That time has already passed."
        if replacing:
            self.schedule.remove(replacing)
        key, upcoming = (due, label, when.recurrence, when.until), self.schedule.upcoming()
        twin = next((one for one, at in upcoming if (at, one.label, one.recurrence, one.until) == key), None)
        if not twin and len(upcoming) >= MAX_ENTRIES:
            return Wording(self.words.too_many, count=MAX_ENTRIES)
        self._latest = entry = twin or self.schedule.add(label, due, when)
        said = self.confirmation(entry, self._timing(entry, self.schedule.due(entry) or due))
        # After midnight, people still say "tomorrow" for the coming morning. They should hear how it was taken.
        if when.day_words.startswith("tomorrow") and self.now.hour < _SMALL_HOURS_END:
            wait = Duration(round((due - self.now).total_seconds() / 60) * 60)
            return joined([said, Wording("That is in {length}.", length=wait)])
        return said

    def _change(self, command: Command) -> Response:
        text, upcoming = request.without_answer(command), self.schedule.upcoming()
        parts = re.fullmatch(r"(?i)(.*\b(?:alarm|reminder|o'?clock|it|that)\b.*?) (?:to|until|by) (.+)", text)
        old, new = parts.groups() if parts and not self.changes_the_latest(command) else ("", text)
        if "when" in command.slots:
            old, new = "" if self.changes_the_latest(command) else text, command.english_slot("when")
        when = request.when_in(old, self.room.clock)
        label = self.label_to_find(replace(command, gloss=old, slots={}), when)
        meant = select(upcoming, old, when, label)
        if not (when or label) and any(entry is self._latest for entry, _ in meant):
            meant = [one for one in meant if one[0] is self._latest]
        shift_s = request.shift_s(command.english)
        if meant and not (shift_s or request.when_alone(new, self.room.clock)):
            return Need("when", "For when?")
        return self._with_chosen(meant, lambda chosen: self._move(chosen[0], new, shift_s))

    def _move(self, upcoming: Upcoming, words: str, shift_s: float) -> Response:
        entry, due = upcoming
        when = changes.changed(entry, due, words, shift_s, self.room.clock)
        response = self._add(entry.label, when, "alarm", replacing=entry)
        if entry.skipped and when.recurrence and (moved := self._latest) and moved is not entry:
            moved.skipped = entry.skipped
            self.schedule.reschedule(moved)
        return response

    def _selected(self, command: Command) -> tuple[When, list[Upcoming]]:
        when = request.when_of(command, self.room.clock)
        return when, select(self.schedule.upcoming(), command.english, when, self.label_to_find(command, when))

    def _none_such(self) -> str:
        return self.words.none_such if self.schedule.upcoming() else self.words.none

    def _with_chosen(self, meant: list[Upcoming], act: Callable[[list[Upcoming]], Response]) -> Response:
        """Asks which is meant, where there are several."""

        def names(one: Upcoming) -> list[str]:
            return [one[0].label or "", str(ClockTime(one[1])), str(one[1].hour % 12 or 12) * (not one[1].minute)]

        def on_answer(answer: Answer) -> Response:
            fillers = f"cancel delete at oclock {self.words.noun}"
            chosen = choose(answer.text, meant, names, fillers) or choose(answer.as_heard, meant, names, fillers)
            if not (chosen or answer.command.intent or re.search(_NEGATIONS, answer.text)):
                when = request.when_alone(answer.text, self.room.clock)
                label = re.sub(r"(?i)\b(the|one|please)\b", "", when.rest if when else answer.text).strip(" .,!?")
                chosen = select(meant, "", when, None if when.is_whole and when else label)
                if len(chosen) == len(meant):  # the words told them no further apart
                    chosen = []
            present = [one for one in chosen if any(one[0] is entry for entry in self.schedule.entries)]
            return act(present) if present else None if answer.command.intent else self._none_such()

        if len(meant) > 1:
            return Ask(Wording(self.words.which, entries=self._listed(meant)), on_answer)
        return act(meant) if meant else self._none_such()

    def _listed(self, upcoming: Sequence[Upcoming]) -> Listed:
        more = [Wording("{count} more", count=len(upcoming) - _MOST_READ_OUT)] * (len(upcoming) > _MOST_READ_OUT)
        return Listed([*map(self._title, upcoming[:_MOST_READ_OUT]), *more])

    def _means_all(self, command: Command, when: When) -> bool:
        is_plural = re.search(rf"(?i)\b(all|both|every {self.words.noun}|{self.words.noun}s)\b", command.english)
        is_of_a_day = when and re.search(r"(?i)\bwake (me|us)\b", command.english)  # "don't wake me tomorrow"
        return bool(is_plural or is_of_a_day)

    def target_of(self, command: Command) -> Target:
        when = request.when_of(command, self.room.clock)
        if not ((label := self.label_to_find(command, when)) or when):
            return "all" if self._means_all(command, when) else "ring"
        rung = [(entry, entry.first) for entry in self.sounding if self.rings_or_just_rang]
        return "ring" if not (when.days or when.recurrence) and select(rung, "", when, label) else "named"

    def ask_to_cancel(self, command: Command) -> Response:
        when, meant = self._selected(command)
        if not meant:
            return "Stopped."
        return (
            self._cancel_if_sure(meant)
            if self._means_all(command, when)
            else self._with_chosen(meant, self._cancel_if_sure)
        )

    def cancel_entries(self, command: Command) -> Response:
        (when, meant), noun = self._selected(command), self.words.noun
        if re.search(r"(?i)\b(except|but|apart from|other than)\b", when.rest):
            others = [one for one in self.schedule.upcoming() if all(one[0] is not kept for kept, _ in meant)]
            return self._cancel_if_sure(others) if meant else self._none_such()
        if language(command.language).is_readable and not (
            when or re.search(rf"(?i)\b({noun}|remind|wak)", command.english)
        ):
            return self._cancel_if_sure(meant)
        if self._means_all(command, when) and meant:
            return self._cancel_with_care(meant, when)
        return self._with_chosen(meant, lambda chosen: self._cancel_with_care(chosen, when))

    def _cancel_with_care(self, meant: list[Upcoming], when: When) -> Response:
        ends_a_series = any(entry.recurrence and not self.schedule.outlasts(entry, due, when) for entry, due in meant)
        if ends_a_series and self.asks_before_ending_a_series:
            return self._cancel_if_sure(meant, when)
        return self._cancel(meant, when)

    def _cancel_if_sure(self, meant: list[Upcoming], when: When | None = None) -> Response:
        if not meant:
            return self._none_such()
        return Confirm(
            Wording("Shall I cancel {entries}?", entries=self._listed(meant)),
            lambda: self._cancel(meant, when or When()),
        )

    def _cancel(self, meant: list[Upcoming], when: When) -> Response:
        kept, gone = [], []
        for entry, due in meant:
            self.unsettled = [one for one in self.unsettled if one.entry is not entry]
            title = self._title((entry, due))
            if not (later := self.schedule.cancel(entry, due, when)):
                gone.append(title)
            elif when.recurrence:
                kept.append(self.confirmation(entry, self._timing(entry, later)))
            elif later == due:
                kept.append(Wording("I'll skip it then, and keep it on other days."))
            else:
                moments = {"old": phrases.moment(due, self.now), "new": phrases.moment(later, self.now)}
                kept.append(Wording("I'll skip {old}. The next one is at {new}.", **moments))
        if len(gone) > 1:
            return joined([Wording(self.words.cancelled_several, count=len(gone)), *kept])
        return joined([*(Wording(self.words.cancelled, entry=title) for title in gone), *kept])

    def report_entries(self, command: Command) -> str:
        _, meant = self._selected(command)
        news = [entry for entry in self.schedule.entries if entry.is_miss_news and entry.missed]
        misses = [self.miss(one, phrases.moment(one.missed, self.now)) for one in news[-_MOST_READ_OUT:] if one.missed]
        for entry in news:
            entry.is_miss_news = False
        self._latest = meant[0][0] if len(meant) == 1 else None
        said = misses if meant else [*misses, Wording(self._none_such())]
        if len(meant := meant or self.schedule.upcoming()) > 1:
            said.append(Wording(self.words.several, count=len(meant), entries=self._listed(meant)))
        elif meant:
            said.append(Wording(self.words.one, entry=self._title(meant[0])))
        return joined(said)

    def snooze_for(self, length_s: float) -> None:
        for entry in self.sounding:
            due = self.now + timedelta(seconds=length_s)
            self._latest = self.schedule.add(entry.label, due, When(delay_s=length_s), is_snooze=True)
        self.sounding = []

    def end_ring(self, was_answered: bool) -> None:
        for one in self.unsettled:
            self.schedule.settle(one.entry, one.at, has_rung=True, is_missed=not was_answered)
        self.unsettled = []

    def review_unsettled(self) -> list[str | Say | Trouble]:
        """Deals with what has rung and got no answer."""
        if not self.unsettled or self.is_ringing:
            return []
        self.end_ring(was_answered=False)
        return [Trouble(f"Nobody stopped the {self.words.noun}. Ask for your {self.name} to hear which.")]

    def announce_miss(self, entry: Entry, at: datetime) -> str | Say:
        return self.miss(entry, phrases.moment(at, self.now))

    def tick(self) -> Response:
        said = self.review_unsettled()
        if not self.schedule.entries:
            return said
        for one in self.schedule.happenings([one.entry for one in self.unsettled]):
            if one.kind == "due":
                others = [entry for entry in self.sounding * self.is_ringing if entry is not one.entry]
                self.sounding = [*others, one.entry]
                self.unsettled.append(one)
                self.start_ring(one.entry.label)
                said.append(self.announcement(one))
            elif one.kind == "moved":
                said.append(Trouble(f"The clock was changed. Your {self.name} were corrected to match."))
            else:
                said += self._missed(one)
        return said

    def _missed(self, one: Happening) -> list[str | Say | Trouble]:
        fix = f"`wakeful show {self.name}` lists it."
        cause = "Wakeful was not running or could not be heard then, or the clock was changed."
        said: list[str | Say | Trouble] = [
            Trouble(f"The {self.words.noun} for {one.at:%Y-%m-%d %H:%M} was missed. {cause} {fix}"),
            self.announce_miss(one.entry, one.at),
        ]
        if one.kind == "set again" and one.entry.due:
            again = phrases.moment(one.entry.due, self.now)
            said.append(Wording("The clock was wrong, so I have set it again for {moment}.", moment=again))
        return said

    def show(self) -> Iterator[dict[str, Any]]:
        """It changes nothing, so what the daemon has not yet found to be missed is shown as overdue."""

        def row(entry: Entry, at: datetime, state: str, text: str) -> dict[str, Any]:
            repeat = entry.recurrence and entry.recurrence.rule(entry.first)
            fields = {"at": at.isoformat(timespec="seconds"), self.label_slot: entry.label, "repeat": repeat}
            return {"text": f"{at:%a %Y-%m-%d %H:%M}  {state:8} {text}", **fields, "state": state}

        for entry in self.schedule.entries:
            if entry.missed:
                yield row(entry, entry.missed, "missed", entry.label or "")
        for entry, due in self.schedule.upcoming():
            state = "overdue" if due < self.now else "snoozed" if entry.is_snooze else "set"
            yield row(entry, due, state, self._title((entry, due)))
        yield from self.damaged_rows("at", self.label_slot, "repeat")

    def save(self) -> Any:
        return self.schedule.save()

    def load(self, state: Any) -> None:
        self.schedule.load(state)

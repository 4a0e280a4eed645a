"""The behaviour that alarms and reminders have in common: setting, changing, listing, cancelling and ringing."""

from collections.abc import Callable, Iterator, Mapping, Sequence
from dataclasses import dataclass, replace
from datetime import datetime, time, timedelta
from typing import Any, ClassVar

from wakeful.daemon.moves import Confirm, Need, Response, RingSound, Say, moves_in
from wakeful.daemon.skills.house import EVERY_ROOM
from wakeful.daemon.skills.interface import Command, RoomContext
from wakeful.daemon.skills.journal import TOO_LATE_TO_UNDO
from wakeful.daemon.skills.scheduling import changes, phrases, said
from wakeful.daemon.skills.scheduling.entry import Entry, wall_time
from wakeful.daemon.skills.scheduling.ringing import RingingSkill, Target
from wakeful.daemon.skills.scheduling.said import Description
from wakeful.daemon.skills.scheduling.schedule import Happening, Schedule
from wakeful.daemon.skills.scheduling.selection import Upcoming, select
from wakeful.daemon.wording import Duration, Listed, Wording, joined
from wakeful.events import Trouble
from wakeful.models.entities.dates import NO_SUCH_DAY, Days
from wakeful.models.entities.due import Purpose, first_due
from wakeful.models.entities.times import TimeOfDay
from wakeful.models.entities.when import When

MAX_ENTRIES = 200
_MOST_READ_OUT = 5
_SMALL_HOURS_END = 4


@dataclass(frozen=True)
class Vocabulary:
    """A skill's own replies."""

    noun: str
    none: str
    none_such: str
    one: str  # {entry}
    next_one: str  # {entry}
    several: str  # {count}, {entries}
    cancelled: str  # {entry}
    cancelled_several: str  # {count}
    which: str  # {entries}
    too_many: str  # {count}


def its_day(upcoming: Upcoming) -> When:
    return When(days=Days(upcoming[1].date(), upcoming[1].date()))


class ScheduledSkill(RingingSkill):
    words: ClassVar[Vocabulary]
    set_intent: ClassVar[str]
    label_slot: ClassVar[str]
    is_shared = is_rehearsed = True

    def __init__(self, room: RoomContext) -> None:
        super().__init__(room)
        self.schedule = room.house.shared(self.name, lambda: Schedule(room.clock, []))
        self.damaged = self.schedule.damaged
        self.sounding: list[Entry] = []  # those of the present or the latest ring
        self.unsettled: list[Happening] = []  # still due in the saved state, so that they ring again after a crash
        self._latest: Entry | None = None  # what "it" means

    def label_in(self, command: Command) -> str | None:
        label = command.value(self.label_slot, str) or command.slots.get(self.label_slot)
        return str(label) if label and not self._room_as_label(label) else None

    def _room_as_label(self, label: object) -> str | None:
        """A reminder's task is never a room, but "the bedroom alarm" is the one in the bedroom."""
        return self.places.called(label) if self.label_slot == "name" else None

    def room_in(self, command: Command) -> str | None:
        return self.places.named_in(command) or self._room_as_label(command.slots.get(self.label_slot))

    def purpose(self, command: Command) -> Purpose:
        raise NotImplementedError

    def titled(self, entry: Entry, timing: Wording) -> Wording:
        raise NotImplementedError

    def confirmation(self, entry: Entry, timing: Wording) -> Wording:
        raise NotImplementedError

    def announcement(self, happening: Happening) -> str | Say:
        """The words to say for an entry that is due."""
        raise NotImplementedError

    def miss(self, entry: Entry, moment: Wording) -> Wording:
        raise NotImplementedError

    def sound_of(self, entry: Entry) -> RingSound | None:
        """The entry's own sound, in place of the skill's usual ring."""
        return None

    @property
    def now(self) -> datetime:
        return wall_time(self.room.clock)

    def _timing(self, entry: Entry, due: datetime) -> Wording:
        return self.places.placed(self._time(entry, due), entry.room)

    def _time(self, entry: Entry, due: datetime) -> Wording:
        if not entry.recurrence:
            return phrases.moment(due, self.now)
        timing = phrases.repeating(due, entry.recurrence, self.now)
        if entry.until:
            last = phrases.day_and_year(datetime.combine(entry.until, time()), self.now)
            return Wording("{timing} until {date}", timing=timing, date=last)
        return timing

    def _title(self, upcoming: Upcoming, with_room: bool = True) -> Wording:
        title = self.titled(upcoming[0], (self._timing if with_room else self._time)(*upcoming))
        return Wording("{entry} (turned off)", entry=title) if self.schedule.is_off(upcoming[0]) else title

    def _all(self) -> list[Upcoming]:
        """Every entry with its time. Those that are switched off come last."""
        return self.schedule.upcoming() + self.schedule.switched_off()

    def situation(self) -> Mapping[str, Sequence[str]]:
        upcoming = self._all()
        return {self.name: [entry.label for entry, _ in upcoming if entry.label]} if upcoming else {}

    def _lacks_only_a_time(self, command: Command) -> bool:
        return command.suggestion == self.set_intent and command.missing == ("when",) and not command.unexplained

    def understands(self, command: Command) -> bool:
        return super().understands(command) or self._lacks_only_a_time(command)

    def _followed(self, command: Command) -> tuple[str | None, When] | None:
        """The label and time that "and one at eight" borrows from. In one request, that entry is not yet set."""
        if not (command.has("another") and (previous := command.previous)):
            return None
        when = said.when_of(previous, self.room.clock)
        is_whole = not (previous.has("another") or self.is_a_change(previous))
        if is_whole and (due := first_due(replace(when, lead_s=0), self.now, self.purpose(previous))):
            return self.label_in(previous), replace(when, time=TimeOfDay(due.time()), part=None, lead_s=0)
        latest = self._latest
        return (latest.label, changes.as_when(latest, latest.first)) if latest else None

    def to_set(self, command: Command) -> tuple[str | None, When]:
        label, when = self.label_in(command), said.when_of(command, self.room.clock)
        if not command.is_answer:  # the trained model may take a part of a new entry's time for a description
            when = when.merged(said.description_in(command, self.label_slot, self.room.clock, True).when) or When()
        if when and (followed := self._followed(command)):
            label, when = label or followed[0], changes.followed_by(followed[1], when)
        return label, said.daily_in_its_span(when, self.purpose(command))

    def resolve(self, command: Command) -> Command:
        if self._lacks_only_a_time(command):  # the handler asks for it in its own words
            command = replace(command, intent=self.set_intent, suggestion=None, missing=())
        if command.intent != self.set_intent or self.is_a_change(command):
            return command
        label, when = self.to_set(command)
        due = first_due(when, self.now, self.purpose(command))
        slots = ({self.label_slot: label} if label else {}) | (said.as_slots(due, when) if due else {})
        return replace(command, slots=command.slots | slots)

    def is_a_change(self, command: Command) -> bool:
        is_a_correction = command.has("correction") and command.previous is not None
        return is_a_correction or any(map(command.has, ("change", "instead", "later", "earlier")))

    def set_entry(self, command: Command, station: str | None = None) -> Response:
        if old := command.value("replaces", Entry):  # by a form, which gives all of the new one
            return self._replace(old, *self.to_set(command), self.room_in(command))
        if self.is_a_change(command) and self._all():
            return self._change(command)
        if self.is_a_change(command) and not command.has("when"):
            return self.words.none
        room = self.room_in(command)
        if room == EVERY_ROOM and self.label_slot == "name":  # each sleeper stops an alarm of their own
            return self._add_in_every_room(command, station)
        return self.add(*self.to_set(command), self.purpose(command), station=station, room=room)

    def _add_in_every_room(self, command: Command, station: str | None) -> Response:
        wanted, replies, self._latest = self.to_set(command), [], None
        for room in self.room.house.names:
            replies.append(self.add(*wanted, self.purpose(command), station=station, room=room))
        if not ((entry := self._latest) and entry.room == room and (due := self.schedule.due(entry))):
            return replies[-1]
        self._latest = None
        return self.confirmation(entry, self.places.placed(self._time(entry, due), EVERY_ROOM))

    def add(
        self,
        label: str | None,
        when: When,
        purpose: Purpose,
        make_room: Callable[[], object] = str,
        station: str | None = None,
        room: str | None = None,
    ) -> Response:
        """Adds an entry and returns the reply.

        `make_room` removes what the new entry replaces. It is called only if there is to be a new entry.
        """
        if when.days == NO_SUCH_DAY or NO_SUCH_DAY.last == when.until:
            return "There is no such date."
        if not (due := first_due(when, self.now, purpose)):
            return Need("when", "At what time?" if when else "When is that?" if when.lead_s else "For when?")
        if due <= self.now or (when.until and due.date() > when.until):
            return "That time has already passed."
        make_room()
        twin = self._twin(label, due, when, room := room or self.room.name)
        if not twin and len(self._all()) >= MAX_ENTRIES:
            return Wording(self.words.too_many, count=MAX_ENTRIES)
        if twin:
            self.schedule.remove(twin)
        self._latest = entry = self.schedule.add(label, due, when)
        entry.station, entry.room = station or (twin.station if twin else None), room
        timing = self._timing(entry, self.schedule.due(entry) or due)
        if phrases.hides_its_start(entry.recurrence) and due != first_due(replace(when, days=None), self.now, purpose):
            timing = Wording("{timing}, starting {date}", timing=timing, date=phrases.day_and_year(due, self.now))
        confirmed = self.confirmation(entry, timing)
        # After midnight, people still say "tomorrow" for the coming morning. They should hear how it was taken.
        if when.day_words == "tomorrow" and self.now.hour < _SMALL_HOURS_END:
            wait = Duration(round((due - self.now).total_seconds() / 60) * 60)
            return joined([confirmed, Wording("That is in {length}.", length=wait)])
        return confirmed

    def _twin(self, label: str | None, due: datetime, when: When, room: str | None) -> Entry | None:
        """The entry that the same words have set before, even if some of its days were skipped since."""
        for entry, at in self._all():
            whole = entry.model_copy(update={"skipped": []})
            is_alike = (entry.label, entry.recurrence, entry.until) == (label, when.recurrence, when.until)
            is_alike &= not room or room in (entry.room, self.room.house.find(entry.room))
            if is_alike and (whole.occurrence_after(self.now) or at) == due:
                return entry
        return None

    def _selected(self, command: Command, among: list[Upcoming] | None = None) -> tuple[Description, list[Upcoming]]:
        is_a_change = command.intent == self.set_intent
        described = said.description_in(command, self.label_slot, self.room.clock, is_a_change)
        upcoming, kept = self._all() if among is None else among, said.exception_in(command)
        described = replace(described, label=None) if self._room_as_label(described.label) else described
        meant = self._in_its_room(command, described, upcoming)
        if kept:
            spared = select(upcoming, kept, command.language)
            meant = [one for one in meant if spared and all(one[0] is not entry for entry, _ in spared)]
        return described, meant

    def _in_its_room(self, command: Command, described: Description, upcoming: list[Upcoming]) -> list[Upcoming]:
        """The entries that a command means.

        Where no room is named, this room's come first. A question about them all is about the whole house.
        """
        if room := self.room_in(command):
            return select(self.places.within(room, upcoming, lambda one: one[0].room), described, command.language)
        everywhere = select(upcoming, described, command.language)
        if not self.room.name or (command.effect == "answers" and not described.nth):
            return everywhere
        # Straight after "wake the bedroom at seven", "it" is that alarm.
        if command.previous and not described and (latest := [one for one in everywhere if one[0] is self._latest]):
            return latest
        return (
            select([one for one in upcoming if self.places.is_here(one[0].room)], described, command.language)
            or everywhere
        )

    def handle(self, command: Command) -> Response:
        """Another room's entry is changed only if the request points to it, or after a question."""
        handle = super().handle
        is_an_edit = command.effect != "answers" and (command.intent != self.set_intent or self.is_a_change(command))
        if not (self.room.name and self.understands(command) and is_an_edit) or command.intent in ("Snooze", "Awake"):
            return handle(command)
        described, meant = self._selected(command)
        elsewhere = [one for one in meant if not self.places.is_here(one[0].room)]
        is_pointed_to = self.room_in(command) or described.label or described.id or command.is_answer
        is_it = command.previous and all(one[0] is self._latest for one in meant)
        if elsewhere and not (is_pointed_to or is_it) and (len(meant) == 1 or command.has("all")):
            return Confirm(Wording("Do you mean {entries}?", entries=self._listed(meant)), lambda: handle(command))
        if (
            command.has("all")
            and not (elsewhere or is_pointed_to)
            and meant
            and self._has_more_elsewhere(described, command)
        ):
            return moves_in("Those in other rooms stay as they are.", handle(command))
        return handle(command)

    def _has_more_elsewhere(self, described: Description, command: Command) -> bool:
        return any(not self.places.is_here(one.room) for one, _ in select(self._all(), described, command.language))

    def _change(self, command: Command) -> Response:
        described, meant = self._selected(command)
        if not (described or command.has("all")) and any(entry is self._latest for entry, _ in meant):
            meant = [one for one in meant if one[0] is self._latest]
        meant = [one for one in meant if not self.schedule.is_off(one[0])] or meant
        when, shift_s = said.when_of(command, self.room.clock), said.shift_s(command)
        if not meant and command.has("of_day"):  # "set Friday's alarm for six", where there is none yet
            return self.add(None, described.when.updated(when), self.purpose(command), room=self.room_in(command))
        if meant and not (shift_s or when or command.has("count")):
            return Need("when", "For when?")
        if len(meant) != 1 and not (meant and command.has("all") and shift_s):
            return self._which(meant)
        moves = [self._move(*one, described.when, command) for one in meant]
        return joined(moves) if moves[1:] else moves[0]

    def _changed(self, entry: Entry, earlier: When, due: datetime, command: Command) -> When:
        when, shift_s = said.when_of(command, self.room.clock), said.shift_s(command)
        if entry.delay_s and shift_s:
            return When(delay_s=(due - self.now).total_seconds() + shift_s)
        count = command.value("count", int)
        if command.has("is_bare") and when.time and when == When(when.time) and not when.time.at.minute:
            count = when.time.at.hour or 12
        if entry.delay_s and count:  # "in twenty minutes", and then "make it ten"
            return When(delay_s=count * (3600 if entry.delay_s % 3600 == 0 and count < 10 else 60))
        if shift_s:
            return changes.shifted(earlier, first_due(earlier, self.now, "alarm") or due, shift_s)
        return changes.followed_by(earlier, when) if when else When()

    def _move(self, entry: Entry, due: datetime, old: When, command: Command) -> Response:
        """Moves an entry to another time. Of a series, only the days that were named move."""
        part = changes.part_of_series(entry, due, old, said.when_of(command, self.room.clock))
        when = self._changed(entry, part or changes.as_when(entry, due), due, command)
        kept = entry.station, entry.room or self.room.house.original
        if part:
            taken = old if old.days or old.recurrence else part
            count = len(self.schedule.entries)
            response = self.add(entry.label, when, "alarm", lambda: self.schedule.cancel(entry, due, taken), *kept)
            is_split = len(self.schedule.entries) > count
            return joined([response, Wording("The other days stay as they were.")]) if is_split else response
        return self._replace(entry, entry.label, when)

    def _replace(self, entry: Entry, label: str | None, when: When, room: str | None = None) -> Response:
        """The new entry keeps the station, the days that a series skips, and the room unless another is given."""
        earlier, room = self._latest, room or entry.room or self.room.house.original
        response = self.add(label, when, "alarm", lambda: self.schedule.remove(entry), entry.station, room)
        if entry.skipped and when.recurrence and (moved := self._latest) and moved is not earlier:
            moved.skipped = entry.skipped
            self.schedule.reschedule(moved)
        return response

    def _none_such(self) -> str:
        return self.words.none_such if self._all() else self.words.none

    def _which(self, meant: list[Upcoming]) -> Response:
        return Need("which", Wording(self.words.which, entries=self._listed(meant))) if meant else self._none_such()

    def _listed(self, upcoming: Sequence[Upcoming]) -> Listed:
        more = [Wording("{count} more", count=len(upcoming) - _MOST_READ_OUT)] * (len(upcoming) > _MOST_READ_OUT)
        return Listed([*map(self._title, upcoming[:_MOST_READ_OUT]), *more])

    def target_of(self, command: Command) -> Target:
        described, _ = self._selected(command)
        if not (described.label or described.when or described.id or command.is_answer):
            return "all" if command.has("all") else "ring"
        rung = [(entry, entry.first) for entry in self.sounding if self.rings_or_just_rang]
        is_of_now = not (described.when.days or described.when.recurrence or command.is_answer)
        return "ring" if is_of_now and select(rung, described, command.language) else "named"

    def ask_to_cancel(self, command: Command) -> Response:
        _, meant = self._selected(command)
        if not meant:
            return "Stopped."
        return self._cancel_if_sure(meant, When()) if command.has("all") or len(meant) == 1 else self._which(meant)

    def _is_for_the_next_time(self, command: Command, described: Description) -> bool:
        """Whether the command is only about the next occurrence, as "skip my alarm" and "cancel my next alarm" are."""
        when, is_next = described.when, described.nth == 1 and not command.has("number")
        return (command.has("skip") or is_next) and not (when.days or when.recurrence or command.is_answer)

    def cancel_entries(self, command: Command) -> Response:
        described, meant = self._selected(command)
        when = described.when
        if not meant or (meant[1:] and not (command.has("all") or said.exception_in(command))):
            return self._which(meant)
        if self._is_for_the_next_time(command, described):
            return joined([self._cancel([one], its_day(one)) for one in meant])
        ends_a_series = any(entry.recurrence and not self.schedule.outlasts(entry, due, when) for entry, due in meant)
        is_plain = command.has("noun") or described or self.room_in(command) or command.is_answer or not command.roles
        if (
            (ends_a_series and not described.id)
            or not is_plain
            or (said.exception_in(command) and not command.is_answer)
        ):
            return self._cancel_if_sure(meant, when)
        if when.recurrence and when.recurrence.weekdays[1:] and not when.days and meant[0][0].recurrence:
            # "Thursday and Friday" may mean only this week's.
            lost = Listed([phrases.repeating(due, when.recurrence, self.now) for _, due in meant])
            return Confirm(Wording("Shall I cancel {entries}?", entries=lost), lambda: self._cancel(meant, when))
        return self._cancel(meant, when)

    def _cancel_if_sure(self, meant: list[Upcoming], when: When) -> Response:
        question = Wording("Shall I cancel {entries}?", entries=self._listed(meant))
        return Confirm(question, lambda: self._cancel(meant, when))

    def _cancel(self, meant: list[Upcoming], when: When) -> Wording:
        kept, gone = [], []
        for entry, due in meant:
            self.unsettled = [one for one in self.unsettled if one.entry is not entry]
            title, skipped = self._title((entry, due)), set(entry.skipped)
            if not (later := self.schedule.cancel(entry, due, when)):
                gone.append(title)
            elif days := sorted(set(entry.skipped) - skipped):
                first, last = (datetime.combine(day, due.time()) for day in (days[0], days[-1]))
                kept.append(phrases.skipping(first, last, entry.occurrence_after(last), self.now))
            else:
                kept.append(self.confirmation(entry, self._timing(entry, later)))
        if len(gone) > 1:
            return joined([Wording(self.words.cancelled_several, count=len(gone)), *kept])
        return joined([*(Wording(self.words.cancelled, entry=title) for title in gone), *kept])

    def report_entries(self, command: Command) -> str:
        described, meant = self._selected(command)
        news = [one for one in self.schedule.entries if one.is_miss_news and one.missed]
        news = [one for one in news if self.places.is_kept_here(one.room)]
        misses = [self.miss(one, phrases.moment(one.missed, self.now)) for one in news[-_MOST_READ_OUT:] if one.missed]
        for entry in news:
            entry.is_miss_news = False
        self._latest = meant[0][0] if len(meant) == 1 else None
        is_skipping = len(meant) == 1 and any(
            self.now.date() <= day < meant[0][1].date() for day in meant[0][0].skipped
        )
        is_on = bool(meant) and not self.schedule.is_off(meant[0][0])
        if is_on and (described.nth == 1 or is_skipping) and not described.when:
            entry, due = meant[0]
            next_one = self.titled(entry, self.places.placed(phrases.moment(due, self.now), entry.room))
            return joined([*misses, Wording(self.words.next_one, entry=next_one)])
        told = misses if meant else [*misses, Wording(self._none_such())]
        if len(meant := meant or self._all()) > 1:
            told.append(Wording(self.words.several, count=len(meant), entries=self._listed(meant)))
        elif meant:
            told.append(Wording(self.words.one, entry=self._title(meant[0])))
        return joined(told)

    def undo(self, before: Any, after: Any) -> str:
        def views() -> dict[tuple[str, datetime, str], Upcoming]:
            return {(self._title(one), one[1].replace(microsecond=0), str(one[0].skipped)): one for one in self._all()}

        earlier = views()
        if not self.schedule.revert(before, after):
            return TOO_LATE_TO_UNDO
        later = views()
        if back := [one for view, one in later.items() if view not in earlier]:
            self._latest = back[0][0]
            told = (Wording(self.words.one, entry=self._title(one)) for one in back[:_MOST_READ_OUT])
            return joined([Wording("Undone."), *told])
        gone = [
            Wording(self.words.cancelled, entry=self._title(one)) for view, one in earlier.items() if view not in later
        ]
        return joined(gone) or TOO_LATE_TO_UNDO

    def snooze_for(self, length_s: float) -> None:
        for entry in self.sounding:
            due = self.now + timedelta(seconds=length_s)
            self._latest = self.schedule.add(entry.label, due, When(delay_s=length_s), is_snooze=True)
            self._latest.station, self._latest.room = entry.station, entry.room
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
        told = self.review_unsettled()
        if not self.schedule.entries:
            return told
        for one in self.schedule.happenings([one.entry for one in self.unsettled], self.places.is_kept_here):
            if one.kind == "due":
                others = [entry for entry in self.sounding * self.is_ringing if entry is not one.entry]
                self.sounding = [*others, one.entry]
                self.unsettled.append(one)
                self.start_ring(one.entry.label, one.entry.room, self.sound_of(one.entry))
                told.append(self.announcement(one))
            elif one.kind == "moved":
                told.append(Trouble(f"The clock was changed. Your {self.name} were corrected to match."))
            else:
                told += self._missed(one)
        return told

    def _missed(self, one: Happening) -> list[str | Say | Trouble]:
        fix = f"`wakeful show {self.name}` lists it."
        cause = "Wakeful was not running or could not be heard then, or the clock was changed."
        told: list[str | Say | Trouble] = [
            Trouble(f"The {self.words.noun} for {one.at:%Y-%m-%d %H:%M} was missed. {cause} {fix}"),
            self.announce_miss(one.entry, one.at),
        ]
        if one.kind == "set again" and one.entry.due:
            again = phrases.moment(one.entry.due, self.now)
            told.append(Wording("The clock was wrong, so I have set it again for {moment}.", moment=again))
        return told

    def show(self) -> Iterator[dict[str, Any]]:
        """The rows of `wakeful show`.

        It changes nothing, so what the daemon has not yet found to be missed is shown as overdue.
        """

        def row(entry: Entry, at: datetime, state: str, text: str) -> dict[str, Any]:
            repeat = entry.recurrence and entry.recurrence.rule(entry.first)
            fields = {"at": at.isoformat(timespec="seconds"), self.label_slot: entry.label, "repeat": repeat}
            fields |= self.places.field(entry.room)
            return {"text": f"{at:%a %Y-%m-%d %H:%M}  {state:8} {text}", **fields, "state": state, "id": entry.id}

        for entry in self.schedule.entries:
            if entry.missed:
                yield row(entry, entry.missed, "missed", entry.label or "")
        for entry, due in self._all():
            state = "overdue" if due < self.now else "snoozed" if entry.is_snooze else "set"
            yield row(
                entry, due, "off" if self.schedule.is_off(entry) else state, self._title((entry, due), with_room=False)
            )
        yield from self.damaged_rows("at", self.label_slot, "repeat", "id")

    def report_lost_rooms(self) -> str | None:
        return self.places.lost_rooms(self.name, (entry.room for entry, _ in self._all()))

    def save(self) -> Any:
        return self.schedule.save()

    def load(self, state: Any) -> None:
        self.schedule.load({"entries": []} if state is None else state)

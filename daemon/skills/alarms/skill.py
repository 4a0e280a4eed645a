from collections.abc import Mapping, Sequence
from datetime import datetime, timedelta

from pydantic import Field

from wakeful.daemon.moves import Confirm, Response, RingSound
from wakeful.daemon.skills.alarms import radio
from wakeful.daemon.skills.interface import Command, handles
from wakeful.daemon.skills.scheduling import phrases, said
from wakeful.daemon.skills.scheduling.entry import Entry
from wakeful.daemon.skills.scheduling.ringing import RingSettings
from wakeful.daemon.skills.scheduling.said import WHEN_SLOTS
from wakeful.daemon.skills.scheduling.schedule import Happening
from wakeful.daemon.skills.scheduling.scheduled_skill import ScheduledSkill, Vocabulary, its_day
from wakeful.daemon.skills.scheduling.selection import Upcoming, weekdays_of
from wakeful.daemon.wording import ClockTime, Listed, Wording, joined
from wakeful.models.entities.due import Purpose
from wakeful.models.entities.recurrence import WEEKEND
from wakeful.models.entities.when import When

_SLOTS = ("name", "room", *WHEN_SLOTS)
_WOKEN_EARLY = timedelta(hours=3)  # "I'm up" is about an alarm that is at most so far off


class AlarmSettings(RingSettings):
    ring_s: float = Field(default=600, ge=1, le=3600, description="How long an alarm rings before it counts as missed.")
    snooze_s: float = Field(default=540, ge=10, le=86_400, description='The length of a plain "snooze".')


class AlarmsSkill(ScheduledSkill):
    Settings = AlarmSettings
    least_volume = 0.3  # an alarm must wake a sleeper who turned the volume down in the evening
    set_intent, label_slot = "SetAlarm", "name"
    snoozed = "Alarm snoozed for {length}."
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

    def situation(self) -> Mapping[str, Sequence[str]]:
        is_any_off = self.schedule.off or any(entry.skipped for entry in self.schedule.entries)
        return {**super().situation(), **({"alarms_off": ()} if is_any_off else {})}

    def notice(self, command: Command) -> None:
        if command.intent == "GoodMorning":  # whoever says so is awake
            self.stop()

    def purpose(self, command: Command) -> Purpose:
        return "waking" if command.has("wake") else "alarm"

    def titled(self, entry: Entry, timing: Wording) -> Wording:
        title = Wording("{timing} called {name}", timing=timing, name=entry.label) if entry.label else timing
        return Wording("{entry} with {station}", entry=title, station=entry.station) if entry.station else title

    def confirmation(self, entry: Entry, timing: Wording) -> Wording:
        pattern = "Alarm set for {timing}, called {name}." if entry.label else "Alarm set for {timing}."
        told = Wording(pattern, timing=timing, name=entry.label)
        return joined([told, Wording("It will play {station}.", station=entry.station)]) if entry.station else told

    def sound_of(self, entry: Entry) -> RingSound | None:
        return radio.sound_of(entry.station, self.room.config) if entry.station else None

    def announcement(self, happening: Happening) -> Wording:
        if happening.entry.label:
            return Wording("It is {time}. Alarm: {name}.", time=ClockTime(self.now), name=happening.entry.label)
        return Wording("It is {time}. This is your alarm.", time=ClockTime(self.now))

    def miss(self, entry: Entry, moment: Wording) -> Wording:
        return Wording("You missed the alarm for {entry}.", entry=self.titled(entry, moment))

    def _may_be_the_burglar_alarm(self, command: Command) -> bool:
        """Home Assistant gets "set the alarm" and "turn off the alarm", unless they can only be about ours."""
        is_plain = command.has("is_definite") and not any(map(command.has, ("when", "delay", "of", "clock")))
        return bool(self.room.config.home_assistant and is_plain and not self._all() and not self.room_in(command))

    @handles("SetAlarm", _SLOTS)
    def set_alarm(self, command: Command) -> Response:
        if command.has("sound") or command.has("sound_of_it"):
            return self._set_with_sound(command)
        return None if self._may_be_the_burglar_alarm(command) else self.set_entry(command)

    def _set_with_sound(self, command: Command) -> Response:
        """Sets an alarm that plays a station. With no time, the request is about an existing alarm."""
        station, why_not = radio.station_in(command, self.room.config)
        described, meant = self._selected(command)
        if said.when_of(command, self.room.clock) or not meant:
            earlier, response = self._latest, self.set_entry(command, station)
            if not (self._latest and self._latest is not earlier):
                return joined([response, why_not]) if why_not and isinstance(response, str) else response
            meant = [one for one in self._all() if one[0] is self._latest]
        elif not (described or command.has("all")) and command.previous and not command.is_answer:
            meant = [one for one in meant if one[0] is self._latest] or meant
        if meant[1:] and not command.has("all"):
            return self._which(meant)
        for entry, due in meant:
            self._latest, entry.station = entry, station
            if self.schedule.is_off(entry):
                self.schedule.switch_on(entry, due)
        return joined([*(self.confirmation(one[0], self._timing(*one)) for one in meant), *filter(None, [why_not])])

    @handles("CancelAlarm", _SLOTS)
    def cancel(self, command: Command) -> Response:
        if self._may_be_the_burglar_alarm(command):
            return None
        return self._turn_off(command) if self._keeps(command) else self.cancel_entries(command)

    def _keeps(self, command: Command) -> bool:
        """Whether it only turns alarms off, as "no alarms until Monday" does too."""
        is_for_some_days = command.has("no_alarm") and self._selected(command)[0].when.days
        return command.has("keeps") or bool(is_for_some_days)

    def ask_to_cancel(self, command: Command) -> Response:
        meant = self._selected(command, self.schedule.upcoming())[1]
        if not (self._keeps(command) and meant):
            return super().ask_to_cancel(command)
        question = Wording("Shall I turn off {entries}?", entries=self._listed(meant))
        return Confirm(question, lambda: self._switch_off(meant))

    def _turn_off(self, command: Command) -> Response:
        described, meant = self._selected(command, self.schedule.upcoming())
        when, snoozes = described.when, [one for one in meant if one[0].is_snooze]
        if snoozes and not (described or command.has("all")):  # the sleeper has got up, and wants tomorrow's alarm
            return self._cancel(snoozes, When())
        if not meant and self._selected(command)[1]:
            return self.report_entries(command)
        if not meant or (meant[1:] and not (command.has("all") or said.exception_in(command))):
            return self._which(meant)
        if self._is_for_the_next_time(command, described):
            return joined([self._spare(one) for one in meant])
        series = [one for one in meant if one[0].recurrence and self.schedule.outlasts(*one, when)]
        if command.has("is_its_name") and (days := when.days) and (days.pattern or days.last > days.first):
            # "My Saturday alarm" is all of a series that has no other days, unlike "my alarm on Saturday".
            named = {(days.first + timedelta(at)).weekday() for at in range((days.last - days.first).days + 1)}
            series = [one for one in series if not (len(named) <= len(WEEKEND) and weekdays_of(*one) <= named)]
        if series and not when.days:  # "on Fridays" takes that weekday out of a series
            return self.cancel_entries(command)
        whole = [one for one in meant if all(one is not other for other in series)]
        return joined([*filter(None, [self._cancel(series, when), self._switch_off(whole)])])

    def _spare(self, upcoming: Upcoming) -> Wording:
        """Keeps an alarm from ringing the next time, without deleting it."""
        return self._cancel([upcoming], its_day(upcoming)) if upcoming[0].recurrence else self._switch_off([upcoming])

    def _switch_off(self, meant: list[Upcoming]) -> Wording:
        listed = self._listed(meant) if meant else None
        for entry, due in meant:
            self.unsettled = [one for one in self.unsettled if one.entry is not entry]
            if entry.is_snooze:
                self.schedule.remove(entry)
            else:
                self.schedule.switch_off(entry, due)
        self._latest = meant[0][0] if len(meant) == 1 else None
        if meant[1:]:
            return Wording("{count} alarms are off until you turn them back on.", count=len(meant))
        return Wording("The alarm for {entry} is off until you turn it back on.", entry=listed) if meant else joined([])

    def _unskipped(self, entry: Entry, due: datetime) -> Upcoming:
        """A copy that a request such as "on Wednesday" fits, though the alarm skips that day."""
        copy = entry.model_copy(update={"skipped": []})
        return copy, copy.occurrence_after(self.now) or due

    @handles("EnableAlarm", _SLOTS)
    def turn_on(self, command: Command) -> Response:
        """Turns alarms back on, and takes back the days that were skipped."""
        if self._may_be_the_burglar_alarm(command):
            return None
        resting = {entry.id: entry for entry, _ in self._all() if entry.skipped or self.schedule.is_off(entry)}
        whole = [self._unskipped(entry, due) for entry, due in self._all() if entry.id in resting]
        described, meant = self._selected(command, whole)
        if not meant and described.when.time and not self._selected(command)[1]:
            return self.add(described.label, described.when, "alarm", room=self.room_in(command))
        if not meant:
            return self.report_entries(command)
        if not (described or command.has("all")) and self._latest and self._latest.id in resting:
            meant = [one for one in meant if one[0].id == self._latest.id]
        if meant[1:] and not (command.has("all") or command.has("it") or said.exception_in(command)):
            return self._which(meant)
        told, days = [], described.when.days
        for copy, due in meant:
            self._latest = entry = resting[copy.id]
            entry.skipped = [day for day in entry.skipped if days and not days.first <= day <= days.last]
            due = entry.occurrence_after(self.now) or due
            self.schedule.switch_on(entry, due)
            told.append(self.confirmation(entry, self._timing(entry, due)))
        return joined(told)

    @handles("Awake")
    def let_rest(self, command: Command) -> Response:
        """Ends the ring and any snooze, and offers to skip the alarms that are still to come this morning."""
        was_ringing, upcoming = self.is_ringing, self.schedule.upcoming()
        self.stop()
        snoozes = [one for one in upcoming if one[0].is_snooze and self.places.is_here(one[0].room)]
        for entry, _ in snoozes:
            self.schedule.remove(entry)
        told = "Stopped." if was_ringing else "The snooze is off." if snoozes else ""
        own = [one for one in self.schedule.upcoming() if self.places.is_here(one[0].room)]
        if not (soon := [one for one in own if one[1] - self.now < _WOKEN_EARLY]):
            return told or "Okay."
        moments = Listed([phrases.moment(due, self.now) for _, due in soon])
        question = Wording("Shall I skip the alarm at {moment}?", moment=moments)
        return [told, Confirm(question, lambda: joined([*map(self._spare, soon)]))]

    @handles("AlarmStatus", _SLOTS)
    def report(self, command: Command) -> Response:
        return None if self._may_be_the_burglar_alarm(command) else self.report_entries(command)

from collections.abc import Callable, Iterator, Mapping, Sequence
from dataclasses import replace
from functools import cached_property
from importlib.util import find_spec
from typing import TYPE_CHECKING

from wakeful.config import Config
from wakeful.daemon.moves import Outcome, Response
from wakeful.daemon.skills.calendar.fetching import CalendarError, is_a_file
from wakeful.daemon.skills.calendar.question import when_in
from wakeful.daemon.skills.calendar.settings import CalendarSettings
from wakeful.daemon.skills.handover import Handover
from wakeful.daemon.skills.interface import Command, Models, RoomContext, Skill, handles
from wakeful.daemon.system.clock import Clock
from wakeful.models.entities.dates import NO_SUCH_DAY

if TYPE_CHECKING:
    from wakeful.daemon.skills.calendar.answers import Calendars

_NOT_SET_UP = "To hear your calendar, add it as skills, calendar, sources in my config."
_ASKED = ("where", "end", "how_long")
_TIMES = ("when", "within", "days", "after", "before", "next", "past", "first", "last")


class CalendarSkill(Skill):
    Settings = CalendarSettings

    @classmethod
    def check(cls, models: Models) -> None:
        for name, source in cls.settings_in(models.config).sources.items():
            if source.caldav and not find_spec("caldav"):
                fix = "CalDAV needs a further package. Run `pip install 'wakeful[caldav]'`."
                raise models.config.error(("skills", cls.name, "sources", name, "caldav"), fix)

    @classmethod
    def diagnose(cls, config: Config) -> Iterator[str]:
        for name, source in cls.settings_in(config).sources.items():
            from wakeful.daemon.skills.calendar.copies import KeptCalendar

            reading = KeptCalendar(source, config.folder, None, Clock()).read()
            if reading.events is None:
                raise CalendarError(f"The calendar {name} cannot be read: {reading.fault}")
            yield f"The calendar {name} has {len(reading.events)} events."

    def __init__(self, room: RoomContext) -> None:
        super().__init__(room)
        self._handover = Handover(room)

    @cached_property
    def _calendars(self) -> "Calendars":
        from wakeful.daemon.skills.calendar.answers import Calendars

        return Calendars(self.room, self.settings.sources, self._handover)

    def understands(self, command: Command) -> bool:
        return super().understands(command) and not self._handover.is_for_home_assistant(command)

    def situation(self) -> Mapping[str, Sequence[str]]:
        return {"calendars": [*self.settings.sources]} if self.settings.sources else {}

    def briefing(self) -> str | None:
        return "what's on my calendar today" if self.settings.sources else None

    def resolve(self, command: Command) -> Command:
        """A follow-up keeps the event and the calendar, and also the time unless it names a new time or event."""
        if command.previous:
            dropped = (*_TIMES, *["noun"] * command.has("title")) if any(map(command.has, (*_TIMES, "title"))) else ()
            kept = {name: one for name, one in command.previous.values.items() if name not in (*dropped, *_ASKED)}
            command = replace(command, values=kept | dict(command.values))
        days = when_in(command).days
        return replace(
            command, slots=command.slots | ({"date": days.first.isoformat()} if days and days != NO_SUCH_DAY else {})
        )

    def _answer(self, command: Command, work: Callable[[], Outcome]) -> Response:
        if not (sources := self.settings.sources.values()):
            return self._handover.not_set_up(command, _NOT_SET_UP)
        if when_in(command).days == NO_SUCH_DAY:
            return "There is no such date."
        if all(map(is_a_file, sources)):
            return self._handover.compute(command, work, is_slow=True)
        return self._handover.run(command, work)

    @handles("ReadCalendar", ("calendar", "when", "date"))
    def read(self, command: Command) -> Response:
        return self._answer(command, lambda: self._calendars.agenda(command))

    @handles("FindEvent", ("calendar", "title", "when", "date"))
    def find(self, command: Command) -> Response:
        return self._answer(command, lambda: self._calendars.find(command))

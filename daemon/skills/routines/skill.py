from collections.abc import Mapping, Sequence
from dataclasses import replace
from typing import Any

from hassil import Intents

from wakeful.config import Config
from wakeful.daemon.moves import Outcome, Requests, Response
from wakeful.daemon.skills.handover import Handover
from wakeful.daemon.skills.interface import Command, Models, RoomContext, Skill, handles
from wakeful.daemon.wording import CalendarDate, ClockTime, Listed, Wording, joined
from wakeful.models.intents.context import Context
from wakeful.models.intents.matcher import MAX_REQUEST_CHARACTERS


def _as_template(phrase: str) -> str:
    """A phrase as a template of its words alone, so that no sign in it has a meaning."""
    return " ".join("".join(one if one.isalnum() or one in "'’-" else " " for one in phrase).split())


class RoutinesSkill(Skill):
    can_undo = True  # its steps tell the journal what they change

    @classmethod
    def extend_sentences(cls, config: Config, own: list[Intents]) -> list[Intents]:
        """The phrases count as the user's own sentences: the recognizer follows them, and they may be reworded."""
        if not config.routines:
            return own
        blocks = [
            {"sentences": [_as_template(one)], "slots": {"name": one}} for one in config.routines if _as_template(one)
        ]
        return [
            *own,
            Intents.from_dict({"language": config.language.first_heard, "intents": {"RunRoutine": {"data": blocks}}}),
        ]

    @classmethod
    def check(cls, models: Models) -> None:
        for phrase, steps in models.config.routines.items():
            if not any(map(str.isalnum, phrase)):
                raise models.config.error(("routines", phrase), "this phrase has no words. Write what you will say.")
            if any(len(text) > MAX_REQUEST_CHARACTERS or not any(map(str.isalnum, text)) for text in steps):
                fix = f"Write each as you would say it, in at most {MAX_REQUEST_CHARACTERS} characters."
                raise models.config.error(("routines", phrase), f"one of its steps is no request. {fix}")

    def __init__(self, room: RoomContext) -> None:
        super().__init__(room)
        self._handover, self._routines = Handover(room), room.config.routines

    def situation(self) -> Mapping[str, Sequence[str]]:
        return {"routines": [*self._routines]} if self._routines else {}

    def _own_version(self, greeting: str) -> str | None:
        """The user's routine whose phrase is that greeting."""
        frames, codes = self.room.models.matcher.frames, [*self.room.config.language.heard, "en"]
        matches = ((phrase, frames.match(phrase, Context(), codes)) for phrase in self._routines)
        return next((phrase for phrase, found in matches if found and found.intent == greeting), None)

    def _is_running(self, name: str) -> bool:
        started = (one for one in self.room.journal.latest.commands[:-1] if one.intent == "RunRoutine")
        return any(one.slots.get("name") == name for one in started)

    def resolve(self, command: Command) -> Command:
        """Every way to start one of the user's routines gives one intent."""
        if command.intent == "RunNamedRoutine":
            return replace(command, intent="RunRoutine")
        if command.intent in ("GoodMorning", "GoodNight") and (name := self._own_version(command.intent)):
            return replace(command, intent="RunRoutine", slots={"name": name})
        return command

    @handles("RunRoutine", ("name",))
    @handles("RunNamedRoutine", ("name",))
    def run(self, command: Command) -> Response:
        if (name := str(command.slots.get("name"))) not in self._routines:
            return None
        if not self._is_running(name):
            return Requests(self._routines[name])
        # A routine that names itself would never end. "Good morning" may so add to what is built in.
        return self._morning() if name == self._own_version("GoodMorning") else ""

    def _morning(self) -> Response:
        now, steps = self.room.clock.now(), [skill.briefing() for skill in self.room.skills.values()]
        time, date = Wording("It is {time}.", time=ClockTime(now)), Wording("Today is {date}.", date=CalendarDate(now))
        return [joined([Wording("Good morning."), time, date]), Requests([step for step in steps if step])]

    def _night(self) -> Response:
        has_alarms = any("alarms" in skill.situation() for skill in self.room.skills.values())
        return ["Good night.", Requests(["when is my next alarm"] * has_alarms)]

    @handles("GoodMorning")
    @handles("GoodNight")
    def greet(self, command: Command) -> Response:
        """Home Assistant keeps its turn, since many homes have an automation for these words."""
        respond = self._morning if command.intent == "GoodMorning" else self._night
        return self._handover.compute(command, lambda: Outcome(None, goes_on=respond))

    @handles("ListRoutines")
    def name_all(self, command: Command) -> str:
        if not self._routines:
            return "You have no routines yet. Add them under routines in my config."
        return Wording("Your routines are {names}.", names=Listed([f"“{one}”" for one in self._routines]))

    def show(self) -> list[dict[str, Any]]:
        rows = self._routines.items()
        return [{"text": f"{name}: {'; '.join(steps)}", "name": name, "steps": steps} for name, steps in rows]

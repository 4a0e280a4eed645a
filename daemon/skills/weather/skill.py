from collections.abc import Iterator
from dataclasses import replace

from wakeful.config import Config
from wakeful.daemon.moves import Outcome, Response
from wakeful.daemon.skills.handover import Handover
from wakeful.daemon.skills.interface import Command, RoomContext, Skill, handles
from wakeful.daemon.skills.weather.open_meteo import UnknownPlaceError
from wakeful.daemon.skills.weather.question import Question, place_in, question_in
from wakeful.daemon.skills.weather.report import Report
from wakeful.daemon.skills.weather.sources import Sources, WeatherSettings
from wakeful.daemon.system.clock import Clock
from wakeful.daemon.wording import Wording

_NOT_SET_UP = "To get the weather, set your town as skills, weather, place in my config, or connect Home Assistant."
_ONLY_AT_HOME = "For the weather in other places, set your own town as skills, weather, place in my config."
_SAID_TOGETHER = (("place", "region", "here"), ("period", "day_count", "now"))


class WeatherSkill(Skill):
    Settings = WeatherSettings

    @classmethod
    def diagnose(cls, config: Config) -> Iterator[str]:
        if (settings := cls.settings_in(config)).has_place or settings.entity:
            yield from Sources(config, settings, Clock()).diagnose()

    def __init__(self, room: RoomContext) -> None:
        super().__init__(room)
        self._handover, self._sources = Handover(room), Sources(room.config, self.settings, room.clock)

    def understands(self, command: Command) -> bool:
        if command.intent == "HassGetWeather":
            return super().understands(command) and bool(self.room.config.home_assistant)
        return super().understands(command) and not self._handover.is_for_home_assistant(command)

    def resolve(self, command: Command) -> Command:
        """A follow-up keeps whatever it does not say anew."""
        kept = dict(command.previous.values) if command.previous else {}
        for group in _SAID_TOGETHER:
            if any(map(command.has, group)):
                kept = {name: value for name, value in kept.items() if name not in group}
        command = replace(command, values=kept | dict(command.values))
        return replace(command, slots=command.slots | ({"place": place} if (place := place_in(command)) else {}))

    def briefing(self) -> str | None:
        return "what's the weather today" if self.settings.has_place or self.room.config.home_assistant else None

    def _answer(self, command: Command, question: Question) -> Outcome:
        try:
            forecast = self._sources.forecast(question.place)
        except UnknownPlaceError:
            return Outcome(Wording("I couldn't find a place called {place}.", place=question.place))
        if not forecast:
            return self._handover.instead(command, _ONLY_AT_HOME if question.place else _NOT_SET_UP)
        return Outcome(Report(forecast, question).text())

    @handles("GetWeather", ("place", "when"))
    def get_weather(self, command: Command) -> Response:
        question = question_in(command, self.room.clock.now().date())
        if not (self.settings.has_place or self.room.config.home_assistant):
            return self._handover.not_set_up(command, _NOT_SET_UP)
        return self._handover.run(command, lambda: self._answer(command, question))

    @handles("HassGetWeather")
    def get_present_weather(self, command: Command) -> Response:
        """Answers Home Assistant's own sentences, which it can answer only from an exposed entity, and by default it
        has none.
        """
        asks_home = not self.settings.entity
        return self._handover.run(command, lambda: self._answer(command, Question()), asks_home=asks_home)

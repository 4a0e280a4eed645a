import re
from collections.abc import Iterator
from dataclasses import replace

from wakeful.config import Config
from wakeful.daemon.moves import Outcome, Response
from wakeful.daemon.skills.follow_ups import continuation
from wakeful.daemon.skills.handover import Handover
from wakeful.daemon.skills.interface import Command, RoomContext, Skill, handles
from wakeful.daemon.skills.weather.open_meteo import UnknownPlaceError
from wakeful.daemon.skills.weather.question import Question, read_question, topic_of, without_time
from wakeful.daemon.skills.weather.report import Report
from wakeful.daemon.skills.weather.sources import Sources, WeatherSettings
from wakeful.daemon.system.clock import Clock
from wakeful.daemon.wording import Wording

_NOT_SET_UP = "To get the weather, set your town as skills, weather, place in my config, or connect Home Assistant."
_ONLY_AT_HOME = "For the weather in other places, set your own town as skills, weather, place in my config."
_MOST_PLACE_WORDS = 4
_REMEMBER_S = 120


class WeatherSkill(Skill):
    Settings = WeatherSettings
    continues = ("HassGetWeather",)

    @classmethod
    def diagnose(cls, config: Config) -> Iterator[str]:
        if (settings := cls.settings_in(config)).has_place or settings.entity:
            yield from Sources(config, settings, Clock()).diagnose()

    def __init__(self, room: RoomContext) -> None:
        super().__init__(room)
        self._handover, self._sources = Handover(room), Sources(room.config, self.settings, room.clock)
        self._last, self._asked_at_s = Question(), 0.0

    def understands(self, command: Command) -> bool:
        if command.intent in self.continues:
            return super().understands(command) and bool(self.room.config.home_assistant)
        return super().understands(command) and not self._handover.is_for_home_assistant(command)

    def resolve(self, command: Command) -> Command:
        """A place's words may have run on into the time."""
        if "place" not in command.slots:
            return command
        place = self._asked(command).place
        others = {name: value for name, value in command.slots.items() if name != "place"}
        return replace(command, slots=others | ({"place": place} if place else {}))

    def _asked(self, command: Command) -> Question:
        asked = read_question(command.english, command.english_slot("place"), self.room.clock.now().date())
        if command.language == "en":
            return asked
        # Without a slot, what follows "at" or "for" in a gloss is too seldom a place.
        is_place = "place" in command.slots or f"in {asked.place}" in command.english
        place = command.own_words(asked.place) if is_place else ""
        return replace(asked, place=place, when_words=command.english_slot("when") or asked.when_words)

    def _question(self, command: Command) -> Question:
        """A follow-up keeps whatever it does not say anew."""
        today, words, asked = self.room.clock.now().date(), continuation(command.english), self._asked(command)
        if not words or self.room.clock.now_s() - self._asked_at_s > _REMEMBER_S:
            return asked
        last, is_home = self._last, re.search(r"(?i)\b(?:here|at home)\b", words)
        when_words = asked.when_words if asked.names_a_time(today) else last.when_words
        return Question(asked.topic or last.topic, "" if is_home else asked.place or last.place, when_words)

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
        question = self._last = self._question(command)
        self._asked_at_s = self.room.clock.now_s()
        if not (self.settings.has_place or self.room.config.home_assistant):
            return self._handover.not_set_up(command, _NOT_SET_UP)
        return self._handover.run(command, lambda: self._answer(command, question))

    @handles("HassGetWeather")
    def get_present_weather(self, command: Command) -> Response:
        """Home Assistant's own sentences. It can answer them only from an exposed entity, and by default has none."""
        asks_home = not self.settings.entity
        return self._handover.run(command, lambda: self._answer(command, Question()), asks_home=asks_home)

    def notice(self, command: Command) -> None:
        if command.intent in self.continues:
            self._last = Question()

    def follow_up(self, last: Command, text: str) -> Command | None:
        if not (words := continuation(text)):
            return None
        today = self.room.clock.now().date()
        rest = re.sub(r"(?i)^(?:the )?(?:right )?now$|^(?:here|at home)$", "", without_time(words, today))
        if not rest or (re.fullmatch(r"(?i)(?:the )?\w+", rest) and topic_of(rest)):
            return Command(text, "GetWeather")
        is_place = re.match(r"(?i)(?:in|for) ", rest) or re.match(
            r"(?i)(?:and )?(?:what|how) about (?!you|it|that|my|a )", text
        )
        place = re.sub(r"(?i)^(?:in|for) ", "", rest)
        return (
            Command(text, "GetWeather", {"place": place})
            if is_place and len(place.split()) <= _MOST_PLACE_WORDS
            else None
        )

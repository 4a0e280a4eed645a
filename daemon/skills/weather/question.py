"""What a question about the weather asks for, and about which place and time."""

from dataclasses import dataclass, field, replace
from datetime import date

from wakeful.daemon.skills.interface import Command
from wakeful.models.entities.due import days_meant
from wakeful.models.entities.places import Place
from wakeful.models.entities.when import When


@dataclass(frozen=True)
class Question:
    topic: str | None = None
    place: str = ""  # empty for the home
    when: When = field(default_factory=When)
    day_count: int | None = None  # of "the five day forecast"
    is_about_now: bool = False  # it says "now"
    looks_ahead: bool = False  # it names no time, and says "will" or the like
    asked_on: date | None = None  # the home's date

    def when_on(self, today: date) -> When:
        """The time that was asked about, with "tomorrow" counted from `today`, which is the place's own date."""
        if today == self.asked_on or not self.when.day_words:
            return self.when
        return replace(self.when, days=days_meant(self.when.day_words, today) or self.when.days)


def place_in(command: Command) -> str:
    if known := command.value("place", Place):
        return known.address or known.name
    return ", ".join(filter(None, (command.value(name, str) for name in ("place", "region"))))


def question_in(command: Command, today: date) -> Question:
    when, count = (
        command.value("period", When) or command.value("when", When) or When(),
        command.value("day_count", int),
    )
    topic, is_about_now, looks_ahead = command.value("topic", str), command.has("now"), command.has("ahead")
    return Question(topic, place_in(command), when, count, is_about_now, looks_ahead, today)

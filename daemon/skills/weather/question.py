"""Reads what a question about the weather asks for, and about which place and time."""

import re
from dataclasses import dataclass
from datetime import date

from wakeful.models.languages.en.exact_numbers import read_number, split_words
from wakeful.models.languages.en.temporal.when import When, read_when

_TOPICS = {
    "sunrise": r"sunrise|sun (?:rise|come up)|dawn",
    "sunset": r"sunset|sun (?:set|go down)|dusk|get dark",
    "snow": r"snow\w*|sleet\w*",
    "rain": r"rain\w*|umbrella|showers?|drizzl\w*|wet|precipitation",
    "wind": r"wind|winds|windy|breezy",
    "humidity": r"humid\w*|muggy",
    "temperature": r"temperatures?|degrees|hot|warm|cold|chilly|freez\w*|frost\w*|highs?|lows?",
}
_PLACE = re.compile(r"(?i)\b(?:in|for|at|(?<=weather )of|(?<=report )of) ((?:(?!\b(?:in|for|at)\b).)+)$")
_TRAILING = re.compile(
    r"(?i)(?:\W+(?:like|during|over|please|right now|now|currently|outside|going to be|be|at the moment))+\W*$"
)
_HOME = re.compile(
    r"(?i)(?:right )?(?:here|now|outside|home|me|us|near me|nearby|local|town|work|school|handy"
    r"|general|celsius|fahrenheit|degrees.*"
    r"|(?:my|our|this|the|a|an) (?:\w+ )?(?:area|city|town|location|place|region|moment|day|days|walk|run|week|garden"
    r"|forecast)|(?:my|our|a|an) .*|)"
)
_COUNTED_DAYS = re.compile(
    r"(?i)(?:(?:for |in |over )?the )?(?:(?:next|coming) ([\w ]+?) days|(\w+)[ -]days? (?=forecast|weather))"
)


@dataclass(frozen=True)
class Question:
    topic: str | None = None
    place: str = ""  # empty for the home
    when_words: str = ""  # read only once the place's own date is known

    def when(self, today: date) -> When:
        return read_when(_COUNTED_DAYS.sub("", self.when_words), today, may_be_past=True)

    @property
    def day_count(self) -> int | None:
        """Of "the next three days" or "the five day forecast"."""
        if not (found := _COUNTED_DAYS.search(self.when_words)):
            return 7 if re.search(r"(?i)\bweekly\b|^when (?:will it|is it going to)\b", self.when_words) else None
        number = read_number(split_words(found[1] or found[2]))
        return max(int(number[0]), 1) if number else 3

    def names_a_time(self, today: date) -> bool:
        return bool(self.when(today) or self.day_count or re.search(r"(?i)\bnow\b", self.when_words))


def topic_of(text: str) -> str | None:
    return next((topic for topic, words in _TOPICS.items() if re.search(rf"(?i)\b(?:{words})\b", text)), None)


def without_time(text: str, today: date) -> str:
    text = _COUNTED_DAYS.sub("", text).strip(" .,!?")
    when = read_when(text, today)
    return _TRAILING.sub("", when.rest if when else text).strip(" .,!?")


def read_question(text: str, said_place: str, today: date) -> Question:
    """`said_place` is a slot's words, which may have run on into the time."""
    found = _PLACE.search(without_time(text, today))
    place = without_time(said_place, today) if said_place else found[1] if found else ""
    place = "" if _HOME.fullmatch(place) else place
    rest = text.replace(place, " ") if place else text
    return Question(topic_of(rest), place, rest)

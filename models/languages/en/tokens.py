"""The words of an intent's or a slot's name, which is English."""

import re

from wakeful.models.languages.words import fold as fold


def name_as_words(name: str) -> str:
    """`TurnOn` and `turn_on` are both "turn on"."""
    return re.sub(r"(?<=[a-z])(?=[A-Z])|[_{}]", " ", name).lower().removeprefix("hass ")

"""The sentence that Home Assistant gets for a command. It knows no rewordings, and no name but by its spelling."""

import re

from hassil.util import remove_punctuation

from wakeful.models.intents.matcher import IntentMatcher
from wakeful.models.intents.plain import plain_sentence
from wakeful.models.intents.sentences.spoken_names import spoken_names
from wakeful.models.intents.understanding import Understanding

_NAME_SLOTS = ("name", "area", "floor")


def mention_of(name: str, text: str) -> re.Match[str] | None:
    """Where the text says the name, in any of its spoken forms."""
    plain = " ".join(remove_punctuation(name).split())
    forms = sorted([name, plain, *spoken_names(plain)], key=len, reverse=True)
    return re.search(rf"(?i)(?<!\w)(?:{'|'.join(map(re.escape, forms))})(?!\w)", text)


def _with_spellings(command: Understanding) -> str:
    text = command.text
    for name in (value for slot in _NAME_SLOTS if isinstance(value := command.slots.get(slot), str)):
        if said := mention_of(name, text):
            text = text[: said.start()] + name + text[said.end() :]
    return text


def outgoing_sentence(command: Understanding, matcher: IntentMatcher, device_room: str | None) -> tuple[str, str]:
    """The sentence to send, and its language.

    A room that Home Assistant cannot tell from the device is said outright, if a sentence can.
    """
    area = command.slots.get("area")
    is_room_untold = isinstance(area, str) and area != device_room and not mention_of(area, command.text)
    if is_room_untold and (explicit := plain_sentence(command, matcher, said_slots=frozenset({"area"}))):
        return explicit
    exact = matcher.in_language(command.language).exact(command.text)
    if exact and (exact.intent, exact.slots) == (command.intent, command.slots):
        return _with_spellings(command), exact.language
    return plain_sentence(command, matcher) or (command.text, command.language)

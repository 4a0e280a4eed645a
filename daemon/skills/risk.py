"""What a request would do, where only its words can tell."""

from collections.abc import Iterable, Sequence
from dataclasses import dataclass
from functools import cache
from itertools import islice

from hassil import Intents
from hassil.sample import sample_expression

from wakeful.daemon.skills.interface import Command
from wakeful.models.intents.interpretation import gist_of
from wakeful.models.languages.words import name_as_words

UNLOCK, OPEN, DISARM = "HassUnlock", "HassOpen", "HassDisarm"  # the risky deeds' names in the config
_DOORS = "door, gate"
_ENTRANCES = f"{_DOORS}, garage"
_OTHER_COVERS = "awning, blind, curtain, shade, shutter, window"
_APPLIANCES = "light, tv, music, fan, camera, bell, doorbell, sensor, heater, heating, thermostat, vacuum"
_ALARM_SYSTEMS = "security, burglar, intruder"
_RAISING = "turn on, up, lift"
_SWITCHING = "turn on, off, open, close, lock, unlock, arm, disarm, activate"
_ADJUSTING = "set, make, adjust, change, up, down, lift, dim, start, stop, pause, resume, mute"
_SAMPLES_OF_A_SENTENCE = 20


@dataclass(frozen=True)
class Deed:
    name: str  # under `actions` in the config
    is_risky: bool = False
    about: tuple[object, ...] | None = None  # what a question about it names, if not all of the command's slots


@cache
def _senses_of(english: str) -> frozenset[str]:
    return frozenset[str]().union(*(gist_of(word, "en").senses for word in english.split(", "))) - {"turn"}


class Words:
    """A text in any language, and what it means. Its methods take the meanings as English words."""

    def __init__(self, text: str, code: str) -> None:
        self.gist = gist_of(text, code)
        self.asks_for_a_state, self.is_qualified = self.gist.asks_for_a_state, self.gist.is_qualified

    def has(self, english: str) -> bool:
        return bool(self.gist.senses & _senses_of(english))

    @property
    def names_a_thing(self) -> bool:
        return self.has(f"{_ENTRANCES}, {_OTHER_COVERS}, {_APPLIANCES}, temperature, brightness")

    def may_change(self, names_a_device: bool) -> bool:
        """Whether a reader of keywords could take them for an order to a device."""
        if self.asks_for_a_state:
            return False
        if names_a_device or self.names_a_thing:
            return self.has(f"{_SWITCHING}, {_ADJUSTING}")
        return self.has(_SWITCHING) and self.gist.is_imperative

    def worst_deed(self) -> Deed | None:
        """What they may do in a home whose names are unknown. Home Assistant unlocks a lock that is turned off."""
        if self.has("disarm"):
            return Deed(DISARM, is_risky=True)
        if self.has("unlock") or (self.has("off") and self.has(f"{_DOORS}, lock")):
            return Deed(UNLOCK, is_risky=True)
        if self.has("open"):
            return Deed(OPEN, is_risky=not is_other_cover(self))
        is_raised = self.has(f"{_RAISING}, set, make, adjust, change") and self.has(_ENTRANCES)
        return Deed(OPEN, is_risky=True) if is_raised and (self.has(_DOORS) or not self.has(_APPLIANCES)) else None


def is_other_cover(name: Words) -> bool:
    """Whether a cover's name shows it to be no way into the home."""
    return name.has(_OTHER_COVERS) and not name.has(_ENTRANCES)


def slotless_sentences(libraries: Sequence[Intents], command: Command) -> list[Words]:
    """The sentences that give this very command. If "open the door" is one, then "buzz them in" opens it too."""
    return [
        Words(text, intents.language.partition("-")[0])
        for intents in libraries
        if (intent := intents.intents.get(str(command.intent)))
        for block in intent.data
        if block.slots == command.slots
        for sentence in block.sentences
        for text in islice(
            sample_expression(
                sentence.expression, None, intents.expansion_rules | block.expansion_rules, expand_lists=False
            ),
            _SAMPLES_OF_A_SENTENCE,
        )
        if "{" not in text
    ]


def deed_by_meaning(command: Command, other_wordings: Iterable[Words] = ()) -> Deed:
    """Judges a command's risk from its words, its intent's name and its slots' values.

    A verb in free text, as in a note, does not count.
    """
    free = command.free_text
    said = Words(command.text.replace(free, " ") if free else command.text, command.language)
    values = (one for one in command.slots.values() if isinstance(one, str) and one not in free)
    named = [Words(name_as_words(command.intent or ""), "en"), *(Words(one.replace("_", " "), "en") for one in values)]
    verbs = [said, *named, *(one for one in other_wordings if not one.gist.is_question)]
    nouns = [*verbs, Words(free, command.language)]

    def does(english: str) -> bool:
        return any(words.has(english) for words in verbs)

    def names(english: str) -> bool:
        return any(words.has(english) for words in nouns)

    if not (said.gist.is_question if command.intent else said.asks_for_a_state):
        is_switched = not names(f"{_APPLIANCES}, {_OTHER_COVERS}")  # "the garage light" is no garage
        if does("disarm") or (does("off") and names(_ALARM_SYSTEMS) and is_switched):
            return Deed(DISARM, is_risky=True)
        if does("unlock") or (does("off") and names("lock") and is_switched):
            return Deed(UNLOCK, is_risky=True)
        if (does("open") and names(_ENTRANCES)) or (does(_RAISING) and names(_DOORS) and is_switched):
            return Deed(OPEN, is_risky=True)
    return Deed(command.intent or "")

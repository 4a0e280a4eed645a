"""What Home Assistant would do about a command: which lock, alarm panel or cover it would reach, and which way."""

from collections.abc import Collection, Sequence
from dataclasses import replace

from wakeful.config import Config
from wakeful.daemon.skills.home_assistant.names import Names, Target, is_among, kept_names, values_of
from wakeful.daemon.skills.home_assistant.outgoing import mention_of
from wakeful.daemon.skills.home_assistant.sentences import (
    DELAYED_SLOT,
    TRIGGER,
    official_languages,
    sentences_for_any_home,
)
from wakeful.daemon.skills.interface import Command
from wakeful.daemon.skills.risk import DISARM, OPEN, UNLOCK, Deed, Words, deed_by_meaning, is_other_cover
from wakeful.models.intents.matcher import MAX_REQUEST_CHARACTERS
from wakeful.models.intents.sentences.templates import TemplateMatcher
from wakeful.models.lazy import lazy_property

_ENTRANCE_CLASSES = ("door", "garage", "gate")
_ANYTHING_DOMAINS = ("button", "input_boolean", "input_button", "scene", "script", "switch")  # only a name tells
_DOMAIN_OF = {"HassOpen": "cover", "HassClose": "cover", "HassLock": "lock", "HassUnlock": "lock"}
# The deed that an intent comes to, by its target's domain.
_DEEDS = {
    "cover": dict.fromkeys(("HassTurnOn", "HassToggle", "HassSetPosition", "HassOpenCover", "HassOpen"), OPEN)
    | dict.fromkeys(("HassTurnOff", "HassCloseCover", "HassClose"), "HassClose"),
    "lock": dict.fromkeys(("HassTurnOff", "HassToggle", "HassUnlock"), UNLOCK)
    | dict.fromkeys(("HassTurnOn", "HassLock"), "HassLock"),
    "alarm_control_panel": dict.fromkeys(("HassTurnOff", "HassToggle", "HassDisarm"), DISARM),
}
_SWITCHING = {"HassActivate", *(intent for by_intent in _DEEDS.values() for intent in by_intent)}


class Home:
    def __init__(self, names: Names | None, languages: Sequence[str]) -> None:
        """`names` is None where there is no token, or Home Assistant has not answered yet."""
        self.is_known, self._names, self._languages = names is not None, names or Names(), languages

    @classmethod
    def of(cls, config: Config) -> "Home":
        return cls(kept_names(config) if config.home_assistant else None, config.language.heard)

    def is_named_in(self, text: str) -> bool:
        """Whether the text names one of the home's entities, areas or floors."""
        names = self._names
        entities = (name for domain, some in names.entities.items() if domain != "todo" for name in some)
        return any(mention_of(name, text) for name in (*entities, *names.areas, *names.floors))

    def _domains(self, command: Command) -> set[str]:
        if domain := _DOMAIN_OF.get(str(command.intent)):
            return {domain}
        name = values_of(command.slots, "name")
        named = {domain for domain, some in self._names.entities.items() if name and is_among(name, some)}
        return values_of(command.slots, "domain") or named

    def _barriers(self, command: Command, targets: Collection[str]) -> list[Target]:
        """The locks, doors and the like that the command reaches.

        Where the kept names do not tell, one is made up from its slots.
        """
        known, domains = self._names.barriers, self._domains(command)
        if targets:
            return [known.get(one) or Target(domain=one.partition(".")[0]) for one in targets]
        name, classes = values_of(command.slots, "name"), values_of(command.slots, "device_class")
        found = [one for one in known.values() if is_among(domains, [one.domain]) and one.fits(command.slots)]
        return found or [
            Target(domain=domain, names=sorted(name), device_class=device_class or None)
            for domain in sorted(domains)
            for device_class in sorted(classes) or [""]
        ]

    def _is_entrance(self, cover: Target) -> bool:
        """A cover that has no class counts as one, unless its name says otherwise."""
        if cover.device_class:
            return cover.device_class in _ENTRANCE_CLASSES
        return not any(is_other_cover(Words(name, code)) for name in cover.names for code in {*self._languages, "en"})

    def deed(self, command: Command, targets: Collection[str] = ()) -> Deed:
        """What one of Home Assistant's own intents would do. `targets` are entity ids, from its dry run."""
        intent = str(command.intent)
        if intent == TRIGGER:  # only its words tell what the automation does
            return replace(deed_by_meaning(command), about=(command.text.strip(" .!?"),))
        if intent not in _SWITCHING:
            return Deed(intent)
        about = tuple(value for slot, value in command.slots.items() if slot != "domain")
        is_closing = intent == "HassSetPosition" and command.slots.get("position") == 0
        deeds = [
            Deed(name, name in (UNLOCK, DISARM) or (name == OPEN and self._is_entrance(one)), about)
            for one in self._barriers(command, targets)
            if (name := "HassClose" if is_closing else _DEEDS.get(one.domain, {}).get(intent))
        ]
        domains = {one.partition(".")[0] for one in targets} or self._domains(command)
        if not domains or not domains.isdisjoint(_ANYTHING_DOMAINS):
            deeds.append(replace(deed_by_meaning(command), about=about))
        return max(deeds, key=lambda deed: deed.is_risky, default=Deed(intent))

    @lazy_property
    def _for_any_home(self) -> dict[str, TemplateMatcher]:
        return {code: TemplateMatcher([sentences_for_any_home(code)]) for code in official_languages(self._languages)}

    def _read(self, command: Command) -> list[Command]:
        matchers = self._for_any_home.values() if len(command.text) <= MAX_REQUEST_CHARACTERS else ()
        return [found for matcher in matchers if (found := matcher.match(command.text))]

    def is_delayed(self, command: Command) -> bool:
        """Whether Home Assistant would keep the words, and give them to its keyword agent later."""
        return any(DELAYED_SLOT in one.slots for one in self._read(command))

    def guess(self, command: Command) -> Deed | None:
        """What its own sentences about locks and covers would do, whatever the home's things are called."""
        deeds = (self.deed(one) for one in self._read(command) if DELAYED_SLOT not in one.slots)
        return max(deeds, key=lambda deed: deed.is_risky, default=None)

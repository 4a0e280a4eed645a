"""Decides what "turn off the alarm" and "snooze" mean while any of a room's skills rings, and just afterwards."""

import math
from dataclasses import replace
from functools import cache

from wakeful.daemon.moves import Confirm, Response
from wakeful.daemon.skills.interface import Command, RoomContext, Skill, handles
from wakeful.daemon.skills.scheduling.ringing import AFTERWARDS_S, LENGTH_SLOTS_S, RingingSkill, snooze_length_s
from wakeful.daemon.wording import Duration, Wording, joined
from wakeful.models.intents.sentences.files import load_intents
from wakeful.models.intents.sentences.templates import TemplateMatcher
from wakeful.models.languages.words import FOLDER

STOP_RINGING = "StopRinging"
_TOGETHER_S = 1  # rings that end within this time of each other were ended by one request
_CANCELLING = ("CancelAlarm", "CancelReminder", "CancelTimer")


@cache
def _sentences(codes: tuple[str, ...]) -> TemplateMatcher:
    files = (FOLDER / code / "while_ringing.yaml" for code in dict.fromkeys([*codes, "en"]))
    return TemplateMatcher([load_intents([file]) for file in files if file.is_file()])


class Rings(Skill):
    """Acts on all that ring at once, since people call each of them "the alarm". Every room has it."""

    name, rank = "rings", 10  # after the user's own actions

    def __init__(self, room: RoomContext) -> None:
        super().__init__(room)
        self._seen_ringing_at_s: dict[Skill, float] = {}

    def _skills(self) -> list[Skill]:
        return [*self.room.skills.values()]

    def tick(self) -> None:
        for skill in self._ringing():
            self._seen_ringing_at_s[skill] = self.room.clock.now_s()

    def _ringing(self) -> list[Skill]:
        return [skill for skill in self._skills() if skill.is_ringing]

    def _ended_at_s(self, skill: Skill) -> float:
        if isinstance(skill, RingingSkill):
            return skill.rings_until_s
        return self._seen_ringing_at_s.get(skill, -math.inf)

    def _meant(self) -> list[Skill]:
        """The skills that ring, or else those that have just rung last."""
        if ringing := self._ringing():
            return ringing
        latest_s = max(map(self._ended_at_s, self._skills()), default=-math.inf)
        since_s = max(latest_s - _TOGETHER_S, self.room.clock.now_s() - AFTERWARDS_S)
        return [skill for skill in self._skills() if self._ended_at_s(skill) > since_s]

    def _canceller(self, command: Command) -> RingingSkill | None:
        """The skill from which the command would delete something."""
        skills = (one for one in self._skills() if isinstance(one, RingingSkill) and one.understands(command))
        return next(skills, None) if command.intent in _CANCELLING else None

    def _is_ring_sentence(self, command: Command) -> bool:
        sentences = _sentences(tuple(self.room.config.language.heard))
        return any(sentences.match(text) for text in (command.text, command.translation) if text)

    def _asks_for_silence(self, command: Command) -> bool:
        # Silence deletes nothing, so a guess is enough for it.
        guess = replace(command, intent=command.intent or command.suggestion)
        if not self._ringing():  # the user's own device called "alarm" can be switched again
            is_open = not command.intent or command.is_learned or command.intent in _CANCELLING
            return is_open and self._is_ring_sentence(command)
        if command.intent in ("Stop", "Nevermind"):  # these silence it anyway
            return False
        if self._is_ring_sentence(command):
            return True
        if skill := self._canceller(guess):
            return skill.target_of(skill.resolve(guess)) == "ring"
        return guess.intent in _CANCELLING and not guess.slots

    def reinterpret(self, command: Command) -> Command:
        """The command, or `StopRinging` if that is what its words mean at this moment."""
        if self._meant() and self._asks_for_silence(command):
            return Command(command.text, STOP_RINGING, confidence=1.0, language=command.language)
        return command

    @handles(STOP_RINGING, ("room",))
    def silence(self, command: Command) -> str:
        names = {skill.name for skill in self._meant()}
        for skill in self._ringing():
            skill.stop()
        return "Timer stopped." if names == {"timers"} else "Stopped."

    @handles("Snooze", (*LENGTH_SLOTS_S, "room"))
    def snooze(self, command: Command) -> Response:
        meant = self._meant()
        lengths_s = {one: snooze_length_s(command, one.settings) for one in meant if isinstance(one, RingingSkill)}
        for skill, length_s in lengths_s.items():
            skill.snooze(length_s)
        # A skill from another package is asked next if it knows how to snooze. Otherwise it can only be stopped.
        others = [skill for skill in meant if skill not in lengths_s]
        for other in (one for one in others if not one.understands(command)):
            other.stop()
        if not meant or any(skill.understands(command) for skill in others):
            return None
        if len(distinct_s := set(lengths_s.values())) > 1:
            each = (Wording(skill.snoozed, length=Duration(length_s)) for skill, length_s in lengths_s.items())
            return joined([*dict.fromkeys(each)])
        return Wording("Snoozed for {length}.", length=Duration(distinct_s.pop())) if distinct_s else "Stopped."

    def handle(self, command: Command) -> Response:
        """A command to delete or to mute silences every ring too, and deletes only what it plainly names."""
        if command.intent in (*_CANCELLING, "Mute") and self._meant():
            self.silence(command)
            if (skill := self._canceller(command)) and skill.target_of(command) != "named":
                return skill.ask_to_cancel(command)
        return super().handle(command)

    def offer_to_stop(self, command: Command) -> Confirm | None:
        """Offers to stop a ring after a request that nothing understood, since that may be a wording or a language that
        has no sentence.
        """
        if command.intent or command.suggestion or not self._ringing():
            return None
        return Confirm("I didn't understand that. Shall I stop the ringing?", lambda: self.silence(command))

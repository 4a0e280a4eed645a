"""What the last request did, kept in case its speaker had only paused and goes on to say more of it."""

import contextlib
import copy
from collections.abc import Sequence
from typing import Any

from wakeful.daemon.moves import Run
from wakeful.daemon.session.room_skills import RoomSkills
from wakeful.daemon.skills.interface import Command
from wakeful.models.intents.understanding import meaning_of


class LastRequest:
    """Make it before the commands are carried out, and call `note` after."""

    def __init__(self, skills: RoomSkills, commands: Sequence[Command]) -> None:
        self._skills, self.commands = skills, commands
        self._name = next((name for name, one in skills.by_name.items() if one.understands(commands[0])), None)
        self._volume, self._state_before = skills.context.volume, self._state()
        self._state_after: list[Any] = []

    def _state(self) -> list[Any]:
        """A list of the skill's one saved state, or an empty list where that cannot be had."""
        with contextlib.suppress(Exception):  # the daemon reports a skill that cannot save
            return [copy.deepcopy(self._skills.by_name[self._name].save())] if self._name else []
        return []

    def note(self, output: Sequence[object]) -> None:
        # A `Run` acts on the world. A skill that has told the journal how to undo has changed more than its state.
        reaches_further = self._skills.context.journal.latest.undos or any(isinstance(one, Run) for one in output)
        if len(self.commands) == 1 and not reaches_further:
            self._state_after = self._state()

    def opens(self, commands: Sequence[Command]) -> bool:
        """Whether the commands begin with those that were done."""
        return meaning_of(commands[: len(self.commands)]) == meaning_of(self.commands)

    def is_part_of(self, commands: Sequence[Command], is_meant: bool) -> bool:
        """Whether the last command that was done has grown.

        Any talk would fit free text, so that may grow only by words that are clearly meant for the request.
        """
        done, whole = self.commands[-1], commands[: len(self.commands)][-1]
        return (whole.intent or whole.suggestion) == done.intent and (is_meant or whole.free_text == done.free_text)

    @property
    def is_safer_undone(self) -> bool:
        """Whether nothing is lost if it is undone for a question that nobody answers."""
        return self.commands[-1].effect == "deletes" or self._state_after == self._state_before

    def undo(self) -> bool:
        """Takes the skill back to its state before the request, if that state is all that has changed since."""
        skills, state = self._skills, self._state()
        if not (self._name and self._state_before and state and state == self._state_after):
            return False
        every_skill = (one for room in skills.context.house.rooms.values() for one in room.skills.values())
        if skills.context.volume != self._volume or any(one.is_ringing for one in every_skill):
            return False
        if state != self._state_before:
            skills.restart(self._name, self._state_before[0])
        return True

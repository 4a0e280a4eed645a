from typing import Annotated, Any

from pydantic import Field, TypeAdapter

from wakeful.daemon.skills.interface import Command, Skill, handles

_STEPS = (0.7, 0.85, 1.0, 1.2, 1.4, 1.6)  # how long speech takes, beside the voice's own pace
_Slowness = Annotated[float, Field(ge=_STEPS[0], le=_STEPS[-1])]


class PaceSkill(Skill):
    can_undo = True

    def _step(self, command: Command, further: list[float], reply: str, at_the_end: str) -> str:
        """Changes the voice's pace by a step.

        `further` are the steps that are left in that direction, the nearest first.
        """
        if further:
            self.room.slowness = further[: 1 + command.has("much")][-1]
        if command.has("again") and self.room.last_reply:
            return self.room.last_reply
        return reply if further else at_the_end

    @handles("SpeakSlower")
    def slower(self, command: Command) -> str:
        further = [one for one in _STEPS if one > self.room.slowness]
        return self._step(command, further, "I'll speak more slowly.", "This is as slowly as I can speak.")

    @handles("SpeakFaster")
    def faster(self, command: Command) -> str:
        further = [one for one in reversed(_STEPS) if one < self.room.slowness]
        return self._step(command, further, "I'll speak faster.", "This is as fast as I can speak.")

    @handles("SpeakNormally")
    def reset(self, command: Command) -> str:
        self.room.slowness = 1
        return "I'll speak at my usual pace."

    def undo(self, before: Any, after: Any) -> str:
        self.load(before or 1)
        return "Undone."

    def save(self) -> float | None:
        return None if self.room.slowness == 1 else self.room.slowness

    def load(self, state: Any) -> None:
        self.room.slowness = TypeAdapter(_Slowness).validate_python(state)

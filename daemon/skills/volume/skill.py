from typing import Any

from pydantic import BaseModel

from wakeful.config import Share
from wakeful.daemon.skills.interface import Command, Skill, handles
from wakeful.daemon.wording import Wording

_STEP = 0.15
_QUIETEST_STEP = 0.05  # "quieter" never makes it inaudible


class _Saved(BaseModel, defer_build=True):
    volume: Share
    configured_volume: float


class VolumeSkill(Skill):
    def _set(self, volume: float) -> str:
        self.room.volume = min(max(volume, 0), 1)
        return Wording("Volume {level} percent.", level=round(100 * self.room.volume))

    @handles("SetVolume", slots=("volume",))
    def set_volume(self, command: Command) -> str | None:
        level = command.slots.get("volume")
        return self._set(level / 100) if isinstance(level, int | float) else None

    @handles("VolumeUp")
    def louder(self, command: Command) -> str:
        return self._set(self.room.volume + _STEP)

    @handles("VolumeDown")
    def quieter(self, command: Command) -> str:
        return self._set(max(self.room.volume - _STEP, min(self.room.volume, _QUIETEST_STEP)))

    def save(self) -> dict[str, float] | None:
        configured = self.room.config.audio.volume
        return None if self.room.volume == configured else {"volume": self.room.volume, "configured_volume": configured}

    def load(self, state: Any) -> None:
        saved = _Saved.model_validate(state)
        if saved.configured_volume == self.room.config.audio.volume:  # an edit to the config outranks what was said
            self.room.volume = saved.volume

"""What timers, alarms and reminders share: the ring, its settings, and snoozing."""

import math
from pathlib import Path
from typing import Any, ClassVar, Literal

from pydantic import Field

from wakeful.config import Config
from wakeful.daemon.moves import Response, Ring, RingSound
from wakeful.daemon.skills.interface import Command, Models, RoomContext, Skill, handles
from wakeful.daemon.skills.scheduling.places import Places
from wakeful.daemon.skills.scheduling.stored import Damaged
from wakeful.errors import AudioFileError
from wakeful.yaml_file import Section, Text

LENGTH_SLOTS_S = {"hours": 3600, "minutes": 60, "seconds": 1}
AFTERWARDS_S = 120  # for this long after a ring has ended, "snooze" and "turn it off" still refer to it
TOO_LATE_S = 600  # what is found later than this is reported as missed, and does not ring
_QUIETEST_PEAK = 0.003

# What a command to cancel is about: the latest ring or nothing in particular, everything, or something that it names.
Target = Literal["ring", "all", "named"]


class RingSettings(Section):
    sound: Text | None = Field(
        default=None, description="An audio file that is played in a loop, in place of the built-in tones."
    )
    ring_s: float = Field(default=60, ge=0, le=3600, description="How long it rings if nobody stops it.")
    snooze_s: float = Field(default=300, ge=10, le=86_400, description='The length of a plain "snooze".')

    def sound_file(self, config: Config) -> Path | None:
        return config.folder / Path(self.sound).expanduser() if self.sound else None

    def check_sound(self, config: Config, skill: str) -> None:
        """A fault should show now, and not at seven in the morning."""
        if not (file := self.sound_file(config)):
            return
        from wakeful.daemon.audio.files import Recording

        try:
            if not any(len(block) and abs(block).max() > _QUIETEST_PEAK for block in Recording(file)):
                raise AudioFileError(f"{file} is silent. Choose a sound that can be heard.")
        except AudioFileError as error:
            raise config.error(("skills", skill, "sound"), str(error)) from error


def length_in_slots_s(command: Command) -> float:
    amounts = ((command.slots.get(unit), size_s) for unit, size_s in LENGTH_SLOTS_S.items())
    return sum(amount * size_s for amount, size_s in amounts if isinstance(amount, int | float))


def as_length_slots(length_s: float) -> dict[str, int]:
    minutes, seconds = divmod(math.ceil(length_s), 60)
    amounts = zip(LENGTH_SLOTS_S, (*divmod(minutes, 60), seconds), strict=True)
    return {unit: amount for unit, amount in amounts if amount}


def snooze_length_s(command: Command, settings: RingSettings) -> float:
    """A number with no unit is in minutes."""
    minutes = command.value("length", int) or 0
    return min(length_in_slots_s(command) or 60 * minutes or settings.snooze_s, 86_400)


class RingingSkill(Skill):
    """The room's `Rings` stops and snoozes all such skills together."""

    Settings: ClassVar[type[Section]] = RingSettings
    can_undo = True
    snoozed: ClassVar[str] = "Timer snoozed for {length}."  # said where others are snoozed for another length
    least_volume: ClassVar[float] = 0  # of its ring, whatever the room's volume is

    @classmethod
    def check(cls, models: Models) -> None:
        cls.settings_in(models.config).check_sound(models.config, cls.name)

    def __init__(self, room: RoomContext) -> None:
        super().__init__(room)
        self._ring: Ring | None = None
        self.damaged: list[Damaged] = []  # saved entries that cannot be used, until the room has put them aside
        self.rings_until_s = -math.inf
        self.places, self.rings_everywhere = Places(room), False

    @property
    def is_ringing(self) -> bool:
        return self.room.clock.now_s() < self.rings_until_s

    @property
    def rings_or_just_rang(self) -> bool:
        return self.room.clock.now_s() - self.rings_until_s < AFTERWARDS_S

    @property
    def ring(self) -> Ring | None:
        return self._ring if self.is_ringing else None

    def start_ring(self, label: str | None, room: str | None = None, sound: RingSound | None = None) -> None:
        self.rings_everywhere = (self.rings_everywhere and self.is_ringing) or self.places.is_for_all(room)
        sound = sound or self.settings.sound_file(self.room.config)
        self._ring = Ring(self.name, label or "", sound, self.least_volume)
        self.rings_until_s = self.room.clock.now_s() + self.settings.ring_s

    def damaged_rows(self, *fields: str) -> list[dict[str, Any]]:
        """The rows of `show` for damaged entries. The fields that a sound entry's row has are null."""
        texts = (f"An entry {one.fault}, and will not ring. `wakeful run` sets it aside." for one in self.damaged)
        return [{"text": text, **dict.fromkeys(fields), "state": "damaged"} for text in texts]

    def end_ring(self, was_answered: bool) -> None:
        """What the skill must do once its ring is over."""

    def snooze_for(self, length_s: float) -> None:
        """Sets again what rang last."""
        raise NotImplementedError

    def target_of(self, command: Command) -> Target:
        raise NotImplementedError

    def ask_to_cancel(self, command: Command) -> Response:
        """Asks before it carries out a command to cancel that may have been meant for a ring."""
        raise NotImplementedError

    def stop(self) -> None:
        if self.is_ringing:
            self.rings_until_s = self.room.clock.now_s()
            self.end_ring(was_answered=True)

    def snooze(self, length_s: float) -> None:
        self.stop()
        self.rings_until_s = -math.inf
        self.snooze_for(length_s)

    @handles("Snooze", (*LENGTH_SLOTS_S, "room"))
    def snooze_nothing(self, command: Command) -> str | None:
        """Answers "snooze" when nothing has just rung. Home Assistant may then have a sentence for the word."""
        return None if self.room.config.home_assistant else "Nothing is ringing."

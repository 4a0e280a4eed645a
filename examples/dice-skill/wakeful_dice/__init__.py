"""Rolls a die, and remembers the last roll through a restart."""

import random

from pydantic import Field

from wakeful.skills import Command, Section, Skill, Wording, handles


class DiceSettings(Section):
    sides: int = Field(default=6, description="How many sides the die has, unless the request says.")


class Dice(Skill):
    Settings = DiceSettings
    last: int | None = None

    @handles("RollDie", slots=["sides"])
    def roll(self, command: Command) -> str:
        self.last = random.randint(1, command.slots.get("sides", self.settings.sides))
        return self.last_roll(command)

    @handles("LastRoll")
    def last_roll(self, command: Command) -> str:
        return Wording("You rolled {number}.", number=self.last) if self.last else "You haven't rolled yet."

    def save(self) -> int | None:
        return self.last

    def load(self, state: int) -> None:
        self.last = int(state)

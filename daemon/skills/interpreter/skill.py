from dataclasses import replace

from wakeful.daemon.skills.interface import Command, Skill, handles
from wakeful.daemon.wording import Interpretation


class InterpreterSkill(Skill):
    def resolve(self, command: Command) -> Command:
        """A follow-up names only another language."""
        return replace(command, slots=command.previous.slots | command.slots) if command.previous else command

    @handles("Translate", slots=("phrase", "language"))
    def translate(self, command: Command) -> str | None:
        phrase, language = command.slots.get("phrase"), command.slots.get("language")
        return Interpretation(str(phrase), str(language), command.language) if phrase and language else None

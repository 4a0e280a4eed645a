from wakeful.daemon.skills.interface import Command, Skill, handles
from wakeful.daemon.wording import Interpretation


class InterpreterSkill(Skill):
    has_own_word_lists = True  # the others' skip words would be cut out of the phrase: "how do you say please"

    @handles("Translate", slots=("phrase", "language"))
    def translate(self, command: Command) -> str | None:
        phrase, language = str(command.slots.get("phrase", "")).strip(' ,:"“”„«»'), command.slots.get("language")
        if phrase[:1] + phrase[-1:] in ("''", "‘’"):
            phrase = phrase[1:-1]
        return Interpretation(phrase, str(language), command.language) if phrase and language else None

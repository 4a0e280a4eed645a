from collections.abc import Mapping, Sequence

from wakeful.daemon.moves import Outcome, Response
from wakeful.daemon.skills.examples import examples_by_skill
from wakeful.daemon.skills.handover import YieldingSkill
from wakeful.daemon.skills.interface import Command, handles
from wakeful.daemon.wording import Listed, Wording, joined
from wakeful.models.languages.words import read_words

_MOST_SPOKEN_EXAMPLES = 3


def _stems(name: str, code: str) -> set[str]:
    return {word.text.removesuffix("s") for word in read_words(name, code)}


def _you_can_say(examples: list[str]) -> Wording:
    return Wording("You can say {examples}.", examples=Listed([f"“{one}”" for one in examples[:_MOST_SPOKEN_EXAMPLES]]))


class HelpSkill(YieldingSkill):
    def situation(self) -> Mapping[str, Sequence[str]]:
        return {"skill_names": [*self.room.skills]}

    def _answer(self, command: Command) -> Outcome:
        models, code = self.room.models, command.language
        examples = examples_by_skill(models.skills, models.libraries, self.room.language)
        examples.pop(self.name, None)
        if words := _stems(command.value("topic", str) or "", code):
            # "Help with the Beatles" names no skill, but one skill's examples have the word.
            named = [name for name in examples if words & _stems(name, code)]
            named += [name for name, some in examples.items() if words <= _stems(" ".join(some), code)]
            if named:
                return Outcome(_you_can_say(examples[named[0]]))
        if not examples:
            return Outcome("To see what I understand, run wakeful sentences.")
        richest = sorted(examples, key=lambda name: -len(examples[name]))
        names = Listed([Wording(name.replace("_", " ")) for name in examples])
        more = Wording(
            "My skills are {skills}. For more, say: help with {skill}.", skills=names, skill=Wording(richest[0])
        )
        opening = Wording("I can't help with that.") if words else _you_can_say([examples[name][0] for name in richest])
        return Outcome(joined([opening, more]))

    @handles("Help", ("topic",))
    def help(self, command: Command) -> Response:
        return self._handover.compute(command, lambda: self._answer(command), is_slow=True)

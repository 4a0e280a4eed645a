import re
from dataclasses import replace

from wakeful.daemon.moves import Outcome, Response
from wakeful.daemon.skills.examples import examples_by_skill
from wakeful.daemon.skills.follow_ups import continuation
from wakeful.daemon.skills.handover import Handover
from wakeful.daemon.skills.interface import Command, RoomContext, Skill, handles
from wakeful.daemon.wording import Listed, Wording, joined

_MOST_SPOKEN_EXAMPLES = 3
_TOPIC = re.compile(r"(?i)\b(?:with|about|on) (.+)")


def _stems(text: str) -> set[str]:
    return {word.removesuffix("s") for word in re.findall(r"[^\W_]+", text.lower())} - {"the", "my", "a"}


def _you_can_say(examples: list[str]) -> Wording:
    return Wording("You can say {examples}.", examples=Listed([f"“{one}”" for one in examples[:_MOST_SPOKEN_EXAMPLES]]))


class HelpSkill(Skill):
    def __init__(self, room: RoomContext) -> None:
        super().__init__(room)
        self._handover = Handover(room)

    def understands(self, command: Command) -> bool:
        return super().understands(command) and not self._handover.is_for_home_assistant(command)

    def _answer(self, command: Command) -> Outcome:
        models, found = self.room.models, _TOPIC.search(command.english)
        examples = examples_by_skill(models.skills, models.libraries, self.room.language)
        examples.pop(self.name, None)
        if words := _stems(str(command.slots.get("topic") or (found[1] if found else ""))):
            # "Help with music" names no skill, but one skill's examples have the word.
            named = [name for name in examples if words & _stems(name)]
            named += [name for name, some in examples.items() if words <= _stems(" ".join(some))]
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

    def follow_up(self, last: Command, text: str) -> Command | None:
        words = re.sub(r"(?i)^with ", "", continuation(text) or "")
        is_topic = any(_stems(skill.name) == _stems(words) for skill in self.room.models.skills)
        return replace(last, text=text, slots={"topic": words}) if is_topic else None

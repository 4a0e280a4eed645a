import re

from wakeful.daemon.moves import Outcome, Response
from wakeful.daemon.skills.follow_ups import continuation
from wakeful.daemon.skills.handover import Handover
from wakeful.daemon.skills.interface import Command, RoomContext, Skill, handles
from wakeful.daemon.wording import Listed, Wording

_MOST_SPOKEN_EXAMPLES = 3


class HelpSkill(Skill):
    def __init__(self, room: RoomContext) -> None:
        super().__init__(room)
        self._handover = Handover(room)

    def understands(self, command: Command) -> bool:
        return super().understands(command) and not self._handover.is_for_home_assistant(command)

    def _answer(self, text: str) -> Outcome:
        from wakeful.daemon.skills.examples import examples_by_skill

        models = self.room.models
        libraries = models.matcher.libraries[models.matcher.own_library_count :]
        examples = examples_by_skill(models.skills, libraries, self.room.config.language.heard)
        topics = {name.replace("_", " "): some for name, some in examples.items() if name != self.name}
        words = {word.removesuffix("s") for word in re.findall(r"\w+", text.lower())}
        named = [name for name in topics if {word.removesuffix("s") for word in name.split()} <= words]
        # "Help with music" names no skill, but one skill's examples have the word.
        last_word = re.findall(r"(?i)\b(?:with|about|on|and) (?:the |my )?(\w+?)s?\W*$", text)
        named += [name for name, some in topics.items() for word in last_word if re.search(rf"(?i)\b{word}s?\b", " ".join(some))]
        if named:
            some = [f"“{example}”" for example in topics[named[0]][:_MOST_SPOKEN_EXAMPLES]]
            return Outcome(Wording("You can say {examples}.", examples=Listed(some)))
        if not topics:
            return Outcome("To see what I understand, run wakeful sentences.")
        names = [*map(Wording, topics)]
        return Outcome(Wording("My skills are {skills}. For examples, say: help with {skill}.", skills=Listed(names), skill=names[0]))

    @handles("Help", ("topic",))
    def help(self, command: Command) -> Response:
        return self._handover.compute(command, lambda: self._answer(command.text), is_slow=True)

    def follow_up(self, last: Command, text: str) -> Command | None:
        words = re.sub(r"(?i)^with ", "", continuation(text) or "")
        is_topic = any(skill.name.removesuffix("s") == words.lower().removesuffix("s") for skill in self.room.models.skills)
        return Command(text, "Help", {"topic": words}) if is_topic else None

from wakeful.daemon.skills.interface import Command, Skill, handles


class BasicsSkill(Skill):
    @handles("Repeat")
    def repeat(self, command: Command) -> str:
        return self.room.last_reply or "I haven't said anything yet."

    @handles("Stop", ("room",))
    def keep_quiet(self, command: Command) -> str:
        return ""

    @handles("Nevermind")
    def never_mind(self, command: Command) -> str:
        return "Okay."

    @handles("NotForYou")
    def apologize(self, command: Command) -> str:
        """The room marks the false wake in its history."""
        return "Sorry about that."

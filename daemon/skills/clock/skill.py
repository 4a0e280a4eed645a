from wakeful.daemon.skills.interface import Command, Skill, handles
from wakeful.daemon.wording import CalendarDate, ClockTime, Wording


class ClockSkill(Skill):
    @handles("GetTime")
    def time(self, command: Command) -> str:
        return Wording("It is {time}.", time=ClockTime(self.room.clock.now()))

    @handles("GetDate")
    def date(self, command: Command) -> str:
        return Wording("Today is {date}.", date=CalendarDate(self.room.clock.now()))

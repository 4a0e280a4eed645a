"""Has the other rooms say the words of a ring whose own room cannot be reached, or that is for the whole house."""

from wakeful.daemon.moves import Say
from wakeful.daemon.session.dialogue import Output
from wakeful.daemon.session.room_skills import RoomSkills
from wakeful.daemon.skills.scheduling.announcement import Announcement
from wakeful.daemon.skills.scheduling.places import the_rooms
from wakeful.daemon.wording import Wording


class StandIns:
    """One room's. The ring itself reaches the others through the house's `stray_rings`."""

    def __init__(self) -> None:
        self._has_explained = False  # for the present ring

    def shared_out(self, output: list[Output], skills: RoomSkills) -> list[Output]:
        """What is left for the room itself, of what its skills have just given."""
        here, said = skills.context, [one for one in output if isinstance(one, Say)]
        is_cut_off, rings_elsewhere = not here.is_reachable(), skills.rings_elsewhere
        if is_cut_off and rings_elsewhere and not self._has_explained:
            said.insert(0, Say(Wording("I can't reach {rooms}, so it rings here.", rooms=the_rooms([here.name or ""]))))
        self._has_explained = rings_elsewhere and (is_cut_off or self._has_explained)
        if not (said and (rings_elsewhere or (is_cut_off and any(isinstance(one, Announcement) for one in said)))):
            return output
        others = [room for room in here.house.rooms.values() if room is not here and room.is_reachable()]
        # Only one room may tell a reminder's skill whether its words were heard.
        witness = next((room for room in others if room.volume), None) if is_cut_off else None
        for room in others:
            for one in said:
                room.say(one if room is witness else Say(one.text, one.keep))
        return [Say(one.text, one.keep) if witness and isinstance(one, Say) else one for one in output]

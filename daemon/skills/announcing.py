"""Gives an announcement to some rooms, and words what came of it in each."""

from collections import defaultdict
from collections.abc import Sequence

from wakeful.daemon.moves import Say
from wakeful.daemon.skills.interface import RoomContext
from wakeful.daemon.skills.scheduling.places import the_rooms
from wakeful.daemon.wording import Wording, joined

_ANNOUNCED = "Announced in {rooms}."
_HELD = "Do not disturb is on in {rooms}, so it will be announced there later."
_SILENT = "The sound is off in {rooms}."
_UNREACHED = "I can't reach {rooms}."


def _deliver(words: str, room: RoomContext) -> str:
    if not room.is_reachable():
        return _UNREACHED
    if room.hold_back(words):
        return _HELD
    if not room.volume:
        return _SILENT
    room.last_reply = words
    room.say(Say(words))
    return _ANNOUNCED


def announce(words: str, rooms: Sequence[RoomContext]) -> str:
    """The reply for whoever made the announcement."""
    names = defaultdict(list)
    for room in rooms:
        names[_deliver(words, room)].append(room.name or "room")
    outcomes = (one for one in (_ANNOUNCED, _HELD, _SILENT, _UNREACHED) if one in names)
    return joined([Wording(one, rooms=the_rooms(names[one])) for one in outcomes])

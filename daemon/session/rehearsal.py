"""Works out what a command would lead to, during the silence that may end its request."""

import copy
from typing import NamedTuple

from wakeful.daemon.moves import Run, Say, moves_in
from wakeful.daemon.skills.interface import Command, RoomContext, Skill


class Foresight(NamedTuple):
    reply: Say | None = None  # the first that would be said
    only_answers: bool = False  # it changes nothing, so no harm is done if the talker had more to say


def foresee(skill: Skill, command: Command) -> Foresight:
    """Gives the command to a copy of the skill. The copy is in a room of its own, which stores and plays nothing."""
    room = skill.room
    stage = RoomContext(room.config, room.models, room.clock, None, room.volume, language=room.language, name=room.name)
    stand_in = type(skill)(stage)
    stage.skills = {skill.name: stand_in}
    if (state := skill.save()) is not None:
        stand_in.load(copy.deepcopy(state))
    before = copy.deepcopy(stand_in.save())
    moves = moves_in(stand_in.handle(command))
    first = moves[0].rehearse() if moves and isinstance(moves[0], Run) else next(iter(moves), None)
    reply = first if isinstance(first, Say) else Say(first) if first and isinstance(first, str) else None
    only_speaks = bool(reply) and all(isinstance(one, str | Say) for one in moves)
    return Foresight(reply, only_speaks and stand_in.save() == before)

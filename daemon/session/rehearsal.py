"""Works out the reply to a command that has not been carried out, so that its sound can be made ahead."""

import copy

from wakeful.daemon.moves import Run, Say, moves_in
from wakeful.daemon.skills.interface import Command, RoomContext, Skill


def likely_reply(skill: Skill, command: Command) -> Say | None:
    """What a copy of the skill says first. The copy is in a room of its own, which stores and plays nothing."""
    room = skill.room
    stage = RoomContext(room.config, room.models, room.clock, None, room.volume, language=room.language, name=room.name)
    stand_in = type(skill)(stage)
    stage.skills = {skill.name: stand_in}
    if (state := skill.save()) is not None:
        stand_in.load(copy.deepcopy(state))
    first = next(iter(moves_in(stand_in.handle(command))), None)
    words = first.rehearse() if isinstance(first, Run) else first
    return words if isinstance(words, Say) else Say(words) if words and isinstance(words, str) else None

import argparse
import json
from typing import Any

from wakeful.cli.options import add_common, config_from
from wakeful.cli.output import in_room
from wakeful.daemon.service.state_file import StateFile, read_state
from wakeful.daemon.session.registry import ModelRegistry
from wakeful.daemon.session.room_skills import RoomSkills
from wakeful.daemon.skills.house import EVERY_ROOM, House
from wakeful.daemon.skills.interface import Skill
from wakeful.daemon.system.clock import Clock
from wakeful.daemon.system.private_files import state_folder
from wakeful.errors import InputError
from wakeful.rooms_config import room_key, room_named
from wakeful.terminal import printable
from wakeful.yaml_file import suggest


def add_arguments(parser: argparse.ArgumentParser) -> None:
    parser.add_argument("skill", metavar="SKILL", help="the skill's name, such as timers")
    parser.add_argument("--room", metavar="NAME", help="one of the config's rooms (default: all)")
    add_common(parser)


def _rows(skill: Skill, file: StateFile, room: str | None) -> list[dict[str, Any]]:
    """A skill's rows for one room. Those of a skill that the rooms share name their own room."""
    parts = {room_key(name): part for name, part in file.rooms.items()}
    is_on_top = skill.is_shared or not room or room_key(room) == room_key(skill.room.house.original or "")
    part = file if is_on_top else parts.get(room_key(room or ""))
    if part and (state := part.skills.get(skill.name)) is not None:
        skill.load(state)
    return [({"room": room} if room and not skill.is_shared else {}) | row for row in skill.show()]


def run(arguments: argparse.Namespace) -> None:
    name, path, config = arguments.skill, state_folder() / "state.json", config_from(arguments)
    only = None if arguments.room is None else room_named(arguments.room, config.rooms)
    registry, house = ModelRegistry(config), House()
    rooms: list[str | None] = [*config.rooms] or [None]
    by_room = {room: RoomSkills(registry, Clock(), path.parent, house, room).by_name for room in rooms}
    showing = [one for one, skill in by_room[rooms[0]].items() if type(skill).show is not Skill.show]
    if name not in showing:
        raise InputError(f"No skill called {name!r} is on and has anything to show. {suggest(name, showing)}")
    try:
        file = read_state(path)
        house.original = file.room or rooms[0]
        asked = [only or rooms[0]] if by_room[rooms[0]][name].is_shared else rooms
        rows = [row for room in asked for row in _rows(by_room[room][name], file, room)]
    except ValueError:
        raise InputError(f"{path} is damaged or from a newer Wakeful. `wakeful run` sets it aside.") from None
    rows = [row for row in rows if not only or row.get("room") in (only, EVERY_ROOM, None)]
    for row in rows:
        text = in_room(row.get("room"), printable(row["text"]))
        print(json.dumps({"event": "item", "skill": name, **row}) if arguments.json else text)
    if not (rows or arguments.json):
        print(f"There are no {name}.")

import argparse
import json

from wakeful.cli.options import add_common, config_from
from wakeful.daemon.service.saved_state import read_state
from wakeful.daemon.session.registry import ModelRegistry
from wakeful.daemon.session.room_skills import RoomSkills
from wakeful.daemon.skills.interface import Skill
from wakeful.daemon.system.clock import Clock
from wakeful.daemon.system.private_files import state_folder
from wakeful.errors import InputError
from wakeful.terminal import printable
from wakeful.yaml_file import suggest


def add_arguments(parser: argparse.ArgumentParser) -> None:
    parser.add_argument("skill", metavar="SKILL", help="the skill's name, such as timers")
    add_common(parser)


def run(arguments: argparse.Namespace) -> None:
    name, path = arguments.skill, state_folder() / "state.json"
    skills = RoomSkills(ModelRegistry(config_from(arguments)), Clock(), path.parent).by_name
    showing = [one for one, skill in skills.items() if type(skill).show is not Skill.show]
    if name not in showing:
        raise InputError(f"No skill called {name!r} is on and has anything to show. {suggest(name, showing)}")
    try:
        if (state := read_state(path).skills.get(name)) is not None:
            skills[name].load(state)
    except ValueError:
        raise InputError(f"{path} is damaged or from a newer Wakeful. `wakeful run` sets it aside.") from None
    rows = list(skills[name].show())
    for row in rows:
        print(json.dumps({"event": "item", "skill": name, **row}) if arguments.json else printable(row["text"]))
    if not (rows or arguments.json):
        print(f"There are no {name}.")

import argparse
import json

from wakeful.cli.options import add_common, config_from
from wakeful.daemon.session.registry import ModelRegistry
from wakeful.daemon.skills.examples import examples_by_skill, plainest_sentences
from wakeful.errors import InputError
from wakeful.terminal import printable
from wakeful.yaml_file import suggest

_OWN = "own"


def add_arguments(parser: argparse.ArgumentParser) -> None:
    parser.add_argument(
        "skill", nargs="?", metavar="SKILL", help=f"only this skill, or `{_OWN}` for your own sentences"
    )
    add_common(parser)


def run(arguments: argparse.Namespace) -> None:
    registry = ModelRegistry(config_from(arguments))
    own = [text for library in registry.own_libraries for text in plainest_sentences(library)]
    examples = ({_OWN: own} if own else {}) | examples_by_skill(
        registry.skills, registry.libraries, registry.config.language.first_heard
    )
    if arguments.skill and arguments.skill not in examples:
        raise InputError(
            f"No skill called {arguments.skill!r} is on and has sentences. {suggest(arguments.skill, [*examples])}"
        )
    for name in [arguments.skill] if arguments.skill else examples:
        if arguments.json:
            for text in examples[name]:
                print(json.dumps({"event": "sentence", "skill": name, "text": text}))
        else:
            print(name, *(f"  {printable(text)}" for text in examples[name]), sep="\n")

import argparse
import base64
import json
import sys

from wakeful.cli.options import add_common, config_from
from wakeful.daemon.transports.esphome.key import read_key


def add_arguments(parser: argparse.ArgumentParser) -> None:
    add_common(parser)


def run(arguments: argparse.Namespace) -> None:
    key = base64.b64encode(read_key(config_from(arguments))).decode()
    print(json.dumps({"event": "key", "key": key}) if arguments.json else key)
    print(
        "Home Assistant asks for this key when you add the satellite. A hub takes it as the room's `key`.",
        file=sys.stderr,
    )

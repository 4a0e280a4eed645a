import argparse
import json
from dataclasses import asdict

from wakeful.cli.options import add_json
from wakeful.cli.output import print_table
from wakeful.daemon.transports.local.devices import list_devices


def add_arguments(parser: argparse.ArgumentParser) -> None:
    add_json(parser)


def run(arguments: argparse.Namespace) -> None:
    devices = list_devices()
    if arguments.json:
        for device in devices:
            print(json.dumps({"event": "device", **asdict(device)}))
    elif devices:
        rows = [(one.kind, one.name, one.channels, f"{one.rate_hz} Hz", one.through) for one in devices]
        print_table(("kind", "name", "channels", "rate", "through"), rows)
        print("\nPut a name in the config as audio.input or audio.output.")
    else:
        print("There are no audio devices. Plug one in, or start the sound server.")

import argparse
import json
from dataclasses import asdict
from ipaddress import ip_address
from typing import Any

from wakeful.cli.options import add_json
from wakeful.cli.output import print_table
from wakeful.daemon.transports.local.devices import list_devices

_SEARCH_S = 3


def add_arguments(parser: argparse.ArgumentParser) -> None:
    parser.add_argument(
        "--network",
        nargs="?",
        const="0.0.0.0",
        type=ip_address,
        metavar="IP",
        help="list the network's ESPHome devices instead; IP picks one of this machine's interfaces",
    )
    add_json(parser)


def _on_the_network(host: str) -> list[dict[str, Any]]:
    """What a device can do is told only to a client with its key, so `is_voice` goes by the name of its firmware."""
    import asyncio

    from wakeful.daemon.transports.discovery import find

    rows = []
    for one in asyncio.run(find("_esphomelib", host, _SEARCH_S)):
        facts, address = one.decoded_properties, one.parsed_addresses()[0]
        project, name = facts.get("project_name") or "", facts.get("friendly_name") or one.get_name()
        rows.append(
            {
                "kind": "esphome",
                "name": name,
                "address": f"{f'[{address}]' if ':' in address else address}:{one.port}",
                "host": (one.server or "").rstrip("."),
                "project": project,
                "is_voice": "voice" in f"{project} {name}".casefold() or None,
                "needs_key": "api_encryption" in facts,
            }
        )
    return sorted(rows, key=lambda row: not row["is_voice"])


def _show_network(arguments: argparse.Namespace) -> None:
    rows = _on_the_network(str(arguments.network))
    if arguments.json:
        for row in rows:
            print(json.dumps({"event": "device", **row}))
    elif rows:
        words = {"is_voice": ("unknown", "yes"), "needs_key": ("none", "needed")}
        cells = [
            (row["name"], row["address"], row["host"], *(some[bool(row[key])] for key, some in words.items()))
            for row in rows
        ]
        print_table(("name", "address", "host", "voice", "key"), cells)
        print("\nPut a host or address in the config as a room's `esphome`, and the device's key as its `key`.")
    else:
        print("No ESPHome device answered. A Wakeful satellite needs `satellite.discovery: true` to be found.")


def run(arguments: argparse.Namespace) -> None:
    if arguments.network:
        _show_network(arguments)
        return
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

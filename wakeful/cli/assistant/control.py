"""The commands that go to the running daemon."""

import argparse
import json
from typing import Any

from wakeful.cli.output import describe
from wakeful.daemon.service.client import request
from wakeful.events import Partial, from_fields
from wakeful.terminal import printable

_ROOM_HELP = dict.fromkeys(("ask", "talk", "status"), "default: the first") | dict.fromkeys(
    ("mute", "unmute"), "default: all"
)


def add_arguments(parser: argparse.ArgumentParser) -> None:
    command = parser.prog.split()[-1]
    parser.set_defaults(command=command)
    if command == "ask":
        parser.add_argument("texts", nargs="+", metavar="TEXT", help="the request, or - for one a line")
    if command in _ROOM_HELP:
        parser.add_argument("--room", metavar="NAME", help=f"one of the config's rooms ({_ROOM_HELP[command]})")
    parser.add_argument("--json", action="store_true", help="print JSON, one object a line")


def _in_words(counter: str) -> str:
    return "seconds dropped" if counter == "dropped_s" else counter.replace("_", " ")


def _room_row(room: dict[str, Any]) -> tuple[str, str]:
    state = room["state"] + ", muted" * (room["muted"] and room["state"] != "muted")
    state = state if room["reachable"] else "unreachable"
    return "room", f"{room['name']}: {state}, on {room['device'] or room['output']}"


def _timer_row(timer: dict[str, Any]) -> tuple[str, str]:
    where = f", in {timer['room']}" if timer.get("room") else ""
    return "timer", f"{timer['name'] or 'unnamed'}, {timer['left_s']:.0f} s left{where}" + ", paused" * timer["paused"]


def _print_status(status: dict[str, Any]) -> None:
    level = "" if status["level_db"] is None else f", at {status['level_db']:.0f} dBFS"
    hours, minutes = divmod(int(status["uptime_s"]) // 60, 60)
    timings = {"block_s": "for 80 ms of audio", "behind_s": "behind the microphone", "request_s": "a request"}
    rows = [
        *map(_room_row, status.get("rooms", ())),
        ("shown below", status.get("room")),
        ("state", status["state"] + ", muted" * (status["muted"] and status["state"] != "muted")),
        *(("fault", fault) for fault in status["faults"]),
        ("phrases", ", ".join(status["phrases"])),
        ("microphone", (status["device"] or "none") + level),
        ("loudspeaker", f"{status['output']}, volume {status['volume']:.0%}"),
        *map(_timer_row, status["timers"]),
        ("page", status.get("page")),
        ("running", f"{hours} h {minutes} min, as process {status['pid']}"),
        ("counters", ", ".join(f"{_in_words(name)} {count}" for name, count in status["counters"].items())),
        ("timings", ", ".join(f"{1000 * took_s:.1f} ms {timings[name]}" for name, took_s in status["timings"].items())),
    ]
    print("\n".join(f"{name:<12} {printable(value)}" for name, value in rows if value))


def _relay(command: str, as_json: bool, **arguments: Any) -> bool:
    """Whether every action worked."""
    is_ok = True
    for fields in request(command, **arguments):
        is_ok = is_ok and fields.get("ok", True)
        if as_json:
            print(json.dumps(fields))
        elif command == "status":
            _print_status(fields)
        elif command in ("mute", "unmute", "reload"):
            print({"mute": "Muted.", "unmute": "Listening again.", "reload": "Reloaded."}[command])
        elif not isinstance(event := from_fields(fields), Partial):
            print(describe(event))
    return is_ok


def run(arguments: argparse.Namespace) -> int:
    room = {"room": name} if (name := getattr(arguments, "room", None)) is not None else {}
    if arguments.command != "ask":
        waits = {"timeout_s": None} if arguments.command != "status" else {}
        _relay(arguments.command, arguments.json, **waits, **room)
        return 0
    from wakeful.cli.options import texts_from

    texts = filter(str.strip, texts_from(arguments.texts)) if "-" in arguments.texts else [" ".join(arguments.texts)]
    worked = [_relay("ask", arguments.json, timeout_s=None, text=text, **room) for text in texts]
    return int(not all(worked))

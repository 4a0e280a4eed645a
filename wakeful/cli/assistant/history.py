import argparse
import json
from pathlib import Path

from wakeful.cli.options import add_json
from wakeful.cli.output import print_table
from wakeful.daemon.service import history
from wakeful.daemon.system.private_files import write_private
from wakeful.errors import InputError


def add_arguments(parser: argparse.ArgumentParser) -> None:
    choice = parser.add_mutually_exclusive_group()
    choice.add_argument("--erase", action="store_true", help="delete every kept recording and transcript")
    choice.add_argument(
        "--false-wake", type=Path, metavar="DIR", help="copy the last wake there, for `train wake --false-wakes DIR`"
    )
    parser.add_argument("--number", type=int, metavar="N", help="with --false-wake: that wake of the list")
    add_json(parser)


def _hand_over(folder: Path, number: int | None) -> Path:
    """Copies a kept wake without its request, which is private and of no use to training."""
    kept = {recording.stem.lstrip("0"): (recording, entry) for recording, entry in history.entries()}
    if number is not None and str(number) not in kept:
        raise InputError(f"There is no wake {number}. Take a number from `wakeful history`.")
    recording, entry = history.last_entry() if number is None else kept[str(number)]
    copy = folder / f"{entry.time:%Y%m%d-%H%M%S}-{recording.stem.lstrip('0')}.wav"
    write_private(copy, history.until_the_wake(recording, entry))
    return copy


def run(arguments: argparse.Namespace) -> None:
    if arguments.number is not None and not arguments.false_wake:
        raise InputError("--number goes with --false-wake. Add that, or leave it out.")
    if arguments.erase:
        count = history.erase()
        print(json.dumps({"event": "erased", "wakes": count}) if arguments.json else f"Erased. Wakes: {count}.")
    elif folder := arguments.false_wake:
        copy = _hand_over(folder, arguments.number)
        advice = f"Wrote {copy}. Train with --false-wakes {folder}"
        print(json.dumps({"event": "copied", "file": str(copy)}) if arguments.json else advice)
    elif arguments.json:
        for recording, entry in history.entries():
            print(json.dumps({"event": "history", "file": str(recording), **entry.model_dump(mode="json")}))
    elif entries := history.entries():
        rows = [
            (recording.stem.lstrip("0"), f"{one.time:%Y-%m-%d %H:%M:%S}", one.phrase, f"{one.score:.2f}", one.text)
            for recording, one in entries
        ]
        print_table(("number", "time", "phrase", "score", "heard"), rows)
        print(f"\nThey are kept in {history.history_folder()}.")
    else:
        print("No wake is kept. To keep them, put `history: true` in the config.")

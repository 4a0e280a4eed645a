"""The flags with which `wakeful eval` puts recordings into simulated rooms."""

import argparse
from pathlib import Path

import numpy as np

from wakeful.cli.options import bounded
from wakeful.errors import InputError
from wakeful.train.data.manifest import list_clips, load_clips
from wakeful.train.data.sound.living_room import BACKGROUND_BELOW_DB, LivingRooms


def add_rooms(parser: argparse.ArgumentParser) -> None:
    parser.add_argument(
        "--room", action="store_true", help="hear each recording from 2 to 4 m away, in a simulated room"
    )
    parser.add_argument(
        "--background",
        type=Path,
        action="append",
        default=[],
        metavar="F",
        help="a television or music to play elsewhere in that room; implies --room, and may be repeated",
    )
    parser.add_argument(
        "--background-below",
        type=bounded(float, -20, 60),
        metavar="DB",
        help=f"how much quieter the background is than the talker (default {BACKGROUND_BELOW_DB:g})",
    )


def rooms_from(arguments: argparse.Namespace) -> LivingRooms | None:
    below_db = arguments.background_below
    if below_db is not None and not arguments.background:
        raise InputError("--background-below goes with --background. Add that, or leave it out.")
    if not (arguments.room or arguments.background):
        return None
    backgrounds = []
    for path in arguments.background:
        backgrounds.append(np.concatenate([samples for _, samples in load_clips(list_clips(path))]))
        if not backgrounds[-1].any():
            raise InputError(f"{path} holds no sound. Give a recording of a television or of music.")
    return LivingRooms(backgrounds, BACKGROUND_BELOW_DB if below_db is None else below_db)

import argparse
import sys
from dataclasses import replace
from pathlib import Path

from wakeful.cli.options import add_common, add_files, bounded, config_from, for_each
from wakeful.cli.output import show, warn
from wakeful.cli.reading import Reading
from wakeful.daemon.pipeline.parts import Parts
from wakeful.models.wake.phrases import find_model, trained_phrase, typed_phrase


def add_phrase_arguments(parser: argparse.ArgumentParser) -> None:
    parser.add_argument("--phrase", action="append", default=[], metavar="P", help="a typed phrase; may be repeated")
    parser.add_argument(
        "--model",
        action="append",
        default=[],
        metavar="M",
        help="a trained file, or a shipped model's name; may be repeated",
    )
    parser.add_argument(
        "--sensitivity", type=bounded(float, 0, 1), metavar="S", help="0 to 1 (default 0.5); at 1 every candidate shows"
    )
    add_common(parser)


def parts_with_phrases(arguments: argparse.Namespace) -> Parts:
    """The phrases of the flags, or if there are none, of the config."""
    parts = Parts(config_from(arguments))
    default = parts.config.wake.sensitivity
    phrases = [typed_phrase(text, (), default) for text in dict.fromkeys(arguments.phrase)]
    phrases += [trained_phrase(find_model(Path(name)), default) for name in dict.fromkeys(arguments.model)]
    parts.phrases = phrases or parts.phrases
    if arguments.sensitivity is not None:
        parts.phrases = [replace(phrase, sensitivity=arguments.sensitivity) for phrase in parts.phrases]
    warn(parts.phrase_warnings())
    return parts


def add_arguments(parser: argparse.ArgumentParser) -> None:
    add_files(parser)
    add_phrase_arguments(parser)


def run(arguments: argparse.Namespace) -> int:
    detector = parts_with_phrases(arguments).detector

    def detect(_: int, file: str) -> None:
        reading, wakes = Reading(file, shows_progress=not sys.stdout.isatty()), 0
        for wake in detector.scan(reading):
            show(wake, arguments.json, file)
            wakes += 1
        reading.check()
        if not (wakes or arguments.json):
            print(f"{file}: no wake phrase")

    return for_each(arguments.files, detect)

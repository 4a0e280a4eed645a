import argparse
import sys
from dataclasses import replace
from pathlib import Path
from typing import TypeVar

from wakeful.cli.options import add_common, add_files, bounded, config_from, for_each
from wakeful.cli.output import show, warn
from wakeful.cli.reading import Reading
from wakeful.config import language_code
from wakeful.daemon.session.wake_library import WakeDetector
from wakeful.daemon.session.wake_registry import WakeRegistry
from wakeful.models.wake.phrases import find_model, trained_phrase

Registry = TypeVar("Registry", bound=WakeRegistry)


def add_phrase_arguments(parser: argparse.ArgumentParser) -> None:
    parser.add_argument("--phrase", action="append", default=[], metavar="P", help="a typed phrase; may be repeated")
    parser.add_argument("--language", type=language_code, metavar="L", help="of --phrase (default: the config's)")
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


def registry_with_phrases(arguments: argparse.Namespace, kind: type[Registry]) -> Registry:
    """The phrases of the flags, or if there are none, of the config."""
    registry = kind(config_from(arguments))
    default = registry.config.wake.sensitivity
    phrases = [
        registry.phrase_reader.typed(text, (), default, arguments.language) for text in dict.fromkeys(arguments.phrase)
    ]
    phrases += [trained_phrase(find_model(Path(name)), default) for name in dict.fromkeys(arguments.model)]
    registry.phrases = phrases or registry.phrases
    if arguments.sensitivity is not None:
        registry.phrases = [replace(phrase, sensitivity=arguments.sensitivity) for phrase in registry.phrases]
    warn(registry.phrase_warnings())
    return registry


def add_arguments(parser: argparse.ArgumentParser) -> None:
    add_files(parser)
    add_phrase_arguments(parser)


def run(arguments: argparse.Namespace) -> int:
    detector = WakeDetector(registry=registry_with_phrases(arguments, WakeRegistry))

    def detect(_: int, file: str) -> None:
        reading, wakes = Reading(file, shows_progress=not sys.stdout.isatty(), raw_rate_hz=arguments.raw), 0
        for wake in detector.stream().feed_all(reading):
            show(wake, arguments.json, file)
            wakes += 1
        reading.check()
        if not (wakes or arguments.json):
            print(f"{file}: no wake phrase")

    return for_each(arguments.files, detect)

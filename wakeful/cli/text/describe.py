import argparse
from collections.abc import Callable
from functools import cache, partial

from PIL import Image

from wakeful.cli.options import add_common, add_search, bounded, checked_text, config_from, for_each
from wakeful.cli.output import show
from wakeful.cli.text.translate import search_options
from wakeful.config import Config, language_code
from wakeful.daemon.pictures.cameras import camera_named
from wakeful.daemon.pictures.capture import take_picture
from wakeful.daemon.pictures.decoding import read_picture
from wakeful.daemon.session.registry import ModelRegistry
from wakeful.daemon.system.memory import give_back_memory
from wakeful.errors import InputError
from wakeful.events import Caption
from wakeful.models.store.cache import fetch
from wakeful.models.store.catalog import CATALOG
from wakeful.models.vision.captioner import Captioner, check_question
from wakeful.terminal import printable
from wakeful.yaml_file import suggest

_LONGEST_VIDEO_S = 1_000_000


def add_arguments(parser: argparse.ArgumentParser) -> None:
    parser.add_argument("files", nargs="*", metavar="IMAGE", help="a picture or a video, or - for standard input")
    parser.add_argument("--camera", action="append", default=[], metavar="NAME", help="one of the config's cameras")
    parser.add_argument("--question", metavar="Q", help="ask this about each picture, in English")
    parser.add_argument("--to", type=language_code, default="en", metavar="L", help="translate into this language")
    parser.add_argument(
        "--at", type=bounded(float, 0, _LONGEST_VIDEO_S), metavar="S", help="a video's second (default: its middle)"
    )
    add_search(parser)
    add_common(parser)


def _sources(arguments: argparse.Namespace, config: Config) -> list[tuple[str, Callable[[], Image.Image]]]:
    if not (arguments.files or arguments.camera):
        raise InputError("There is nothing to describe. Give a picture's file, or --camera NAME.")
    for name in arguments.camera:
        if name not in config.cameras:
            fix = suggest(name, [*config.cameras]) if config.cameras else "Add it under `cameras:`."
            raise InputError(f"The config has no camera {name!r}. {fix}")
    return [
        *((file, partial(read_picture, file, arguments.at)) for file in arguments.files),
        *((name, partial(take_picture, camera_named(config, name))) for name in arguments.camera),
    ]


def run(arguments: argparse.Namespace) -> int:
    registry = ModelRegistry(config_from(arguments))
    sources, options = _sources(arguments, registry.config), search_options(registry)
    check_question(checked_text(arguments.question or ""))
    if arguments.to != "en":
        registry.translator.prepare("en", arguments.to)

    @cache
    def captioner() -> Captioner:
        return Captioner(fetch(CATALOG["smolvlm"]), give_back_memory)

    def describe(_: int, source: tuple[str, Callable[[], Image.Image]]) -> None:
        name, picture = source[0], source[1]()  # first, so that a bad file is refused before the model loads
        text = captioner().describe(picture, arguments.question, options)
        if arguments.to != "en":
            text = registry.translator.translate(text, "en", arguments.to, options)
        if arguments.json:
            show(Caption(text, arguments.to), as_json=True, file=name)
        else:
            print(printable(f"{name}: {text}" if len(sources) > 1 else text))

    return for_each(sources, describe)

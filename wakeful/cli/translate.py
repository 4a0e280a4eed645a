import argparse

from wakeful.cli.options import add_common, add_search, checked_text, config_from, for_each, texts_from
from wakeful.cli.output import Reading, show
from wakeful.config import language_code
from wakeful.daemon.pipeline.parts import Parts
from wakeful.errors import InputError
from wakeful.events import Translation
from wakeful.models.search.beam import BeamOptions
from wakeful.models.translate.translator import check_pair


def add_arguments(parser: argparse.ArgumentParser) -> None:
    parser.add_argument("inputs", nargs="+", metavar="TEXT", help="a text, or - for one a line on standard input")
    parser.add_argument("--audio", action="store_true", help="the arguments are recordings, in any language")
    parser.add_argument("--to", type=language_code, required=True, metavar="L", help="de, fr or ro; for speech also en")
    parser.add_argument(
        "--from", dest="source", type=language_code, metavar="L", help="default: en, or detected for speech"
    )
    add_search(parser)
    add_common(parser)


def run(arguments: argparse.Namespace) -> int:
    source, target = "en" if arguments.audio else arguments.source or "en", arguments.to
    check_pair(source, target)
    parts = Parts(config_from(arguments))
    options = BeamOptions(parts.config.speech.beam, parts.config.speech.alpha)
    to_english = parts.transcriber(arguments.source, task="translate") if arguments.audio else None

    def report(text: str, file: str | None) -> None:
        if arguments.json:
            show(Translation(text, target), as_json=True, file=file)
        else:
            print(text)

    def translate(_: int, given: str) -> None:
        file, reading = given if to_english else None, Reading(given)
        try:
            text = to_english.transcribe(reading).text if to_english else checked_text(given)
            report(text if source == target else parts.translator.translate(text, target, options), file)
        except InputError:
            report("", file)  # results stay in step with the inputs
            raise
        reading.check()

    return for_each(arguments.inputs if to_english else texts_from(arguments.inputs), translate)

import argparse
import sys

from wakeful.cli.options import add_common, add_files, config_from, for_each
from wakeful.cli.output import show, warn
from wakeful.cli.reading import Reading
from wakeful.daemon.moves import Run
from wakeful.daemon.session.assistant import Assistant
from wakeful.daemon.session.stream import Stream


def add_arguments(parser: argparse.ArgumentParser) -> None:
    add_files(parser)
    add_common(parser)
    parser.add_argument("--act", action="store_true", help="really run the actions")


def run(arguments: argparse.Namespace) -> int:
    assistant = Assistant(config_from(arguments))
    warn(assistant.registry.phrase_warnings())

    def listen(_: int, file: str) -> None:
        stream = Stream(assistant, Run.perform_now if arguments.act else None)
        reading, shown = Reading(file, shows_progress=not sys.stdout.isatty(), raw_rate_hz=arguments.raw), 0
        for block in reading:
            for event in stream.feed(block):
                show(event, arguments.json, file)
                shown += 1
        reading.check()  # half a request must not be acted on
        for event in stream.finish():
            show(event, arguments.json, file)
            shown += 1
        if not (shown or arguments.json):
            print(f"{file}: no wake phrase. `wakeful explain` shows how near it came.")

    return for_each(arguments.files, listen)

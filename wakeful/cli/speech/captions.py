"""`wakeful transcribe --live`."""

import argparse
import shutil
import signal
import sys
from collections.abc import Iterable

from wakeful.cli.output import show
from wakeful.cli.reading import Reading
from wakeful.config import Config
from wakeful.daemon.session.library import Transcriber
from wakeful.daemon.transports.local.blocks import MicrophoneBlocks, playing_now
from wakeful.events import Event, Partial, Transcript
from wakeful.terminal import complain, printable

_HURRY_AFTER_S = 1.5
_CLEAR_LINE = "\r\033[K"


def _print(events: Iterable[Event], as_json: bool, file: str | None) -> None:
    """Prints captions. On a terminal, the open utterance is shown on the last line until it ends."""
    is_terminal = sys.stderr.isatty() and sys.stdout.isatty()
    for event in events:
        if as_json:
            show(event, True, file)
        elif isinstance(event, Transcript):
            print(_CLEAR_LINE * is_terminal, end="", file=sys.stderr, flush=True)
            print(f"{event.text}\n" * bool(event.text), end="")
        elif isinstance(event, Partial) and is_terminal:
            line = printable(f"{event.text} {event.tentative}".strip())[1 - shutil.get_terminal_size().columns :]
            print(_CLEAR_LINE + line, end="", file=sys.stderr, flush=True)


def caption(arguments: argparse.Namespace, config: Config, transcriber: Transcriber, as_json: bool) -> None:
    stream, file = transcriber.stream(partials=as_json or sys.stdout.isatty()), next(iter(arguments.files), None)
    if file:
        reading = Reading(file, shows_progress=False, raw_rate_hz=arguments.raw)
        for block in reading:
            _print(stream.feed(block), as_json, file)
        _print(stream.finish(), as_json, file)
        reading.check()
        return
    with MicrophoneBlocks(playing_now(config.audio) if arguments.playing else config.audio, complain) as blocks:
        for number in (signal.SIGINT, signal.SIGTERM):  # the last words are still given
            signal.signal(number, lambda *_: blocks.close())
        for block in blocks:
            stream.is_behind = blocks.behind_s > _HURRY_AFTER_S
            _print(stream.feed(block), as_json, None)
    _print(stream.finish(), as_json, None)

import argparse
import os
import signal
import sys
from typing import NoReturn

import numpy as np

from wakeful.cli.options import add_common, config_from
from wakeful.cli.output import show
from wakeful.daemon.pipeline.assistant import Assistant
from wakeful.daemon.service.loop import Daemon
from wakeful.errors import NoMicrophoneError
from wakeful.events import Event, Intent, Ready, Reply, Transcript, Trouble
from wakeful.models.features import SAMPLE_RATE_HZ
from wakeful.models.voice.piper import PiperVoice


def add_arguments(parser: argparse.ArgumentParser) -> None:
    add_common(parser)
    parser.add_argument(
        "--or-demo", action="store_true", help="with no microphone, answer a synthesized request and exit"
    )


def _stop(*_: object) -> NoReturn:
    for number in (signal.SIGTERM, signal.SIGINT):
        signal.signal(number, signal.SIG_IGN)  # a second signal must not break into the tidying up
    sys.exit(0)


def _writes_to_journal() -> bool:
    output = os.fstat(sys.stdout.fileno())
    return os.environ.get("JOURNAL_STREAM") == f"{output.st_dev}:{output.st_ino}"


def _demonstrate(assistant: Assistant, as_json: bool) -> None:
    request = f"{assistant.phrases[0].text}, what time is it?"
    print(f"Instead, the same pipeline hears a synthesized voice say: {request}", file=sys.stderr)
    stream = assistant.stream()
    for event in stream.feed(np.pad(PiperVoice().as_heard(request), SAMPLE_RATE_HZ)) + stream.finish():
        show(event, as_json)


def run(arguments: argparse.Namespace) -> None:
    for number in (signal.SIGTERM, signal.SIGINT):
        signal.signal(number, _stop)
    assistant = Assistant(config_from(arguments))
    for warning in assistant.parts.phrase_warnings():
        print(f"wakeful: warning: {warning}", file=sys.stderr)

    def emit(event: Event) -> None:
        if isinstance(event, Ready) and not arguments.json:
            print(
                f"Listening. Say {' or '.join(repr(phrase.text) for phrase in assistant.phrases)}, then your request."
            )
        # What is said in a home does not belong in the journal, unless it was asked for.
        elif arguments.json or not _writes_to_journal() or not isinstance(event, Transcript | Intent | Reply):
            show(event, arguments.json)

    try:
        Daemon(assistant, emit).run()
    except NoMicrophoneError as error:
        if not arguments.or_demo:
            raise
        show(Trouble(str(error)), arguments.json)
        _demonstrate(assistant, arguments.json)

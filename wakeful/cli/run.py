import argparse
import gc
import os
import signal
import sys
from contextlib import ExitStack
from typing import TYPE_CHECKING, NoReturn

from wakeful.cli.options import add_common, config_from
from wakeful.cli.output import show
from wakeful.config import Config
from wakeful.daemon.service.capture import Capture
from wakeful.daemon.service.control import ControlServer
from wakeful.daemon.service.inbox import Inbox
from wakeful.errors import NoMicrophoneError
from wakeful.events import Trouble

if TYPE_CHECKING:
    from wakeful.daemon.service.loop import Daemon


def add_arguments(parser: argparse.ArgumentParser) -> None:
    add_common(parser)
    parser.add_argument(
        "--or-demo", action="store_true", help="with no microphone, answer a synthesized request and exit"
    )


class _Stopped(BaseException):
    pass


def _stop(*_: object) -> NoReturn:
    for number in (signal.SIGTERM, signal.SIGINT):
        signal.signal(number, signal.SIG_IGN)  # a second signal must not break into the tidying up
    raise _Stopped


def _demonstrate(config: Config, as_json: bool) -> None:
    import numpy as np

    from wakeful.daemon.pipeline.assistant import Assistant
    from wakeful.models.features import SAMPLE_RATE_HZ
    from wakeful.models.voice.piper import PiperVoice

    assistant = Assistant(config)
    request = f"{assistant.phrases[0].text}, what time is it?"
    print(f"Instead, the same pipeline hears a synthesized voice say: {request}", file=sys.stderr)
    stream = assistant.stream()
    for event in stream.feed(np.pad(PiperVoice().as_heard(request), SAMPLE_RATE_HZ)) + stream.finish():
        show(event, as_json)


def _prepare(arguments: argparse.Namespace, config: Config, cleanup: ExitStack) -> "Daemon":
    control, inbox = ControlServer(), Inbox()
    cleanup.callback(control.close)
    capture = Capture(config.audio, inbox, waits=not arguments.or_demo)
    capture.start()
    cleanup.callback(capture.stop)

    gc.disable()  # imports make much and free nothing
    # These take a while, in which the microphone opens.
    from wakeful.cli.console import Console
    from wakeful.cli.models import needed_sources
    from wakeful.daemon.pipeline.assistant import check_config
    from wakeful.daemon.pipeline.parts import Parts
    from wakeful.daemon.service.loop import Daemon
    from wakeful.models.store.cache import fetch

    check_config(parts := Parts(config))
    gc.enable()
    for source in needed_sources(config):
        fetch(source)
    console = Console(arguments.json)
    cleanup.callback(console.close)
    daemon = Daemon(parts, lambda: config_from(arguments), inbox, capture, control, console)
    console.start(daemon)
    return daemon


def run(arguments: argparse.Namespace) -> None:
    hang_ups: list[int] = []
    signal.signal(signal.SIGHUP, lambda number, _: hang_ups.append(number))
    for number in (signal.SIGTERM, signal.SIGINT):
        signal.signal(number, _stop)
    try:
        config = config_from(arguments)
        try:
            with ExitStack() as cleanup:
                daemon = _prepare(arguments, config, cleanup)
                signal.signal(signal.SIGHUP, lambda *_: daemon.post(daemon.loader.reload))
                if hang_ups:
                    daemon.post(daemon.loader.reload)
                daemon.run()
        except NoMicrophoneError as error:
            if not arguments.or_demo:
                raise
            show(Trouble(str(error)), arguments.json)
            _demonstrate(config, arguments.json)
    except _Stopped:
        os._exit(0)  # Python's own exit would abort if a thread were inside a model

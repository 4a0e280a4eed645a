import argparse
import gc
import sys
from contextlib import ExitStack
from typing import TYPE_CHECKING

from wakeful.cli.assistant.page_switch import PageSwitch
from wakeful.cli.options import add_common, config_from
from wakeful.cli.output import show
from wakeful.config import Config
from wakeful.daemon.service import signals
from wakeful.daemon.service.control import ControlServer
from wakeful.daemon.system.inbox import Inbox
from wakeful.daemon.transports.local.capture import Capture
from wakeful.errors import NoMicrophoneError
from wakeful.events import Trouble
from wakeful.terminal import printable

if TYPE_CHECKING:
    from wakeful.daemon.service.loop import Daemon
    from wakeful.daemon.service.small_satellite import SmallSatellite


def add_arguments(parser: argparse.ArgumentParser) -> None:
    add_common(parser)
    parser.add_argument(
        "--or-demo", action="store_true", help="with no microphone, answer a synthesized request and exit"
    )


def _demonstrate(config: Config, as_json: bool) -> None:
    import numpy as np

    from wakeful.daemon.session.assistant import Assistant
    from wakeful.models.frontend.features import SAMPLE_RATE_HZ
    from wakeful.models.voice.piper import PiperVoice

    assistant = Assistant(config)
    request = f"{assistant.phrases[0].text}, what time is it?"
    print(f"Instead, the same pipeline hears a synthesized voice say: {printable(request)}", file=sys.stderr)
    stream = assistant.stream()
    for event in stream.feed(np.pad(PiperVoice().as_heard(request), SAMPLE_RATE_HZ)) + stream.finish():
        show(event, as_json)


def _prepare(arguments: argparse.Namespace, config: Config, cleanup: ExitStack) -> "Daemon | SmallSatellite":
    control, inbox = ControlServer(), Inbox()
    cleanup.callback(control.close)
    if capture := None if config.rooms else Capture(config.audio, inbox, waits=not arguments.or_demo):
        capture.start()
        cleanup.callback(capture.stop)

    if capture and config.satellite and config.satellite.hub_only:
        from wakeful.cli.assistant.console import Console
        from wakeful.daemon.service.small_satellite import SmallSatellite

        cleanup.callback((console := Console(arguments.json)).close)
        console.start(satellite := SmallSatellite(config, inbox, capture, control, console))
        return satellite

    gc.disable()  # imports make much and free nothing
    # These take a while, in which the microphone opens.
    from wakeful.cli.assistant.console import Console
    from wakeful.cli.setup.models import needed_sources
    from wakeful.daemon.service.loop import Daemon
    from wakeful.daemon.session.assistant import check_config
    from wakeful.daemon.session.registry import ModelRegistry
    from wakeful.models.store.cache import fetch

    check_config(registry := ModelRegistry(config.for_all_rooms()))
    gc.enable()
    for source in needed_sources(config):
        fetch(source)
    console = Console(arguments.json)
    cleanup.callback(console.close)
    daemon = Daemon(registry, lambda: config_from(arguments), inbox, capture, control, console)
    daemon.config_followers.append(PageSwitch(daemon).follow)
    console.start(daemon)
    return daemon


def run(arguments: argparse.Namespace) -> None:
    config = config_from(arguments)
    try:
        with signals.cleanup as cleanup:
            daemon = _prepare(arguments, config, cleanup)
            signals.hand_over(daemon.stop, lambda: daemon.post(daemon.reload))
            daemon.run()
            signals.exit_now()
    except NoMicrophoneError as error:
        if not arguments.or_demo:
            raise
        signals.take_over()
        show(Trouble(str(error)), arguments.json)
        _demonstrate(config, arguments.json)

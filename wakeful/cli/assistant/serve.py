import argparse
import asyncio
import contextlib
import os
import signal

from wakeful.cli.options import add_common, bounded, config_from
from wakeful.cli.output import warn
from wakeful.daemon.service import signals
from wakeful.daemon.system.memory import give_back_memory
from wakeful.daemon.system.systemd import notify
from wakeful.daemon.transports.wyoming.address import DEFAULT_URI, Address
from wakeful.daemon.transports.wyoming.limits import Limits
from wakeful.daemon.transports.wyoming.server import Server
from wakeful.daemon.transports.wyoming.services import Services
from wakeful.events import Ready, Trouble
from wakeful.models.store.session import default_threads
from wakeful.terminal import complain

_TIDY_EVERY_S = 10  # well within the unit's WatchdogSec


def add_arguments(parser: argparse.ArgumentParser) -> None:
    add_common(parser)
    add, limits = parser.add_argument, Limits()
    add("--uri", default=DEFAULT_URI, help=f"tcp://HOST:PORT or unix://PATH (default {DEFAULT_URI})")
    add("--offer-intents", action="store_true", help="be a conversation agent too, which can ask before it unlocks")
    add("--nearest-room", action="store_true", help="of the streams that hear one wake phrase, wake only the clearest")
    add("--zeroconf", nargs="?", const="", metavar="NAME", help="let Home Assistant discover it, under this name")
    add(
        "--max-connections",
        type=bounded(int, 1, 512),
        default=limits.connections,
        metavar="N",
        help="how many clients it serves at once (default %(default)s)",
    )
    add(
        "--max-audio-s",
        type=bounded(float, 1, 600),
        default=limits.audio_s,
        metavar="S",
        help="the most audio for one transcript (default %(default)s)",
    )
    add(
        "--idle-s",
        type=bounded(float, 0.1, 86_400),
        default=limits.idle_s,
        metavar="S",
        help="how long it waits for a stalled client (default %(default)s)",
    )


async def _serve(arguments: argparse.Namespace, address: Address, services: Services) -> None:
    def report(message: str) -> None:
        if arguments.json:
            print(Trouble(message).to_json())
        else:
            complain(message)

    limits = Limits(arguments.max_connections, arguments.max_audio_s, arguments.idle_s)
    loop, stopping = asyncio.get_running_loop(), asyncio.Event()
    async with Server(services, limits, report, arguments.nearest_room).running(address, arguments.zeroconf) as server:
        for number in signals.STOP_SIGNALS:
            loop.add_signal_handler(number, stopping.set)
        loop.add_signal_handler(signal.SIGHUP, server.reload, lambda: config_from(arguments))
        if signals.had_hang_up():
            server.reload(lambda: config_from(arguments))
        if not server.address.is_local:
            warning = f"Wyoming has no authentication: anyone who can reach {server.address} can use this service."
            warn([f"{warning} Keep the port inside your own network."])
        print(Ready().to_json() if arguments.json else f"Serving {services.summary} at {server.address}")
        notify("READY=1")
        while not stopping.is_set():
            notify("WATCHDOG=1")
            give_back_memory()
            with contextlib.suppress(TimeoutError):
                await asyncio.wait_for(stopping.wait(), _TIDY_EVERY_S)
        notify("STOPPING=1")


def run(arguments: argparse.Namespace) -> None:
    address = Address.parse(arguments.uri)
    # Two streams or requests run side by side, and threads within one would only spin against each other.
    os.environ.setdefault("WAKEFUL_THREADS", str(max(default_threads() // 2, 1)))
    services = Services.load(config_from(arguments), arguments.offer_intents)
    warn(services.registry.phrase_warnings())
    asyncio.run(_serve(arguments, address, services))

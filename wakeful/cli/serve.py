import argparse
import asyncio
import signal
import sys
from dataclasses import replace

from wakeful.cli.options import add_common, bounded, config_from
from wakeful.daemon.service.systemd import notify
from wakeful.daemon.wyoming.address import DEFAULT_URI, Address
from wakeful.daemon.wyoming.limits import Limits
from wakeful.daemon.wyoming.server import Server
from wakeful.daemon.wyoming.services import Services
from wakeful.events import Ready, Trouble


def add_arguments(parser: argparse.ArgumentParser) -> None:
    add_common(parser)
    add, limits = parser.add_argument, Limits()
    add("--uri", default=DEFAULT_URI, help=f"tcp://HOST:PORT or unix://PATH (default {DEFAULT_URI})")
    add("--offer-intents", action="store_true", help="recognize intents too; Home Assistant carries them out")
    add("--zeroconf", nargs="?", const="", metavar="NAME", help="let Home Assistant discover it (default: the host's)")
    add("--max-connections", type=bounded(int, 1, 512), default=limits.connections, metavar="N", help="default 64")
    add("--max-audio-s", type=bounded(float, 1, 600), default=limits.audio_s, metavar="S", help="default 120")
    add("--idle-s", type=bounded(float, 0.1, 86_400), default=limits.idle_s, metavar="S", help="default 60")


async def _serve(arguments: argparse.Namespace, address: Address, services: Services) -> None:
    def report(message: str) -> None:
        if arguments.json:
            print(Trouble(message).to_json())
        else:
            print(f"wakeful: {message}", file=sys.stderr)

    limits = replace(
        Limits(), connections=arguments.max_connections, audio_s=arguments.max_audio_s, idle_s=arguments.idle_s
    )
    loop, stopping = asyncio.get_running_loop(), asyncio.Event()
    async with Server(services, limits, report).running(address, arguments.zeroconf) as server:
        for number in (signal.SIGTERM, signal.SIGINT):
            loop.add_signal_handler(number, stopping.set)
        loop.add_signal_handler(signal.SIGHUP, server.reload, lambda: config_from(arguments))
        if not server.address.is_local:
            warning = f"Wyoming has no authentication: anyone who can reach {server.address} can use this service."
            print(f"wakeful: warning: {warning} Keep the port inside your own network.", file=sys.stderr)
        print(Ready().to_json() if arguments.json else f"Serving {services.summary} at {server.address}")
        notify("READY=1")
        await stopping.wait()
        notify("STOPPING=1")


def run(arguments: argparse.Namespace) -> None:
    signal.signal(signal.SIGTERM, lambda *_: sys.exit(0))
    signal.signal(signal.SIGHUP, signal.SIG_IGN)
    address = Address.parse(arguments.uri)
    services = Services.load(config_from(arguments), arguments.offer_intents)
    for warning in services.parts.phrase_warnings():
        print(f"wakeful: warning: {warning}", file=sys.stderr)
    asyncio.run(_serve(arguments, address, services))

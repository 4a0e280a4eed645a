"""`wakeful page`: turns the web page on, and pairs, lists and removes the devices that may use it."""

import argparse
import io
import json
import sys

import segno

from wakeful.cli.options import add_common, checked_text
from wakeful.cli.output import print_table
from wakeful.config import PageConfig, load_config
from wakeful.daemon.page import pairing
from wakeful.daemon.service.client import request
from wakeful.errors import NotRunningError, ServiceError
from wakeful.terminal import printable

_BLACK_ON_WHITE, _PLAIN = "\x1b[38;5;231;48;5;16m", "\x1b[0m"  # segno draws the light modules
_ONLY_HERE = """\
Only this machine can open the page. To open it to phones on your home network, run:
  wakeful config set page.host 0.0.0.0
Then run `wakeful page` again. A device must still be paired to see anything."""
_NO_TLS = """\
Without TLS, others on the network could read the page's traffic. If you have a certificate for this machine, run:
  wakeful config set page.certificate CERT.pem page.key KEY.pem page.names NAME"""


def add_arguments(parser: argparse.ArgumentParser) -> None:
    choice = parser.add_mutually_exclusive_group()
    choice.add_argument("--name", help='what to call the device that opens the link, such as "Ann\'s phone"')
    choice.add_argument("--devices", action="store_true", help="list the paired devices")
    choice.add_argument("--remove", metavar="ID", help="unpair the device with this id")
    add_common(parser)


def _list_devices(as_json: bool) -> None:
    devices = pairing.devices()
    if as_json:
        for device in devices:
            print(json.dumps({"event": "paired", **device.model_dump(mode="json", exclude={"version"})}))
    elif devices:
        rows = [(one.id, one.name, *(f"{at.astimezone():%F %R}" for at in (one.paired, one.seen))) for one in devices]
        print_table(("id", "name", "paired", "last used"), rows)
    else:
        print("No device is paired. Pair one with `wakeful page`.")


def _turned_on(arguments: argparse.Namespace) -> PageConfig:
    if not (config := load_config(arguments.config)).page:
        from wakeful.daemon.session.settings import change_settings

        config = change_settings(config.path, {"page.port": PageConfig().port})
        print(f"The page is now on in {config.path}.", file=sys.stderr)
    assert config.page
    return config.page


def _is_served(page: PageConfig) -> bool:
    """Whether Wakeful is running. One that runs is made to read its config, unless it serves this page already."""
    try:
        status = next(request("status"))
        if status.get("page") != page.address:
            status = next(request("reload", timeout_s=None))
    except NotRunningError:
        return False
    if status.get("page") != page.address:
        other_file = "The running Wakeful reads another config. Name that file with --config."
        raise ServiceError(next((fault for fault in status["faults"] if fault.startswith("The page")), other_file))
    return True


def _hosts(page: PageConfig) -> list[str]:
    """The hosts by which a browser can reach the page, the likeliest first."""
    from wakeful.daemon.transports.discovery import reachable_at

    return page.names or reachable_at(str(page.host)) or ["127.0.0.1"]


def _print_qr_code(url: str) -> None:
    drawing = io.StringIO()
    segno.make_qr(url, error="L").terminal(drawing, border=2, compact=True)
    # Not through `print`, which escapes all control characters. The colours keep it readable in a light terminal.
    start, end = (_BLACK_ON_WHITE, _PLAIN) if sys.stdout.isatty() else ("", "")
    sys.stdout.flush()
    sys.stdout.buffer.write("".join(f"{start}{line}{end}\n" for line in drawing.getvalue().splitlines()).encode())
    sys.stdout.buffer.flush()


def _pair(arguments: argparse.Namespace) -> None:
    name = arguments.name and " ".join(checked_text(arguments.name).split())[:60]
    page = _turned_on(arguments)
    is_served, (host, *others) = _is_served(page), _hosts(page)
    url = f"{page.url_at(host)}/#pair={pairing.new_code(name)}"
    if arguments.json:
        print(json.dumps({"event": "page", "url": url}))
    else:
        _print_qr_code(url)
        print(f"\n{url}\n\nScan the code or open the link. It pairs one browser, within ten minutes.")
        if others:
            print(f"If it does not open, put another of this machine's addresses in the link: {', '.join(others)}.")
        if page.host.is_loopback or not page.certificate:
            print(f"\n{_ONLY_HERE if page.host.is_loopback else _NO_TLS}")
    if not is_served:
        print("\nWakeful is not running, so the link does not open yet. Start it with `wakeful run`.", file=sys.stderr)


def run(arguments: argparse.Namespace) -> None:
    if arguments.devices:
        _list_devices(arguments.json)
    elif arguments.remove is not None:
        device = pairing.remove(arguments.remove)
        removed = json.dumps({"event": "unpaired", "id": device.id})
        print(removed if arguments.json else f"Removed {printable(device.name)}.")
    else:
        _pair(arguments)

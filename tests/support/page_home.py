"""A real daemon that serves the page, with fake audio and a fake clock, and two kinds of client for it."""

import http.client
import itertools
import json
import os
import shutil
import socket
import threading
from contextlib import contextmanager
from types import SimpleNamespace
from unittest import mock

import numpy as np
from fakes import BLOCK_SAMPLES, FakeClock, FakeSink, FakeSource, registry_for
from helpers import COTTAGE, RATE
from sound_server import wait_until
from websockets.sync.client import connect

from wakeful.cli.assistant.page_switch import PageSwitch
from wakeful.config import load_config
from wakeful.daemon.page import pairing
from wakeful.daemon.service import control_requests, loop
from wakeful.daemon.service.control import ControlServer
from wakeful.daemon.session.registry import ModelRegistry
from wakeful.daemon.system.inbox import Inbox
from wakeful.daemon.transports.interface import Block
from wakeful.events import Reply

PHONE = {"viewport": {"width": 390, "height": 844}, "is_mobile": True, "has_touch": True}
PATIENCE_S = 120  # only a test that fails waits this long


def free_port():
    with socket.create_server(("127.0.0.1", 0)) as taken:
        return taken.getsockname()[1]


class FakeDevice:
    microphone, loudspeaker, level_db, is_reachable, is_muted = "Fake", "Fake", -42.0, True, False

    def __init__(self, clock):
        self.source, self.sink = FakeSource(), FakeSink(clock)
        self.sink.reply_s, self.sink.use = 0, lambda voice: None

    @property
    def has_audio_waiting(self):
        return bool(self.source.blocks)

    def follow(self):
        return 1

    def _nothing(self, *_):
        pass

    configure = show = set_muted = close = _nothing


class Home:
    """`settings` is YAML. The daemon keeps all its files in `folder`."""

    def __init__(self, assistant, folder, settings="", page="", shares_sentences=True):
        self.port, self.clock, self.events = free_port(), FakeClock(), []
        self.url, self.file = f"http://127.0.0.1:{self.port}", folder / "config.yaml"
        self.file.write_text(f"# Our home\nintents: [{COTTAGE}]\npage: {{port: {self.port}, {page}}}\n{settings}\n")
        self.lists = folder / "wakeful/lists"
        self.lists.mkdir(parents=True, exist_ok=True)
        homes = dict.fromkeys(["XDG_STATE_HOME", "XDG_DATA_HOME", "XDG_RUNTIME_DIR"], str(folder))
        self._patches = [
            mock.patch.dict(os.environ, homes),
            mock.patch.object(loop, "Clock", lambda: self.clock),
            mock.patch.object(loop.Daemon, "_open_device", lambda *_: FakeDevice(self.clock)),
            mock.patch.object(ModelRegistry, "voice", None),
        ]
        self._assistant, self._shares_sentences = assistant, shares_sentences

    def __enter__(self):
        for patch in self._patches:
            patch.start()
        self.start()
        return self

    def __exit__(self, *_):
        self.stop()
        for patch in reversed(self._patches):
            patch.stop()

    def start(self):
        config, self._control = load_config(self.file), ControlServer()
        shared = self._assistant
        registry = registry_for(shared, config) if self._shares_sentences else shared.registry.reloaded(config)
        reporter = SimpleNamespace(report=self.events.append, warn=print)
        self.daemon = loop.Daemon(registry, lambda: load_config(self.file), Inbox(), None, self._control, reporter)
        self.switch, is_followed = PageSwitch(self.daemon), threading.Event()
        self.daemon.config_followers += [self.switch.follow, lambda _: is_followed.set()]
        self._thread = threading.Thread(target=self.daemon.run, daemon=True)
        self._thread.start()
        assert is_followed.wait(PATIENCE_S), self.daemon.loader.fatal
        assert self.daemon.is_loaded.wait(PATIENCE_S)

    def stop(self):
        self.switch.close()
        self.daemon.stop()
        self._thread.join(PATIENCE_S)
        self._control.close()

    def tell(self, command, **fields):
        return list(control_requests.answer(self.daemon, {"command": command, **fields}))

    def ask(self, text, room=None):
        return " ".join(one.text for one in self.tell("ask", text=text, room=room) if isinstance(one, Reply))

    def sink(self, room=None):
        return self.daemon.hosted(room).device.sink

    def play(self, samples):
        source = self.daemon.hosted().device.source
        for block in np.split(samples, range(BLOCK_SAMPLES, len(samples), BLOCK_SAMPLES)):
            self.clock.advance(len(block) / RATE)
            source.blocks.append(Block(block, self.clock.now_s()))
            control_requests.in_loop(self.daemon, bool)
        wait_until(lambda: not source.blocks)

    def items(self, name="shopping"):
        lines = (self.lists / f"{name}.txt").read_text().splitlines()
        return [line for line in lines if not line.startswith("#")]

    def link(self):
        return f"{self.url}/#pair={pairing.new_code()}"


def fetch(port, method, path, body=None, **headers):
    """As a browser on the page would, unless a header is given another value or None."""
    headers = {"Host": f"127.0.0.1:{port}", "Origin": f"http://127.0.0.1:{port}"} | headers
    link = http.client.HTTPConnection("127.0.0.1", port, timeout=PATIENCE_S)
    link.request(method, path, body, {name: value for name, value in headers.items() if value is not None})
    response = link.getresponse()
    response.body = response.read()
    link.close()
    return response


def cookie_for(port, code):
    return fetch(port, "POST", "/wakeful-api/pair", code).headers["Set-Cookie"].partition(";")[0]


def open_socket(port, cookie, origin=None):
    address = f"127.0.0.1:{port}"
    return connect(
        f"ws://{address}/wakeful-api/live",
        origin=origin or f"http://{address}",
        additional_headers={"Cookie": cookie},
        proxy=None,
        max_size=None,
        open_timeout=PATIENCE_S,
    )


class Client:
    """Speaks the page's protocol with no browser. `parts` is what the page would know."""

    def __init__(self, port, cookie=None):
        self.cookie = cookie or cookie_for(port, pairing.new_code())
        self._port, self.parts, self.received, self._ids = port, {}, "", itertools.count(1)

    def __enter__(self):
        self.socket = open_socket(self._port, self.cookie).__enter__()
        self.receive()
        return self

    def __exit__(self, *_):
        self.socket.close()

    def receive(self):
        self.received += (text := self.socket.recv(PATIENCE_S))
        self.parts |= (message := json.loads(text))["parts"]
        return message["answers"]

    def __call__(self, do, **fields):
        self.socket.send(json.dumps({"id": next(self._ids), "do": do, **fields}))
        while not (answers := self.receive()):
            pass
        return answers[0]


@contextmanager
def chromium():
    from playwright.sync_api import expect, sync_playwright

    program = shutil.which("chromium")
    assert program, "Install Chromium: scripts/system-packages.sh test"
    expect.set_options(timeout=1000 * PATIENCE_S)
    with sync_playwright() as playwright:
        # No name resolves, so the browser can reach nothing but the addresses that a test gives it.
        offline = "--host-resolver-rules=MAP *.test 127.0.0.1, MAP * ~NOTFOUND, EXCLUDE 127.0.0.1"
        yield playwright.chromium.launch(executable_path=program, args=[offline, "--disable-gpu", "--disable-quic"])

"""A day of audio through the daemon, as fast as it will take it: do memory, threads and file handles stay flat?

Every feature is on, with stand-ins on loopback for Home Assistant, the chat server, the weather and a second room's
device. The loudspeaker is ALSA's null device. Only the audio runs ahead: the clock, and so each timer, is the real one.
"""

import base64
import itertools
import json
import os
import sys
import tempfile
import threading
import time
import traceback
from collections.abc import Iterator
from pathlib import Path

import numpy as np
import psutil
from corpus import Corpus, argument_parser
from costs_interfaces import REQUESTS as TYPED

from wakeful.cli.assistant.page_switch import PageSwitch
from wakeful.config import load_config
from wakeful.daemon.service.client import request
from wakeful.daemon.service.control import ControlServer
from wakeful.daemon.service.loop import Daemon
from wakeful.daemon.session.registry import ModelRegistry
from wakeful.daemon.system.clock import now_s
from wakeful.daemon.system.inbox import Inbox
from wakeful.daemon.system.memory import use_one_heap
from wakeful.daemon.transports.local.capture import Capture
from wakeful.daemon.transports.local.microphone import Block
from wakeful.events import Event, Trouble
from wakeful.models.arrays import Floats
from wakeful.models.frontend.features import SAMPLE_RATE_HZ
from wakeful.models.voice.piper import PiperVoice

sys.path.append(str(Path(__file__).parent.parent / "tests/support"))
from fake_chat_server import FakeChatServer
from fake_home_assistant import TOKEN, FakeHomeAssistant
from fake_open_meteo import FakeOpenMeteo
from helpers import free_port
from page_home import Client
from sound_server import wait_until
from stock_device import KEY, StockDevice

SETTINGS = {
    "speech": {"model": "base"},
    "actions": {"GetDate": {"run": ["echo", "Monday"], "say": "{output}."}},
    "hooks": {"wake": {"run": ["true"]}, "done": {"run": ["true"]}},
    "history": {"enabled": True, "max_mb": 2},
    "routines": {"good morning": ["what's the weather", "what's on my calendar today"]},
}
_EVENT = "BEGIN:VEVENT\nUID:1\nSUMMARY:Walk\nDTSTART:20240101T090000\nRRULE:FREQ=DAILY\nEND:VEVENT"
REQUESTS = ("What's the date?", "Never mind.", "Louder.", "Good morning.", "Cancel the timers.", "Why is the sky blue?")
_TALK_AN_HOUR_S = 60
_REST_S = 12  # of real time, in which the daemon gives back what it has freed
_BLOCK_SAMPLES = SAMPLE_RATE_HZ


class PatientBlock(Block):
    """A block of audio that waits for the daemon, and so never grows stale."""

    @property
    def heard_at_s(self) -> float:
        return now_s()


class Troubles:
    def report(self, event: Event) -> None:
        if isinstance(event, Trouble):
            self.warn(event.message)

    def warn(self, message: str) -> None:
        print(message)


class Household:
    def __init__(self, corpus: Corpus) -> None:
        self._rng, voice = np.random.default_rng(0), PiperVoice("john")
        self._requests = [0.3 * voice.as_heard(f"Jarvis. {text}") for text in REQUESTS]
        self._talk = 0.1 * np.concatenate([samples for _, samples in corpus.load("speech-en", every=12)])
        self._hiss = self._rng.normal(0, 3e-4, 10 * SAMPLE_RATE_HZ).astype(np.float32)

    def hour(self, requests: int) -> Iterator[Floats]:
        """A minute of other talk, then requests at even gaps."""
        talk = np.roll(self._talk, self._rng.integers(len(self._talk)))[: _TALK_AN_HOUR_S * SAMPLE_RATE_HZ]
        sounds = [talk, *(self._requests[self._rng.integers(len(REQUESTS))] for _ in range(requests))]
        for sound, starts in zip(sounds, np.array_split(np.arange(3600), len(sounds)), strict=True):
            for at in range(0, len(starts) * _BLOCK_SAMPLES, _BLOCK_SAMPLES):
                block = self._hiss[at % len(self._hiss) :][:_BLOCK_SAMPLES].copy()
                part = sound[at : at + _BLOCK_SAMPLES]
                block[: len(part)] += part
                yield block


def write_config(folder: Path) -> Path:
    (folder / "family.ics").write_text(f"BEGIN:VCALENDAR\n{_EVENT}\nEND:VCALENDAR")
    weather, device = FakeOpenMeteo().settings | {"place": "Leeds"}, StockDevice()
    linked = {
        "rooms": {
            "Kitchen": {},
            "Study": {"esphome": f"127.0.0.1:{device.port}", "key": base64.b64encode(KEY).decode()},
        },
        "home_assistant": {"url": FakeHomeAssistant().url, "token": TOKEN},
        "chat": {"url": FakeChatServer().url, "model": "tiny"},
        "page": {"port": free_port()},
        "skills": {"weather": weather, "calendar": {"sources": {"Family": "family.ics"}}},
    }
    (file := folder / "config.yaml").write_text(json.dumps(SETTINGS | linked))
    return file


def type_requests(daemon: Daemon, texts: Iterator[str], count: int) -> None:
    """In both rooms, while a page is open."""
    with Client(daemon.config.page.port) as page:
        for at, text in enumerate(itertools.islice(texts, count)):
            for said in (text, "stop"):
                list(request("ask", timeout_s=None, text=said, room=("Kitchen", "Study")[at % 2]))
            page("ping")


def live_a_day(
    daemon: Daemon, capture: Capture, inbox: Inbox, household: Household, hours: int, requests: int, typed: int
) -> None:
    process, started_s = psutil.Process(), time.monotonic()
    daemon.is_loaded.wait()
    texts = itertools.cycle(text for wordings in TYPED.values() for text in wordings)
    for hour, share in enumerate(np.array_split(np.arange(requests), hours), 1):
        for samples in household.hour(len(share)):
            while len(capture.blocks) > 8 or daemon.activity in ("acting", "speaking"):
                time.sleep(0.005)
            capture.blocks.append(PatientBlock(samples, 0))
            inbox.nudge()
        type_requests(daemon, texts, typed // hours)
        if hour % 4 == 0:
            list(request("reload", timeout_s=None))
        wait_until(lambda: daemon.activity == "waiting")
        time.sleep(_REST_S)
        print(
            f"hour {hour}: {process.memory_info().rss / 1e6:.0f} MB, {process.num_threads()} threads, "
            f"{process.num_fds()} handles, {next(request('status'))['counters']['requests']} requests",
            flush=True,
        )
    print(f"{hours * 3600 / (time.monotonic() - started_s):.0f} times real time; {daemon.counters.counts}", flush=True)


if __name__ == "__main__":
    use_one_heap()
    parser = argument_parser(__doc__)
    parser.add_argument("--hours", type=int, default=24, metavar="N")
    parser.add_argument("--requests", type=int, default=1000, metavar="N", help="spoken ones")
    parser.add_argument("--typed", type=int, default=500, metavar="N")
    arguments = parser.parse_args()
    with tempfile.TemporaryDirectory() as name:
        file, alsa = write_config(Path(name)), Path(name, "alsa.conf")
        alsa.write_text("pcm.!default.type null")
        os.environ.update(
            XDG_RUNTIME_DIR=name,
            XDG_STATE_HOME=name,
            XDG_DATA_HOME=name,
            ALSA_CONFIG_PATH=str(alsa),
            PULSE_SERVER=f"unix:{name}/none",
        )
        home, config, mail = Household(arguments.corpus), load_config(file), Inbox()
        unopened = Capture(config.audio, mail, waits=True)
        running = Daemon(
            ModelRegistry(config.for_all_rooms()),
            lambda: load_config(file),
            mail,
            unopened,
            ControlServer(),
            Troubles(),
        )
        running.config_followers.append(PageSwitch(running).follow)
        threading.excepthook = lambda fault: (traceback.print_exception(fault.exc_value), os._exit(1))
        threading.Thread(target=running.run, daemon=True).start()
        live_a_day(running, unopened, mail, home, arguments.hours, arguments.requests, arguments.typed)
    os._exit(0)  # Python's own exit would abort if the daemon's thread were inside a model

"""A day of audio through the daemon, as fast as it will take it: do memory, threads and file handles stay flat?

Only the microphone is replaced. Actions, hooks, the voice, the history and the control socket are real, and the
loudspeaker is ALSA's null device.
"""

import os
import tempfile
import threading
import time
from collections.abc import Iterator
from pathlib import Path

import numpy as np
import psutil
from corpus import Corpus, argument_parser

from wakeful.config import load_config
from wakeful.daemon.service.client import request
from wakeful.daemon.service.control import ControlServer
from wakeful.daemon.service.loop import Daemon
from wakeful.daemon.session.registry import ModelRegistry
from wakeful.daemon.system.clock import now_s
from wakeful.daemon.system.inbox import Inbox
from wakeful.daemon.transports.local.capture import Capture
from wakeful.daemon.transports.local.microphone import Block
from wakeful.events import Event, Trouble
from wakeful.models.arrays import Floats
from wakeful.models.frontend.features import SAMPLE_RATE_HZ
from wakeful.models.voice.piper import PiperVoice

CONFIG = """
actions: {GetDate: {run: [echo, Monday], say: "{output}."}}
fallback: {run: ["true"], say: "No."}
hooks: {wake: {run: ["true"]}, done: {run: ["true"]}}
history: {enabled: true, max_mb: 2}
"""
REQUESTS = ("What's the date?", "Never mind.", "Stop.", "Louder.", "Stop.", "Cancel the timer.", "Tell me a joke.")
_TALK_AN_HOUR_S = 60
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


def live_a_day(daemon: Daemon, capture: Capture, inbox: Inbox, household: Household, hours: int, requests: int) -> None:
    process, started_s = psutil.Process(), time.monotonic()
    daemon.is_loaded.wait()
    for hour, share in enumerate(np.array_split(np.arange(requests), hours), 1):
        for samples in household.hour(len(share)):
            while len(capture.blocks) > 8 or daemon.activity in ("acting", "speaking"):
                time.sleep(0.005)
            capture.blocks.append(PatientBlock(samples, 0))
            inbox.nudge()
        list(request("reload", timeout_s=None))
        time.sleep(2)
        print(
            f"hour {hour}: {process.memory_info().rss / 1e6:.0f} MB, {process.num_threads()} threads, "
            f"{process.num_fds()} handles, {next(request('status'))['counters']['requests']} requests",
            flush=True,
        )
    print(f"{hours * 3600 / (time.monotonic() - started_s):.0f} times real time; {daemon.counters.counts}", flush=True)


if __name__ == "__main__":
    parser = argument_parser(__doc__)
    parser.add_argument("--hours", type=int, default=24, metavar="N")
    parser.add_argument("--requests", type=int, default=1000, metavar="N")
    arguments = parser.parse_args()
    with tempfile.TemporaryDirectory() as name:
        file, alsa = Path(name, "config.yaml"), Path(name, "alsa.conf")
        file.write_text(CONFIG)
        alsa.write_text("pcm.!default.type null")
        os.environ.update(
            XDG_RUNTIME_DIR=name, XDG_STATE_HOME=name, ALSA_CONFIG_PATH=str(alsa), PULSE_SERVER=f"unix:{name}/none"
        )
        home, config, mail = Household(arguments.corpus), load_config(file), Inbox()
        unopened = Capture(config.audio, mail, waits=True)
        running = Daemon(ModelRegistry(config), lambda: load_config(file), mail, unopened, ControlServer(), Troubles())
        threading.Thread(target=running.run, daemon=True).start()
        live_a_day(running, unopened, mail, home, arguments.hours, arguments.requests)
    os._exit(0)  # Python's own exit would abort if the daemon's thread were inside a model

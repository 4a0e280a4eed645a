"""Keeps the microphone open on a thread of its own, through every fault, and queues what it hears."""

import threading
from collections import deque
from contextlib import closing
from pathlib import Path

import numpy as np

from wakeful.config import AudioConfig
from wakeful.daemon.system.clock import now_s
from wakeful.daemon.system.faults import Faults
from wakeful.daemon.system.inbox import Inbox
from wakeful.daemon.transports.interface import Block
from wakeful.daemon.transports.local import server
from wakeful.daemon.transports.local.microphone import AudioLostError, Microphone, MovedError, level_db
from wakeful.daemon.transports.local.portaudio import BLOCK_S
from wakeful.errors import DeviceError, NoMicrophoneError, NoPortAudioError

LOST_AUDIO = "Audio was dropped, because this machine was overloaded or asleep. If it recurs, run `wakeful doctor`."
_DEVICE_KEYS = {"input", "channel", "gain_db", "zeros_s", "output"}
_QUEUE_S = 30
_POLL_EVERY_S, _POLL_LATER_EVERY_S, _LATER_S = 0.25, 0.8, 60
_RETRY_EVERY_S, _RETRY_LATER_EVERY_S = 1.5, 15
_OVERFLOWS, _OVERFLOWS_WITHIN_S = 3, 8


class Capture:
    def __init__(self, config: AudioConfig, inbox: Inbox, waits: bool, faults: Faults | None = None) -> None:
        """If `waits` is false, starting with no microphone at all is an error, which `fatal` then holds."""
        self.config, self._faults, self._inbox, self._waits = config, faults or inbox.faults, inbox, waits
        self.blocks: deque[Block] = deque(maxlen=round(_QUEUE_S / BLOCK_S))
        self.microphone: Microphone | None = None
        self.latest: Block | None = None
        self.openings = 0  # audio is unbroken while this stays the same
        self.lost_at_s = 0.0
        self.fatal: Exception | None = None
        self._needs_server = self._has_only_zeros = False
        self._input = self._output = ""  # the names last in use
        self._stopping = threading.Event()
        self._thread = threading.Thread(target=self._run, name="capture", daemon=True)

    def start(self) -> None:
        self._thread.start()

    def configure(self, config: AudioConfig) -> None:
        """The microphone is opened again only if that is needed."""
        if config.model_dump(include=_DEVICE_KEYS) != self.config.model_dump(include=_DEVICE_KEYS):
            self.config = config

    def stop(self) -> None:
        self._stopping.set()
        self._thread.join(1)

    @property
    def level_db(self) -> float | None:
        return level_db(self.latest.samples) if self.microphone and self.latest else None

    def report_loss(self) -> None:
        self.lost_at_s = now_s()
        self._faults.begin("overload", LOST_AUDIO)

    def _check_loudspeaker(self) -> None:
        """Reports a loudspeaker that has gone as soon as the server says so, and not only at the next reply."""
        asked, sinks = self.config.output, server.devices("output")
        if not sinks:
            return
        found, last = server.find("output", asked, sinks), self._output
        gone = f"The loudspeaker {last!r} has gone. Plug it in again"
        if not found or found.name == server.NO_SINK:
            if last:
                self._faults.begin("loudspeaker", f"{gone}.")
            return
        self._output = found.name
        if not self._faults.end("loudspeaker") and last and not server.find("output", last, sinks):
            self._faults.tell(f"{gone}; {found.name!r} stands in.")

    def _on_devices_changed(self) -> None:
        if self.microphone and self.microphone.name != self._input:
            last, self._input = self._input, self.microphone.name
            if not server.find("input", last, server.devices("input")):
                self._faults.tell(f"The microphone {last!r} has gone. Plug it in again; {self._input!r} stands in.")
        self._check_loudspeaker()

    def _listen(self, microphone: Microphone, config: AudioConfig) -> None:
        overflows_s: deque[float] = deque(maxlen=_OVERFLOWS)
        sounded_at_s, is_first = now_s(), True
        while not self._stopping.is_set() and self.config is config:
            block = self.latest = microphone.read()
            if is_first:
                self.openings += 1
                self.microphone, self._input, self._needs_server = microphone, microphone.name, microphone.is_served
            if block.has_overflowed:
                overflows_s.append(block.heard_at_s)
                if len(overflows_s) == _OVERFLOWS and block.heard_at_s - overflows_s[0] < _OVERFLOWS_WITHIN_S:
                    self.report_loss()
            if np.count_nonzero(block.samples) or (is_first and not self._has_only_zeros):
                sounded_at_s, self._has_only_zeros = block.heard_at_s, False
                self._faults.end("microphone")
            elif 0 < config.zeros_s < block.heard_at_s - sounded_at_s:
                self._has_only_zeros = True
                fix = "Unmute it; or if it falls silent by design, set audio.zeros_s to 0."
                self._faults.begin("microphone", f"The microphone {microphone.name!r} sends only zeros. {fix}")
                if not microphone.is_served:  # opening a card again wakes a driver that slept through a resume
                    return
            self.blocks.append(block)
            self._inbox.nudge()
            if is_first and microphone.is_served:
                self._check_loudspeaker()
            is_first = False

    def _device_snapshot(self) -> object:
        """Gives a value that changes when a device comes or goes. Polling it costs far less than starting PortAudio."""
        try:
            sources = server.devices("input")
            found = server.find("input", self.config.input, sources)
        except DeviceError:
            sources, found = [], None
        if self._needs_server and not sources:  # PortAudio would take the card itself, and lock the server out
            self._faults.server_lost_at_s = now_s()
            return None
        return self.config, sources, found, sorted(Path("/dev/snd").glob("*"))

    def _wait_until_worth_retrying(self, lost_at_s: float, tried_in: object) -> object:
        tried_at_s = now_s()
        while not self._stopping.is_set():
            is_later = now_s() - lost_at_s > _LATER_S
            is_due = now_s() - tried_at_s > (_RETRY_LATER_EVERY_S if is_later else _RETRY_EVERY_S)
            if (found := self._device_snapshot()) and (found != tried_in or is_due):
                return found
            tried_in = found
            self._stopping.wait(_POLL_LATER_EVERY_S if is_later else _POLL_EVERY_S)
        return None

    def _run(self) -> None:
        lost_at_s, tried_in = now_s(), None
        while not self._stopping.is_set():
            config = self.config
            try:
                with closing(Microphone(config, self._on_devices_changed)) as microphone:
                    self._listen(microphone, config)
            except MovedError:
                pass
            except AudioLostError:
                self.report_loss()
            except DeviceError as error:
                gives_up = not (self._waits or self.openings) and isinstance(error, NoMicrophoneError)
                if gives_up or isinstance(error, NoPortAudioError):
                    self.fatal = error
                    return
                if self.microphone:
                    lost_at_s, tried_in, self.microphone = now_s(), None, None
                    self._has_only_zeros = False
                    self._faults.end("microphone")  # a fault of zeros may be present, and this new one must be told too
                    self._faults.server_lost_at_s = lost_at_s
                self._faults.begin("microphone", str(error))
                tried_in = self._wait_until_worth_retrying(lost_at_s, tried_in)
            except Exception as error:  # a daemon that runs on without this thread would only seem alive
                self.fatal = error
                return
            if self.config is not config:
                self._needs_server, self._output = False, ""
                self._faults.end("loudspeaker")

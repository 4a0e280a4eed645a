"""Plays sound, and can be cut short from another thread."""

import contextlib
import subprocess
import threading
from collections.abc import Iterable

import numpy as np
import soxr

from wakeful.daemon.audio.devices import DeviceProcess
from wakeful.errors import DeviceError
from wakeful.models.arrays import Floats

_STUCK_AFTER_S = 5  # beyond the sound's own length
_TAIL_S = 0.15  # ALSA's pulse device drops what is still in its buffer


class Loudspeaker:
    def __init__(self, name: str) -> None:
        self._name = name
        self._playing: DeviceProcess | None = None
        self._was_stopped = False

    def play(self, pieces: Iterable[Floats], rate_hz: int, volume: float = 1.0) -> None:
        """Returns when the sound has ended. The first piece plays while later ones are still being made."""
        self._was_stopped = False
        device = self._playing = DeviceProcess("play", self._name)
        device_rate_hz = device.header["rate_hz"]
        try:
            with contextlib.suppress(BrokenPipeError, subprocess.TimeoutExpired):
                for piece in pieces:
                    self._write(device, soxr.resample(piece * np.float32(volume), rate_hz, device_rate_hz))
                self._write(device, np.zeros(int(_TAIL_S * device_rate_hz), np.float32))
                device.into.close()
                device.process.wait(_STUCK_AFTER_S)
            if device.process.poll() != 0 and not self._was_stopped:
                raise DeviceError(f"The loudspeaker {self._name!r} stopped. Check its cable and the sound server.")
        finally:
            self._playing = None
            device.close()

    def _write(self, device: DeviceProcess, samples: Floats) -> None:
        watchdog = threading.Timer(len(samples) / device.header["rate_hz"] + _STUCK_AFTER_S, device.process.kill)
        watchdog.daemon = True
        watchdog.start()
        try:
            unwritten = memoryview(samples.clip(-1, 1).tobytes())
            while unwritten:
                unwritten = unwritten[device.into.write(unwritten) :]
        finally:
            watchdog.cancel()

    def stop(self) -> None:
        self._was_stopped = True
        if device := self._playing:
            device.process.kill()

"""Plays sound, and can be cut short from another thread."""

import contextlib
import itertools
import os
import select
import subprocess
from collections.abc import Callable, Iterable
from typing import NamedTuple

import numpy as np
import soxr

from wakeful.daemon.transports.local.devices import DeviceProcess
from wakeful.daemon.transports.local.portaudio import PLAY_BUFFER_S
from wakeful.errors import DeviceError
from wakeful.models.arrays import Floats

_STUCK_AFTER_S = 4
_TAIL_S = PLAY_BUFFER_S + 0.1  # ALSA's pulse device drops what is still in its buffer


class Sound(NamedTuple):
    samples: Floats
    rate_hz: int
    text: str = ""


class Loudspeaker:
    """An instance plays once. After `stop` it stays silent, even if it had not begun."""

    def __init__(self, name: str) -> None:
        self._name = name
        self._device: DeviceProcess | None = None
        self.was_stopped = False
        self.rate_hz = 0  # the device's own, once it is open

    def open(self) -> None:
        """Opens the device ahead of `play`, which then sounds at once."""
        self._device = DeviceProcess("play", self._name)

    def is_open_on(self, name: str) -> bool:
        return name == self._name and self._device is not None and self._device.process.poll() is None

    def close(self) -> None:
        if self._device:
            self._device.close()

    def play(self, pieces: Iterable[Floats], rate_hz: int, volume: float = 1.0) -> None:
        self.play_sounds(Sound(piece * np.float32(volume), rate_hz) for piece in pieces)

    def play_sounds(self, sounds: Iterable[Sound], on_start: Callable[[Sound], None] = lambda _: None) -> None:
        """Returns when the last has ended. The first plays while later ones are still being made."""
        with contextlib.closing(self._device or DeviceProcess("play", self._name)) as device:
            self._device = device
            try:
                self._feed(device, sounds, on_start)
            except (BrokenPipeError, subprocess.TimeoutExpired, DeviceError) as error:
                if not self.was_stopped:
                    stopped = f"The loudspeaker {self._name!r} stopped. Check its cable and the sound server."
                    raise error if isinstance(error, DeviceError) else DeviceError(stopped) from None

    def _feed(self, device: DeviceProcess, sounds: Iterable[Sound], on_start: Callable[[Sound], None]) -> None:
        later = iter(sounds)
        first = list(itertools.islice(later, 1))  # made while the device opens
        rate_hz = self.rate_hz = device.header()["rate_hz"]
        os.set_blocking(device.into.fileno(), False)
        for sound in itertools.chain(first, later):
            if self.was_stopped:
                return
            samples = soxr.resample(sound.samples, sound.rate_hz, rate_hz)
            on_start(sound)
            self._write(device, samples)
        self._write(device, np.zeros(int(_TAIL_S * rate_hz), np.float32))
        device.into.close()
        # The child writes a byte for each block that it has played.
        while select.select([device.out_of], [], [], _STUCK_AFTER_S)[0] and device.out_of.read(1 << 16):
            pass
        if device.process.wait(1):
            raise BrokenPipeError

    def _write(self, device: DeviceProcess, samples: Floats) -> None:
        unwritten = memoryview(samples.clip(-1, 1).astype(np.float32).tobytes())
        while unwritten:
            if not select.select([], [device.into], [], _STUCK_AFTER_S)[1]:
                raise BrokenPipeError
            unwritten = unwritten[device.into.write(unwritten) or 0 :]

    def stop(self) -> None:
        self.was_stopped = True
        if self._device:
            self._device.process.kill()

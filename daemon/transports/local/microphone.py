"""Reads the microphone as mono 16 kHz samples. A dead device raises no error, so each read has a time limit."""

import os
import select
from collections.abc import Callable
from contextlib import ExitStack, closing, suppress

import numpy as np
import soxr

from wakeful.config import AudioConfig
from wakeful.daemon.system.clock import now_s
from wakeful.daemon.transports.interface import Block
from wakeful.daemon.transports.local import server
from wakeful.daemon.transports.local.devices import DeviceProcess
from wakeful.daemon.transports.local.portaudio import BLOCK_HEAD
from wakeful.errors import DeviceError
from wakeful.models.arrays import Floats
from wakeful.models.frontend.features import SAMPLE_RATE_HZ

_DEAD_AFTER_S = 3
_FIRST_BLOCK_S = 5
_LOUDEST_SAMPLE = 16  # far beyond full scale, which is 1


class AudioLostError(DeviceError):
    """The device works, but nobody read it for a while. What it has buffered is stale."""


class MovedError(DeviceError):
    """The device is there, but the server has moved the stream to a new default."""


def _sound_in(raw: bytes) -> Floats:
    """PipeWire can pass on a buffer of stray memory as a link is made, and one NaN would deafen the models."""
    samples = np.frombuffer(raw, np.float32)
    return samples if np.all(np.abs(samples) <= _LOUDEST_SAMPLE) else np.zeros_like(samples)


class Microphone:
    def __init__(self, config: AudioConfig, on_devices_changed: Callable[[], None] = lambda: None) -> None:
        self._on_devices_changed, self._asked = on_devices_changed, config.input
        self._gain = np.float32(10 ** (config.gain_db / 20))
        self._last_at_s: float | None = None
        with ExitStack() as opened:
            self.device = opened.enter_context(closing(DeviceProcess("record", config.input, config.channel)))
            served = self.device.served
            self._changes = opened.enter_context(closing(server.Changes())) if served else None
            header = self.device.header()
            self.name: str = served.name if served else header["name"]
            if self._check_source() and not self._changes:
                self._changes = opened.enter_context(closing(server.Changes()))
            self._opened = opened.pop_all()
        os.set_blocking(self.device.into.fileno(), False)
        self._gathered_blocks = 1
        self.is_served = self._changes is not None
        self.rate_hz = round(header["rate_hz"])
        self._resampler = soxr.ResampleStream(self.rate_hz, SAMPLE_RATE_HZ, 1)

    def _check_source(self) -> bool:
        """Whether it records through the sound server."""
        source, served = self.device.device_on_server(), self.device.served
        if not source:
            return source is not None
        is_named = served is not None and self._asked != "default"
        if source != self.name if is_named else server.is_monitor(source):
            is_there = is_named and self._last_at_s and server.find("input", self.name, server.devices("input"))
            raise (MovedError if is_there else DeviceError)(f"The microphone {self.name!r} has gone. Plug it in again.")
        self.name = source
        return True

    def _next_bytes(self, count: int) -> bytes:
        pipe, raw = self.device.out_of, b""
        deadline_s = now_s() + (_DEAD_AFTER_S if self._last_at_s else _FIRST_BLOCK_S)
        while len(raw) < count:
            watched = [source.fileno() for source in (pipe, self._changes) if source]
            left_s = max(deadline_s - now_s(), 0)
            readable = select.select(watched, [], [], left_s)[0]
            if self._changes and self._changes.fileno() in readable and self._changes.concern_devices():
                self._check_source()
                self._on_devices_changed()
            if pipe.fileno() in readable and (fresh := pipe.read(count - len(raw))):
                raw += fresh
            elif pipe.fileno() in readable or not left_s:
                raise DeviceError(f"The microphone {self.name!r} stopped. Check its cable and the sound server.")
        return raw

    def gather(self, blocks: int) -> None:
        """From now on `read` gives up to this many blocks of 80 ms as one. Another thread may call it."""
        if blocks != self._gathered_blocks:
            with suppress(OSError, ValueError):  # `read` reports a child that has ended
                self.device.into.write(bytes([blocks]))
            self._gathered_blocks = blocks

    def read(self) -> Block:
        """Waits for the next block."""
        at_s, count, has_overflowed = BLOCK_HEAD.unpack(self._next_bytes(BLOCK_HEAD.size))
        raw = self._next_bytes(count)
        if self._last_at_s and at_s - self._last_at_s > _DEAD_AFTER_S:
            raise AudioLostError(f"The microphone {self.name!r} was not read in time. Close other programs.")
        if not self._last_at_s and self._changes:
            self._check_source()  # PipeWire links a stream some time after it has opened
        self._last_at_s = at_s
        samples = self._resampler.resample_chunk(_sound_in(raw))
        return Block(samples if self._gain == 1 else samples * self._gain, at_s, has_overflowed)

    def close(self) -> None:
        self._opened.close()


def level_db(samples: Floats) -> float:
    """The level relative to full scale. It is never lower than 16 bits can show."""
    return round(10 * float(np.log10(max(np.square(samples).sum() / max(len(samples), 1), 1e-10))), 1)

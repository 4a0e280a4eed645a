"""The microphone as mono 16 kHz samples."""

import select

import numpy as np
import soxr

from wakeful.config import AudioConfig
from wakeful.daemon.audio.devices import DeviceProcess
from wakeful.errors import DeviceError
from wakeful.models.arrays import Floats
from wakeful.models.features import SAMPLE_RATE_HZ

_DEAD_AFTER_S = 4  # a dead microphone raises nothing, it only stops
_READ_BYTES = 1 << 18


class Microphone:
    def __init__(self, config: AudioConfig) -> None:
        self._config = config
        self._device = DeviceProcess("record", config.input, config.channel)
        self._resampler = soxr.ResampleStream(self._device.header["rate_hz"], SAMPLE_RATE_HZ, 1)
        self._gain = np.float32(10 ** (config.gain_db / 20))
        self._unread = b""

    def read(self) -> Floats:
        """Waits for the next block."""
        pipe, channels = self._device.out_of, self._device.channels
        if not (select.select([pipe], [], [], _DEAD_AFTER_S)[0] and (fresh := pipe.read(_READ_BYTES))):
            raise DeviceError(f"The microphone {self._config.input!r} stopped. Check its cable and the sound server.")
        raw = self._unread + fresh
        whole = len(raw) - len(raw) % (4 * channels)
        self._unread = raw[whole:]
        samples = np.frombuffer(raw[:whole], np.float32)[self._config.channel :: channels]
        return np.asarray(self._resampler.resample_chunk(samples * self._gain), np.float32)

    def close(self) -> None:
        self._device.close()

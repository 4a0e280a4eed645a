"""The microphone as an iterator, for programs and commands that are not the daemon."""

import logging
from collections.abc import Callable, Iterator
from typing import Self

from wakeful.config import AudioConfig, config_from_dict
from wakeful.daemon.system.clock import now_s
from wakeful.daemon.system.inbox import Inbox
from wakeful.daemon.transports.local import server
from wakeful.daemon.transports.local.capture import Capture
from wakeful.errors import DeviceError
from wakeful.models.arrays import Floats

_WAIT_S = 0.2


class MicrophoneBlocks(Iterator[Floats]):
    """An iterator over the microphone's audio.

    It records from the moment that it is made, and holds up to 30 s that have not been read.
    """

    def __init__(self, config: AudioConfig, on_trouble: Callable[[str], object]) -> None:
        self._inbox, self._on_trouble = Inbox(), on_trouble
        self._capture = Capture(config, self._inbox, waits=False)
        self._is_closed = False
        self.behind_s = 0.0  # how long the latest block had waited
        self._capture.start()

    def __next__(self) -> Floats:
        capture = self._capture
        while True:
            for message in self._inbox.handle(0 if capture.blocks or self._is_closed else _WAIT_S):
                if not capture.openings and "microphone" in self._inbox.faults.present:
                    capture.fatal = DeviceError(message)  # a name that never worked is likelier wrong than unplugged
                else:
                    self._on_trouble(message)
            if len(capture.blocks) == capture.blocks.maxlen:
                capture.report_loss()
            if capture.blocks:
                block = capture.blocks.popleft()
                self.behind_s = now_s() - block.heard_at_s
                return block.samples
            if capture.fatal:
                self.close()
                raise capture.fatal
            if self._is_closed:
                raise StopIteration

    def close(self) -> None:
        """Stops recording. Any thread may call it. The blocks that have been recorded can still be read."""
        self._capture.stop()
        self._is_closed = True

    def __enter__(self) -> Self:
        return self

    def __exit__(self, *_: object) -> None:
        self.close()

    __del__ = close


def playing_now(config: AudioConfig) -> AudioConfig:
    """The same settings, but recording what the loudspeaker plays."""
    if not (sink := server.find("output", config.output, server.devices("output"))):
        raise DeviceError("Recording what is playing needs PulseAudio or PipeWire, and `pactl`. Start or install them.")
    return config.model_copy(update={"input": f"{sink.name}.monitor", "channel": 0, "gain_db": 0, "zeros_s": 0})


def microphone(device: str = "default", channel: int = 0, gain_db: float = 0) -> MicrophoneBlocks:
    """Blocks of mono 16 kHz floats. A device that goes away is waited for, with a warning in the `wakeful` log."""
    config = config_from_dict({"audio": {"input": device, "channel": channel, "gain_db": gain_db}})
    return MicrophoneBlocks(config.audio, logging.getLogger("wakeful").warning)

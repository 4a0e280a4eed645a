"""The machine's own microphone as a room's audio source. Its sink is the playback queue."""

from wakeful.config import AudioConfig
from wakeful.daemon.transports.interface import Block
from wakeful.daemon.transports.local.capture import Capture
from wakeful.daemon.transports.local.echo import EchoCanceller
from wakeful.daemon.transports.local.own_voice import is_own_voice
from wakeful.daemon.transports.local.playback_queue import PlaybackQueue
from wakeful.models.arrays import Floats
from wakeful.models.wake.detector import WakeDetector
from wakeful.models.wake.phrases import Phrase


class LocalSource:
    def __init__(self, config: AudioConfig, capture: Capture, playback_queue: PlaybackQueue) -> None:
        self._config, self._capture, self._playback_queue = config, capture, playback_queue
        self.report_loss = capture.report_loss
        self.break_off()

    def configure(self, config: AudioConfig) -> None:
        self._config, self._playback_queue.output = config, config.output
        self._capture.configure(config)

    @property
    def is_open(self) -> bool:
        return self._capture.microphone is not None

    def read(self) -> Block | None:
        return self._capture.blocks.popleft() if self._capture.blocks else None

    def without_echo(self, block: Block) -> Floats:
        if not self._config.echo_cancel:
            return block.samples
        playbacks = self._playback_queue.playbacks
        return self._echo.feed(block.samples, block.heard_at_s, playbacks[-1] if playbacks else None)

    def is_own_voice(self, detector: WakeDetector, phrase: Phrase, start_s: float, end_s: float) -> bool:
        return is_own_voice(detector, phrase, start_s, end_s, list(self._playback_queue.playbacks))

    def break_off(self) -> None:
        self._echo = EchoCanceller()

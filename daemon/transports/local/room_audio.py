"""The machine's own microphone as a room's audio source. Its sink is the playback queue."""

from wakeful.config import AudioConfig
from wakeful.daemon.system.clock import now_s
from wakeful.daemon.system.faults import Faults
from wakeful.daemon.transports.interface import Block
from wakeful.daemon.transports.local import server
from wakeful.daemon.transports.local.capture import Capture
from wakeful.daemon.transports.local.echo import EchoCanceller
from wakeful.daemon.transports.local.monitor_echo import MonitorEchoCanceller
from wakeful.daemon.transports.local.monitor_history import MonitorHistory
from wakeful.daemon.transports.local.other_programs import OtherPrograms
from wakeful.daemon.transports.local.own_voice import is_other_programs_voice, is_own_voice
from wakeful.daemon.transports.local.playback_queue import PlaybackQueue
from wakeful.models.arrays import Floats
from wakeful.models.wake.detector import PhraseSpotter
from wakeful.models.wake.phrases import Phrase


class LocalSource:
    def __init__(self, config: AudioConfig, capture: Capture, playback_queue: PlaybackQueue, faults: Faults) -> None:
        self._config, self._capture, self._playback_queue = config, capture, playback_queue
        self.other_programs = OtherPrograms(config, faults)
        self._monitor_echo, self._reply_echo = MonitorEchoCanceller(), EchoCanceller()
        self.report_loss = capture.report_loss
        playback_queue.on_exchange = self.other_programs.set_ducking

    def configure(self, config: AudioConfig) -> None:
        self._config, self._playback_queue.output = config, config.output
        self._capture.configure(config)
        self.other_programs.configure(config)

    @property
    def is_open(self) -> bool:
        return self._capture.microphone is not None

    def read(self) -> Block | None:
        return self._capture.blocks.popleft() if self._capture.blocks else None

    @property
    def _played(self) -> MonitorHistory | None:
        """A user who names a monitor as the microphone wants to hear what is played, so that is no echo."""
        microphone = self._capture.microphone
        return None if microphone and server.is_monitor(microphone.name) else self.other_programs.history

    def gather(self, steps: int) -> None:
        """Lets the microphone gather its audio, but not while an echo is being followed block by block."""
        playbacks = self._playback_queue.playbacks
        may_echo = self._played or (playbacks and now_s() < playbacks[-1].heard_until_s)
        if microphone := self._capture.microphone:
            microphone.gather(1 if may_echo else steps)

    def without_echo(self, block: Block) -> Floats:
        if not self._config.echo_cancel:
            return block.samples
        samples = self._monitor_echo.feed(block.samples, block.heard_at_s, self._played)
        # The monitor carries the replies too, so their own canceller is needed only while that one is not at work.
        playbacks = () if self._monitor_echo.is_cancelling else self._playback_queue.playbacks
        return self._reply_echo.feed(samples, block.heard_at_s, playbacks[-1] if playbacks else None)

    def is_own_voice(self, detector: PhraseSpotter, phrase: Phrase, start_s: float, end_s: float) -> bool:
        if is_own_voice(detector, phrase, start_s, end_s, list(self._playback_queue.playbacks)):
            return True
        return (played := self._played) is not None and is_other_programs_voice(
            detector, phrase, start_s, end_s, played
        )

    def break_off(self) -> None:
        """The monitor's canceller is kept. It notices a gap by itself, and what it knows of the room still holds."""
        self._reply_echo = EchoCanceller()

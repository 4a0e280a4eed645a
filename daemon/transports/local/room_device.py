"""A room's microphone and loudspeaker on this machine."""

from wakeful.config import Config
from wakeful.daemon.system.clock import now_s
from wakeful.daemon.system.faults import Faults
from wakeful.daemon.transports.interface import RoomView
from wakeful.daemon.transports.local.capture import Capture
from wakeful.daemon.transports.local.playback_queue import PlaybackQueue
from wakeful.daemon.transports.local.room_audio import LocalSource
from wakeful.daemon.transports.local.stall import StallWatch

_CALM_S = 15  # without a loss, after which an overload is over


class LocalDevice:
    """This machine's microphone and loudspeaker as a `RoomDevice`. Its capture must have been started."""

    def __init__(self, config: Config, capture: Capture, faults: Faults) -> None:
        self._capture, self._faults, self._stall = capture, faults, StallWatch(faults)
        self.sink = PlaybackQueue(config.audio.output, faults)
        self.source = LocalSource(config.audio, capture, self.sink, faults)
        self._is_checked = False

    @property
    def microphone(self) -> str | None:
        return microphone.name if (microphone := self._capture.microphone) else None

    @property
    def loudspeaker(self) -> str:
        return self.sink.output

    @property
    def level_db(self) -> float | None:
        return self._capture.level_db

    @property
    def has_audio_waiting(self) -> bool:
        return bool(self._capture.blocks)

    @property
    def is_reachable(self) -> bool:
        return not self.sink.has_just_failed

    @property
    def is_muted(self) -> bool:
        return False

    def configure(self, config: Config, in_own_words: object) -> None:
        self.source.configure(config.audio)
        if not self._is_checked:
            self._is_checked = True
            self.sink.check()

    def follow(self) -> int:
        capture = self._capture
        if capture.fatal:
            raise capture.fatal
        self._stall.check(capture.latest if capture.microphone else None, now_s())
        if "overload" in self._faults.present and now_s() - capture.lost_at_s > _CALM_S:
            self._faults.end("overload")
        return capture.openings if capture.microphone else 0

    def show(self, view: RoomView) -> None:
        self.source.other_programs.set_listening(view.is_listened_to)
        self.source.gather(view.steps_to_gather if view.activity == "waiting" else 1)
        self.sink.follow(view.activity)

    def set_muted(self, is_muted: bool) -> None:
        self._capture.blocks.clear()

    def close(self) -> None:
        self.sink.close()
        self.source.other_programs.close()
        self._capture.stop()

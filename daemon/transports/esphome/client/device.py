"""An ESPHome voice device as a room's microphone and loudspeaker."""

from collections import deque
from collections.abc import Callable
from typing import TYPE_CHECKING

import numpy as np
from aioesphomeapi import VoiceAssistantFeature as Feature

from wakeful.config import Config
from wakeful.daemon.system.clock import now_s
from wakeful.daemon.system.faults import Faults
from wakeful.daemon.transports.esphome.client.link import Link
from wakeful.daemon.transports.esphome.client.pipeline import Stage
from wakeful.daemon.transports.esphome.client.speaker import AwayNotice, RemoteQueue
from wakeful.daemon.transports.interface import Block, Called, RoomView, Word
from wakeful.events import Reply
from wakeful.models.arrays import Floats

if TYPE_CHECKING:
    from wakeful.models.wake.detector import PhraseSpotter
    from wakeful.models.wake.phrases import Phrase

_MOST_BLOCKS = 500  # 40 s
_UNANSWERED_S = 30  # how long a question waits for a device that does not open its microphone
_NO_AUDIO = np.zeros(0, np.float32)
_LOST_AUDIO = "A request was dropped, because the hub could not keep up. If it recurs, run `wakeful doctor`."
_AWAY = "I can't reach the hub. Please try again in a moment."


class EsphomeDevice:
    """A `RoomDevice`, and its own `AudioSource`. It gives audio only from a wake phrase to the end of the request."""

    level_db = None

    def __init__(self, config: Config, faults: Faults, nudge: Callable[[], object]) -> None:
        """`nudge` wakes the audio loop."""
        self._faults, self._nudge = faults, nudge
        self._blocks = deque[tuple[object, Block]]()
        self._run: object = None  # of the block that the room took last
        self._called_run: object = None  # the latest that began with the device's own wake
        self._shown: tuple[object, RoomView] | None = None
        self._has_overflowed = False
        self._away: Reply | None = None
        self._noticed_opening, self._awaited_since_s = 0, now_s()
        self._link = Link(config, faults, self._on_block, nudge)
        self.source, self.sink = self, RemoteQueue(self._link, faults, self._on_cut)
        self.loudspeaker = str(config.rooms[str(config.room)].esphome)

    def _on_block(self, run: object, block: Block) -> None:
        if len(self._blocks) >= _MOST_BLOCKS:
            block = Block(_NO_AUDIO, now_s(), cue="broken off")
            if self._has_overflowed:
                return
        self._has_overflowed = len(self._blocks) >= _MOST_BLOCKS
        self._blocks.append((run, block))
        self._nudge()

    def _on_cut(self) -> None:
        self._on_block(self._run, Block(_NO_AUDIO, now_s(), cue=Word("stop")))

    @property
    def is_open(self) -> bool:
        return self._link.pipeline is not None

    def read(self) -> Block | None:
        try:
            run, block = self._blocks.popleft()
        except IndexError:
            return None
        self._run = self._run if isinstance(block.cue, Word) else run
        self._called_run = run if isinstance(block.cue, Called) else self._called_run
        return block

    def without_echo(self, block: Block) -> Floats:
        return block.samples

    def is_own_voice(self, detector: "PhraseSpotter", phrase: "Phrase", start_s: float, end_s: float) -> bool:
        """The hub takes a wake phrase or a bare "stop" only from a device that leaves those to it."""
        return not (pipeline := self._link.pipeline) or pipeline.stage is not Stage.WAKING

    def break_off(self) -> None:
        """Each run's audio begins anew."""

    def report_loss(self) -> None:
        self._faults.tell(_LOST_AUDIO)

    @property
    def microphone(self) -> str | None:
        return pipeline.facts.name if (pipeline := self._link.pipeline) else None

    @property
    def has_audio_waiting(self) -> bool:
        return bool(self._blocks)

    @property
    def is_reachable(self) -> bool:
        pipeline = self._link.pipeline
        return bool(pipeline and Feature.ANNOUNCE in pipeline.facts.features) and not self.sink.has_just_failed

    @property
    def is_muted(self) -> bool:
        return self._link.is_switched_off

    def configure(self, config: Config, in_own_words: Callable[[str], Reply]) -> None:
        self._link.config = config
        if (away := in_own_words(_AWAY)) != self._away:
            self._away, self._noticed_opening = away, 0

    def follow(self) -> int:
        link = self._link
        if not (pipeline := link.pipeline):
            return 0
        if self._away and pipeline.facts.is_wakeful and self._noticed_opening != link.openings:
            self._noticed_opening = link.openings
            self.sink.utter(AwayNotice(self._away.text, self._away.language))
        return link.openings

    def _follow_question(self, view: RoomView) -> None:
        sink, pipeline = self.sink, self._link.pipeline
        is_streaming = bool(self._blocks or (pipeline and pipeline.stage in (Stage.WAKING, Stage.LISTENING)))
        is_pushed = view.is_hearing and not is_streaming and not (pipeline and pipeline.stage is Stage.THINKING)
        sink.wants_answer = view.has_question or is_pushed
        sink.has_invited &= sink.wants_answer and not (view.is_hearing and is_streaming)
        if is_streaming or view.activity == "speaking" or not (view.has_question or view.is_hearing):
            self._awaited_since_s = now_s()
        elif now_s() - self._awaited_since_s > _UNANSWERED_S:
            self._on_block(self._run, Block(_NO_AUDIO, now_s(), cue="broken off"))
        elif sink.wants_answer and not sink.has_invited:
            sink.invite(with_chime=is_pushed)

    def show(self, view: RoomView) -> None:
        if self._run is self._called_run and not (view.is_hearing or view.may_go_on):
            while self._blocks and self._blocks[0][0] is self._run and not self._blocks[0][1].cue:
                self._blocks.popleft()  # it came after the request's end
        self._follow_question(view)
        if (shown := (self._run, view._replace(steps_to_gather=1))) != self._shown:
            self._shown = shown
            self._link.do(lambda pipeline: pipeline.follow(*shown))

    def set_muted(self, is_muted: bool) -> None:
        self._blocks.clear()
        self._link.set_muted(is_muted)

    def close(self) -> None:
        self.sink.close()
        self._link.close()

"""A stream that is tied to the real clock and to a loudspeaker."""

from collections.abc import Callable, Sequence

from wakeful.daemon.actions.runner import Task
from wakeful.daemon.session.assistant import Assistant
from wakeful.daemon.session.stream import Stream
from wakeful.daemon.system.clock import now_s
from wakeful.daemon.transports.local.own_voice import is_own_voice
from wakeful.daemon.transports.local.playback import Playback
from wakeful.events import Event, Reply
from wakeful.models.frontend.features import FRAMES_PER_S
from wakeful.models.frontend.frames import Frame
from wakeful.models.wake.detector import Verification

_STALE_REQUEST_S = 8
_HURRY_AFTER_S = 0.8
_SHOW_SCORE_S = 3


class LiveStream(Stream):
    def __init__(self, assistant: Assistant, act: Callable[[Task], None], playbacks: Sequence[Playback]) -> None:
        # Timers follow the real clock, through lost audio and suspend.
        super().__init__(assistant, act, now_s)
        self._playbacks = playbacks
        self.heard_at_s = 0.0  # of the audio being fed
        self.due_at_s = 0.0  # the same, unless it had to wait for the models to load
        self.was_too_late = False
        self._score, self._scored_at_s = 0.0, 0.0

    @property
    def wake_score(self) -> float:
        """The judge's latest, for long enough to be read."""
        return self._score if now_s() - self._scored_at_s < _SHOW_SCORE_S else 0.0

    @property
    def is_resting(self) -> bool:
        return self._front_end.is_resting

    def _step(self, frame: Frame) -> list[Event]:
        events = super()._step(frame)
        # The rest of a long block was heard before this reply is spoken, so it cannot hold the answer.
        self.is_speaking |= any(isinstance(event, Reply) for event in events)
        if self._wake.verifications:
            self._score, self._scored_at_s = self._wake.verifications[0].score, now_s()
        return events

    def _is_meant(self, verification: Verification) -> bool:
        start_s, end_s = (
            self.heard_at_s - (self._wake.frames - frame) / FRAMES_PER_S
            for frame in (verification.start_frame, verification.end_frame)
        )
        return not is_own_voice(self._assistant.detector, verification.phrase, start_s, end_s, list(self._playbacks))

    def _is_hurried(self) -> bool:
        return now_s() - self.heard_at_s > _HURRY_AFTER_S

    def _is_stale(self) -> bool:
        self.was_too_late = now_s() - self.due_at_s > _STALE_REQUEST_S
        return self.was_too_late

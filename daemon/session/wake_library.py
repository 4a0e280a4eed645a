"""The wake detector for a program that uses it alone. It imports nothing that reads or answers a request."""

from collections.abc import Sequence
from typing import Any

from wakeful.config import config_from_dict
from wakeful.daemon.session.part_stream import File, PartStream, listed
from wakeful.daemon.session.wake_registry import WakeRegistry
from wakeful.events import Event, Wake
from wakeful.models.frontend.features import SAMPLE_RATE_HZ
from wakeful.models.frontend.frames import Frame, FrontEnd
from wakeful.models.wake.detector import CLOSING_STEPS, WakeStream


class _Wakes:
    def __init__(self, stream: WakeStream) -> None:
        self._stream = stream

    def step(self, frame: Frame, is_hurried: bool) -> list[Event]:
        return [Wake(wake.phrase.text, wake.score) for wake in self._stream.step(frame)]

    def finish(self) -> list[Event]:
        return []


class WakeDetector:
    """Finds wake phrases. Its streams give a `Wake` each time that a phrase is said."""

    def __init__(
        self,
        phrases: str | Sequence[str | dict[str, Any]] | None = None,
        sensitivity: float = 0.5,
        models: File | Sequence[File] = (),
        *,
        registry: WakeRegistry | None = None,
    ) -> None:
        """`models` are files from `wakeful train wake`. With neither them nor `phrases`, it listens for "jarvis"."""
        wake = {"phrases": phrases and listed(phrases), "sensitivity": sensitivity, "models": listed(models)}
        self._detector = (registry or WakeRegistry(config_from_dict({"wake": wake}))).lone_detector()
        self.phrases = [phrase.text for phrase in self._detector.phrases]

    def stream(self, rate: float = SAMPLE_RATE_HZ) -> PartStream:
        front_end, wakes = FrontEnd(self._detector.phoneme_model, rests=True), self._detector.stream()
        return PartStream(front_end, _Wakes(wakes), rate, CLOSING_STEPS, lambda: wakes.steps_to_gather)

"""The wake service: one stream of one client."""

from collections.abc import Iterable, Mapping
from typing import Any

from wyoming.wake import Detection, NotDetected

from wakeful.models.arrays import Floats
from wakeful.models.frontend.features import FRAMES_PER_S
from wakeful.models.frontend.frames import Frame, FrontEnd
from wakeful.models.phonemes import split_words
from wakeful.models.wake.detector import CLOSING_STEPS, WakeDetector
from wakeful.models.wake.phrases import Phrase


def model_name(text: str) -> str:
    """As other wake services name theirs: hey_jarvis."""
    return "_".join(split_words(text.lower())) or text


class WakeModels:
    def __init__(self, detector: WakeDetector) -> None:
        self.detector = detector
        # A phrase that is both typed and trained is one model.
        self.phrases: Mapping[str, Phrase] = {model_name(phrase.text): phrase for phrase in detector.phrases}

    def chosen(self, names: Iterable[str]) -> WakeDetector | None:
        """A detector of their own, or a phrase that was not chosen could take the utterance from one that was."""
        wanted, whole = set(map(model_name, names)), self.detector
        phrases = [phrase for phrase in whole.phrases if model_name(phrase.text) in wanted]
        return WakeDetector(phrases, whole.phoneme_model, whole.verifier) if phrases else None


class Waking:
    def __init__(self, detector: WakeDetector | None, context: dict[str, Any] | None) -> None:
        """Without a detector, nothing wakes it."""
        self._hearing = (FrontEnd(detector.phoneme_model, rests=True), detector.stream()) if detector else None
        self._context, self._has_woken = context, False

    def _detections(self, frames_heard: Iterable[Frame], timestamp_ms: int | None) -> list[Detection]:
        assert self._hearing
        stream, found = self._hearing[1], []
        for frame in frames_heard:
            for wake in stream.step(frame):
                at_ms = stream.frames * 1000 // FRAMES_PER_S if timestamp_ms is None else timestamp_ms
                found.append(Detection(model_name(wake.phrase.text), at_ms, context=self._context))
        self._has_woken |= bool(found)
        return found

    def hear(self, samples: Floats, timestamp_ms: int | None) -> list[Detection]:
        """`timestamp_ms` is the client's for this audio. Without one, the time counts from the stream's start."""
        return self._detections(self._hearing[0].feed(samples), timestamp_ms) if self._hearing else []

    def finish(self, timestamp_ms: int | None) -> list[Detection] | list[NotDetected]:
        found = self._detections(self._hearing[0].flush(CLOSING_STEPS), timestamp_ms) if self._hearing else []
        return found if self._has_woken else [NotDetected(self._context)]

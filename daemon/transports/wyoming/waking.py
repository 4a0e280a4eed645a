"""The wake service: one stream of one client."""

from collections import deque
from collections.abc import Iterable, Mapping
from dataclasses import dataclass, replace
from typing import Any

import numpy as np
from wyoming.wake import Detection

from wakeful.daemon.transports.nearest import Woken, excerpt_from
from wakeful.models.arrays import Floats
from wakeful.models.frontend.features import FRAMES_PER_S
from wakeful.models.frontend.frames import Frame, FrontEnd
from wakeful.models.phonemes import split_words
from wakeful.models.wake.detector import CLOSING_STEPS, PhraseSpotter
from wakeful.models.wake.phrases import Phrase

_KEPT_STEPS = 32  # enough for a long phrase and the verifier's wait after it


def model_name(text: str) -> str:
    """A phrase's name in the style of other wake services, such as hey_jarvis."""
    return "_".join(split_words(text.lower())) or text


class WakeModels:
    def __init__(self, detector: PhraseSpotter) -> None:
        self.detector = detector
        # A phrase that is both typed and trained is one model.
        self.phrases: Mapping[str, Phrase] = {model_name(phrase.text): phrase for phrase in detector.phrases}

    def chosen(self, names: Iterable[str]) -> PhraseSpotter | None:
        """A detector of their own, or a phrase that was not chosen could take the utterance from one that was."""
        wanted, whole = set(map(model_name, names)), self.detector
        phrases = [phrase for phrase in whole.phrases if model_name(phrase.text) in wanted]
        return PhraseSpotter(phrases, whole.phoneme_model, whole.verifier) if phrases else None


@dataclass(frozen=True, kw_only=True)
class Detected(Woken):
    detection: Detection
    after_samples: int = 0  # that have been heard since the phrase's end


class Waking:
    def __init__(self, detector: PhraseSpotter | None, context: dict[str, Any] | None) -> None:
        """Without a detector, nothing wakes it."""
        self._hearing = (FrontEnd(detector.phoneme_model, rests=True), detector.stream()) if detector else None
        self.context = context
        self._recent: deque[Floats] = deque(maxlen=_KEPT_STEPS)

    @property
    def recent_samples(self) -> Floats:
        return np.concatenate(self._recent)

    @property
    def steps_to_gather(self) -> int:
        return self._hearing[1].steps_to_gather if self._hearing else 1

    def _detected(self, phrase: Phrase, timestamp_ms: int | None, excerpt: Floats, is_verified: bool) -> Detected:
        assert self._hearing
        at_ms = self._hearing[1].frames * 1000 // FRAMES_PER_S if timestamp_ms is None else timestamp_ms
        name = model_name(phrase.text)
        return Detected(name, excerpt, is_verified, detection=Detection(name, at_ms, context=self.context))

    def _wakes(self, frames_heard: Iterable[Frame], timestamp_ms: int | None) -> list[Detected]:
        assert self._hearing
        stream, found = self._hearing[1], []
        for frame in frames_heard:
            self._recent.append(frame.samples)
            for wake in stream.step(frame):
                span = wake.start_frame - stream.frames, wake.end_frame - stream.frames
                excerpt = excerpt_from(self.recent_samples, *span)
                detected = self._detected(wake.phrase, timestamp_ms, excerpt, True)
                found.append(replace(detected, after_samples=len(wake.after.samples)))
        return found

    def candidates(self, timestamp_ms: int | None) -> list[Detected]:
        """What it may be about to wake on."""
        phrases = self._hearing[1].pending_phrases if self._hearing else []
        return [self._detected(one, timestamp_ms, self.recent_samples, False) for one in phrases]

    def hear(self, samples: Floats, timestamp_ms: int | None) -> list[Detected]:
        """The detections in this audio.

        `timestamp_ms` is the client's for this audio. Without one, the time counts from the stream's start.
        """
        return self._wakes(self._hearing[0].feed(samples), timestamp_ms) if self._hearing else []

    def finish(self, timestamp_ms: int | None) -> list[Detected]:
        return self._wakes(self._hearing[0].flush(CLOSING_STEPS), timestamp_ms) if self._hearing else []

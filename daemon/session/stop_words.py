"""Hears a bare "stop" or "snooze" while something rings. They are found as wake phrases are, and only then."""

from collections.abc import Callable
from dataclasses import replace

from wakeful.models.frontend.frames import Frame
from wakeful.models.wake.detector import Verification, WakeDetector, WakeStream
from wakeful.models.wake.phrases import typed_phrase

STOP_WORDS = ("stop", "snooze")
SENSITIVITY = 0.5  # chosen by `benchmarks/stop_words.py --tune`


class StopWords:
    def __init__(self, wake: WakeDetector, is_meant: Callable[[Verification], bool]) -> None:
        self._wake, self._is_meant = wake, is_meant
        self._stream: WakeStream | None = None
        self.sensitivity = SENSITIVITY

    def rest(self) -> None:
        """Nothing rings, or a request is being heard."""
        self._stream = None

    def step(self, frame: Frame, frames_so_far: int) -> Verification | None:
        """The word that this frame completes. `is_meant` gets its place on the count of `frames_so_far`."""
        if not self._stream:
            phrases = [typed_phrase(word, sensitivity=self.sensitivity) for word in STOP_WORDS]
            self._stream = WakeDetector(phrases, self._wake.phoneme_model, self._wake.verifier).stream()
        heard = self._stream.step(frame)
        shift = frames_so_far - self._stream.frames
        placed = (replace(one, start_frame=one.start_frame + shift, end_frame=one.end_frame + shift) for one in heard)
        return next(filter(self._is_meant, placed), None)

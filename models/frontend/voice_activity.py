"""Cuts audio of any length at its pauses, into segments that a speech engine can take."""

from collections.abc import Iterable, Iterator
from dataclasses import dataclass

import numpy as np

from wakeful.models.arrays import Floats
from wakeful.models.frontend.features import STEP_S
from wakeful.models.frontend.frames import Frame, FrontEnd, PhonemeModel

SPEECH_THRESHOLD = 0.4
MARGIN_STEPS = 5
_LONGEST_STEPS = 250


@dataclass(frozen=True)
class Segment:
    start_s: float
    audio: Frame


@dataclass(frozen=True)
class Cutting:
    """Lengths are in steps of 80 ms."""

    pauses: tuple[tuple[int, int], ...]  # a segment of at least the first length ends at a pause of the second
    earliest_forced_cut: int = 90  # where there is no pause, the quietest step after this one is taken
    lead: int = MARGIN_STEPS


BY_REQUEST = Cutting(((0, 25),))
# Whisper drops and repeats sentences when one window holds several speakers, or one who is much quieter.
BY_SENTENCE = Cutting(((0, 25), (25, 10), (60, 5), (125, 3)))
# Words that have been shown must stay in their own segment, and a long one is costly to decode again and again.
LIVE = Cutting(((0, 10), (50, 5), (90, 3), (125, 1)), _LONGEST_STEPS - 8, lead=10)


class Segmenter:
    def __init__(self, cutting: Cutting) -> None:
        self._cutting = cutting
        self._frames: list[Frame] = []
        self._speech: list[float] = []
        self._first_step = 0
        self._quiet_steps: int | None = None  # None until someone speaks

    @property
    def open_steps(self) -> int:
        """The length of the segment that has begun and not yet ended."""
        return 0 if self._quiet_steps is None else len(self._frames)

    def so_far(self) -> Segment:
        return Segment(self._first_step * STEP_S, Frame.join(self._frames))

    def _drop(self, steps: int) -> None:
        self._first_step += steps
        del self._frames[:steps], self._speech[:steps]

    def _take(self, steps: int) -> Segment:
        segment = Segment(self._first_step * STEP_S, Frame.join(self._frames[:steps]))
        self._drop(steps)
        return segment

    def step(self, frame: Frame) -> Segment | None:
        """The segment that this frame ends, if there is one."""
        self._frames.append(frame)
        self._speech.append(float(frame.speech.max()))
        if self._speech[-1] > SPEECH_THRESHOLD:
            self._quiet_steps = 0
        elif self._quiet_steps is None:
            self._drop(max(len(self._frames) - self._cutting.lead, 0))
        else:
            self._quiet_steps = quiet = self._quiet_steps + 1
            if any(len(self._frames) >= length and quiet >= pause for length, pause in self._cutting.pauses):
                # The GRU's score lags the sound by a step, so the latest step may hold the next word's start.
                self._quiet_steps = None
                return self._take(len(self._frames) - quiet + min(MARGIN_STEPS, quiet // 2))
        if len(self._frames) < _LONGEST_STEPS:
            return None
        earliest = self._cutting.earliest_forced_cut
        segment = self._take(
            earliest + 1 + int(np.convolve(self._speech[earliest:], [1, 2, 3, 2, 1], "valid").argmin())
        )
        self._quiet_steps = self._quiet_steps if max(self._speech) > SPEECH_THRESHOLD else None
        return segment

    def finish(self) -> Segment | None:
        quiet, self._quiet_steps = self._quiet_steps, None
        return None if quiet is None else self._take(len(self._frames) - max(quiet - MARGIN_STEPS, 0))


def speech_segments(blocks: Iterable[Floats], model: PhonemeModel, cutting: Cutting = BY_REQUEST) -> Iterator[Segment]:
    segmenter = Segmenter(cutting)
    yield from filter(None, map(segmenter.step, FrontEnd(model).feed_all(blocks, silent_steps=1)))
    yield from filter(None, [segmenter.finish()])

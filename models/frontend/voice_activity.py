"""Cuts a recording of any length at its pauses, into windows that Whisper can take."""

from collections.abc import Iterable, Iterator
from dataclasses import dataclass

import numpy as np

from wakeful.models.arrays import Floats
from wakeful.models.frontend.features import STEP_FRAMES, STEP_S
from wakeful.models.frontend.frames import Frame, FrontEnd, PhonemeModel

SPEECH_THRESHOLD = 0.4
MARGIN_STEPS = 5
_CLOSING_PAUSE_STEPS = 25
_LONGEST_STEPS, _EARLIEST_CUT_STEPS = 250, 90


@dataclass(frozen=True)
class Segment:
    start_s: float
    audio: Frame


def speech_segments(blocks: Iterable[Floats], model: PhonemeModel) -> Iterator[Segment]:
    frames: list[Frame] = []
    speech: list[float] = []
    first_step, quiet_steps = 0, None  # None until someone speaks

    def take(steps: int) -> Segment:
        nonlocal first_step
        segment = Segment(first_step * STEP_S, Frame.join(frames[:steps]))
        first_step += len(segment.audio.mel) // STEP_FRAMES
        del frames[:steps], speech[:steps]
        return segment

    for frame in FrontEnd(model).feed_all(blocks, silent_steps=1):
        frames.append(frame)
        speech.append(float(frame.speech.max()))
        if speech[-1] > SPEECH_THRESHOLD:
            quiet_steps = 0
        elif quiet_steps is None:
            if len(frames) > MARGIN_STEPS:
                take(1)
        elif (quiet_steps := quiet_steps + 1) == _CLOSING_PAUSE_STEPS:
            yield take(len(frames) - quiet_steps + MARGIN_STEPS)
            take(len(frames) - MARGIN_STEPS)
            quiet_steps = None
        if len(frames) == _LONGEST_STEPS:
            # The GRU's score lags the sound by a step.
            yield take(
                _EARLIEST_CUT_STEPS
                + 1
                + int(np.convolve(speech[_EARLIEST_CUT_STEPS:], [1, 2, 3, 2, 1], "valid").argmin())
            )
            quiet_steps = quiet_steps if max(speech) > SPEECH_THRESHOLD else None
    if quiet_steps is not None:
        yield take(len(frames) - max(quiet_steps - MARGIN_STEPS, 0))

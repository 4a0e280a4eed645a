"""Other wake word engines, each as a function from samples to (phrase, seconds, score). For measuring only."""

from collections.abc import Callable, Iterable, Iterator, Sequence

import numpy as np
import pvporcupine
import pymicro_wakeword
import pyopen_wakeword
from numpy.typing import NDArray

from wakeful.models.arrays import Floats
from wakeful.models.frontend.features import SAMPLE_RATE_HZ

Detection = tuple[str, float, float]
Engine = Callable[[Floats], Iterable[Detection]]
_LOWEST_SCORE = 0.01
_SAME_UTTERANCE_S = 1.5


def _blocks(samples: Floats, size: int) -> Iterator[tuple[float, NDArray[np.int16]]]:
    for stop in range(size, len(samples) + 1, size):
        yield stop / SAMPLE_RATE_HZ, (samples[stop - size : stop].clip(-1, 1) * 32767).astype(np.int16)


def _peaks(phrase: str, scores: Iterable[tuple[float, float]]) -> list[Detection]:
    peaks: list[Detection] = []
    for at_s, score in scores:
        if peaks and at_s - peaks[-1][1] < _SAME_UTTERANCE_S:
            peaks[-1] = max(peaks[-1], (phrase, at_s, score), key=lambda peak: peak[2])
        elif score >= _LOWEST_SCORE:
            peaks.append((phrase, at_s, score))
    return peaks


def porcupine(phrases: Sequence[str], sensitivity: float) -> Engine:
    """Porcupine at one sensitivity. It gives no score, so each sensitivity is a run of its own."""
    engine = pvporcupine.create(keywords=phrases, sensitivities=[sensitivity] * len(phrases))

    def detect(samples: Floats) -> Iterator[Detection]:
        for at_s, block in _blocks(samples, engine.frame_length):
            if (index := engine.process(block.tolist())) >= 0:
                yield phrases[index], at_s, 1.0

    return detect


def micro_wake_word() -> Engine:
    model = pymicro_wakeword.MicroWakeWord.from_builtin(pymicro_wakeword.Model.ALEXA)
    features = pymicro_wakeword.MicroWakeWordFeatures()
    return lambda samples: _peaks(
        "alexa",
        (
            (at_s, model.process_streaming_prob(frame) or 0.0)
            for at_s, block in _blocks(samples, 1280)
            for frame in features.process_streaming(block.tobytes())
        ),
    )


def open_wake_word() -> Engine:
    model = pyopen_wakeword.OpenWakeWord.from_builtin(pyopen_wakeword.Model.ALEXA)
    features = pyopen_wakeword.OpenWakeWordFeatures.from_builtin()
    return lambda samples: _peaks(
        "alexa",
        (
            (at_s, score)
            for at_s, block in _blocks(samples, 1280)
            for embedding in features.process_streaming(block.tobytes())
            for score in model.process_streaming(embedding)
        ),
    )

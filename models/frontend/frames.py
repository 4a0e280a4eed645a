"""The front end: it cuts samples into frames of 80 ms, and a small int8 GRU scores the phonemes in each."""

from collections import deque
from collections.abc import Iterable, Iterator, Sequence
from dataclasses import dataclass
from pathlib import Path

import numpy as np

from wakeful.models import weights
from wakeful.models.arrays import Floats
from wakeful.models.frontend.energy_gate import EnergyGate, band_powers
from wakeful.models.frontend.features import (
    HOP_SAMPLES,
    LEAD_SAMPLES,
    MEL_BINS,
    STEP_SAMPLES,
    mel_of_steps,
    without_garbage,
)
from wakeful.models.phonemes import SYMBOLS
from wakeful.models.store.session import open_session

MEL_FRAMES_PER_SCORE = 4
_SPEECH_COLUMN = len(SYMBOLS)
_HELD_STEPS = 6
_MOST_STEPS_AT_ONCE = 8
_RESTING_SPEECH = 0.1


@dataclass(frozen=True, slots=True)
class Frame:
    """A stretch of audio: its samples, its 10 ms mel frames, and a row of GRU scores for every four mel frames."""

    samples: Floats
    mel: Floats
    scores: Floats

    @property
    def phonemes(self) -> Floats:
        """The probability of each symbol."""
        return self.scores[:, :_SPEECH_COLUMN]

    @property
    def speech(self) -> Floats:
        """The probability that someone is speaking, in any language."""
        return self.scores[:, _SPEECH_COLUMN]

    def tail(self, rows: int) -> "Frame":
        """The end of it that the last `rows` rows of scores stand for."""
        mel_frames = rows * MEL_FRAMES_PER_SCORE
        return Frame(self.samples[-mel_frames * HOP_SAMPLES :], self.mel[-mel_frames:], self.scores[-rows:])

    def head(self, rows: int) -> "Frame":
        mel_frames = rows * MEL_FRAMES_PER_SCORE
        return Frame(self.samples[: mel_frames * HOP_SAMPLES], self.mel[:mel_frames], self.scores[:rows])

    @staticmethod
    def join(frames: "Sequence[Frame]") -> "Frame":
        return Frame(*map(np.concatenate, zip(*((one.samples, one.mel, one.scores) for one in frames), strict=True)))


class PhonemeModel:
    def __init__(self, graph: Path | bytes = weights.PHONEME_GRU) -> None:
        self._session = open_session(graph, threads=1, pairs_fit=True, has_few_shapes=True)

    def first_state(self) -> Floats:
        return np.zeros(self._session.get_inputs()[1].shape, np.float32)

    def step(self, mel: Floats, state: Floats) -> tuple[Floats, Floats]:
        """The phoneme scores and the next state.

        `mel` holds one step or several, and the results are the same either way.
        """
        scores, state = self._session.run(("scores", "next_state"), {"mel": mel, "state": state})
        return scores, state


class FrontEnd:
    """Turns one stream's samples into frames. The frames are the same whatever sizes the samples come in.

    If it `rests`, it skips the GRU while the energy gate finds only steady noise, and repeats its last frame instead.
    It then stays half a second behind the audio, so that it still hears the soft start of the next word.
    """

    def __init__(self, model: PhonemeModel, rests: bool = False) -> None:
        self._energy_gate = EnergyGate() if rests else None
        self._held: deque[Floats] = deque()  # each step's samples, with their lead
        self._quiet: Frame | None = None
        self._is_in_speech = False
        self._model, self._state = model, model.first_state()
        self._waiting: Floats = np.zeros(LEAD_SAMPLES, np.float32)

    @property
    def is_resting(self) -> bool:
        return bool(self._held)

    @property
    def steps_to_gather(self) -> int:
        """How many steps a stream that follows no wake phrase may gather. Four are shorter than any phrase."""
        return 4 if self.is_resting else 1

    def feed(self, samples: Floats, fewest_steps: int = 1) -> Iterator[Frame]:
        """Turns samples into frames.

        It keeps the samples until they fill `fewest_steps`, since steps cost less together than one at a time.
        """
        waiting = self._waiting = np.concatenate([self._waiting, samples], dtype=np.float32)
        whole = (len(waiting) - LEAD_SAMPLES) // STEP_SAMPLES * STEP_SAMPLES
        if whole < fewest_steps * STEP_SAMPLES:
            return
        self._waiting, most = waiting[whole:], _MOST_STEPS_AT_ONCE * STEP_SAMPLES
        for at in range(0, whole, most):
            yield from self._hear(without_garbage(waiting[at : min(at + most, whole) + LEAD_SAMPLES]))

    def _hear(self, samples: Floats) -> Iterator[Frame]:
        """The samples are whole steps, after their lead."""
        gate = self._energy_gate
        if not gate:
            yield from self._frames(samples)
        elif len(samples) // STEP_SAMPLES <= gate.steps_before_still:
            for frame in self._frames(samples):
                gate.step(frame.samples, self._is_in_speech)
                yield self._noted(frame)
        else:
            powers = band_powers(samples[LEAD_SAMPLES:].reshape(-1, STEP_SAMPLES))
            for at, own in zip(range(0, len(samples) - LEAD_SAMPLES, STEP_SAMPLES), powers, strict=True):
                self._held.append(step := samples[at : at + LEAD_SAMPLES + STEP_SAMPLES])
                if not (gate.step(step[LEAD_SAMPLES:], self._is_in_speech, own) and self._quiet):
                    yield from self._catch_up()
                elif len(self._held) > _HELD_STEPS:
                    self._held.popleft()
                    yield self._quiet

    def _frames(self, samples: Floats) -> Iterator[Frame]:
        mels = mel_of_steps(samples)
        scores, self._state = self._model.step(mels.reshape(-1, MEL_BINS), self._state)
        steps = samples[LEAD_SAMPLES:].reshape(-1, STEP_SAMPLES)
        return map(Frame, steps, mels, scores.reshape(len(mels), -1, scores.shape[1]))

    def _noted(self, frame: Frame) -> Frame:
        self._is_in_speech = max(frame.speech.tolist()) >= _RESTING_SPEECH
        self._quiet = None if self._is_in_speech else frame
        return frame

    def _catch_up(self) -> Iterator[Frame]:
        while self._held:
            yield from map(self._noted, self._frames(self._held.popleft()))

    def flush(self, silent_steps: int = 0) -> Iterator[Frame]:
        """Fill up the last step with silence, and add more of it."""
        missing = (LEAD_SAMPLES - len(self._waiting)) % STEP_SAMPLES
        yield from self.feed(np.zeros(missing + silent_steps * STEP_SAMPLES, np.float32))
        yield from self._catch_up()

    def feed_all(self, blocks: Iterable[Floats], silent_steps: int) -> Iterator[Frame]:
        for block in blocks:
            yield from self.feed(block)
        yield from self.flush(silent_steps)

"""The front end: it cuts samples into frames of 80 ms, and a small int8 GRU scores the phonemes in each."""

from collections import deque
from collections.abc import Iterable, Iterator, Sequence
from dataclasses import dataclass
from pathlib import Path

import numpy as np

from wakeful.models import weights
from wakeful.models.arrays import Floats
from wakeful.models.frontend.energy_gate import EnergyGate
from wakeful.models.frontend.features import HOP_SAMPLES, STEP_SAMPLES, MelStream
from wakeful.models.phonemes import SYMBOLS
from wakeful.models.store.session import open_session

MEL_FRAMES_PER_SCORE = 4
_SPEECH_COLUMN = len(SYMBOLS)
_HELD_STEPS = 6
_RESTING_SPEECH = 0.1
_LOUDEST = 32_768.0  # float files are sometimes scaled like 16-bit integers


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
        self._session = open_session(graph, threads=1)

    def first_state(self) -> Floats:
        return np.zeros(self._session.get_inputs()[1].shape, np.float32)

    def step(self, mel: Floats, state: Floats) -> tuple[Floats, Floats]:
        scores, state = self._session.run(("scores", "next_state"), {"mel": mel, "state": state})
        return scores, state


class FrontEnd:
    """Turns one stream's samples into frames. The frames are the same whatever sizes the samples come in.

    If it `rests`, it skips the GRU while the energy gate finds only steady noise, and repeats its last frame instead.
    It then stays half a second behind the audio, so that it still hears the soft start of the next word.
    """

    def __init__(self, model: PhonemeModel, rests: bool = False) -> None:
        self._energy_gate = EnergyGate() if rests else None
        self._held: deque[Floats] = deque()
        self._quiet: Frame | None = None
        self._is_in_speech = False
        self._model, self._state = model, model.first_state()
        self._mel = MelStream()
        self._waiting: Floats = np.zeros(0, np.float32)

    @property
    def is_resting(self) -> bool:
        return bool(self._held)

    def feed(self, samples: Floats) -> Iterator[Frame]:
        waiting = np.concatenate([self._waiting, samples], dtype=np.float32)
        whole = len(waiting) - len(waiting) % STEP_SAMPLES
        self._waiting = waiting[whole:]
        # One value that is not finite would stay in the state for ever.
        steps = np.fmin(np.fmax(waiting[:whole], -_LOUDEST), _LOUDEST).reshape(-1, STEP_SAMPLES)
        for step in steps:
            self._held.append(step)
            if not (self._energy_gate and self._energy_gate.step(step, self._is_in_speech) and self._quiet):
                yield from self._catch_up()
            elif len(self._held) > _HELD_STEPS:
                self._held.popleft()
                yield self._quiet

    def _catch_up(self) -> Iterator[Frame]:
        while self._held:
            mel = self._mel.feed(samples := self._held.popleft())
            scores, self._state = self._model.step(mel, self._state)
            frame, speech = Frame(samples, mel, scores), max(scores[:, _SPEECH_COLUMN].tolist())
            self._quiet = frame if self._energy_gate and speech < _RESTING_SPEECH else None
            self._is_in_speech = speech >= _RESTING_SPEECH
            yield frame

    def flush(self, silent_steps: int = 0) -> Iterator[Frame]:
        """Fill up the last step with silence, and add more of it."""
        yield from self.feed(np.zeros(-len(self._waiting) % STEP_SAMPLES + silent_steps * STEP_SAMPLES, np.float32))
        yield from self._catch_up()

    def feed_all(self, blocks: Iterable[Floats], silent_steps: int) -> Iterator[Frame]:
        for block in blocks:
            yield from self.feed(block)
        yield from self.flush(silent_steps)

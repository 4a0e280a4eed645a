"""The always-on int8 GRU: mel frames in, a score for every sound and for speech out."""

from collections import deque
from collections.abc import Iterable, Iterator
from dataclasses import dataclass
from pathlib import Path

import numpy as np

from wakeful.models import weights
from wakeful.models.arrays import Floats
from wakeful.models.features import STEP_SAMPLES, MelStream
from wakeful.models.phonemes import SYMBOLS
from wakeful.models.store.session import open_session
from wakeful.models.wake.stillness import Stillness

MEL_FRAMES_PER_SCORE = 4
_SPEECH_COLUMN = len(SYMBOLS)
_HELD_STEPS = 6
_RESTING_SPEECH = 0.1
_LOUDEST = 32_768.0  # float files are sometimes scaled like 16-bit integers


@dataclass(frozen=True, slots=True)
class Hearing:
    """A stretch of audio: its mel frames, and a row of scores for every four of them."""

    mel: Floats
    scores: Floats

    @property
    def sounds(self) -> Floats:
        """The probability of each symbol."""
        return self.scores[:, :_SPEECH_COLUMN]

    @property
    def speech(self) -> Floats:
        """The probability that someone is speaking, in any language."""
        return self.scores[:, _SPEECH_COLUMN]

    @staticmethod
    def join(parts: "list[Hearing]") -> "Hearing":
        return Hearing(np.concatenate([part.mel for part in parts]), np.concatenate([part.scores for part in parts]))


class PhonemeModel:
    def __init__(self, graph: Path | bytes = weights.PHONEME_GRU) -> None:
        self._session = open_session(graph, threads=1)

    def first_state(self) -> Floats:
        return np.zeros(self._session.get_inputs()[1].shape, np.float32)

    def step(self, mel: Floats, state: Floats) -> tuple[Hearing, Floats]:
        scores, state = self._session.run(("scores", "next_state"), {"mel": mel, "state": state})
        return Hearing(mel, scores), state


class Ear:
    """One stream's front end. Whatever sizes the samples come in, it works in the same 80 ms steps.

    One that `rests` does no work in a still room: it repeats its last hearing. It stays half a second behind then,
    so that the soft start of whatever comes next is still heard.
    """

    def __init__(self, model: PhonemeModel, rests: bool = False) -> None:
        self._stillness = Stillness() if rests else None
        self._held: deque[Floats] = deque()
        self._quiet: Hearing | None = None
        self._model, self._state = model, model.first_state()
        self._mel = MelStream()
        self._waiting: Floats = np.zeros(0, np.float32)

    @property
    def is_resting(self) -> bool:
        return bool(self._held)

    def feed(self, samples: Floats) -> Iterator[Hearing]:
        waiting = np.concatenate([self._waiting, samples], dtype=np.float32)
        whole = len(waiting) - len(waiting) % STEP_SAMPLES
        self._waiting = waiting[whole:]
        # One value that is not finite would stay in the state for ever.
        steps = np.fmin(np.fmax(waiting[:whole], -_LOUDEST), _LOUDEST).reshape(-1, STEP_SAMPLES)
        for step in steps:
            self._held.append(step)
            if not (self._stillness and self._stillness.step(step) and self._quiet):
                yield from self._catch_up()
            elif len(self._held) > _HELD_STEPS:
                self._held.popleft()
                yield self._quiet

    def _catch_up(self) -> Iterator[Hearing]:
        while self._held:
            hearing, self._state = self._model.step(self._mel.feed(self._held.popleft()), self._state)
            self._quiet = hearing if self._stillness and hearing.speech.max() < _RESTING_SPEECH else None
            yield hearing

    def flush(self, silent_steps: int = 0) -> Iterator[Hearing]:
        """Fill up the last step with silence, and add more of it."""
        yield from self.feed(np.zeros(-len(self._waiting) % STEP_SAMPLES + silent_steps * STEP_SAMPLES, np.float32))
        yield from self._catch_up()

    def hear_all(self, blocks: Iterable[Floats], silent_steps: int) -> Iterator[Hearing]:
        for block in blocks:
            yield from self.feed(block)
        yield from self.flush(silent_steps)

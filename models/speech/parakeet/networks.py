"""Parakeet's three networks.

The encoder gives a state for each 80 ms. The predictor reads the pieces of words that have been written so far. From
one state and one prediction, the joint network scores the next piece, or a blank, and how many states to move on.
"""

from collections.abc import Sequence
from dataclasses import dataclass

import numpy as np

from wakeful.models.arrays import Floats
from wakeful.models.speech.parakeet.features import normalized_log_mel
from wakeful.models.speech.parakeet.vocabulary import Vocabulary
from wakeful.models.store.cache import StoredModel


@dataclass(eq=False, slots=True)
class Written:
    """A sequence of pieces, with what the predictor makes of it once that is needed."""

    piece: int
    before: "Written | None" = None
    prediction: Floats | None = None
    memory: Floats | None = None


class ParakeetEncoder:
    def __init__(self, stored: StoredModel) -> None:
        self._session = stored.session("encoder.onnx", pairs_fit=True)

    def encode(self, samples: Floats) -> Floats:
        """Encodes at most 32 s of audio, as [states, width]."""
        states: Floats = self._session.run(None, {"mel": normalized_log_mel(samples)[None]})[0][0]
        return states


class Transducer:
    def __init__(self, stored: StoredModel) -> None:
        self._predictor, self._joint = (
            stored.session(f"{name}.onnx", threads=1, pairs_fit=True) for name in ("predictor", "joint")
        )
        settings = stored.settings("settings.json")
        self.vocabulary = Vocabulary(settings["pieces"])
        blank = self.vocabulary.blank
        self.start = Written(blank, Written(blank, memory=np.zeros(settings["memory_size"], np.float32)))
        self._predict([self.start])

    def _predict(self, unread: Sequence[Written]) -> None:
        memories = np.array([one.before and one.before.memory for one in unread])
        outputs = self._predictor.run(None, {"pieces": np.array([one.piece for one in unread]), "memory": memories})
        for one, prediction, memory in zip(unread, *outputs, strict=True):
            one.prediction, one.memory = prediction, memory

    def next_scores(self, state: Floats, written: Sequence[Written]) -> tuple[Floats, Floats]:
        """For each sequence, the log probabilities of the next piece and of moving on by 0, 1, 2... states."""
        if unread := [one for one in written if one.prediction is None]:
            self._predict(unread)
        pieces, durations = self._joint.run(None, {"summed": state + np.array([one.prediction for one in written])})
        return pieces, durations

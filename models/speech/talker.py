"""Follows the talker, the person who said the wake phrase, among other voices.

A small LSTM hears the room before the wake phrase, the phrase itself and then the request. The room tells it what the
background sounds like, the phrase gives the talker's level and reverberation, and the request gives their voice.
"""

from dataclasses import dataclass, replace
from pathlib import Path

import numpy as np
from numpy.typing import NDArray

from wakeful.models import weights
from wakeful.models.arrays import Floats
from wakeful.models.frontend.features import MEL_BINS, band_edges_hz
from wakeful.models.frontend.frames import MEL_FRAMES_PER_SCORE
from wakeful.models.store.session import open_session

CONTEXT_FRAMES = 320  # of 10 ms: the most that it hears before a request
PHRASE_FRAMES = 72  # the end of that context, which is taken to be the wake phrase
FEATURES = MEL_FRAMES_PER_SCORE * MEL_BINS // 2 + 1
_LEVEL_FRAMES = 13
_RELATIVE_FLOOR = 1e-5
_FAINT_SHARE = 10 ** (-35 / 10)


def level_of(mel: Floats) -> float:
    """The mean power of a band in the loudest 130 ms."""
    widths_hz = band_edges_hz()[2:] - band_edges_hz()[:-2]
    return float(np.convolve(mel @ (widths_hz / widths_hz.sum()), np.ones(_LEVEL_FRAMES) / _LEVEL_FRAMES).max()) + 1e-20


def without_other_voices(mel: Floats, is_talker: NDArray[np.bool_]) -> Floats:
    """Turns down whatever sounds between the talker's words, until it is too faint to be read as speech."""
    if is_talker.all() or not is_talker.any():
        return mel
    gain = min(_FAINT_SHARE * level_of(mel[is_talker]) / level_of(mel[~is_talker]), 1)
    return np.where(is_talker[:, None], mel, mel * np.float32(gain))


def talker_features(mel: Floats, level: float, context_frames: int = 0) -> Floats:
    """A row for each 40 ms: two spectra relative to the phrase's `level`, and whether the request has begun."""
    spectra = np.log((mel[::2] + mel[1::2]) * np.float32(0.5 / level) + np.float32(_RELATIVE_FLOOR)) / 4 + 1
    rows = spectra.reshape(-1, FEATURES - 1)
    has_begun = np.arange(len(rows)) >= context_frames // MEL_FRAMES_PER_SCORE
    return np.column_stack([rows, has_begun])


class TalkerModel:
    def __init__(self, graph: Path | bytes = weights.TALKER) -> None:
        self._session = open_session(graph, threads=1)

    def step(self, features: Floats, state: Floats) -> tuple[Floats, Floats]:
        scores, state = self._session.run(("scores", "next_state"), {"features": features, "state": state})
        return scores, state

    def talker(self, context: Floats, is_alone: bool = False) -> "Talker":
        """Starts to follow the person who said the wake phrase.

        `context` is the mel power up to the end of the wake phrase.
        """
        missing = max(PHRASE_FRAMES - len(context), 0)  # where a recording starts with the phrase
        context = np.pad(context[-CONTEXT_FRAMES:], ((missing, 0), (0, 0)))
        first_state = np.zeros(self._session.get_inputs()[1].shape, np.float32)
        level = level_of(context[-PHRASE_FRAMES:])
        return Talker(self, level, self.step(talker_features(context, level, len(context)), first_state)[1], is_alone)


@dataclass(frozen=True)
class Talker:
    """What the model knows of one talker at one moment."""

    model: TalkerModel
    level: float
    state: Floats
    is_alone: bool  # no voice was heard before the wake phrase

    def hear(self, mel: Floats) -> tuple["Talker", Floats, Floats]:
        """Gives the talker after this audio, and two probabilities for each 40 ms of it.

        The first is that the talker was speaking in the 40 ms before. The second holds early in a pause: it is that
        they will go on, judged by how their last words were said.
        """
        scores, state = self.model.step(talker_features(mel, self.level), self.state)
        return replace(self, state=state), scores[:, 0], scores[:, 1]

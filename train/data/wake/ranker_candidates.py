"""Plays trials to the wake detector, and keeps the ranker's features of each candidate that the GRU proposes."""

import math
from collections.abc import Iterable
from dataclasses import dataclass
from functools import cache

import numpy as np
from tqdm import tqdm

from wakeful.models.arrays import Floats
from wakeful.models.frontend.frames import Frame, PhonemeModel
from wakeful.models.phonemes import Phonemes
from wakeful.models.wake.detector import PhraseSpotter
from wakeful.models.wake.phrases import typed_phrase
from wakeful.models.wake.ranker import Ranker, candidate_features
from wakeful.models.wake.verifier import Verifier
from wakeful.train.data.wake.ranker_trials import FRAMES_BEFORE_CALL
from wakeful.train.data.wake.verifier_speech import CALL
from wakeful.train.data.wake.verifier_trials import SteadyLimiter, Trial


@dataclass(frozen=True)
class CandidateFeatures:
    rows: Floats


class _Recorder(Ranker):
    def __init__(self) -> None:
        self.recorded: list[tuple[float, Floats]] = []

    def priority(self, log_odds: float, pronunciation: Phonemes, recent: Frame) -> float:
        self.recorded.append((log_odds, candidate_features(log_odds, pronunciation, recent)))
        return -math.inf  # so that none reaches the verifier


def gather_features(trials: Iterable[Trial], verifier: Verifier) -> CandidateFeatures:
    """Every candidate in talk, and the best one of each call."""
    gru, phrase_of, rows = PhonemeModel(), cache(typed_phrase), list[Floats]()
    for trial in tqdm(trials, "Listening", unit="trial", mininterval=1):
        recorder = _Recorder()
        stream = PhraseSpotter([*map(phrase_of, trial.phrases)], gru, verifier, recorder).stream()
        stream.rate_limiter = SteadyLimiter()
        for frame in trial.frames(gru):
            stream.step(frame)
            if trial.kind == CALL and stream.frames < FRAMES_BEFORE_CALL:
                recorder.recorded.clear()
        best_first = [features for _, features in sorted(recorder.recorded, key=lambda one: -one[0])]
        rows += best_first[:1] if trial.kind == CALL else best_first
    return CandidateFeatures(np.stack(rows))

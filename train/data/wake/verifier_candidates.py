"""Plays trials to the wake detector, and keeps the evidence of each candidate that the GRU proposes."""

from collections.abc import Iterable
from dataclasses import dataclass
from functools import cache

import numpy as np
from numpy.typing import NDArray
from tqdm import tqdm

from wakeful.models.arrays import Floats, Ints
from wakeful.models.frontend.frames import PhonemeModel
from wakeful.models.speech.whisper.decoder import WhisperDecoder
from wakeful.models.speech.whisper.encoder import SpeechEncoder
from wakeful.models.speech.whisper.head import PhonemeHead
from wakeful.models.wake.detector import PhraseSpotter
from wakeful.models.wake.margin import Evidence, VerifierWeights
from wakeful.models.wake.phrases import typed_phrase
from wakeful.models.wake.verifier import Candidate, Verifier
from wakeful.train.data.wake.verifier_trials import OTHER_SPEECH, UNBROKEN_TALK, SteadyLimiter, Trial

# It asks the decoder more often than any fitted verifier may, so that one set of evidence serves them all.
MOST_THOROUGH = VerifierWeights(hopeless_log_prob=-10.0, mid_sentence_cost=1.0)
# Most candidates in talk are easy to refuse, and would teach nothing. The threshold is set on more of them than the
# rate limiter admits, so that it holds where talk comes and goes.
_BARS = {OTHER_SPEECH: -0.5, UNBROKEN_TALK: -2.5}


@dataclass(frozen=True)
class Candidates:
    evidence: Floats  # [candidates, fields of Evidence]
    kinds: NDArray[np.str_]
    trials: Ints


class _Recorder(Verifier):
    def __init__(self, encoder: SpeechEncoder, head: PhonemeHead, decoder: WhisperDecoder) -> None:
        super().__init__(encoder, head, decoder, MOST_THOROUGH)
        self.recorded: list[Evidence] = []

    def margin(self, candidate: Candidate) -> float:
        self.recorded.append(self.evidence(candidate))
        return -1.0  # so that nothing wakes


def gather_candidates(
    trials: Iterable[Trial], encoder: SpeechEncoder, head: PhonemeHead, decoder: WhisperDecoder
) -> Candidates:
    gru, recorder, phrase_of = PhonemeModel(), _Recorder(encoder, head, decoder), cache(typed_phrase)
    kinds, numbers = list[str](), list[int]()
    for number, trial in enumerate(tqdm(trials, "Listening", unit="trial", mininterval=1)):
        stream = PhraseSpotter([*map(phrase_of, trial.phrases)], gru, recorder).stream()
        stream.rate_limiter = SteadyLimiter(_BARS[trial.kind]) if trial.kind in _BARS else SteadyLimiter()
        for frame in trial.frames(gru):
            stream.step(frame)
        found = len(recorder.recorded) - len(kinds)
        kinds += [trial.kind] * found
        numbers += [number] * found
    return Candidates(np.array(recorder.recorded, np.float32), np.array(kinds), np.array(numbers))

"""Wake phrases in a stream: the GRU proposes freely, the ranker picks the likeliest, and the verifier decides."""

import math
from collections import deque
from collections.abc import Iterable, Iterator, Sequence
from dataclasses import dataclass

import numpy as np

from wakeful.events import Wake
from wakeful.models.arrays import Floats
from wakeful.models.frontend.features import FRAMES_PER_S, MEL_BINS, STEP_FRAMES
from wakeful.models.frontend.frames import MEL_FRAMES_PER_SCORE, Frame, FrontEnd, PhonemeModel
from wakeful.models.phonemes import Phonemes
from wakeful.models.speech.whisper.padding import FRAMES_PER_STATE
from wakeful.models.wake.chance import gru_level
from wakeful.models.wake.phrases import Phrase
from wakeful.models.wake.ranker import ROWS_BEFORE, Ranker, shipped_ranker
from wakeful.models.wake.rate_limiter import RateLimiter
from wakeful.models.wake.search import PhraseSearch
from wakeful.models.wake.verifier import FRAMES_AFTER_RUN_ON, Verifier, as_score

# The silence that decides a phrase at the very end of a recording.
CLOSING_STEPS = math.ceil(FRAMES_AFTER_RUN_ON / STEP_FRAMES) + 2
# Below the level of chance, in log probability. Names that are mostly vowels need this much, and the rate limiter
# keeps the weak candidates from the verifier when there is much talk.
_LOOSENESS = 4.5
# Two steps before their peak, 96% of real calls have the higher partial odds. A step earlier, 99% have the lower.
_NEAR_ODDS, _BEGUN_ODDS = 100.0, 3.0
_MOST_ATTEMPTS = 3
_PEAK_STEPS = 8  # for this long, only a higher peak is a new candidate
_OVERLAP_FRAMES = 8


@dataclass(frozen=True)
class Verification:
    """The verifier's result for one candidate. Frames count from the stream's start."""

    phrase: Phrase
    score: float
    start_frame: int
    end_frame: int
    after: Frame  # from the phrase's end until now


@dataclass
class _PhraseState:
    """One phrase's part of a stream's state."""

    peak: float = 0.0
    pronunciation: Phonemes = ()  # that gave the peak
    peak_step: int = -_PEAK_STEPS
    priority: float = 0.0
    due_step: int | None = None
    attempts: int = 0
    last_wake: Verification | None = None


def _ranked_steps(phrase: Phrase) -> int:
    """The ranker hears the verifier's window, and some of what came before it."""
    return (phrase.window_frames + ROWS_BEFORE * MEL_FRAMES_PER_SCORE) // STEP_FRAMES


class PhraseSpotter:
    def __init__(
        self, phrases: Sequence[Phrase], phoneme_model: PhonemeModel, verifier: Verifier, ranker: Ranker | None = None
    ) -> None:
        self.phrases, self.phoneme_model, self.verifier = phrases, phoneme_model, verifier
        self.ranker = ranker or shipped_ranker()
        self.owners = [index for index, phrase in enumerate(phrases) for _ in phrase.pronunciations]
        self.pronunciations = [phonemes for phrase in phrases for phonemes in phrase.pronunciations]
        scales = [math.exp(_LOOSENESS - gru_level(phonemes)) for phonemes in self.pronunciations]
        self.search = PhraseSearch(self.pronunciations, scales)

    def stream(self) -> "WakeStream":
        return WakeStream(self)

    def steps(self, blocks: Iterable[Floats]) -> Iterator[tuple["WakeStream", Frame, list[Verification]]]:
        """A whole recording through a fresh stream, with the wakes of every step."""
        stream = self.stream()
        for frame in FrontEnd(self.phoneme_model, rests=True).feed_all(blocks, CLOSING_STEPS):
            yield stream, frame, stream.step(frame)

    def scan(self, blocks: Iterable[Floats]) -> Iterator[Wake]:
        for stream, _, wakes in self.steps(blocks):
            for wake in wakes:
                yield Wake(wake.phrase.text, wake.score, at_s=stream.frames / FRAMES_PER_S)


class WakeStream:
    def __init__(self, detector: PhraseSpotter) -> None:
        self._detector, self._paths = detector, detector.search.first_paths()
        self._phrase_states = [_PhraseState() for _ in detector.phrases]
        self._history: deque[Frame] = deque(maxlen=max(map(_ranked_steps, detector.phrases), default=1))
        self._steps, self._is_waiting = 0, False
        self.rate_limiter = RateLimiter()
        # Of the latest step, for whoever draws or measures the stream.
        self.odds: list[float] = []  # for each pronunciation; above 1 is a candidate
        self.verifications: list[Verification] = []

    @property
    def frames(self) -> int:
        return self._steps * STEP_FRAMES

    @property
    def pending_phrases(self) -> list[Phrase]:
        """The phrases with a candidate that the verifier has yet to decide."""
        states = zip(self._detector.phrases, self._phrase_states, strict=True)
        return [phrase for phrase, state in states if state.due_step]

    @property
    def steps_to_gather(self) -> int:
        """How many steps may be heard together. Two never delay a wake, which comes at least a step after its peak."""
        if self._is_waiting:
            return 1
        odds = self._detector.search.partial_odds(self._paths)
        return 2 if odds > _NEAR_ODDS else 4 if odds > _BEGUN_ODDS else 6

    def step(self, frame: Frame, is_deaf: bool = False) -> list[Verification]:
        """The wakes that this step decides."""
        self._steps += 1
        is_resting = bool(self._history) and frame is self._history[-1] and not self._is_waiting
        self._history.append(frame)
        self.rate_limiter.pass_step()
        if is_resting:
            self.verifications = []
            return []
        self.odds, self._paths = self._detector.search.step(frame.phonemes, self._paths)
        self.verifications = []
        if is_deaf:
            self._paths, self._phrase_states = (
                self._detector.search.first_paths(),
                [_PhraseState(last_wake=one.last_wake) for one in self._phrase_states],
            )
        least_odds = self.rate_limiter.least_odds
        if is_deaf or not (self._is_waiting or max(self.odds, default=0) > least_odds):
            return []
        for index, way, odds in zip(self._detector.owners, self._detector.pronunciations, self.odds, strict=True):
            state = self._phrase_states[index]
            if odds > least_odds and (odds > state.peak or self._steps - state.peak_step > _PEAK_STEPS):
                state.peak, state.pronunciation, state.peak_step = odds, way, self._steps
                state.due_step, state.attempts = self._steps + 1, 0
        verified = [
            (state, self._verify(phrase, state))
            for phrase, state in zip(self._detector.phrases, self._phrase_states, strict=True)
            if state.due_step == self._steps
        ]
        self._is_waiting = any(state.due_step for state in self._phrase_states)
        wakes = []
        for state, verification in sorted(
            ((state, verification) for state, verification in verified if verification), key=lambda one: -one[1].score
        ):
            self.verifications.append(verification)
            if verification.score >= round(1 - verification.phrase.sensitivity, 9) and not self._is_repeat(
                verification, state
            ):
                wakes.append(verification)
                state.last_wake = verification
        return wakes

    def _is_repeat(self, verification: Verification, own: _PhraseState) -> bool:
        """Whether this utterance has given its wake already.

        At full sensitivity a better score for it shows too, as do other phrases.
        """
        shows_all = verification.phrase.sensitivity == 1
        return any(
            verification.start_frame < earlier.end_frame - _OVERLAP_FRAMES
            and (not shows_all or earlier.score >= min(verification.score, 0.5))
            for state in ([own] if shows_all else self._phrase_states)
            if (earlier := state.last_wake)
        )

    def _verify(self, phrase: Phrase, state: _PhraseState) -> Verification | None:
        recent, size = Frame.join(list(self._history)[-_ranked_steps(phrase) :]), phrase.window_frames
        if not state.attempts:
            state.priority = self._detector.ranker.priority(math.log(state.peak), state.pronunciation, recent)
            self.rate_limiter.count_ranking()
            if state.priority < self.rate_limiter.bar:
                state.due_step = None
                return None
        silence = np.zeros((max(size - len(recent.mel), 0), MEL_BINS), np.float32)
        window = np.concatenate([silence, recent.mel[-size:]])
        candidate = self._detector.verifier.candidate(
            window, phrase, self.rate_limiter.allows_thoroughness(state.priority)
        )
        state.attempts += 1
        if candidate.missing_frames and state.attempts < _MOST_ATTEMPTS:
            state.due_step = self._steps + math.ceil(candidate.missing_frames / STEP_FRAMES)
            return None
        state.due_step = None
        rows = min(max(round((size - candidate.rest_frame) / MEL_FRAMES_PER_SCORE), 1), len(recent.scores))
        after = recent.tail(rows)
        start, end = (
            self.frames - size + state * FRAMES_PER_STATE
            for state in (candidate.fit.first_state, candidate.fit.last_state)
        )
        margin = self._detector.verifier.margin(candidate)
        if margin < 0:
            self.rate_limiter.count_rejection()
        return Verification(phrase, as_score(margin), start, end, after)

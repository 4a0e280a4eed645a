"""Wake phrases in a stream: the GRU proposes freely, and the judge decides."""

import math
from collections import deque
from collections.abc import Iterable, Iterator, Sequence
from dataclasses import dataclass

import numpy as np

from wakeful.events import Wake
from wakeful.models.arrays import Floats
from wakeful.models.features import FRAMES_PER_S, MEL_BINS, STEP_FRAMES
from wakeful.models.speech.window import FRAMES_PER_STATE
from wakeful.models.wake.chance import gru_level
from wakeful.models.wake.gru import MEL_FRAMES_PER_SCORE, Ear, Hearing, PhonemeModel
from wakeful.models.wake.judge import FRAMES_AFTER_RUN_ON, Judge, as_score
from wakeful.models.wake.phrases import Phrase
from wakeful.models.wake.ration import Ration, priority
from wakeful.models.wake.search import PhraseSearch

# The silence that decides a phrase at the very end of a recording.
CLOSING_STEPS = math.ceil(FRAMES_AFTER_RUN_ON / STEP_FRAMES) + 2
_LOOSENESS = 1.5  # below the level of chance, in log probability
_MOST_LOOKS = 3
_PEAK_STEPS = 8  # for this long, only a higher peak is a new candidate
_OVERLAP_FRAMES = 8


@dataclass(frozen=True)
class Verdict:
    """The judge's word on one candidate. Frames count from the stream's start."""

    phrase: Phrase
    score: float
    start_frame: int
    end_frame: int
    after: Hearing  # from the phrase's end until now


@dataclass
class _Watch:
    """One phrase's part of a stream's state."""

    peak: float = 0.0
    peak_step: int = -_PEAK_STEPS
    due_step: int | None = None
    looks: int = 0
    last_wake: Verdict | None = None


class WakeDetector:
    def __init__(self, phrases: Sequence[Phrase], phoneme_model: PhonemeModel, judge: Judge) -> None:
        self.phrases, self.phoneme_model, self.judge = phrases, phoneme_model, judge
        ways = [(index, sounds) for index, phrase in enumerate(phrases) for sounds in phrase.pronunciations]
        self.owners = [index for index, _ in ways]
        levels = [gru_level(sounds) - _LOOSENESS for _, sounds in ways]
        self.search = PhraseSearch([sounds for _, sounds in ways], [math.exp(-level) for level in levels])

    def stream(self) -> "WakeStream":
        return WakeStream(self)

    def steps(self, blocks: Iterable[Floats]) -> Iterator[tuple["WakeStream", Hearing, list[Verdict]]]:
        """A whole recording through a fresh stream, with the wakes of every step."""
        stream = self.stream()
        for hearing in Ear(self.phoneme_model, rests=True).hear_all(blocks, CLOSING_STEPS):
            yield stream, hearing, stream.step(hearing)

    def scan(self, blocks: Iterable[Floats]) -> Iterator[Wake]:
        for stream, _, wakes in self.steps(blocks):
            for wake in wakes:
                yield Wake(wake.phrase.text, wake.score, at_s=stream.frames / FRAMES_PER_S)


class WakeStream:
    def __init__(self, detector: WakeDetector) -> None:
        self._detector, self._paths = detector, detector.search.first_paths()
        self._watches = [_Watch() for _ in detector.phrases]
        self._history: deque[Hearing] = deque(
            maxlen=max(phrase.window_frames for phrase in detector.phrases) // STEP_FRAMES + 1
        )
        self._steps, self._is_waiting = 0, False
        self.ration = Ration()
        # Of the latest step, for whoever draws or measures the stream.
        self.odds: list[float] = []  # for each pronunciation; above 1 is a candidate
        self.verdicts: list[Verdict] = []

    @property
    def frames(self) -> int:
        return self._steps * STEP_FRAMES

    def step(self, hearing: Hearing, is_deaf: bool = False) -> list[Verdict]:
        """The wakes that this step decides."""
        self._steps += 1
        is_resting = bool(self._history) and hearing is self._history[-1] and not self._is_waiting
        self._history.append(hearing)
        self.ration.pass_step()
        if is_resting:
            self.verdicts = []
            return []
        self.odds, self._paths = self._detector.search.step(hearing.sounds, self._paths)
        self.verdicts = []
        if is_deaf:
            self._paths, self._watches = (
                self._detector.search.first_paths(),
                [_Watch(last_wake=one.last_wake) for one in self._watches],
            )
        if is_deaf or not (self._is_waiting or max(self.odds) > 1):
            return []
        for index, odds in zip(self._detector.owners, self.odds, strict=True):
            watch = self._watches[index]
            if odds > 1 and (odds > watch.peak or self._steps - watch.peak_step > _PEAK_STEPS):
                watch.peak, watch.peak_step, watch.due_step, watch.looks = (odds, self._steps, self._steps + 1, 0)
        judged = [
            (watch, self._judge(phrase, watch))
            for phrase, watch in zip(self._detector.phrases, self._watches, strict=True)
            if watch.due_step == self._steps
        ]
        self._is_waiting = any(watch.due_step for watch in self._watches)
        wakes = []
        for watch, verdict in sorted(
            ((watch, verdict) for watch, verdict in judged if verdict), key=lambda one: -one[1].score
        ):
            self.verdicts.append(verdict)
            if verdict.score >= round(1 - verdict.phrase.sensitivity, 9) and not self._is_repeat(verdict, watch):
                wakes.append(verdict)
                watch.last_wake = verdict
        return wakes

    def _is_repeat(self, verdict: Verdict, own: _Watch) -> bool:
        """One utterance gives one wake. At full sensitivity a better look at it shows too, and so do other phrases."""
        shows_all = verdict.phrase.sensitivity == 1
        return any(
            verdict.start_frame < earlier.end_frame - _OVERLAP_FRAMES
            and (not shows_all or earlier.score >= min(verdict.score, 0.5))
            for watch in ([own] if shows_all else self._watches)
            if (earlier := watch.last_wake)
        )

    def _judge(self, phrase: Phrase, watch: _Watch) -> Verdict | None:
        recent, size = Hearing.join(list(self._history)), phrase.window_frames
        if not watch.looks and priority(math.log(watch.peak), recent.sounds, phrase.pronunciations) < self.ration.bar:
            watch.due_step = None
            return None
        silence = np.zeros((max(size - len(recent.mel), 0), MEL_BINS), np.float32)
        look = self._detector.judge.look(np.concatenate([silence, recent.mel[-size:]]), phrase)
        watch.looks += 1
        if look.missing_frames and watch.looks < _MOST_LOOKS:
            watch.due_step = self._steps + math.ceil(look.missing_frames / STEP_FRAMES)
            return None
        watch.due_step = None
        rows = min(max(round((size - look.rest_frame) / MEL_FRAMES_PER_SCORE), 1), len(recent.scores))
        after = Hearing(recent.mel[-rows * MEL_FRAMES_PER_SCORE :], recent.scores[-rows:])
        start, end = (
            self.frames - size + state * FRAMES_PER_STATE for state in (look.fit.first_state, look.fit.last_state)
        )
        margin = self._detector.judge.margin(look)
        if margin < 0:
            self.ration.count_vain_look()
        return Verdict(phrase, as_score(margin), start, end, after)

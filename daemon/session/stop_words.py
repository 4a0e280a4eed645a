"""Hears a bare "stop" or "snooze", or their like in the home's languages, while something rings.

The words go through the same two stages as a wake phrase, with looser limits. A ring masks much of so short a word, and
it lasts minutes and not all day, so the GRU proposes even its faint fits and the verifier gives up on fewer.
"""

import math
from collections import deque
from collections.abc import Callable, Sequence
from dataclasses import replace

from wakeful.models.frontend.features import STEP_FRAMES, STEP_S
from wakeful.models.frontend.frames import Frame
from wakeful.models.languages.interface import language
from wakeful.models.lazy import lazy_property
from wakeful.models.phonemes import Phonemes
from wakeful.models.wake.chance import gru_level
from wakeful.models.wake.detector import Verification
from wakeful.models.wake.phrases import Phrase, typed_phrase
from wakeful.models.wake.search import PhraseSearch
from wakeful.models.wake.verifier import Verifier

LEAST_MARGIN = -3.0  # chosen with `benchmarks/stop_words.py --tune`. A wake phrase needs 0
_HOPELESS_LOG_PROB = -15.0  # above chance, by the CTC head. No lower fit reached that margin
_WINDOW_STEPS, _STEPS_AFTER, _MOST_WAITED_STEPS = 15, 4, 4
_SPEECH = 0.3  # the probability above which a frame counts as speech
# A candidate's log odds must pass a bar, where 0 is the level of chance. Each rejection raises the bar and time lowers
# it, so that steady talk costs about one verification a second.
_LOWEST_BAR, _BAR_STEP, _BAR_FALL_PER_S = -8.0, 0.25, 0.25


class StopWords:
    def __init__(self, verifier: Verifier, is_meant: Callable[[Verification], bool], codes: Sequence[str] = ()) -> None:
        """`is_meant` may reject a word, such as one that came from the loudspeaker."""
        self._verifier, self._is_meant, self._codes = verifier, is_meant, dict.fromkeys(["en", *codes])
        self._history = deque[Frame](maxlen=_WINDOW_STEPS)
        self.least_margin = LEAST_MARGIN

    @lazy_property
    def _ways(self) -> list[tuple[Phrase, Phonemes]]:
        words = ((word, code) for code in self._codes for word in language(code).all_of("ring_words"))
        phrases = (typed_phrase(word, language=code) for word, code in words)
        return [(phrase, phonemes) for phrase in phrases for phonemes in phrase.pronunciations]

    @lazy_property
    def _search(self) -> PhraseSearch:
        return PhraseSearch([way for _, way in self._ways], [math.exp(-gru_level(way)) for _, way in self._ways])

    def rest(self) -> None:
        """Forgets the audio so far. Call it while nothing rings, or a request is being heard."""
        self._history.clear()

    def step(self, frame: Frame, frames_so_far: int) -> Verification | None:
        """The word that has just been said, with the verifier's margin as its score."""
        if not self._history:
            self._paths, self._bar = self._search.first_paths(), _LOWEST_BAR
            self._peaks: dict[Phrase, float] = {}
            self._steps_left = self._waited_steps = 0
        self._history.append(frame)
        odds, self._paths = self._search.step(frame.phonemes, self._paths)
        self._bar = max(self._bar - _BAR_FALL_PER_S * STEP_S, _LOWEST_BAR)
        self._steps_left -= 1
        for (phrase, _), one in zip(self._ways, odds, strict=True):
            if one > self._peaks.get(phrase, math.exp(self._bar)):
                self._steps_left = _STEPS_AFTER if one > max(self._peaks.values(), default=0) else self._steps_left
                self._peaks[phrase] = one
        if self._steps_left:
            return None
        if frame.speech.min() > _SPEECH and self._waited_steps < _MOST_WAITED_STEPS:  # the word is still going on
            self._steps_left, self._waited_steps = 1, self._waited_steps + 1
            return None
        peaks, self._peaks, self._waited_steps = self._peaks, {}, 0
        # The ring alone fits the word by chance too. Such fits would raise the bar above a faint voice.
        if max(one.speech.max() for one in self._history) < _SPEECH:
            return None
        best = max(peaks, key=peaks.__getitem__)
        # "Stop" is the harder to propose, so a better chance fit of the other word does not hide it.
        for phrase in (one for one in peaks if one is best or one.text == "stop"):
            if (heard := self._verified(phrase, frames_so_far)).score >= self.least_margin:
                self.rest()
                return heard if self._is_meant(heard) else None
            self._bar += _BAR_STEP
        return None

    def _verified(self, phrase: Phrase, end_frame: int) -> Verification:
        recent = Frame.join(list(self._history))
        candidate = self._verifier.candidate(recent.mel, phrase)
        margin = self._verifier.margin(replace(candidate, is_hopeless=candidate.above_chance < _HOPELESS_LOG_PROB))
        return Verification(phrase, margin, end_frame - len(self._history) * STEP_FRAMES, end_frame, recent.tail(1))

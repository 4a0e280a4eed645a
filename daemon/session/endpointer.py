"""Listens to one request, and decides from what has been said when it is over."""

import time
from dataclasses import dataclass

import numpy as np

from wakeful.config import SpeechConfig
from wakeful.daemon.session.recordings import timed_words
from wakeful.events import Event, Partial, Transcript
from wakeful.models.frontend.features import FRAMES_PER_S
from wakeful.models.frontend.frames import MEL_FRAMES_PER_SCORE, Frame
from wakeful.models.frontend.voice_activity import SPEECH_THRESHOLD
from wakeful.models.speech.engine import Decoding, Progress, Recognition, SpeechEngine
from wakeful.models.speech.grammar.network import Grammar

# Lengths of silence, in 10 ms frames.
_SHORTEST_PAUSE = 16
_TRAILING_SILENCE: dict[Progress, int] = {
    "closed sentence": _SHORTEST_PAUSE,
    "open sentence": 56,
    "free speech": 80,
    "half a sentence": 200,
}
_LEAD_FRAMES = 40
_WAKE_ECHO_SCORES = 3  # the first scores after a wake phrase still tell of the phrase
_PARTIAL_EVERY_FRAMES = 48
_HURRIED_RARITY = 5


@dataclass(frozen=True)
class Listening:
    engine: SpeechEngine
    grammar: Grammar | None
    language: str
    limits: SpeechConfig


class Endpointer:
    def __init__(self, listening: Listening, start_frame: int, heard: Frame) -> None:
        """`heard` is the audio from `start_frame` until now."""
        self._listening, self._start_frame = listening, start_frame
        self._audio: list[Frame] = []
        self._frames = 0
        self._speech_from: int | None = None
        self._speech_until = 0
        self._window: Decoding | None = None
        self._window_from = self._window_until = 0
        self._needed_silence: int | None = None  # for the present pause, once it has been decoded
        self._partial = ""
        self._compute_s = self._step_started = 0.0
        self._append(heard, _WAKE_ECHO_SCORES)

    @property
    def speech(self) -> list[Decoding]:
        """What the transcript was read from."""
        return [self._window] if self._window else []

    def _append(self, frame: Frame, first_row: int = 0) -> None:
        for row in first_row + np.flatnonzero(frame.speech[first_row:] > SPEECH_THRESHOLD):
            # A score tells of the four frames before its own.
            self._speech_until, self._needed_silence = self._frames + int(row) * MEL_FRAMES_PER_SCORE, None
            if self._speech_from is None:
                self._speech_from = self._speech_until
        self._audio.append(frame)
        self._frames += len(frame.mel)

    def _decode(self) -> Decoding:
        listening = self._listening
        self._window_from, self._window_until = max((self._speech_from or 0) - _LEAD_FRAMES, 0), self._frames
        audio = Frame.join(self._audio).tail((self._frames - self._window_from) // MEL_FRAMES_PER_SCORE)
        self._window = listening.engine.decode(audio, listening.language, listening.grammar)
        return self._window

    def _step(self, is_hurried: bool) -> list[Event]:
        limits = self._listening.limits
        if self._speech_from is None:
            return [self.finish()] if self._frames >= limits.wait_s * FRAMES_PER_S else []
        spoken_frames, silent_frames = self._frames - self._speech_from, self._frames - self._speech_until
        if spoken_frames >= limits.max_request_s * FRAMES_PER_S:
            return [self.finish()]
        has_paused = silent_frames >= _SHORTEST_PAUSE and self._needed_silence is None
        # Each decoding encodes the whole request, so they grow rarer as it grows longer.
        since_decoding = self._frames - max(self._window_until, self._speech_from)
        every_frames = max(_PARTIAL_EVERY_FRAMES, spoken_frames // 4) * (_HURRIED_RARITY if is_hurried else 1)
        events: list[Event] = []
        if has_paused or (silent_frames < _SHORTEST_PAUSE and since_decoding >= every_frames):
            window = self._decode()
            if not window.has_speech:
                if has_paused or spoken_frames > 2 * FRAMES_PER_S:  # a click, a chime or a cough: go on waiting
                    self._speech_from = self._window = None
                return []
            # The head tells speech from noise better than the GRU, which a tap or a television may hold.
            silent_frames = max(silent_frames, window.silent_tail_frames)
            needed_silence = _TRAILING_SILENCE[window.progress]
            self._needed_silence = needed_silence if has_paused else None
            if silent_frames >= needed_silence + (0 if has_paused else _SHORTEST_PAUSE):
                return [self._transcript(window.recognize())]
            if (text := window.text_so_far()) not in ("", self._partial):
                self._partial = text
                events.append(Partial(text))
        elif self._window and self._needed_silence and silent_frames >= self._needed_silence:
            is_doubtful = self._window.progress in ("free speech", "half a sentence")
            # The decoding may have come before a soft ending that the GRU missed.
            return [self._transcript((self._decode() if is_doubtful else self._window).recognize())]
        return events

    def step(self, frame: Frame, is_hurried: bool = False) -> list[Event]:
        """Partial events, and at the end a transcript. A machine that has fallen behind does with fewer partials."""
        self._step_started = time.perf_counter()
        self._append(frame)
        events = self._step(is_hurried)
        self._compute_s += time.perf_counter() - self._step_started
        return events

    def _transcript(self, recognition: Recognition) -> Transcript:
        words = timed_words(recognition, (self._start_frame + self._window_from) / FRAMES_PER_S)
        compute_s = self._compute_s + time.perf_counter() - self._step_started
        return Transcript(recognition.text, recognition.language, words, round(compute_s, 3), recognition.readings)

    def finish(self) -> Transcript:
        self._step_started = time.perf_counter()
        heard_nothing = Recognition("", self._listening.language)
        return self._transcript(heard_nothing if self._speech_from is None else self._decode().recognize())

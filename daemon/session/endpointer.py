"""Listens to one request, and decides from what has been said when it is over."""

import time
from dataclasses import dataclass

import numpy as np

from wakeful.config import SpeechConfig
from wakeful.daemon.session.recordings import timed_words
from wakeful.events import Event, Partial, Transcript
from wakeful.models.arrays import Floats
from wakeful.models.frontend.features import FRAMES_PER_S
from wakeful.models.frontend.frames import MEL_FRAMES_PER_SCORE, Frame
from wakeful.models.frontend.voice_activity import SPEECH_THRESHOLD
from wakeful.models.speech.grammar.network import Grammar
from wakeful.models.speech.whisper.recognizer import Recognition, Recognizer, Window

# Lengths of silence, in 10 ms frames.
FIRST_LOOK = 16  # ends a command that cannot go on
AFTER_COMMAND = 56  # a whole command, which could still grow
AFTER_FREE_SPEECH = 80
AFTER_HALF_COMMAND = 200
_LEAD_FRAMES = 40
_WAKE_ECHO_SCORES = 3  # the first scores after a wake phrase still tell of the phrase
_PARTIAL_EVERY_FRAMES = 48
_HURRIED_RARITY = 5


@dataclass(frozen=True)
class Listening:
    recognizer: Recognizer
    grammar: Grammar | None
    language: str
    limits: SpeechConfig


class Endpointer:
    def __init__(self, listening: Listening, start_frame: int, heard: Frame) -> None:
        """`heard` is the audio from `start_frame` until now."""
        self._listening, self._start_frame = listening, start_frame
        self._mels: list[Floats] = []
        self._frames = 0
        self._speech_from: int | None = None
        self._speech_until = 0
        self._window: Window | None = None
        self._window_from = self._window_until = 0
        self._patience_frames: int | None = None  # for the present pause, once it has been looked at
        self._partial = ""
        self._compute_s = self._step_started = 0.0
        self._append(heard, _WAKE_ECHO_SCORES)

    @property
    def speech(self) -> list[Window]:
        """What the transcript was read from."""
        return [self._window] if self._window else []

    def _append(self, frame: Frame, first_row: int = 0) -> None:
        for row in first_row + np.flatnonzero(frame.speech[first_row:] > SPEECH_THRESHOLD):
            # A score tells of the four frames before its own.
            self._speech_until, self._patience_frames = self._frames + int(row) * MEL_FRAMES_PER_SCORE, None
            if self._speech_from is None:
                self._speech_from = self._speech_until
        self._mels.append(frame.mel)
        self._frames += len(frame.mel)

    def _look(self) -> Window:
        listening = self._listening
        self._window_from, self._window_until = max((self._speech_from or 0) - _LEAD_FRAMES, 0), self._frames
        mel = np.concatenate(self._mels)[self._window_from :]
        self._window = listening.recognizer.window(mel, listening.language, listening.grammar)
        return self._window

    def _patience(self, window: Window) -> int:
        progress = window.progress
        if progress is None:
            return AFTER_FREE_SPEECH
        if not progress.is_complete:
            return AFTER_HALF_COMMAND
        return AFTER_COMMAND if progress.can_go_on else FIRST_LOOK

    def _step(self, is_hurried: bool) -> list[Event]:
        limits = self._listening.limits
        if self._speech_from is None:
            return [self.finish()] if self._frames >= limits.wait_s * FRAMES_PER_S else []
        spoken_frames, silent_frames = self._frames - self._speech_from, self._frames - self._speech_until
        if spoken_frames >= limits.max_request_s * FRAMES_PER_S:
            return [self.finish()]
        has_paused = silent_frames >= FIRST_LOOK and self._patience_frames is None
        # Each look encodes the whole request, so they grow rarer as it grows longer.
        since_look = self._frames - max(self._window_until, self._speech_from)
        every_frames = max(_PARTIAL_EVERY_FRAMES, spoken_frames // 4) * (_HURRIED_RARITY if is_hurried else 1)
        events: list[Event] = []
        if has_paused or (silent_frames < FIRST_LOOK and since_look >= every_frames):
            window = self._look()
            if not window.has_speech:
                if has_paused or spoken_frames > 2 * FRAMES_PER_S:  # a click, a chime or a cough: go on waiting
                    self._speech_from = self._window = None
                return []
            # The head tells speech from noise better than the GRU, which a tap or a television may hold.
            silent_frames = max(silent_frames, window.silent_tail_frames)
            patience_frames = self._patience(window)
            self._patience_frames = patience_frames if has_paused else None
            if silent_frames >= patience_frames + (0 if has_paused else FIRST_LOOK):
                return [self._transcript(window.recognize())]
            if (text := window.text_so_far()) not in ("", self._partial):
                self._partial = text
                events.append(Partial(text))
        elif self._window and self._patience_frames and silent_frames >= self._patience_frames:
            is_doubtful = not (self._window.progress and self._window.progress.is_complete)
            # The look may have come before a soft ending that the GRU missed.
            return [self._transcript((self._look() if is_doubtful else self._window).recognize())]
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
        return self._transcript(heard_nothing if self._speech_from is None else self._look().recognize())

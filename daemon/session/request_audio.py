"""The audio of one request so far, and who spoke when in it. Positions are 10 ms frames from the request's start."""

import numpy as np

from wakeful.models.frontend.frames import MEL_FRAMES_PER_SCORE, Frame
from wakeful.models.frontend.voice_activity import SPEECH_THRESHOLD
from wakeful.models.speech.engine import Focus
from wakeful.models.speech.talker import Talker

_WAKE_ECHO_ROWS = 3  # the first scores after a wake phrase still tell of the phrase
_LEAD_FRAMES = 40
_TALKER_THRESHOLD = 0.5
_MAYBE_TALKER, _SURELY_TALKER = 0.2, 0.82
_MARGIN_ROWS_BEFORE, _MARGIN_ROWS_AFTER = 5, 4  # around the talker's words, for soft starts and reverberation
_TRAILING_OFF_ROWS = 25
_INTONATION_ROWS = slice(3, 10)  # of a pause


class RequestAudio:
    def __init__(self, heard: Frame, talker: Talker | None) -> None:
        """Without a `talker`, any voice counts as the talker's."""
        self._talker, self._audio = talker, list[Frame]()
        self._is_talker: list[float] = []  # these two have a probability for each row of scores
        self._goes_on: list[float] = []
        self._rows_since_talker = _TRAILING_OFF_ROWS
        self.frames = self.speech_until = 0
        self.speech_from: int | None = None
        self.append(heard, _WAKE_ECHO_ROWS)

    def append(self, frame: Frame, first_row: int = 0) -> bool:
        """Whether the talker speaks in it."""
        is_speech = frame.speech > SPEECH_THRESHOLD
        if self._talker:
            self._talker, is_talker, goes_on = self._talker.hear(frame.mel)
            for chance, is_voice in zip(is_talker.tolist(), is_speech, strict=True):
                self._rows_since_talker = 0 if chance > _TALKER_THRESHOLD else self._rows_since_talker + 1
                # With no other voice about, a voice that trails off is still the talker's.
                trails_off = self._talker.is_alone and is_voice and self._rows_since_talker <= _TRAILING_OFF_ROWS
                self._is_talker.append(1.0 if trails_off else chance)
            is_speech &= np.array(self._is_talker[-len(is_speech) :]) > _TALKER_THRESHOLD
            self._goes_on += goes_on.tolist()
        # A score tells of the four frames before its own.
        spoken = self.frames + (first_row + np.flatnonzero(is_speech[first_row:])) * MEL_FRAMES_PER_SCORE
        if len(spoken):
            self.speech_until = int(spoken[-1])
            self.speech_from = int(spoken[0]) if self.speech_from is None else self.speech_from
        self._audio.append(frame)
        self.frames += len(frame.mel)
        return bool(len(spoken))

    @property
    def chance_of_going_on(self) -> float | None:
        """The chance that the talker goes on, by the intonation before the present pause.

        None where that is not known.
        """
        chances = self._goes_on[self.speech_until // MEL_FRAMES_PER_SCORE :][_INTONATION_ROWS]
        return float(np.mean(chances)) if chances else None

    def is_voice_in_doubt(self, since_frame: int) -> bool:
        """Whether what was taken for the talker's speech since then may well have been another's."""
        chances = [one for one in self._is_talker[since_frame // MEL_FRAMES_PER_SCORE :] if one > _TALKER_THRESHOLD]
        return bool(chances) and np.mean(chances).item() < _SURELY_TALKER

    @property
    def window_from(self) -> int:
        return max((self.speech_from or 0) - _LEAD_FRAMES, 0)

    def window(self) -> tuple[Frame, Focus | None]:
        """The audio from `window_from` until now, and which of it is the talker's."""
        whole = Frame.join(self._audio)
        audio = whole.tail((self.frames - self.window_from) // MEL_FRAMES_PER_SCORE)
        if not self._talker:
            return audio, None
        maybe = np.array(self._is_talker[-len(audio.scores) :]) > _MAYBE_TALKER
        near = np.convolve(maybe, np.ones(_MARGIN_ROWS_BEFORE + 1 + _MARGIN_ROWS_AFTER))[_MARGIN_ROWS_BEFORE:]
        return audio, Focus(np.repeat(near[: len(maybe)] > 0, MEL_FRAMES_PER_SCORE))

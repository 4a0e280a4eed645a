"""Keeps a follow-up, which needs no wake phrase and answers no question, to the person who asked."""

from collections import deque
from dataclasses import replace

import numpy as np

from wakeful.config import MAX_REQUEST_S
from wakeful.events import Event, Transcript
from wakeful.models.arrays import Floats
from wakeful.models.frontend.features import FRAMES_PER_S, STEP_FRAMES
from wakeful.models.speech.voice_print import VoicePrint

_KEPT_STEPS = round((MAX_REQUEST_S + 5) * FRAMES_PER_S / STEP_FRAMES)


class Asker:
    """Tells whether a follow-up comes from the voice that asked before.

    After a typed request there is no voice to compare with, so no spoken follow-up is taken.
    """

    def __init__(self) -> None:
        self._mels: deque[Floats] = deque(maxlen=_KEPT_STEPS)
        self._voice: VoicePrint | None = None

    def _voice_of(self, transcript: Transcript, at_s: float) -> VoicePrint | None:
        mel, words = np.concatenate(self._mels), transcript.words
        if words:
            start, end = (len(mel) - round((at_s - one) * FRAMES_PER_S) for one in (words[0].start_s, words[-1].end_s))
            mel = mel[max(start, 0) : max(end, 1)]
        return VoicePrint.of(mel) if len(mel) else None

    def screen(self, mel: Floats, events: list[Event], at_s: float, is_follow_up: bool) -> list[Event]:
        """Takes each step of a request, which ends at `at_s`. Another person's follow-up becomes silence."""
        self._mels.append(mel)
        if not (events and isinstance(transcript := events[-1], Transcript)):
            return events
        voice = self._voice_of(transcript, at_s) if transcript.text else None
        self._mels.clear()
        if not is_follow_up:
            self._voice = voice
        elif not (voice and self._voice and voice.is_like(self._voice)):
            return [replace(transcript, text="", words=(), readings=None)]
        return events

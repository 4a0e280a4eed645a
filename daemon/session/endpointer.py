"""Listens to one request, and decides from what has been said, and how, when it is over."""

import time
from collections.abc import Callable, Mapping
from dataclasses import dataclass, field, replace

import numpy as np

from wakeful.config import SpeechConfig
from wakeful.daemon.session.continuations import added_words, belong_to_request
from wakeful.daemon.session.recordings import timed_words
from wakeful.daemon.session.request_audio import RequestAudio
from wakeful.events import Event, Partial, Transcript
from wakeful.models.frontend.features import FRAMES_PER_S
from wakeful.models.frontend.frames import Frame
from wakeful.models.speech.differences import goes_on_from
from wakeful.models.speech.engine import Decoding, Focus, Progress, Recognition, SpeechEngine
from wakeful.models.speech.grammar.network import Grammar
from wakeful.models.speech.talker import Talker

# All lengths are in 10 ms frames.
_SHORTEST_PAUSE = 16
# The silence that ends a request whose last words sounded final, and one whose last words did not.
_TRAILING_SILENCE: dict[Progress, tuple[int, int]] = {
    "closed sentence": (_SHORTEST_PAUSE, _SHORTEST_PAUSE),
    "open sentence": (60, 104),
    "open quantity": (96, 112),
    "free speech": (80, 104),
    "half a sentence": (200, 200),
}
_SOUNDS_FINAL, _SOUNDS_UNFINISHED = 0.35, 0.65  # chances of going on; between them the silence grows evenly
_SOFT_ENDING = 48
_SOONER = 24  # for a request that changes nothing. If the talker goes on, it is answered again
_READ_AHEAD_AFTER = 24  # most pauses within a request are shorter
_SURELY_A_SENTENCE = 0.9
_LONGEST_CONTINUED_PAUSE = 200
_PARTIAL_EVERY_FRAMES = 48
_HURRIED_RARITY = 5


@dataclass(frozen=True)
class Listening:
    engine: SpeechEngine
    grammar: Grammar | None
    language: str
    limits: SpeechConfig
    others: Mapping[str, Grammar] = field(default_factory=dict)  # the other languages that may be spoken

    def only(self, language: str) -> "Listening":
        return replace(self, grammar=self.others.get(language, self.grammar), language=language, others={})

    def decode(self, audio: Frame, focus: Focus | None) -> Decoding:
        if self.others and self.grammar:
            return self.engine.decode_among(audio, {self.language: self.grammar, **self.others}, focus)
        return self.engine.decode(audio, self.language, self.grammar, focus=focus)


def _is_whole(decoding: Decoding) -> bool:
    return decoding.progress not in ("free speech", "half a sentence")


class Endpointer:
    def __init__(self, listening: Listening, start_frame: int, heard: Frame, talker: Talker | None = None) -> None:
        """`heard` is the audio from `start_frame` until now. With a `talker`, other voices are ignored."""
        self._listening, self._start_frame = listening, start_frame
        self._audio = RequestAudio(heard, talker)
        self._decoding: Decoding | None = None
        self._recognition: Recognition | None = None  # of `_decoding`
        self.read_ahead: Recognition | None = None  # in the latest step, during a silence that may end the request
        self._decoded_from = self._decoded_until = 0
        self._whole: Decoding | None = None  # at the last pause, if that came after a whole sentence
        self._whole_until = 0
        self._told: Decoding | None = None  # that gave the last `read_ahead`
        self._may_end_sooner: Decoding | None = None
        self._is_pause_decoded = False
        self._partial = ""
        self._open_text = ""  # of the last transcript, if its talker may yet add to it
        self._transcribed_until = -1
        self._compute_s = self._step_started = 0.0

    @property
    def speech(self) -> list[Decoding]:
        """What the transcript was read from."""
        return [self._decoding] if self._decoding else []

    @property
    def may_continue(self) -> bool:
        """Whether the talker may yet add to the transcript. If so, give frames to `continued`."""
        has_resumed = self._audio.speech_until > self._transcribed_until
        return bool(self._open_text) and (has_resumed or self._silent_frames < _LONGEST_CONTINUED_PAUSE)

    @property
    def _silent_frames(self) -> int:
        return self._audio.frames - self._audio.speech_until

    def step(self, frame: Frame, is_hurried: bool = False) -> list[Event]:
        """Partial events, and at the end a transcript. A machine that has fallen behind does with fewer partials."""
        self._step_started, self.read_ahead = time.perf_counter(), None
        if self._audio.append(frame):
            self._is_pause_decoded = False
        events = self._step(is_hurried)
        self._compute_s += time.perf_counter() - self._step_started
        return events

    def end_sooner(self) -> None:
        """What has been read ahead changes nothing, so the present silence need not be so long."""
        self._may_end_sooner = self._decoding

    def continued(self, frame: Frame | None, is_understood: Callable[[Transcript], bool]) -> Transcript | None:
        """The whole request again, if the talker went on and made a longer one of it. None ends the audio."""
        earlier, has_resumed = self._open_text, self._audio.speech_until > self._transcribed_until
        events = self.step(frame, is_hurried=True) if frame else [self.finish()] * has_resumed
        for event in events:
            if isinstance(event, Transcript):
                is_sentence = self._decoding and self._recognized(self._decoding).is_sentence
                if goes_on_from(earlier, event.text, event.language) and (
                    is_sentence
                    or belong_to_request(added_words(earlier, event.text, event.language), event.language)
                    or is_understood(event)
                ):
                    return event
                self._open_text = ""
        return None

    def finish(self) -> Transcript:
        self._step_started = time.perf_counter()
        if self._audio.speech_from is None:
            return self._transcript(Recognition("", self._listening.language))
        return self._transcript(self._decode().recognize())

    def _decode(self) -> Decoding:
        audio = self._audio
        self._decoded_from, self._decoded_until = audio.window_from, audio.frames
        self._decoding, self._recognition = self._listening.decode(*audio.window()), None
        return self._decoding

    def _recognized(self, decoding: Decoding) -> Recognition:
        self._recognition = self._recognition or decoding.recognize()
        return self._recognition

    def _trailing_silence(self, progress: Progress) -> float:
        chance = self._audio.chance_of_going_on or 0
        return float(np.interp(chance, (_SOUNDS_FINAL, _SOUNDS_UNFINISHED), _TRAILING_SILENCE[progress]))

    def _step(self, is_hurried: bool) -> list[Event]:
        limits, audio, silent_frames = self._listening.limits, self._audio, self._silent_frames
        if audio.speech_from is None:
            return [self.finish()] if audio.frames >= limits.wait_s * FRAMES_PER_S else []
        if audio.speech_until == self._transcribed_until:
            return []
        spoken_frames = audio.frames - audio.speech_from
        if spoken_frames >= limits.max_request_s * FRAMES_PER_S:
            return [self.finish()]
        if silent_frames < _SHORTEST_PAUSE:
            # Each decoding encodes the whole request, so they grow rarer as it grows longer.
            every_frames = max(_PARTIAL_EVERY_FRAMES, spoken_frames // 4) * (_HURRIED_RARITY if is_hurried else 1)
            is_due = audio.frames - max(self._decoded_until, audio.speech_from) >= every_frames
            return self._after_decoding(False, spoken_frames) if is_due else []
        if not (self._decoding and self._is_pause_decoded):
            return self._after_decoding(True, spoken_frames)
        return self._in_pause(self._decoding, is_hurried, spoken_frames)

    def _in_pause(self, decoding: Decoding, is_hurried: bool, spoken_frames: int) -> list[Event]:
        """The request is read during the silence that ends it, so that its transcript is ready when that is over."""
        silent_frames, progress = self._silent_frames, decoding.progress
        # The first decoding of a pause may have come before a soft ending, which the voice activity can miss.
        is_early = not _is_whole(decoding) and self._decoded_until - self._audio.speech_until < _SOFT_ENDING
        if is_early and silent_frames >= _SOFT_ENDING:
            return self._after_decoding(True, spoken_frames)
        is_final = _is_whole(decoding) or (not is_early and decoding.silent_tail_frames >= _SHORTEST_PAUSE)
        if is_final and progress == "half a sentence" and self._was_a_sentence(decoding):
            progress = "free speech"
        is_sooner = progress == "open sentence" and decoding is self._may_end_sooner
        if silent_frames >= self._trailing_silence(progress) - _SOONER * is_sooner:
            return [self._transcript(self._recognized(decoding if is_final else self._decode()))]
        if is_final and silent_frames >= _READ_AHEAD_AFTER and not is_hurried and decoding is not self._told:
            self.read_ahead, self._told = self._recognized(decoding), decoding
        return []

    def _was_a_sentence(self, decoding: Decoding) -> bool:
        """The head alone often takes a breath for the start of a further word. The whole reading knows better."""
        if (self._audio.chance_of_going_on or 1) > _SOUNDS_FINAL:
            return False
        heard = self._recognized(decoding)
        return heard.is_sentence and any(one.probability >= _SURELY_A_SENTENCE for one in heard.readings or ())

    def _after_decoding(self, has_paused: bool, spoken_frames: int) -> list[Event]:
        audio, decoding, whole = self._audio, self._decode(), self._whole
        if not decoding.has_speech:
            if has_paused or spoken_frames > 2 * FRAMES_PER_S:  # a click, a chime or a cough: go on waiting
                audio.speech_from = self._decoding = self._whole = None
            return []
        self._is_pause_decoded = has_paused
        if has_paused:
            if whole and audio.is_voice_in_doubt(self._whole_until) and not decoding.recognize().is_sentence:
                # A voice that may be another's does not spoil a whole command.
                self._decoding, self._recognition = whole, None
                return [self._transcript(whole.recognize())]
            self._whole, self._whole_until = decoding if _is_whole(decoding) else None, audio.frames
        # The engine tells speech from noise better than the voice activity, which a running tap may hold up.
        silent_frames = max(self._silent_frames, decoding.silent_tail_frames)
        if silent_frames >= self._trailing_silence(decoding.progress) + (0 if has_paused else _SHORTEST_PAUSE):
            return [self._transcript(decoding.recognize())]
        if (text := decoding.text_so_far()) in ("", self._partial):
            return []
        self._partial = text
        return [Partial(text)]

    def _transcript(self, recognition: Recognition) -> Transcript:
        is_open = self._decoding and self._decoding.progress != "closed sentence"
        is_at_limit = self._silent_frames < _SHORTEST_PAUSE
        self._open_text = recognition.text if is_open and not is_at_limit else ""
        self._transcribed_until = self._audio.speech_until
        words = timed_words(recognition, (self._start_frame + self._decoded_from) / FRAMES_PER_S)
        compute_s = self._compute_s + time.perf_counter() - self._step_started
        return Transcript(recognition.text, recognition.language, words, round(compute_s, 3), recognition.readings)

"""From one room's samples to its wake phrases and transcripts. Its clock is the count of samples."""

from collections import deque
from collections.abc import Callable, Iterator, Mapping, Sequence
from dataclasses import replace
from typing import TYPE_CHECKING

import numpy as np

from wakeful.daemon.session.asker import Asker
from wakeful.daemon.session.endpointer import Endpointer, Listening
from wakeful.daemon.session.foreign import Heard
from wakeful.daemon.session.languages import to_english
from wakeful.daemon.session.questions import Question
from wakeful.daemon.session.stop_words import StopWords
from wakeful.events import Event, Transcript, Wake
from wakeful.models.arrays import Floats
from wakeful.models.frontend.features import FRAMES_PER_S, STEP_FRAMES, STEP_SAMPLES
from wakeful.models.frontend.frames import Frame, FrontEnd
from wakeful.models.frontend.voice_activity import SPEECH_THRESHOLD
from wakeful.models.intents.sentences.files import code_of
from wakeful.models.speech.grammar.network import Grammar
from wakeful.models.speech.talker import CONTEXT_FRAMES, Talker
from wakeful.models.wake.detector import CLOSING_STEPS, Verification
from wakeful.models.wake.phrases import Phrase

if TYPE_CHECKING:
    from wakeful.daemon.session.assistant import Assistant

_RECENT_STEPS = (CONTEXT_FRAMES + 2 * FRAMES_PER_S) // STEP_FRAMES  # a wake may be decided well after its phrase
_PHRASE_ROWS = 30  # 1.2 s of scores, which hold most wake phrases whole
_FOLLOW_TALKER_S = 30  # after a request, for the answer to a question


class Listener:
    def __init__(
        self,
        assistant: "Assistant",
        is_meant: Callable[[Verification], bool] = lambda _: True,
        situation: Callable[[], Mapping[str, Sequence[str]]] = dict,
    ) -> None:
        """`is_meant` may reject a wake phrase, such as one that came from the loudspeaker.

        `situation` gives what the skills report, with the names that a request may use, such as those of timers.
        """
        self._assistant, self._is_meant, self._situation = assistant, is_meant, situation
        self._stop_words = StopWords(assistant.detector.verifier, is_meant, assistant.config.language.heard)
        self._frames = 0
        self._language = assistant.config.language.first_heard  # of the latest request
        self.break_off()

    def break_off(self) -> None:
        """Forgets the audio so far, with any request that was open."""
        self.front_end = FrontEnd(self._assistant.registry.phoneme_model, rests=True)
        self.wake = self._assistant.detector.stream()
        self._stop_words.rest()
        self._recent: deque[Frame] = deque(maxlen=_RECENT_STEPS)
        self.drop_request()

    def drop_request(self) -> None:
        self._asker = Asker() if self._assistant.config.chat else None
        self._request: Endpointer | None = None
        self._ended: Endpointer | None = None
        self._continuing: Endpointer | None = None  # it has ended, but its speaker may have only paused
        self._talker: Talker | None = None
        self._talker_heard_at_s = 0.0
        self._is_called = self._may_wake = self._is_continuation = False

    def listen(self, keeps_talker: bool = False) -> None:
        """Takes what comes next as a request, with no wake phrase."""
        self._is_called, self._talker = True, self._talker if keeps_talker else None
        self._request = None if keeps_talker else self._request

    def wake_from(self, samples: Floats, after_samples: int, text: str) -> bool:
        """A device has found the wake phrase. The result is whether the samples hold it, and what came after it."""
        self.break_off()
        self._recent.extend(self.frames(samples))
        if not 0 < (steps := after_samples // STEP_SAMPLES) < len(self._recent):
            self.listen()
            return False
        phrase = next((one for one in self._assistant.phrases if one.text.casefold() == text.casefold()), None)
        self._begin_request(Frame.join(list(self._recent)[-steps:]), phrase)
        return True

    @property
    def may_go_on(self) -> bool:
        """Whether it still follows a request that has been answered, in case its speaker had only paused."""
        return self._continuing is not None

    @property
    def at_s(self) -> float:
        return self._frames / FRAMES_PER_S

    @property
    def is_hearing_request(self) -> bool:
        return self._is_called or self._request is not None

    @property
    def recent_samples(self) -> Floats:
        """The last few seconds, to the end of the latest frame."""
        return np.concatenate([frame.samples for frame in self._recent])

    @property
    def steps_to_gather(self) -> int:
        """How many steps may be heard together without delaying a wake, or the rest of a request."""
        return 1 if self._continuing or self.is_hearing_request else self.wake.steps_to_gather

    def frames(self, samples: Floats | None) -> Iterator[Frame]:
        """Cuts samples into frames, each of which is to be given to `step`. None stands for the end of the audio."""
        for frame in self.front_end.flush(CLOSING_STEPS) if samples is None else self.front_end.feed(samples):
            self._frames += STEP_FRAMES
            yield frame

    def step(
        self, frame: Frame, question: Question | None = None, is_hurried: bool = False, is_ringing: bool = False
    ) -> list[Event]:
        """With a `question`, it listens for the answer without a wake phrase, and during a ring for a bare "stop"."""
        self._recent.append(frame)
        is_deaf = self.is_hearing_request and not self._may_wake
        if detections := [*filter(self._is_meant, self.wake.step(frame, is_deaf=is_deaf))]:
            self._begin_request(detections[-1].after, detections[-1].phrase)
            return [Wake(detection.phrase.text, detection.score) for detection in detections]
        if not is_ringing or self.is_hearing_request or question:
            self._stop_words.rest()
        elif word := self._stop_words.step(frame, self.wake.frames):
            is_shared = word.phrase.language == "en" and len(self._assistant.config.language.heard) > 1
            return [Transcript(word.phrase.text, self._language if is_shared else word.phrase.language)]
        if self._request:
            events = self._request.step(frame, is_hurried)
            if self._asker:
                events = self._asker.screen(frame.mel, events, self.at_s, is_follow_up=self._may_wake)
            if any(isinstance(event, Transcript) for event in events):
                self._ended, self._continuing = self._request, None if self._may_wake else self._request
                self._request, self._talker_heard_at_s = None, self.at_s
            return events
        if self._is_called or question:
            self._is_called, self._may_wake = False, bool(question and question.is_unspoken)
            self._continuing = None
            talker = self._talker if self.at_s - self._talker_heard_at_s < _FOLLOW_TALKER_S else None
            self._request = Endpointer(
                self._with_names(self._listening(question)), self._frames - STEP_FRAMES, frame, talker
            )
        return [whole] if (whole := self._continued(frame)) else []

    def _begin_request(self, after: Frame, phrase: Phrase | None) -> None:
        """`after` is the audio since the wake phrase."""
        recent, listening = Frame.join(list(self._recent)), self._assistant.for_requests
        if phrase and phrase.sets_language and phrase.language in self._assistant.config.language.heard:
            listening = listening.only(phrase.language)
        is_alone = not (recent.speech[: -len(after.scores) - _PHRASE_ROWS] > SPEECH_THRESHOLD).any()
        self._talker = self._assistant.talker_model.talker(recent.mel[: -len(after.mel)], is_alone)
        self._request = Endpointer(self._with_names(listening), self._frames - len(after.mel), after, self._talker)
        self._may_wake, self._continuing = False, None

    def _is_understood(self, transcript: Transcript) -> bool:
        """Whether every word belongs to a command, as other talk after a request would not."""
        commands = self._assistant.matcher.understand_in(transcript.text, transcript.language)
        return all(one.intent and not one.free_text for one in commands)

    def _continued(self, frame: Frame | None) -> Transcript | None:
        if not (self._continuing and self._continuing.may_continue):
            self._continuing = None
        elif whole := self._continuing.continued(frame, self._is_understood):
            self._ended, self._is_continuation = self._continuing, True
            return whole
        return None

    def finish(self) -> Transcript | None:
        """Ends the open request, if there is one."""
        self._is_called, self._request, self._ended = False, None, self._request
        return self._ended.finish() if self._ended else self._continued(None)

    def typed(self, text: str) -> Transcript:
        codes = dict.fromkeys([self._language, *self._assistant.config.language.heard])
        return Transcript(text, self._assistant.matcher.language_of(text, [*codes]))

    def heard(self, transcript: Transcript) -> Heard:
        """The latest transcript as the dialogue takes it. Its translation is made only if the dialogue needs one."""
        speech, self._ended, registry = self._ended.speech if self._ended else [], None, self._assistant.registry
        if transcript.text and transcript.language in registry.config.language.heard:
            self._language = transcript.language
        translate = to_english(registry.translator, transcript.language, transcript.text, speech)
        needed = translate if registry.needs_translation(self._language) else None
        is_continuation, self._is_continuation = self._is_continuation, False
        return Heard(transcript.text, self._language, needed, transcript.readings, is_continuation)

    def look_ahead(self, only_answers: Callable[[Heard], bool]) -> None:
        """Call it after each step. It passes on what has just been read during a silence that may end the request."""
        request = self._request
        heard = request.read_ahead if request else None
        if request and heard and heard.text and only_answers(Heard(heard.text, heard.language, None, heard.readings)):
            request.end_sooner()

    def _with_names(self, listening: Listening) -> Listening:
        names = [name for some in self._situation().values() for name in some]
        return replace(listening, engine=listening.engine.knowing(names)) if names else listening

    def _listening(self, question: Question | None) -> Listening:
        """With the sentences that are expected now. An answer is in the language of its request."""
        assistant, code = self._assistant, self._language
        if not question:
            return assistant.for_requests
        if (sentences := question.sentences) and code_of(sentences) == code:
            grammar = Grammar([sentences, assistant.registry.answers_in(code)], code)
            return replace(assistant.for_answers.only(code), grammar=grammar)
        return (assistant.for_answers if question.is_yes_or_no else assistant.for_requests).only(code)

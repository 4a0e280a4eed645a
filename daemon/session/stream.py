"""One room's state. It is a function of its audio: samples go in, events come out, and the clock is the count."""

from collections.abc import Callable, Iterable
from dataclasses import replace
from typing import TYPE_CHECKING

import numpy as np

from wakeful.daemon.actions.runner import Outcome, Task
from wakeful.daemon.session.dialogue import Dialogue, Move, Say, names_of
from wakeful.daemon.session.endpointer import Endpointer, Listening
from wakeful.daemon.session.languages import to_english
from wakeful.errors import InputError
from wakeful.events import Action, Event, Transcript, Trouble, Wake
from wakeful.models.arrays import Floats
from wakeful.models.frontend.features import FRAMES_PER_S, STEP_FRAMES
from wakeful.models.frontend.frames import Frame, FrontEnd
from wakeful.models.speech.grammar.network import Grammar
from wakeful.models.wake.detector import CLOSING_STEPS, Verification

if TYPE_CHECKING:
    from wakeful.daemon.session.assistant import Assistant


class Stream:
    def __init__(
        self,
        assistant: "Assistant",
        act: Callable[[Task], Outcome | None] | None = None,
        clock_s: Callable[[], float] | None = None,
    ) -> None:
        """`act` carries out an action; if it gives no outcome, its owner passes one to `report` later."""
        self._assistant, self._act = assistant, act
        self._frames = 0
        clock_s = clock_s or (lambda: self._frames / FRAMES_PER_S)
        self.conversation = Dialogue(assistant.config, assistant.matcher, assistant.answers, clock_s)
        # Set while the assistant speaks, so that it does not take its own question for the answer.
        self.is_speaking = False
        self.break_off()

    def break_off(self) -> None:
        """Forgets the audio so far, with any request or question that was open."""
        self._front_end = FrontEnd(self._assistant.registry.phoneme_model, rests=True)
        self._wake = self._assistant.detector.stream()
        self._request: Endpointer | None = None
        self._is_called = False
        self.conversation.question = None

    def listen(self) -> None:
        """Takes what comes next as a request, with no wake phrase."""
        self._is_called = True

    def read(self, text: str) -> list[Event]:
        """A typed request, or the answer to a question."""
        self._request, self._is_called = None, False
        return self._answer(Transcript(text, self._assistant.config.language.heard))

    def announce_timers(self) -> list[Event]:
        return self._carry_out(map(Say, self.conversation.built_ins.timers.announce_finished()))

    @property
    def is_hearing_request(self) -> bool:
        return self._is_called or self._request is not None

    # A live stream overrides these three. A recording has no loudspeaker, and is never late.
    def _is_meant(self, verification: Verification) -> bool:
        return True

    def _is_hurried(self) -> bool:
        return False

    def _is_stale(self) -> bool:
        return False

    @property
    def is_listening(self) -> bool:
        """To a request, or for the answer to a question."""
        return self.is_hearing_request or self.conversation.question is not None

    def feed(self, samples: Floats) -> list[Event]:
        """Mono 16 kHz float32, in blocks of any size."""
        samples = np.asarray(samples)
        if samples.ndim != 1 or (samples.size and samples.dtype.kind != "f"):
            raise InputError("feed() takes mono 16 kHz samples as a flat array of floats. Convert them first.")
        return [event for frame in self._front_end.feed(samples) for event in self._step(frame)]

    def finish(self) -> list[Event]:
        """The audio has ended: decide what is pending."""
        ended_s = self._frames / FRAMES_PER_S
        events = [event for frame in self._front_end.flush(CLOSING_STEPS) for event in self._step(frame)]
        self._is_called = False
        while self.is_listening:  # a question that this raises is met with silence
            transcript = self._request.finish() if self._request else None
            events += self._answer(transcript) if transcript else self._carry_out(self.conversation.hear(""))
        return [replace(event, at_s=ended_s) for event in events]

    def _step(self, frame: Frame) -> list[Event]:
        self._frames += STEP_FRAMES
        events = self.announce_timers()
        if detections := [*filter(self._is_meant, self._wake.step(frame, is_deaf=self.is_hearing_request))]:
            events += [Wake(detection.phrase.text, detection.score) for detection in detections]
            self.conversation.question = None
            after = detections[-1].after
            self._request = Endpointer(self._assistant.for_requests, self._frames - len(after.mel), after)
        elif self._request:
            for event in self._request.step(frame, self._is_hurried()):
                if not isinstance(event, Transcript):
                    events.append(event)
                elif self._is_stale():
                    self._request = self.conversation.question = None
                else:
                    events += self._answer(event)
        elif self._is_called or (self.conversation.question and not self.is_speaking and not events):
            self._is_called = False
            self._request = Endpointer(self._listening(), self._frames - STEP_FRAMES, frame)
        return [replace(event, at_s=self._frames / FRAMES_PER_S) for event in events]

    def _listening(self) -> Listening:
        """With the sentences that are expected now."""
        question, assistant = self.conversation.question, self._assistant
        if question and question.either_or:
            return replace(
                assistant.for_answers, grammar=Grammar([question.either_or.sentences, assistant.registry.answers])
            )
        is_yes_or_no = question and question.kind in ("confirmation", "suggestion")
        return assistant.for_answers if is_yes_or_no else assistant.for_requests

    def _answer(self, transcript: Transcript) -> list[Event]:
        speech, self._request = self._request.speech if self._request else [], None
        english = to_english(self._assistant.registry.translator, transcript.language, transcript.text, speech)
        return [transcript, *self._carry_out(self.conversation.hear(transcript.text, english, transcript.readings))]

    def _say(self, text: str, keep: tuple[str, ...]) -> Event:
        self.conversation.built_ins.last_reply = text
        return self._assistant.replies.reply(text, keep)

    def _carry_out(self, moves: Iterable[Move]) -> list[Event]:
        events: list[Event] = []
        for move in moves:
            if isinstance(move, Say):
                events.append(self._say(move.text, move.keep))
            elif not isinstance(move, Task):
                events.append(move.event())
            elif not self._act:
                reply = self._assistant.runner.rehearse(move).reply
                events += [self._say(reply, names_of(move.slots))] if reply else []
            elif outcome := self._act(move):
                events += self.report(move, outcome)
        return events + self._translator_troubles()

    def _translator_troubles(self) -> list[Event]:
        return [Trouble(message) for message in self._assistant.registry.translator.take_troubles()]

    def report(self, task: Task, outcome: Outcome) -> list[Event]:
        events: list[Event] = [Action(task.intent, ok=not outcome.fault)]
        if outcome.fault:
            events.append(Trouble(outcome.fault))
        if outcome.reply:
            events.append(self._say(outcome.reply, names_of(task.slots)))
        return events + self._translator_troubles()

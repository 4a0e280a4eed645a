"""The parts that a program can use alone. Each loads only its own models, and serves any number of streams."""

from collections import deque
from collections.abc import Callable, Iterable, Iterator, Sequence
from dataclasses import replace
from os import PathLike
from pathlib import Path
from typing import Any, Protocol

from wakeful.config import config_from_dict, language_code
from wakeful.daemon.audio.samples import SampleConverter
from wakeful.daemon.session.captions import Captions
from wakeful.daemon.session.endpointer import Endpointer, Listening
from wakeful.daemon.session.foreign import Heard
from wakeful.daemon.session.registry import ModelRegistry
from wakeful.errors import InputError
from wakeful.events import Event, Transcript, Wake
from wakeful.models.frontend.features import SAMPLE_RATE_HZ, STEP_S
from wakeful.models.frontend.frames import Frame, FrontEnd
from wakeful.models.frontend.voice_activity import SPEECH_THRESHOLD
from wakeful.models.intents.files import code_of
from wakeful.models.wake.detector import CLOSING_STEPS, WakeStream

File = str | PathLike[str]
_LEAD_STEPS = 6


class _Stage(Protocol):
    def step(self, frame: Frame, is_hurried: bool) -> list[Event]: ...

    def finish(self) -> list[Event]: ...


class PartStream:
    """One source of audio. Its events are the same whatever the size of the blocks."""

    def __init__(
        self,
        front_end: FrontEnd,
        stage: _Stage,
        rate: float,
        closing_steps: int = 1,
        fewest_steps: Callable[[], int] = lambda: 1,
    ) -> None:
        """`fewest_steps` says how much audio may gather before it is heard."""
        self._samples, self._front_end, self._stage = SampleConverter(rate), front_end, stage
        self._closing_steps, self._steps = closing_steps, 0
        self._next_fewest_steps, self._fewest_steps = fewest_steps, 1
        self.is_behind = False  # a caller that cannot keep up sets it, and partial events are then left out

    def _events(self, frames: Iterable[Frame]) -> list[Event]:
        events, steps_before = [], self._steps
        for frame in frames:
            self._steps += 1
            if found := self._stage.step(frame, self.is_behind):
                events += self._timed(found)
        if self._steps > steps_before:
            self._fewest_steps = self._next_fewest_steps()
        return events

    def _timed(self, events: list[Event]) -> list[Event]:
        return [replace(event, at_s=round(self._steps * STEP_S, 2)) for event in events]

    def feed(self, samples: Any) -> list[Event]:
        """Mono samples: an array or list of int16 or of floats, or the bytes of 16-bit PCM."""
        return self._events(self._front_end.feed(self._samples.convert(samples), self._fewest_steps))

    def feed_all(self, blocks: Iterable[Any]) -> Iterator[Event]:
        """Feeds each block as it comes, and finishes after the last."""
        for block in blocks:
            yield from self.feed(block)
        yield from self.finish()

    def finish(self) -> list[Event]:
        """The audio has ended: decide what is pending."""
        events = self._events(self._front_end.feed_all([self._samples.rest()], self._closing_steps))
        return events + self._timed(self._stage.finish())


def _listed(given: File | Sequence[Any]) -> list[Any]:
    return [given] if isinstance(given, str | PathLike) else list(given)


class _Wakes:
    def __init__(self, stream: WakeStream) -> None:
        self._stream = stream

    def step(self, frame: Frame, is_hurried: bool) -> list[Event]:
        return [Wake(wake.phrase.text, wake.score) for wake in self._stream.step(frame)]

    def finish(self) -> list[Event]:
        return []


class WakeDetector:
    """Its streams give a `Wake` each time that a phrase is said."""

    def __init__(
        self,
        phrases: str | Sequence[str | dict[str, Any]] | None = None,
        sensitivity: float = 0.5,
        models: File | Sequence[File] = (),
        *,
        registry: ModelRegistry | None = None,
    ) -> None:
        """`models` are files from `wakeful train wake`. With neither them nor `phrases`, it listens for "jarvis"."""
        wake = {"phrases": phrases and _listed(phrases), "sensitivity": sensitivity, "models": _listed(models)}
        self._detector = (registry or ModelRegistry(config_from_dict({"wake": wake}))).detector
        self.phrases = [phrase.text for phrase in self._detector.phrases]

    def stream(self, rate: float = SAMPLE_RATE_HZ) -> PartStream:
        front_end, wakes = FrontEnd(self._detector.phoneme_model, rests=True), self._detector.stream()
        return PartStream(front_end, _Wakes(wakes), rate, CLOSING_STEPS, lambda: wakes.steps_to_gather)


class Transcriber:
    """Its streams give `Partial` events, and a `Transcript` for each utterance."""

    def __init__(
        self,
        language: str | None = None,
        model: File = "base",
        words: Sequence[str] = (),
        *,
        registry: ModelRegistry | None = None,
    ) -> None:
        """Without a `language`, that of the first speech is taken. `words` are names and terms to spell as given."""
        registry = registry or ModelRegistry(config_from_dict({"speech": {"model": str(model)}}))
        transcriber = registry.transcriber(language_code(language) if language else None)
        self.recordings = replace(transcriber, engine=transcriber.engine.expecting(_listed(words)))

    def stream(self, rate: float = SAMPLE_RATE_HZ, partials: bool = True) -> PartStream:
        """Without `partials` it takes much less processor time."""
        return PartStream(FrontEnd(self.recordings.phoneme_model), Captions(self.recordings, partials), rate)


class _Commands:
    def __init__(self, registry: ModelRegistry, listening: Listening) -> None:
        self._registry, self._listening = registry, listening
        self._recent: deque[Frame] = deque(maxlen=_LEAD_STEPS)
        self._request: Endpointer | None = None

    def step(self, frame: Frame, is_hurried: bool) -> list[Event]:
        self._recent.append(frame)
        if not self._request:
            if frame.speech.max() > SPEECH_THRESHOLD:
                self._request = Endpointer(self._listening, 0, Frame.join(list(self._recent)))
            return []
        # Nobody reads its partials, so it is told to make as few as it can.
        ended = (event for event in self._request.step(frame, True) if isinstance(event, Transcript))
        return self._intents(transcript) if (transcript := next(ended, None)) else []

    def finish(self) -> list[Event]:
        return self._intents(self._request.finish()) if self._request else []

    def _intents(self, transcript: Transcript) -> list[Event]:
        self._request, registry = None, self._registry
        self._recent.clear()
        heard = Heard(transcript.text, transcript.language, readings=transcript.readings)
        commands = heard.commands(registry.matcher.understand_in) if transcript.text else []
        return [registry.policy.decide(command).event() for command in commands]


class CommandRecognizer:
    """Its streams give an `Intent` for each command that is said, with no wake phrase."""

    def __init__(self, intents: File | Sequence[File], threshold: float = 0.5) -> None:
        """`intents` are sentence files. Below the `threshold` of confidence, an event's `intent` is None."""
        if not (files := [*map(Path, _listed(intents))]):
            raise InputError("A CommandRecognizer needs sentences. Give it at least one intents file.")
        config = config_from_dict({"intents": files, "matching": {"threshold": threshold}})
        self._registry = registry = ModelRegistry(config, built_in_intents=False)
        language = code_of(registry.matcher.libraries[0])
        self._listening = Listening(
            registry.transcriber(language).engine, registry.grammar_in(language), language, config.speech
        )

    def stream(self, rate: float = SAMPLE_RATE_HZ) -> PartStream:
        return PartStream(FrontEnd(self._registry.phoneme_model), _Commands(self._registry, self._listening), rate)

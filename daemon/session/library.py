"""The recognizers that a program can use alone. Each loads only its own models, and serves any number of streams."""

from collections import deque
from collections.abc import Sequence
from dataclasses import replace
from pathlib import Path

from wakeful.config import config_from_dict, language_code
from wakeful.daemon.session.captions import Captions
from wakeful.daemon.session.endpointer import Endpointer, Listening
from wakeful.daemon.session.foreign import Heard
from wakeful.daemon.session.part_stream import File, PartStream, listed
from wakeful.daemon.session.registry import ModelRegistry
from wakeful.errors import InputError
from wakeful.events import Event, Transcript
from wakeful.models.frontend.features import SAMPLE_RATE_HZ
from wakeful.models.frontend.frames import Frame, FrontEnd
from wakeful.models.frontend.voice_activity import SPEECH_THRESHOLD
from wakeful.models.intents.sentences.files import code_of

_LEAD_STEPS = 6


class Transcriber:
    """Turns speech into text. Its streams give `Partial` events, and a `Transcript` for each utterance."""

    def __init__(
        self,
        language: str | None = None,
        model: File = "auto",
        words: Sequence[str] = (),
        *,
        registry: ModelRegistry | None = None,
    ) -> None:
        """Without a `language`, each utterance's is detected. `words` are names and terms to spell as given."""
        registry = registry or ModelRegistry(config_from_dict({"speech": {"model": str(model)}}))
        transcriber = registry.transcriber(language_code(language) if language else None)
        self.recordings = replace(transcriber, engine=transcriber.engine.expecting(listed(words)))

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
    """Recognizes the user's sentences in speech.

    Its streams give an `Intent` for each command that is said, with no wake phrase.
    """

    def __init__(self, intents: File | Sequence[File], threshold: float = 0.5) -> None:
        """`intents` are sentence files. Below the `threshold` of confidence, an event's `intent` is None."""
        if not (files := [*map(Path, listed(intents))]):
            raise InputError("A CommandRecognizer needs sentences. Give it at least one intents file.")
        config = config_from_dict({"intents": files, "matching": {"threshold": threshold}})
        self._registry = registry = ModelRegistry(config, built_in_intents=False)
        language = code_of(registry.matcher.libraries[0])
        self._listening = Listening(
            registry.transcriber(language).engine, registry.grammar_in(language), language, config.speech
        )

    def stream(self, rate: float = SAMPLE_RATE_HZ) -> PartStream:
        return PartStream(FrontEnd(self._registry.phoneme_model), _Commands(self._registry, self._listening), rate)

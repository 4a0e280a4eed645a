"""Keeps doubt alive between the speech service and the intent service. The protocol passes on bare text."""

import threading
import time
from collections.abc import Callable
from functools import partial

from wakeful.events import Reading, Transcript
from wakeful.models.intents.interpretation import Policy, interpret
from wakeful.models.intents.templates import TemplateMatcher
from wakeful.models.intents.understanding import Understanding
from wakeful.models.languages.interface import language

_KEPT_S, _MOST_KEPT = 15, 256


class RecentReadings:
    """A client asks for the intent on another connection, so a transcript's readings are found again by its text."""

    def __init__(self, clock_s: Callable[[], float] = time.monotonic) -> None:
        self._clock_s, self._lock = clock_s, threading.Lock()
        self._kept: dict[str, tuple[float, tuple[Reading, ...]]] = {}

    def text_for(self, transcript: Transcript) -> str:
        with self._lock:
            now_s, recent = self._clock_s(), list(self._kept.items())[-_MOST_KEPT:]
            self._kept = {text: kept for text, kept in recent if now_s - kept[0] < _KEPT_S}
            if transcript.readings is not None:
                self._kept[transcript.text.strip()] = now_s, transcript.readings
        return transcript.text

    def take(self, text: str) -> tuple[Reading, ...] | None:
        with self._lock:
            heard_at_s, readings = self._kept.pop(text.strip(), (0.0, None))
        return readings if self._clock_s() - heard_at_s < _KEPT_S else None


class CertainText:
    """Where another program finds the intent, it cannot be told of any doubt. So it gets no doubtful command."""

    def __init__(
        self, templates: TemplateMatcher, policy: Policy, is_served: Callable[[Understanding], bool] = lambda _: True
    ) -> None:
        """A command that is not served, such as a song's name to play, is free speech to the client."""
        self._templates, self._policy, self._is_served = templates, policy, is_served

    def _understand(self, text: str, code: str) -> list[Understanding]:
        return [self._templates.match(text) or self._templates.understand(language(code).without_lead_in(text))[0]]

    def text_for(self, transcript: Transcript) -> str:
        understand = partial(self._understand, code=transcript.language)
        (written,) = understand(transcript.text)
        if not (written.intent and self._is_served(written)):
            return transcript.text
        (command,) = interpret(transcript.text, transcript.readings, understand)
        return command.text if self._policy.decide(command).intent else ""

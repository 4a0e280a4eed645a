"""Decides what a client is told of a transcript. The protocol passes on bare text, and any agent may act on that."""

import secrets
import threading
import time
from collections.abc import Callable
from functools import partial
from typing import Generic, TypeVar

from wakeful.daemon.session.registry import ModelRegistry
from wakeful.daemon.skills.guard import Guard, Verdict
from wakeful.daemon.skills.served import ServedIntents
from wakeful.events import Transcript
from wakeful.models.intents.interpretation import interpret
from wakeful.models.intents.matcher import MAX_REQUEST_CHARACTERS
from wakeful.models.intents.understanding import meaning_of

Kept = TypeVar("Kept")
_MOST_KEPT = 256
_TRANSCRIPT_KEPT_S = 15


class Recent(Generic[Kept]):
    """What one connection leaves for the next, since a client opens a new one for each step of a request."""

    def __init__(self, kept_s: float, clock_s: Callable[[], float] = time.monotonic) -> None:
        self._kept_s, self._clock_s, self._lock = kept_s, clock_s, threading.Lock()
        self._kept: dict[str, tuple[float, Kept]] = {}

    def keep(self, key: str, value: Kept) -> None:
        with self._lock:
            now_s, recent = self._clock_s(), list(self._kept.items())[-_MOST_KEPT:]
            self._kept = {old: kept for old, kept in recent if now_s - kept[0] < self._kept_s} | {key: (now_s, value)}

    def take(self, key: str) -> Kept | None:
        with self._lock:
            kept = self._kept.pop(key, None)
        return kept[1] if kept and self._clock_s() - kept[0] < self._kept_s else None


class Transcripts:
    """A client gets a request's words only if the guard would let Home Assistant's keyword agent have them.

    Otherwise it gets no text. Where intents are offered it gets a stand-in, which only Wakeful's own agent can read.
    """

    def __init__(
        self,
        registry: ModelRegistry,
        guard: Guard,
        offers_intents: bool,
        clock_s: Callable[[], float] = time.monotonic,
    ) -> None:
        self._matcher, self._guard = registry.matcher, guard
        self._is_served, self._offers_intents = ServedIntents(registry.own_libraries).knows, offers_intents
        self._recent = Recent[Transcript](_TRANSCRIPT_KEPT_S, clock_s)

    def text_for(self, transcript: Transcript) -> str:
        """What the client is told of a transcript: its text, or a stand-in. It may wait for Home Assistant."""
        is_request = 0 < len(transcript.text) <= MAX_REQUEST_CHARACTERS
        text = transcript.text if not is_request or self._verdict(transcript) == "act" else ""
        if self._offers_intents and is_request:
            text = text or f"[withheld {secrets.token_hex(4)}]"
            self._recent.keep(text.strip(), transcript)
        return text

    def heard_as(self, text: str) -> Transcript | None:
        """The transcript, with its readings, for which a client was lately given this text."""
        return self._recent.take(text.strip())

    def _verdict(self, transcript: Transcript) -> Verdict:
        understand = partial(self._matcher.understand_in, code=transcript.language)
        written = understand(transcript.text)
        # Doubt about a command that no client handles, such as a song's name to play, is no reason to withhold it.
        if any(one.intent and self._is_served(one) for one in written):
            heard = [*map(self._guard.weigh, interpret(transcript.text, transcript.readings, understand))]
            if meaning_of(heard) != meaning_of(written):
                return "withhold"
        verdict = self._guard.decide_all(written, "keywords")
        may_try = verdict == "withhold" and not any(one.is_withheld for one in written)
        return self._guard.decide_by_dry_run(transcript.text, transcript.language) if may_try else verdict

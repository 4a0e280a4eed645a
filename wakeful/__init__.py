"""Wakeful, an offline voice assistant.

>>> stream = wakeful.Assistant.from_config("config.yaml").stream()
>>> events = stream.feed(samples) + stream.finish()
"""

import importlib
from typing import TYPE_CHECKING, Any

if TYPE_CHECKING:
    from wakeful.daemon.session.assistant import Assistant
    from wakeful.daemon.session.library import CommandRecognizer, Transcriber
    from wakeful.daemon.session.stream import Stream
    from wakeful.daemon.session.wake_library import WakeDetector
    from wakeful.daemon.transports.local.blocks import microphone
    from wakeful.errors import WakefulError
    from wakeful.events import (
        Action,
        Caption,
        Event,
        Intent,
        Partial,
        Reading,
        Ready,
        Reply,
        Status,
        Tone,
        Transcript,
        Translation,
        Trouble,
        Wake,
        Word,
    )

__all__ = [
    "Action", "Assistant", "Caption", "CommandRecognizer", "Event", "Intent", "Partial", "Reading", "Ready", "Reply",
    "Status", "Stream", "Tone", "Transcriber", "Transcript", "Translation", "Trouble", "Wake", "WakeDetector",
    "WakefulError", "Word", "microphone",
]  # fmt: skip
_HOMES = {
    "Assistant": "daemon.session.assistant",
    "Stream": "daemon.session.stream",
    "WakefulError": "errors",
    "microphone": "daemon.transports.local.blocks",
    "WakeDetector": "daemon.session.wake_library",
    **dict.fromkeys(["CommandRecognizer", "Transcriber"], "daemon.session.library"),
}


def __getattr__(name: str) -> Any:
    """Importing wakeful loads no model and no heavy library."""
    if name not in __all__:
        raise AttributeError(f"module 'wakeful' has no attribute {name!r}")
    return getattr(importlib.import_module(f"wakeful.{_HOMES.get(name, 'events')}"), name)

"""The latest requests, each with what was heard, understood, done and said. They reach the disk only with `history`."""

import secrets
import time
from contextlib import suppress
from datetime import datetime, timedelta
from pathlib import Path
from typing import Any, Literal

from pydantic import BaseModel, ValidationError

from wakeful import events
from wakeful.daemon.page.messages import Refusal, without_secrets
from wakeful.daemon.service import history
from wakeful.daemon.skills.interface import Command, RoomContext
from wakeful.daemon.system.faults import Faults
from wakeful.daemon.system.private_files import write_private
from wakeful.daemon.system.worker import Worker
from wakeful.models.intents.interpretation import GUARDED_CONFIDENCE

_MOST_EXCHANGES, _MOST_REPLIES, _MOST_CHARACTERS = 50, 8, 500
_WRITE_AFTER_S = 0.5
_SAME_REQUEST = timedelta(seconds=10)  # a recording is dated before its request has been understood

Cause = Literal["unexplained", "missing", "rival", "unclear", "unsure", "withheld", "unknown", "confirm"]


class Understood(BaseModel, defer_build=True):
    intent: str | None
    suggestion: str | None
    slots: dict[str, str]
    cause: Cause | None = None  # of a question or a refusal. The page has words for each, in every language
    words: str = ""  # that the cause is about
    reason: str = ""  # the matcher's own, in English


class Exchange(BaseModel, defer_build=True):
    id: str
    at: datetime
    room: str | None
    source: Literal["spoken", "typed"]
    phrase: str
    text: str
    commands: list[Understood] = []
    actions: list[tuple[str, bool]] = []  # each intent, with whether it worked
    replies: list[str] = []
    troubles: list[str] = []
    is_false_wake: bool = False

    @property
    def outcome(self) -> str:
        if not self.text:
            return "silent"
        if not all(is_ok for _, is_ok in self.actions):
            return "failed"
        if "".join(self.replies).endswith("?") and not (self.actions and not any(one.intent for one in self.commands)):
            return "asked"
        if not (self.commands or self.actions):
            return "answered"
        return "done" if self.actions or all(one.intent for one in self.commands) else "refused"

    def as_part(self) -> dict[str, Any]:
        fields = self.model_dump(mode="json")
        for command in fields["commands"] if self.outcome in ("done", "failed") else ():
            command["cause"] = None  # it was passed on, or had been confirmed
        return fields | {"at": f"{self.at:%Y-%m-%dT%H:%M}", "outcome": self.outcome}


class _Saved(BaseModel, defer_build=True):
    version: Literal[1] = 1
    exchanges: list[Exchange]


def _doubt(event: events.Intent, room: RoomContext) -> dict[str, str]:
    """Why the command was asked about or refused."""
    offered = (one for request in reversed(room.journal.requests) for one in request.commands)
    command = next((one for one in offered if one.text == event.text), Command(event.text, event.intent, event.slots))
    if event.intent:
        return {"cause": "confirm"} if room.guard.decide(command) == "ask" else {}
    if command.unexplained:
        return {"cause": "unexplained", "words": command.unexplained}
    if event.missing:
        return {"cause": "missing", "reason": command.reason}
    if command.rival:
        return {"cause": "rival", "words": command.rival.text}
    if (command.is_withheld or event.suggestion) and command.heard < GUARDED_CONFIDENCE:
        return {"cause": "unclear"}
    cause = "unsure" if event.suggestion else "withheld" if command.is_withheld else "unknown"
    return {"cause": cause, "reason": command.reason * (cause != "unknown")}


def _file() -> Path:
    return history.history_folder() / "activity.json"  # so `wakeful history --erase` erases it too


class Activity:
    """The recent requests that the page shows. Only the audio loop calls it."""

    def __init__(self, has_history: bool, faults: Faults) -> None:
        self._exchanges: list[Exchange] = []  # the newest first
        self._by_request: dict[object, Exchange] = {}
        self._phrases: dict[str | None, str] = {}  # of each room's wake that has no request yet
        self._part: list[dict[str, Any]] | None = None
        self._writer, self._is_on_disk, self._is_write_due = Worker("activity write", faults), False, False
        with suppress(OSError, ValidationError):
            if has_history:
                self._exchanges, self._is_on_disk = _Saved.model_validate_json(_file().read_bytes()).exchanges, True

    def _follow_erasure(self) -> None:
        if self._is_on_disk and not _file().exists():
            self._exchanges, self._part, self._is_on_disk = [], None, False

    def part(self) -> list[dict[str, Any]]:
        self._follow_erasure()
        if self._part is None:
            self._part = [exchange.as_part() for exchange in self._exchanges]
        return self._part

    def _begin(self, heard: events.Transcript, key: object, is_typed: bool, room: RoomContext) -> None:
        self._follow_erasure()
        self._by_request.pop(key, None)
        phrase = "" if is_typed else self._phrases.pop(heard.room, "")
        if heard.text or phrase:
            source: Literal["typed", "spoken"] = "typed" if is_typed else "spoken"
            self._by_request[key] = exchange = Exchange(
                id=secrets.token_hex(6),
                at=room.clock.now(),
                room=heard.room,
                source=source,
                phrase=phrase,
                text=heard.text,
            )
            self._exchanges = [exchange, *self._exchanges][:_MOST_EXCHANGES]
            self._by_request = dict([*self._by_request.items()][-_MOST_EXCHANGES:])

    def note(self, event: events.Event, receipt: object, room: RoomContext) -> bool:
        """Whether it belongs to a request. A typed request's events share a receipt, and a spoken one's have None."""
        key = receipt or event.room
        if isinstance(event, events.Wake):
            self._phrases[event.room] = event.phrase
        elif isinstance(event, events.Transcript):
            self._begin(event, key, bool(receipt), room)
        if isinstance(event, events.Wake | events.Partial) or not (exchange := self._by_request.get(key)):
            return False
        match event:
            case events.Intent():
                slots = {name: str(value) for name, value in event.slots.items()}
                fields = {"intent": event.intent, "suggestion": event.suggestion, "slots": slots}
                exchange.commands.append(Understood.model_validate(fields | _doubt(event, room)))
            case events.Action():
                exchange.actions.append((event.intent, event.ok))
            case events.Reply() if len(exchange.replies) < _MOST_REPLIES:
                exchange.replies.append(event.text[:_MOST_CHARACTERS] + "…" * (len(event.text) > _MOST_CHARACTERS))
            case events.Trouble():
                exchange.troubles.append(without_secrets(event.message))
        self._part = None
        return True

    def mark_false(self, exchange_id: str) -> Exchange:
        if not (exchange := next((one for one in self._exchanges if one.id == exchange_id and one.phrase), None)):
            raise Refusal("gone")
        exchange.is_false_wake, self._part = True, None
        return exchange

    def save_later(self) -> None:
        """Saves on another thread. The events of one request share a write."""
        if not self._is_write_due:
            self._is_write_due = True
            self._writer.add(self._write)

    def _write(self) -> None:
        time.sleep(_WRITE_AFTER_S)
        self._is_write_due = False
        with suppress(OSError):  # the recorder reports a history that cannot be written
            write_private(_file(), _Saved(exchanges=self._exchanges).model_dump_json().encode())
            self._is_on_disk = True


def mark_recording(exchange: Exchange) -> bool:
    """Whether the history has that wake's audio, from which `train wake` will now learn. It blocks."""
    newest_first = [entry for _, entry in history.entries()][::-1]
    gaps = [(abs(one.time - exchange.at), at) for at, one in enumerate(newest_first) if one.text == exchange.text]
    if not gaps or min(gaps)[0] > _SAME_REQUEST:
        return False
    history.mark_false(min(gaps)[1])
    return True

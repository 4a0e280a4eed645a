"""One calendar, fetched when a question needs it. Its last copy is kept on disk, for when it cannot be fetched."""

import hashlib
import threading
from contextlib import suppress
from dataclasses import dataclass, replace
from datetime import datetime
from pathlib import Path
from typing import Literal

from pydantic import BaseModel

from wakeful.daemon.skills.calendar.events import Events
from wakeful.daemon.skills.calendar.fetching import fetch, is_a_file
from wakeful.daemon.skills.calendar.settings import Source
from wakeful.daemon.system.clock import Clock
from wakeful.daemon.system.private_files import write_private
from wakeful.errors import WakefulError

_FRESH_S = 60  # so that a follow-up does not wait for the server, or for its timeout


class _Copy(BaseModel):
    version: Literal[1] = 1
    fetched: datetime  # on the wall clock
    text: str


@dataclass(frozen=True)
class Reading:
    events: Events | None  # None if it cannot be fetched and there is no copy
    fetched: datetime | None
    fault: str = ""  # why it could not be fetched just now


class KeptCalendar:
    def __init__(self, source: Source, config_folder: Path, folder: Path | None, clock: Clock) -> None:
        """With no `folder`, the copy lasts only as long as this object."""
        self._source, self._config_folder, self._clock = source, config_folder, clock
        identity = hashlib.sha256(source.model_dump_json(exclude={"password"}).encode()).hexdigest()[:16]
        self._file = folder and folder / "calendars" / f"{identity}.json"
        self._last, self._last_hash, self._tried_s = Reading(None, None), 0, -float("inf")
        self._lock = threading.Lock()

    def _stored(self) -> Reading:
        with suppress(OSError, ValueError, WakefulError):
            if self._file:
                copy = _Copy.model_validate_json(self._file.read_bytes())
                return Reading(Events(copy.text), copy.fetched)
        return Reading(None, None)

    def _fetched(self) -> Reading:
        now = self._clock.now()
        copy = _Copy(fetched=now.replace(tzinfo=None), text=fetch(self._source, self._config_folder, now))
        # Google stamps every event with the time of the download, and a large calendar takes seconds to parse.
        content = hash(tuple(line for line in copy.text.splitlines() if not line.startswith("DTSTAMP")))
        events = self._last.events if content == self._last_hash else Events(copy.text)
        self._last_hash = content
        with suppress(OSError):  # a full disk must not cost the answer
            if self._file:
                write_private(self._file, copy.model_dump_json().encode(), has_other_writers=True)
        return Reading(events, copy.fetched)

    def read(self) -> Reading:
        """The calendar, fetched again if that is due, or else from its copy. It may block."""
        with self._lock:
            if is_a_file(self._source) or self._clock.now_s() - self._tried_s >= _FRESH_S:
                try:
                    self._last = self._fetched()
                except WakefulError as error:
                    self._last = replace(self._last if self._last.fetched else self._stored(), fault=str(error))
                self._tried_s = self._clock.now_s()
            return self._last

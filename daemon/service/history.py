"""Recent wakes, for those who turn it on: NAME.wav, and NAME.json with what was made of it."""

import io
import wave
from collections import deque
from collections.abc import Callable, Sequence
from dataclasses import dataclass
from datetime import datetime
from functools import partial
from pathlib import Path
from typing import Literal

import numpy as np
from pydantic import BaseModel, ValidationError

from wakeful.daemon.audio.wav import as_wav
from wakeful.daemon.system.clock import Clock
from wakeful.daemon.system.faults import Faults
from wakeful.daemon.system.private_files import state_folder, write_private
from wakeful.daemon.system.worker import Worker
from wakeful.errors import InputError
from wakeful.events import Intent, Transcript, Wake
from wakeful.models.arrays import Floats
from wakeful.models.frontend.features import SAMPLE_RATE_HZ

_BEFORE_WAKE_SAMPLES = 4 * SAMPLE_RATE_HZ
_RECENT_BLOCKS = 64
_DISOWN_WITHIN_S = 120
_SURPRISED_PAUSE_S = 1.5  # somebody who said the wake phrase goes on sooner than this


class Entry(BaseModel, defer_build=True):
    version: Literal[1] = 1
    time: datetime
    phrase: str
    score: float
    woke_at_s: float  # in the recording
    text: str
    is_false_wake: bool = False  # the user said that it was not meant, so `train wake` learns from it


def history_folder() -> Path:
    return state_folder() / "history"


def until_the_wake(recording: Path, entry: Entry) -> bytes:
    content = io.BytesIO()
    try:
        with wave.open(str(recording)) as whole, wave.open(content, "wb") as part:
            part.setparams(whole.getparams())
            part.writeframes(whole.readframes(round(entry.woke_at_s * SAMPLE_RATE_HZ)))
    except (wave.Error, EOFError):
        raise InputError(f"{recording} is damaged. Choose another wake.") from None
    return content.getvalue()


def entries() -> list[tuple[Path, Entry]]:
    """Each kept recording with its description, oldest first. One whose description cannot be read is passed over."""
    found = []
    for recording in sorted(history_folder().glob("*.wav")):
        try:
            found.append((recording, Entry.model_validate_json(recording.with_suffix(".json").read_bytes())))
        except (OSError, ValidationError):
            continue
    return found


def last_entry() -> tuple[Path, Entry]:
    if not (found := entries()):
        raise InputError("No wake has been kept. Put `history: true` in the config, and run `wakeful reload`.")
    return found[-1]


def erase() -> int:
    """How many wakes there were."""
    files = list(history_folder().glob("*"))
    for file in files:
        file.unlink(missing_ok=True)
    return sum(file.suffix == ".wav" for file in files)


def keep(entry: Entry, samples: Floats, most_bytes: float) -> None:
    """Room is made first, so that the cap is never passed."""
    sound, description = as_wav(samples, SAMPLE_RATE_HZ), entry.model_dump_json(indent=1).encode()
    room = most_bytes - len(sound) - len(description)
    recordings = sorted(history_folder().glob("*.wav"))
    for recording in reversed(recordings):
        pair = [file for file in (recording, recording.with_suffix(".json")) if file.exists()]
        if (room := room - sum(file.stat().st_size for file in pair)) < 0:
            for file in pair:
                file.unlink()
    # Numbers keep the order where the date jumps.
    number = max((int(file.stem) for file in recordings if file.stem.isdecimal()), default=0) + 1
    write_private(history_folder() / f"{number:08}.wav", sound)
    write_private(history_folder() / f"{number:08}.json", description)


def mark_false(newer_entries: int) -> None:
    """Marks the entry that has that many after it."""
    for recording, entry in entries()[::-1][newer_entries : newer_entries + 1]:
        marked = entry.model_copy(update={"is_false_wake": True})
        write_private(recording.with_suffix(".json"), marked.model_dump_json(indent=1).encode())


@dataclass
class _Kept:
    at_s: float
    pause_s: float  # between the wake and the first word
    is_understood: bool = False


class Recorder:
    """Holds the last few seconds in memory, and from a wake on, the request."""

    def __init__(self, faults: Faults, clock: Clock) -> None:
        self._faults, self._clock, self._writer = faults, clock, Worker("history write", faults)
        self._current: _Kept | None = None  # of the request that is being answered
        self._previous: _Kept | None = None
        self._recent: deque[Floats] = deque(maxlen=_RECENT_BLOCKS)
        self._request: list[Floats] = []
        self._wake: Wake | None = None

    def hear(self, samples: Floats) -> None:
        (self._request if self._wake else self._recent).append(samples)

    def begin(self, wake: Wake) -> None:
        if self._recent:
            self._wake, self._request = wake, [np.concatenate(self._recent)[-_BEFORE_WAKE_SAMPLES:]]

    def keep(self, transcript: Transcript, max_mb: float) -> None:
        """The request has ended. It is written on another thread."""
        if wake := self._wake:
            woke_at_s, time = len(self._request[0]) / SAMPLE_RATE_HZ, self._clock.now()
            entry = Entry(time=time, phrase=wake.phrase, score=wake.score, woke_at_s=woke_at_s, text=transcript.text)
            self._writer.add(partial(self._write, partial(keep, entry, np.concatenate(self._request), max_mb * 1e6)))
            pause_s = transcript.words[0].start_s - (wake.at_s or 0) if transcript.words else 0
            self._current = _Kept(self._clock.now_s(), pause_s)
        self.forget()

    def note(self, intents: Sequence[Intent]) -> None:
        """What came of the latest request. "That wasn't for you" marks the wake that it most likely speaks of."""
        current, previous = self._current, self._previous
        if previous and self._clock.now_s() - previous.at_s > _DISOWN_WITHIN_S:
            previous = None
        if any(one.intent == "NotForYou" for one in intents):
            is_itself_false = (
                current and current.pause_s > _SURPRISED_PAUSE_S and (not previous or previous.is_understood)
            )
            if is_itself_false or previous:
                self._writer.add(partial(self._write, partial(mark_false, int(bool(current) and not is_itself_false))))
            self._previous = None  # said twice, it must not mark the wake that came with it the first time
        elif current:
            current.is_understood, self._previous = any(one.intent for one in intents), current
        self._current = None

    def _write(self, write: Callable[[], object]) -> None:
        try:
            write()
            self._faults.end("history")
        except OSError as error:
            fix = "Free some space there, or turn history off."
            self._faults.begin("history", f"Cannot write to {history_folder()}: {error.strerror}. {fix}")

    def close(self) -> None:
        self._writer.finish(1)

    def forget(self) -> None:
        self._wake, self._request = None, []
        self._recent.clear()

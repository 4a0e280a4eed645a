"""Recent wakes, for those who turn it on: NAME.wav, and NAME.json with what was made of it."""

import io
import wave
from collections import deque
from collections.abc import Callable
from datetime import datetime
from functools import partial
from pathlib import Path
from typing import Literal

import numpy as np
from pydantic import BaseModel, ValidationError

from wakeful.daemon.audio.wav import as_wav
from wakeful.daemon.system.faults import Faults
from wakeful.daemon.system.private_files import state_folder, write_private
from wakeful.daemon.system.worker import Worker
from wakeful.errors import InputError
from wakeful.events import Wake
from wakeful.models.arrays import Floats
from wakeful.models.frontend.features import SAMPLE_RATE_HZ

_BEFORE_WAKE_SAMPLES = 4 * SAMPLE_RATE_HZ
_RECENT_BLOCKS = 64


class Entry(BaseModel, defer_build=True):
    version: Literal[1] = 1
    time: datetime
    phrase: str
    score: float
    woke_at_s: float  # in the recording
    text: str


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
    """Each recording, oldest first. One whose description cannot be read is passed over."""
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


class Recorder:
    """Holds the last few seconds in memory, and from a wake on, the request."""

    def __init__(self, faults: Faults) -> None:
        self._faults, self._writer = faults, Worker("history write", faults)
        self._recent: deque[Floats] = deque(maxlen=_RECENT_BLOCKS)
        self._request: list[Floats] = []
        self._wake: Wake | None = None

    def hear(self, samples: Floats) -> None:
        (self._request if self._wake else self._recent).append(samples)

    def begin(self, wake: Wake) -> None:
        if self._recent:
            self._wake, self._request = wake, [np.concatenate(self._recent)[-_BEFORE_WAKE_SAMPLES:]]

    def keep(self, text: str, max_mb: float) -> None:
        """The request has ended. It is written on another thread."""
        if wake := self._wake:
            woke_at_s, time = len(self._request[0]) / SAMPLE_RATE_HZ, datetime.now().astimezone()
            entry = Entry(time=time, phrase=wake.phrase, score=wake.score, woke_at_s=woke_at_s, text=text)
            self._writer.add(partial(self._write, partial(keep, entry, np.concatenate(self._request), max_mb * 1e6)))
        self.forget()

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

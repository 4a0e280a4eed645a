"""Events and tables for people to read."""

import sys
from collections.abc import Iterable, Iterator, Sequence
from dataclasses import replace
from typing import TYPE_CHECKING

from wakeful import events
from wakeful.errors import AudioFileError

if TYPE_CHECKING:
    from wakeful.models.arrays import Floats


def describe(event: events.Event) -> str:
    match event:
        case events.Wake():
            return f"woke on {event.phrase} ({event.score:.2f})"
        case events.Partial():
            return f"hearing: {event.text}"
        case events.Transcript():
            return f"heard: {event.text}" if event.text else "heard nothing"
        case events.Intent(intent=None):
            lacking = f" without {', '.join(event.missing)}" if event.missing else ""
            return "not understood" + (f" (perhaps {event.suggestion}{lacking})" if event.suggestion else "")
        case events.Intent():
            slots = "".join(f" {name}={value!r}" for name, value in event.slots.items())
            return f"intent: {event.intent}{slots} ({event.confidence:.2f})"
        case events.Action():
            return f"action: {event.intent} {'done' if event.ok else 'failed'}"
        case events.Reply():
            return f"reply: {event.text}"
        case events.Trouble():
            return f"trouble: {event.message}"
    return event.event


def show(event: events.Event, as_json: bool, file: str | None = None) -> None:
    if as_json:
        print(replace(event, file=file).to_json())
    elif not isinstance(event, events.Partial):
        place = "".join(
            [f"{file} " if file else "", f"{event.at_s:7.2f} s  " if file and event.at_s is not None else ""]
        )
        print(place + describe(event))


def print_table(header: Sequence[str], rows: Iterable[Sequence[object]]) -> None:
    cells = [list(header), *([str(cell) for cell in row] for row in rows)]
    widths = [max(map(len, column)) for column in zip(*cells, strict=True)]
    for row in cells:
        print("  ".join(cell.ljust(width) for cell, width in zip(row, widths, strict=True)).rstrip())


class Reading:
    """A recording's blocks, with a progress bar if it takes a while.

    A fault part of the way in waits for `check`, so that the results up to there are not lost.
    """

    def __init__(self, file: str, shows_progress: bool = True) -> None:
        from wakeful.daemon.audio.files import Recording

        self._recording, self._shows_progress = Recording(file), shows_progress
        self._fault: AudioFileError | None = None

    def __iter__(self) -> Iterator["Floats"]:
        from tqdm import tqdm

        from wakeful.models.features import SAMPLE_RATE_HZ

        shown = self._shows_progress and sys.stderr.isatty()
        with tqdm(desc=self._recording.name, unit="s", delay=1, leave=False, disable=not shown) as bar:
            read_s = 0.0
            try:
                for block in self._recording:
                    read_s += len(block) / SAMPLE_RATE_HZ
                    bar.total = round(self._recording.duration_s or 0) or None
                    bar.update(int(read_s) - bar.n)
                    yield block
            except AudioFileError as error:
                if not read_s:
                    raise
                self._fault = error

    def check(self) -> None:
        if self._fault:
            raise self._fault

"""Reading a recording for a command."""

import sys
from collections.abc import Callable, Iterator

from tqdm import tqdm

from wakeful.daemon.audio.files import Recording
from wakeful.errors import AudioFileError
from wakeful.models.arrays import Floats
from wakeful.models.frontend.features import SAMPLE_RATE_HZ
from wakeful.terminal import printable


class Reading:
    """A recording's blocks, with a progress bar if it takes a while.

    A fault part of the way in waits for `check`, so that the results up to there are not lost.
    """

    def __init__(
        self,
        file: str,
        shows_progress: bool = True,
        raw_rate_hz: int | None = None,
        on_wait: Callable[[], object] = lambda: None,
    ) -> None:
        self._recording, self._shows_progress = (
            Recording(file, raw_rate_hz=raw_rate_hz, on_wait=on_wait),
            shows_progress,
        )
        self._fault: AudioFileError | None = None

    def __iter__(self) -> Iterator[Floats]:
        shown = self._shows_progress and sys.stderr.isatty()
        with tqdm(desc=printable(self._recording.name), unit="s", delay=1, leave=False, disable=not shown) as bar:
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

"""What `wakeful run` prints. A thread does it, so that a stuck terminal, a full pipe or a full disk stalls nothing."""

import contextlib
import errno
import logging
import os
import queue
import signal
import sys
import threading
from collections.abc import Callable
from typing import TYPE_CHECKING, TextIO

from wakeful.cli.output import describe, in_room
from wakeful.daemon.system import systemd
from wakeful.daemon.system.tracebacks import LOG
from wakeful.events import Event, Intent, Partial, Ready, Reply, Transcript, Trouble
from wakeful.terminal import printable

if TYPE_CHECKING:
    from wakeful.daemon.service.loop import Daemon
    from wakeful.daemon.service.small_satellite import SmallSatellite

_MOST_UNWRITTEN = 1000
_METER_EVERY_S = 0.12
_METER_CELLS, _METER_RANGE_DB = 20, 70
_CLEAR_LINE = "\r\033[K"


def meter(activity: str, level_db: float | None, wake_score: float) -> str:
    cells = 0 if level_db is None else min(max(round(_METER_CELLS * (1 + level_db / _METER_RANGE_DB)), 0), _METER_CELLS)
    level = "  no audio" if level_db is None else f"{level_db:5.0f} dBFS"
    return f"[{'#' * cells:<{_METER_CELLS}}]{level}  wake {wake_score:.2f}  {activity}"


def _write(output: TextIO, text: str) -> None:
    """Unbuffered, so that what a full disk refuses is not kept."""
    unwritten = text.encode(output.encoding, "backslashreplace")
    try:
        while unwritten:
            unwritten = unwritten[os.write(output.fileno(), unwritten) :]
    except OSError as error:
        if error.errno == errno.EPIPE or (error.errno == errno.EIO and not output.seekable()):  # its reader has gone
            os.kill(os.getpid(), signal.SIGTERM)


class _LogLines(logging.Handler):
    def __init__(self, put: Callable[[TextIO, str], None]) -> None:
        super().__init__()
        self._put = put

    def emit(self, record: logging.LogRecord) -> None:
        self._put(sys.stderr, record.getMessage())


class Console:
    _daemon: "Daemon | SmallSatellite"

    def __init__(self, as_json: bool) -> None:
        self._as_json, self._is_journal = as_json, systemd.is_journal(sys.stdout)
        self._has_meter = sys.stderr.isatty() and os.environ.get("TERM") != "dumb" and not as_json
        self._lines: queue.SimpleQueue[tuple[TextIO, str] | None] = queue.SimpleQueue()
        self._thread = threading.Thread(target=self._run, name="console", daemon=True)

    def start(self, daemon: "Daemon | SmallSatellite") -> None:
        self._daemon = daemon
        LOG.addHandler(_LogLines(self._put))
        self._thread.start()

    def _put(self, output: TextIO, line: str) -> None:
        if self._lines.qsize() < _MOST_UNWRITTEN:
            self._lines.put((output, line))

    def _for_people(self, event: Event) -> str | None:
        if isinstance(event, Ready):
            phrases = " or ".join(map(repr, self._daemon.phrases))
            is_muted = self._daemon.is_muted_in(event.room)
            words = "Muted. Run `wakeful unmute`." if is_muted else f"Listening. Say {phrases}, then your request."
            return in_room(event.room, words)
        # What is said in a home does not belong in the journal, unless it was asked for.
        is_private = self._is_journal and isinstance(event, Transcript | Intent | Reply)
        return None if is_private or isinstance(event, Partial) else describe(event)

    def report(self, event: Event) -> None:
        if line := event.to_json() if self._as_json else self._for_people(event):
            level = systemd.WARNING if isinstance(event, Trouble) else systemd.INFO
            self._put(sys.stdout, level + line if self._is_journal else line)

    def warn(self, message: str) -> None:
        level = systemd.WARNING if systemd.is_journal(sys.stderr) else ""
        self._put(sys.stderr, f"{level}wakeful: warning: {printable(message)}")

    def _draw_meter(self) -> None:
        room, activity, level_db, score = self._daemon.meter()
        _write(sys.stderr, _CLEAR_LINE + in_room(room, meter(activity, level_db, score)))

    def _run(self) -> None:
        while True:
            with contextlib.suppress(queue.Empty):
                line = self._lines.get(timeout=_METER_EVERY_S if self._has_meter else None)
                if self._has_meter:
                    _write(sys.stderr, _CLEAR_LINE)
                if line is None:
                    return
                _write(line[0], f"{line[1]}\n")
            if self._has_meter:
                self._draw_meter()

    def close(self) -> None:
        self._lines.put(None)
        if self._thread.is_alive():
            self._thread.join(1)

"""Describes cameras' pictures in a child process, which starts when it is needed and ends when it is idle.

Loading the model would hold the interpreter's lock for seconds, a camera's driver can hang, and only the end of a
process gives all of its memory back.
"""

import contextlib
import json
import select
import subprocess
import sys
import threading
import time
from dataclasses import asdict
from pathlib import Path

from wakeful.daemon.pictures.cameras import Camera
from wakeful.errors import DeviceError, ModelError
from wakeful.models.search.beam import BeamOptions

IDLE_S = 120.0
_PICTURE_TIMEOUT_S = 60.0  # the child's start, and its own limit for the camera
_CAPTION_TIMEOUT_S = 180.0
_POLL_S = 0.05


class CancelledError(Exception):
    """The user no longer wants the description."""


class Describer:
    """Describes pictures in a child process. All rooms share one, and take turns."""

    def __init__(self, idle_s: float = IDLE_S) -> None:
        self._idle_s, self._turn = idle_s, threading.Lock()
        self._child: subprocess.Popen[bytes] | None = None
        self._idle_timer: threading.Timer | None = None

    @property
    def is_loaded(self) -> bool:
        return self._child is not None

    def describe(self, model: Path, camera: Camera, options: BeamOptions, is_cancelled: threading.Event) -> str:
        """Raises DeviceError for the camera's faults, and ModelError for the model's."""
        request = {"camera": asdict(camera), "beam": options.width, "alpha": options.alpha}
        while not self._turn.acquire(timeout=_POLL_S):
            if is_cancelled.is_set():
                raise CancelledError
        try:
            if self._idle_timer:
                self._idle_timer.cancel()
            if is_cancelled.is_set():
                raise CancelledError
            step, text = self._exchange(model, request, camera.name, is_cancelled)
        except BaseException:  # the child's next line would answer the wrong request
            self.close()
            raise
        finally:
            self._idle_timer = threading.Timer(self._idle_s, self._close_if_idle)
            self._idle_timer.daemon = True
            self._idle_timer.start()
            self._turn.release()
        if step != "described":
            raise DeviceError(text) if step == "no picture" else ModelError(text)
        return text

    def _exchange(self, model: Path, request: object, name: str, is_cancelled: threading.Event) -> tuple[str, str]:
        if not (child := self._child) or child.poll() is not None:
            self.close()
            command = [sys.executable, "-P", "-m", f"{__package__}.worker", str(model)]
            # Its own process group keeps a terminal's Ctrl-C from it. It ends when its input closes.
            child = self._child = subprocess.Popen(command, 0, None, subprocess.PIPE, subprocess.PIPE, process_group=0)
        assert child.stdin
        with contextlib.suppress(BrokenPipeError):
            child.stdin.write(json.dumps(request).encode() + b"\n")  # not as an argument, which all users can read
        if not (line := self._next_line(child, _PICTURE_TIMEOUT_S, is_cancelled)):
            raise DeviceError(f"No picture came from the camera {name!r} in {_PICTURE_TIMEOUT_S:g} s. Check it.")
        if line["step"] == "taken" and not (line := self._next_line(child, _CAPTION_TIMEOUT_S, is_cancelled)):
            raise ModelError(f"Describing a picture took over {_CAPTION_TIMEOUT_S:g} s. Check the machine's load.")
        return line["step"], line["text"]

    @staticmethod
    def _next_line(
        child: "subprocess.Popen[bytes]", timeout_s: float, is_cancelled: threading.Event
    ) -> dict[str, str] | None:
        assert child.stdout
        deadline_s = time.monotonic() + timeout_s
        while not select.select([child.stdout], [], [], _POLL_S)[0]:
            if is_cancelled.is_set():
                raise CancelledError
            if time.monotonic() > deadline_s:
                return None
        if not (line := child.stdout.readline()):
            raise ModelError("The process that describes pictures was stopped. Free 600 MB of memory and try again.")
        return dict(json.loads(line))

    def _close_if_idle(self) -> None:
        with self._turn:
            if threading.current_thread() is self._idle_timer:  # else a request has come meanwhile
                self.close()

    def close(self) -> None:
        child, self._child = self._child, None
        if child:
            child.kill()
            child.wait()  # its pipes close with the last reference, since a request may still be reading them

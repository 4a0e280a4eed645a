"""Parakeet's download under `speech.model: auto`. Whisper serves meanwhile, and whenever the download fails."""

import contextlib
import os
import shutil
import threading
import uuid
from collections.abc import Callable
from pathlib import Path

from wakeful.daemon.session.registry import ModelRegistry
from wakeful.daemon.session.speech_choice import PARAKEET, prefers_parakeet, why_too_slow
from wakeful.daemon.system.tracebacks import LOG
from wakeful.errors import ModelError
from wakeful.models.store.cache import cache_folder, discard_unfinished, fetch, location, unfinished
from wakeful.terminal import printable

_DOWNLOAD_BYTES, _CONVERTED_BYTES = 2_510_000_000, 670_000_000
_SPARE_BYTES = 500_000_000  # a full disk would cost the household its timers and lists
_MOST_TRIES = 3
_LOOK_EVERY_S, _STOP_WITHIN_S = 30, 3
_STOP_LAG_S = 2
_NICENESS = 10
_BY_HAND = "Run `wakeful models --download`."


def _tries_folder() -> Path:
    """The folder that has a file for each download that a service began and did not finish."""
    return cache_folder() / "tries" / location(PARAKEET).name


def _failure_file() -> Path:
    return _tries_folder().with_suffix(".txt")


def _arrived_bytes() -> int:
    total = 0
    for folder, _, names in os.walk(unfinished(PARAKEET) / "originals"):
        for name in names:
            with contextlib.suppress(FileNotFoundError):  # a finished file is renamed
                total += Path(folder, name).lstat().st_size
    return total


def _why_no_room() -> str | None:
    folder = next(folder for folder in (cache_folder(), *cache_folder().parents) if folder.exists())
    free, needed = shutil.disk_usage(folder).free + _arrived_bytes(), _DOWNLOAD_BYTES + _CONVERTED_BYTES + _SPARE_BYTES
    if free < needed:
        sizes = f"{needed / 1e9:.1f} GB in {folder}, and {free / 1e9:.1f} GB are free"
        return f"Parakeet's download needs {sizes}. Free some space. {_BY_HAND}"
    return None


def _why_given_up() -> str | None:
    if len([*_tries_folder().glob("*")]) >= _MOST_TRIES:
        return f"Parakeet's download was broken off {_MOST_TRIES} times, so it no longer starts by itself. {_BY_HAND}"
    return None


def why_missing() -> str:
    """Why a machine that suits Parakeet does not have it."""
    if arrived := _arrived_bytes():
        return f"Parakeet is being fetched, and {arrived / 1e9:.1f} of {_DOWNLOAD_BYTES / 1e9:.1f} GB have arrived."
    if reason := _why_no_room() or _why_given_up():
        return reason
    if _failure_file().is_file():
        return f"Parakeet's last download failed. {_failure_file().read_text(errors='replace')}"
    return f"Parakeet suits this machine, but its {_DOWNLOAD_BYTES / 1e9:.1f} GB are not downloaded. {_BY_HAND}"


def download_parakeet(tell: Callable[[str], None], while_waiting: Callable[[], None] = lambda: None) -> None:
    """Downloads Parakeet. It reports the size, and then each tenth, in whole lines that also suit a log."""
    told_tenths = 0

    def show_progress() -> None:
        nonlocal told_tenths
        while_waiting()
        if told_tenths < (tenths := 10 * _arrived_bytes() // _DOWNLOAD_BYTES) < 10:
            told_tenths = tenths
            tell(f"Parakeet: {10 * tenths}% of {_DOWNLOAD_BYTES / 1e9:.1f} GB.")

    if reason := _why_no_room():
        raise ModelError(reason)
    sizes = f"{_DOWNLOAD_BYTES / 1e9:.1f} GB, of which {_CONVERTED_BYTES / 1e9:.1f} GB stay on disk"
    tell(f"Downloading Parakeet, a more accurate speech model: {sizes}. To do without it, set speech.model to base.")
    fetch(PARAKEET, show_progress)
    shutil.rmtree(_tries_folder(), ignore_errors=True)
    _failure_file().unlink(missing_ok=True)


def _log(message: str) -> None:
    LOG.warning("wakeful: %s", printable(message))


class _UnwantedError(Exception):
    """The service is stopping, or its config no longer asks for Parakeet."""


class BackgroundDownload:
    """A service's one try. `on_ready` is called from another thread once Parakeet is there, whoever fetched it."""

    def __init__(self, on_ready: Callable[[], object], tell: Callable[[str], None] = _log) -> None:
        self._on_ready, self._tell = on_ready, tell
        self._thread: threading.Thread | None = None
        self._is_unwanted = threading.Event()

    def follow(self, registry: ModelRegistry) -> None:
        """Call it with each registry that comes into use."""
        if registry.speech_choice == PARAKEET.name or not prefers_parakeet(registry.config):
            self.stop()
            discard_unfinished(PARAKEET)  # what a power cut has left
        elif not self._thread:
            self._is_unwanted = threading.Event()
            self._thread = threading.Thread(target=self._run, args=(self._is_unwanted,), name="download", daemon=True)
            self._thread.start()

    def stop(self) -> None:
        """Ends the download.

        It waits until the unfinished files are gone, since systemd kills what outlives the service.
        """
        self._is_unwanted.set()
        if thread := self._thread:
            self._thread = None
            thread.join(_STOP_WITHIN_S)

    def _run(self, is_unwanted: threading.Event) -> None:
        discard_unfinished(PARAKEET)
        try:
            if not location(PARAKEET).is_dir():
                self._try(is_unwanted)
        except _UnwantedError:
            return
        except (ModelError, OSError) as error:
            self._tell(f"Whisper stays in use. {error}")
        while not location(PARAKEET).is_dir():
            if is_unwanted.wait(_LOOK_EVERY_S):
                return
        if not is_unwanted.is_set():
            self._tell("Parakeet is ready, and takes over between two requests.")
            self._on_ready()

    def _try(self, is_unwanted: threading.Event) -> None:
        """A try counts as soon as data arrives, so that a service which crashes and restarts gives up too."""
        os.nice(_NICENESS)  # on Linux, only this thread and the conversion that it starts
        if reason := _why_given_up() or why_too_slow():
            raise ModelError(reason)
        own_try = _tries_folder() / uuid.uuid4().hex

        def while_waiting() -> None:
            if _arrived_bytes() and not own_try.exists():
                own_try.parent.mkdir(parents=True, exist_ok=True)
                own_try.touch()
            if is_unwanted.is_set():
                raise _UnwantedError

        try:
            download_parakeet(self._tell, while_waiting)
        except ModelError as error:
            if is_unwanted.wait(_STOP_LAG_S):  # Ctrl+C and systemd's stop may reach the child first
                raise _UnwantedError from error
            with contextlib.suppress(OSError):
                _failure_file().parent.mkdir(parents=True, exist_ok=True)
                _failure_file().write_text(str(error), errors="replace")
            raise

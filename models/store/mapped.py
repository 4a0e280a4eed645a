"""Copies of graphs with their weights in a file apart, laid out for this processor, which the runtime maps.

Mapped weights load faster, processes share them, and the system can take their memory back while they are not in use.
"""

import contextlib
import fcntl
import json
import os
import shutil
import subprocess
import sys
import threading
from dataclasses import dataclass
from functools import partial
from pathlib import Path

import onnxruntime

from wakeful.errors import ModelError
from wakeful.models.store import processor
from wakeful.models.store.cache import TENSORS_SUFFIX, StoredModel, write_checksums
from wakeful.models.store.pages import release_pages, tracked
from wakeful.models.store.session import Session, open_with, session_options

_SMALLEST_APART_BYTES = 1 << 14
_MADE_FOR_FILE = "made-for.json"
_RELEASE_EVERY_S = 0.001


def _made_for() -> list[str]:
    return [onnxruntime.__version__, *sorted(processor.features())]


def _write_copy(graph: Path, folder: Path, pairs_fit: bool) -> None:
    staged, options = folder.with_name(".partial"), session_options(1, pairs_fit=pairs_fit)
    options.optimized_model_filepath = str(staged / graph.name)
    for name, value in (
        ("optimized_model_external_initializers_file_name", graph.name + TENSORS_SUFFIX),
        ("optimized_model_external_initializers_min_size_in_bytes", str(_SMALLEST_APART_BYTES)),
        ("save_external_prepacked_constant_initializers", "1"),
    ):
        options.add_session_config_entry(f"session.{name}", value)
    fcntl.flock(os.open(graph.parent, os.O_RDONLY), fcntl.LOCK_EX)  # until this process ends
    try:
        shutil.rmtree(staged, ignore_errors=True)  # of a process that was killed
        staged.mkdir()
        open_with(graph, options)
        (staged / _MADE_FOR_FILE).write_text(json.dumps(_made_for()))
        write_checksums(staged)
        shutil.rmtree(folder, ignore_errors=True)
        staged.rename(folder)
    finally:
        shutil.rmtree(staged, ignore_errors=True)


class _FrugalSession(Session):  # type: ignore[misc]
    """A run reads each weight once, so the pages are released as it goes."""

    def _release_until(self, has_run: threading.Event) -> None:
        while not has_run.wait(_RELEASE_EVERY_S):
            release_pages(self)

    def run(self, *arguments: object) -> object:
        threading.Thread(target=self._release_until, args=(has_run := threading.Event(),), daemon=True).start()
        try:
            return super().run(*arguments)
        finally:
            has_run.set()
            release_pages(self)


@dataclass(frozen=True)
class MappedModel(StoredModel):
    """Each graph's copy lies in the model's folder. It is made again if it is missing, damaged or another machine's.

    A frugal model suits work that comes seldom. It loads without laying out its weights, and holds them only
    while it reads them, but each run takes some milliseconds longer.
    """

    is_frugal: bool = False

    def _open_copy(self, copy: StoredModel, name: str, threads: int | None) -> Session:
        if copy.settings(_MADE_FOR_FILE) != _made_for():
            raise ModelError(f"{copy.folder} was made for another processor or runtime.")
        options = session_options(threads)
        options.graph_optimization_level = onnxruntime.GraphOptimizationLevel.ORT_DISABLE_ALL  # it has had them all
        options.add_session_config_entry("session.disable_prepacking", str(int(self.is_frugal)))
        kind = _FrugalSession if self.is_frugal else Session
        return tracked(copy.folder / (name + TENSORS_SUFFIX), partial(open_with, copy.graph(name), options, kind=kind))

    def session(self, name: str, threads: int | None = None, *, pairs_fit: bool = False) -> Session:
        self.path(name)  # a damaged original is reported now, and not only when the copy is next made
        copy = StoredModel(self.folder / f"mapped-{Path(name).stem}")
        with contextlib.suppress(ModelError):
            return self._open_copy(copy, name, threads)
        # A child writes it, since that takes twice the model's size in memory.
        command = [sys.executable, "-P", "-m", __name__, str(self.graph(name)), str(copy.folder), "1" * pairs_fit]
        with contextlib.suppress(OSError, ModelError):  # the folder may be read-only, or the disk full
            subprocess.run(command, stdin=subprocess.DEVNULL, capture_output=True)
            return self._open_copy(copy, name, threads)
        return super().session(name, threads, pairs_fit=pairs_fit)


if __name__ == "__main__":
    _write_copy(Path(sys.argv[1]), Path(sys.argv[2]), bool(sys.argv[3]))

"""Copies of published graphs with their weights in a file apart, which the runtime maps instead of reading.

Mapped weights load faster, and the system can take their memory back while they are not in use.
"""

import contextlib
import shutil
import tempfile
from functools import partial
from pathlib import Path

import onnxruntime

from wakeful.errors import ModelError
from wakeful.models.store.cache import TENSORS_SUFFIX, StoredModel, write_checksums
from wakeful.models.store.pages import tracked
from wakeful.models.store.session import Session

_SMALLEST_APART_BYTES = 1 << 14


def _write_copy(graph: Path, folder: Path) -> None:
    """With only the basic optimizations, so that the copy suits any processor."""
    with tempfile.TemporaryDirectory(prefix=".partial-", dir=folder.parent) as scratch:
        (staged := Path(scratch, "copy")).mkdir()
        options, setting = onnxruntime.SessionOptions(), "session.optimized_model_external_initializers_"
        options.graph_optimization_level = onnxruntime.GraphOptimizationLevel.ORT_ENABLE_BASIC
        options.optimized_model_filepath, options.log_severity_level = str(staged / graph.name), 4
        options.add_session_config_entry(f"{setting}file_name", graph.name + TENSORS_SUFFIX)
        options.add_session_config_entry(f"{setting}min_size_in_bytes", str(_SMALLEST_APART_BYTES))
        Session(graph, options, providers=["CPUExecutionProvider"])
        write_checksums(staged)
        shutil.rmtree(folder, ignore_errors=True)
        staged.rename(folder)


def mapped_session(stored: StoredModel, name: str, threads: int | None = None) -> Session:
    """As `stored.session`. The copy lies in the model's folder, and is made again if it is missing or damaged."""
    graph, copy = stored.path(name), StoredModel(stored.folder / "mapped")
    open_copy = partial(tracked, copy.folder / (name + TENSORS_SUFFIX), lambda: copy.session(name, threads))
    with contextlib.suppress(ModelError):
        return open_copy()
    try:
        _write_copy(graph, copy.folder)
        return open_copy()
    except Exception:  # the folder is read-only or the disk is full, which onnxruntime's errors do not tell apart
        return stored.session(name, threads)

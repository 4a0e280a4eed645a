"""onnxruntime sessions, set up for a process that mostly waits."""

import os
from pathlib import Path
from typing import TypeAlias

import onnxruntime

from wakeful.errors import ModelError

Session: TypeAlias = onnxruntime.InferenceSession

_MAX_DEFAULT_THREADS = 4
_REINSTALL = "Reinstall wakeful."


def default_threads() -> int:
    """WAKEFUL_THREADS, or the cores that this process may use."""
    chosen = os.environ.get("WAKEFUL_THREADS", "")
    return int(chosen) if chosen.isdecimal() else min(len(os.sched_getaffinity(0)), _MAX_DEFAULT_THREADS)


def session_options(
    threads: int | None = None, *, pairs_fit: bool = False, has_few_shapes: bool = False
) -> onnxruntime.SessionOptions:
    """`pairs_fit` says that the graph was built with that option.

    With `has_few_shapes`, memory is planned once for each shape.
    """
    options = onnxruntime.SessionOptions()
    options.intra_op_num_threads = threads or default_threads()
    options.log_severity_level = 4
    # An arena would keep the memory of the longest request for ever.
    options.enable_cpu_mem_arena = False
    options.enable_mem_pattern = has_few_shapes
    options.add_session_config_entry("session.force_spinning_stop", "1")
    # Keeps int8 products from saturating on x86 processors without VNNI.
    options.add_session_config_entry("session.x64quantprecision", "0" if pairs_fit else "1")
    return options


def _name_of(model: Path | bytes) -> str:
    return str(model) if isinstance(model, Path) else "A model"


def open_with(
    model: Path | bytes, options: onnxruntime.SessionOptions, fix: str = _REINSTALL, kind: type[Session] = Session
) -> Session:
    try:
        return kind(model, options, providers=["CPUExecutionProvider"])
    except Exception as error:  # onnxruntime's errors share no narrower base
        raise ModelError(f"{_name_of(model)} is missing or damaged. {fix}") from error


def open_session(
    model: Path | bytes,
    threads: int | None = None,
    fix: str = _REINSTALL,
    inputs: tuple[str, ...] = (),
    *,
    pairs_fit: bool = False,
    has_few_shapes: bool = False,
) -> Session:
    """Opens a graph in onnxruntime. `inputs`, if given, are the names by which the right kind of graph is known."""
    session = open_with(model, session_options(threads, pairs_fit=pairs_fit, has_few_shapes=has_few_shapes), fix)
    if inputs and inputs != tuple(found.name for found in session.get_inputs()):
        raise ModelError(f"{_name_of(model)} is another kind of model. {fix}")
    return session

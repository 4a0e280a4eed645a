"""The `run` action: a program and its arguments, never a shell."""

import contextlib
import io
import os
import signal
import subprocess
import threading
from collections.abc import Sequence
from pathlib import Path

from wakeful.daemon.actions.code_arguments import has_ended_options
from wakeful.daemon.actions.placeholders import Filler
from wakeful.errors import ActionError

MAX_OUTPUT_BYTES = 1 << 20
_LAST_OUTPUT_WAIT_S = 0.3  # a child left in the background may hold the pipe open


def _arguments(templates: Sequence[str], filler: Filler) -> list[str]:
    arguments: list[str] = []
    for template in templates:
        argument = filler.text(template).replace("\0", "")
        is_number = isinstance(filler.structure(template), int | float)
        if argument.startswith("-") and not (template.startswith("-") or is_number or has_ended_options(arguments)):
            raise ActionError(f'what was heard for {template} looks like an option. Put "--" before it in `run`.')
        arguments.append(argument)
    return [str(Path(arguments[0]).expanduser()) if arguments[0].startswith("~/") else arguments[0], *arguments[1:]]


def _collect(pipe: io.RawIOBase, output: bytearray) -> None:
    with pipe:
        while block := pipe.read(1 << 16):
            output += block[: MAX_OUTPUT_BYTES - len(output)]


def kill_program(process: subprocess.Popen[bytes]) -> None:
    with contextlib.suppress(ProcessLookupError):
        os.killpg(process.pid, signal.SIGKILL)


def run_program(
    templates: Sequence[str], filler: Filler, folder: Path, timeout_s: float, running: set[subprocess.Popen[bytes]]
) -> str:
    """Runs the program and returns its standard output.

    Meanwhile it is in `running`, for whoever must stop it early.
    """
    nowhere = subprocess.DEVNULL  # its errors may quote a secret, or what was heard
    try:
        arguments, environment = _arguments(templates, filler), os.environ | filler.environment()
        process = subprocess.Popen(
            arguments,
            0,
            stdin=nowhere,
            stdout=subprocess.PIPE,
            stderr=nowhere,
            cwd=folder,
            env=environment,
            start_new_session=True,
        )
    except OSError as error:
        raise ActionError(f"cannot start {templates[0]}: {error.strerror}. Check the name in `run`.") from error
    running.add(process)
    output = bytearray()
    reader = threading.Thread(target=_collect, args=(process.stdout, output), daemon=True)
    reader.start()
    try:
        status = process.wait(timeout_s)
    except subprocess.TimeoutExpired:
        raise TimeoutError from None
    finally:
        if process.poll() is None:
            kill_program(process)
            process.wait()
        running.discard(process)
    if status:
        raise ActionError(f"{templates[0]} ended with status {status}. Run it by hand to see why.")
    reader.join(_LAST_OUTPUT_WAIT_S)
    return output.decode(errors="replace")

"""Where the control socket lies: in a folder that only its user can enter."""

import os
import stat
import warnings
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path

import platformdirs

from wakeful.errors import ServiceError

PROTOCOL_VERSION = 1
MAX_MESSAGE_BYTES = 128_000


def runtime_folder() -> Path:
    with warnings.catch_warnings(action="ignore"):  # about its fallback for those who have no login session
        return platformdirs.user_runtime_path("wakeful")


@contextmanager
def opened_folder() -> Iterator[tuple[int, str]]:
    """The folder's descriptor, and an address for the socket that is short however long the path is."""
    folder = runtime_folder()
    descriptor = os.open(folder, os.O_RDONLY | os.O_DIRECTORY)
    try:
        found = os.fstat(descriptor)
        if found.st_uid != os.getuid():
            raise ServiceError(f"{folder} belongs to another user. Set XDG_RUNTIME_DIR to a folder of your own.")
        if stat.S_IMODE(found.st_mode) != 0o700:
            os.fchmod(descriptor, 0o700)
        yield descriptor, f"/proc/self/fd/{descriptor}/control"
    finally:
        os.close(descriptor)

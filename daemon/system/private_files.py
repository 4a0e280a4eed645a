"""Files that only their user can read, and that a crash leaves whole."""

import os
from contextlib import suppress
from pathlib import Path

import platformdirs

from wakeful.whole_files import draft_of


def state_folder() -> Path:
    return platformdirs.user_state_path("wakeful")


def write_private(path: Path, content: bytes, has_other_writers: bool = False) -> None:
    path.parent.mkdir(0o700, parents=True, exist_ok=True)
    with (
        draft_of(path, has_other_writers) as draft,
        open(draft, "wb", opener=lambda name, flags: os.open(name, flags, 0o600)) as file,
    ):
        with suppress(PermissionError):  # FAT has no modes
            draft.chmod(0o600)  # whatever the old file's was
        file.write(content)

"""Writing a file so that a crash or a full disk leaves the old one or the new one, and never a part."""

import os
import shutil
import threading
from collections.abc import Iterator
from contextlib import contextmanager, suppress
from pathlib import Path

_DRAFT_NAME_CHARACTERS = 50  # with its affixes, a draft's name must fit in 255 bytes


@contextmanager
def draft_of(path: Path, has_other_writers: bool = False) -> Iterator[Path]:
    """A place to write, which becomes `path` if the block ends well. An error names `path`, not the draft.

    A lone writer keeps to one name, so that the draft of a killed process is taken up by the next.
    """
    if path.exists() and not path.is_file():  # a pipe or a device has no old content, and must not be replaced
        yield path
        return
    target = Path(os.path.realpath(path))  # a link stays a link
    is_shared = has_other_writers or len(target.name) > _DRAFT_NAME_CHARACTERS
    writer = f".{threading.get_native_id()}" if is_shared else ""
    draft = target.with_name(f".{target.name[:_DRAFT_NAME_CHARACTERS]}{writer}.partial")
    try:
        if target.exists():
            draft.touch()
            with suppress(PermissionError):  # FAT has no modes
                shutil.copymode(target, draft)
        yield draft
        with os.fdopen(os.open(draft, os.O_RDONLY | os.O_NONBLOCK), "rb") as written:
            os.fsync(written.fileno())  # some file systems report a full disk only now
        draft.replace(target)
    except OSError as error:
        if error.errno and error.filename in (None, str(draft)):
            error.filename = str(path)
        raise
    finally:
        with suppress(OSError):
            draft.unlink()


def write_whole(path: Path, content: bytes) -> None:
    with draft_of(path) as draft:
        draft.write_bytes(content)

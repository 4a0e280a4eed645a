"""Writing a file so that a crash leaves the old one or the new one, and never a part."""

import threading
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path


@contextmanager
def draft_of(path: Path, has_other_writers: bool = False) -> Iterator[Path]:
    """A place to write, which becomes `path` if the block ends well.

    A lone writer keeps to one name, so that the draft of a killed process is taken up by the next.
    """
    writer = f".{threading.get_native_id()}" if has_other_writers else ""
    draft = path.with_name(f".{path.name}{writer}.partial")
    try:
        yield draft
        draft.replace(path)
    finally:
        draft.unlink(missing_ok=True)

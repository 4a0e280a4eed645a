"""The memory that mapped weights take up once they have been read."""

import ctypes
import mmap
import threading
import weakref
from collections.abc import Callable
from pathlib import Path
from typing import TypeVar

Owner = TypeVar("Owner")
_spans: weakref.WeakKeyDictionary[object, set[str]] = weakref.WeakKeyDictionary()
_opening, _listing = threading.Lock(), threading.Lock()


def _spans_of(file: Path) -> set[str]:
    lines = Path("/proc/self/maps").read_text(errors="replace").splitlines()
    return {line.split()[0] for line in lines if line.endswith(f" {file}")}


def tracked(file: Path, open_owner: Callable[[], Owner]) -> Owner:
    """Opens something that maps `file` for as long as it lives, and never writes to it."""
    with _opening:
        earlier = _spans_of(file := file.resolve())
        owner = open_owner()
        own = _spans_of(file) - earlier
    with _listing:
        _spans[owner] = own
    return owner


def release_pages(only: object = None) -> None:
    """Releases the pages of every owner, or of one.

    They stay in the system's file cache until it needs the room, and come back when they are next read.
    """
    with _listing:  # the list keeps each owner, so that its addresses cannot pass to other memory
        alive = [(owner, spans) for owner, spans in _spans.items() if only in (None, owner)]
    madvise = ctypes.CDLL(None).madvise
    for span in (span for _, spans in alive for span in spans):
        start, end = (int(address, 16) for address in span.split("-"))
        madvise(ctypes.c_void_p(start), ctypes.c_size_t(end - start), mmap.MADV_DONTNEED)

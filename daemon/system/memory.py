"""A process that mostly waits should not keep the memory of its busiest second."""

import ctypes
import gc
import os
from collections.abc import Iterator
from contextlib import contextmanager

from wakeful.models.store.pages import release_pages

_M_ARENA_MAX = -8  # from glibc's malloc.h


def use_one_heap() -> None:
    """Call it before any thread starts, and before numpy is imported.

    glibc gives each thread a heap of its own, of which up to 64 MB cannot be given back. Huge pages, which numpy asks
    for, fill up again what has been.
    """
    ctypes.CDLL(None).mallopt(_M_ARENA_MAX, 1)
    os.environ.setdefault("NUMPY_MADVISE_HUGEPAGE", "0")


@contextmanager
def without_collection() -> Iterator[None]:
    """Pauses the garbage collector for work, such as imports, that makes many objects and frees few."""
    gc.disable()
    try:
        yield
    finally:
        gc.freeze()
        gc.unfreeze()  # they are now in the oldest generation, which is seldom scanned
        gc.enable()


def give_back_memory() -> None:
    """glibc keeps what is freed in the middle of its heap, unless it is asked."""
    ctypes.CDLL(None).malloc_trim(0)
    release_pages()

"""A process that mostly waits should not keep the memory of its busiest second."""

import ctypes

from wakeful.models.store.pages import release_pages


def give_back_memory() -> None:
    """glibc keeps what is freed in the middle of its heaps, unless it is asked."""
    if trim := getattr(ctypes.CDLL(None), "malloc_trim", None):
        trim(0)
    release_pages()

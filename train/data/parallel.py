"""Work spread over the cores. One model call a thread is faster than one call on all threads."""

from collections.abc import Callable, Sequence
from concurrent.futures import ThreadPoolExecutor
from typing import TypeVar

from tqdm import tqdm

from wakeful.models.store.session import default_threads

Item = TypeVar("Item")
Result = TypeVar("Result")


def map_with_progress(work: Callable[[Item], Result], items: Sequence[Item], label: str) -> list[Result]:
    pool = ThreadPoolExecutor(default_threads())
    try:
        return list(tqdm(pool.map(work, items), label, len(items), unit="clip", mininterval=1))
    finally:
        pool.shutdown(cancel_futures=True)

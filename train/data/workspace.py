"""A recipe's folder of finished stages, so that an interrupted run goes on where it stopped."""

import dataclasses
import hashlib
import sys
from collections.abc import Callable, Sequence
from pathlib import Path
from typing import TYPE_CHECKING, TypeVar

import numpy as np

from wakeful.models.store.cache import cache_folder
from wakeful.terminal import printable
from wakeful.train.data.manifest import list_clips

if TYPE_CHECKING:
    from _typeshed import DataclassInstance

Arrays = TypeVar("Arrays", bound="DataclassInstance")


def stage(folder: Path, kind: type[Arrays], make: Callable[[], Arrays]) -> Arrays:
    """A dataclass of arrays: made once, then mapped from the folder."""
    names = [field.name for field in dataclasses.fields(kind)]
    if not folder.is_dir():
        made, partial = make(), folder.with_suffix(".partial")
        partial.mkdir(parents=True, exist_ok=True)
        for name in names:
            np.save(partial / f"{name}.npy", getattr(made, name))
        partial.rename(folder)
    return kind(*(np.asarray(np.load(folder / f"{name}.npy", mmap_mode="r")) for name in names))


def work_folder(parent: Path | None, settings: object, sources: Sequence[Path]) -> Path:
    """Named after the settings and the recordings, so that only the same run is ever resumed."""
    stats = [(path.resolve(), path.stat()) for path in dict.fromkeys(clip.path for clip in list_clips(*sources))]
    texts = [clip.text for clip in list_clips(*sources)]
    identity = repr([settings, texts, *((path, stat.st_size, stat.st_mtime_ns) for path, stat in stats)])
    folder = (parent or cache_folder() / "training") / hashlib.sha256(identity.encode()).hexdigest()[:16]
    if folder.is_dir() and any(folder.iterdir()):
        print(printable(f"Going on from {folder}"), file=sys.stderr)
    folder.mkdir(parents=True, exist_ok=True)
    return folder

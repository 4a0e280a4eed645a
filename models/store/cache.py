"""The folder of converted models. Once a model is here, nothing asks the network for it again."""

import contextlib
import fcntl
import hashlib
import json
import os
import select
import shutil
import subprocess
import sys
import zlib
from collections.abc import Callable
from dataclasses import asdict, dataclass
from pathlib import Path
from typing import Any

import platformdirs

from wakeful.errors import ModelError
from wakeful.models.store import processor
from wakeful.models.store.catalog import Source
from wakeful.models.store.session import Session, open_session

CHECKSUMS_FILE = "checksums.json"
TENSORS_SUFFIX = ".data"
_REPAIR = "Run `wakeful models --repair`."
_WAIT_S = 0.25


def cache_folder() -> Path:
    return platformdirs.user_cache_path("wakeful")


def checksum(path: Path) -> int:
    crc = 0
    with path.open("rb") as file:
        while block := file.read(1 << 20):
            crc = zlib.crc32(block, crc)
    return crc


def write_checksums(folder: Path) -> None:
    checksums = {path.name: checksum(path) for path in folder.iterdir()}
    (folder / CHECKSUMS_FILE).write_text(json.dumps(checksums))


@dataclass(frozen=True)
class StoredModel:
    folder: Path

    def path(self, name: str) -> Path:
        """A file of this model, checked: a flipped bit in the weights would raise nothing later."""
        path = self.folder / name
        try:
            if checksum(path) == json.loads((self.folder / CHECKSUMS_FILE).read_bytes())[name]:
                return path
        except (OSError, ValueError, KeyError):
            pass
        raise ModelError(f"{path} is missing or damaged. {_REPAIR}")

    def graph(self, name: str) -> Path:
        """As `path`, and it checks the file with the graph's tensors too."""
        if (self.folder / (name + TENSORS_SUFFIX)).exists():
            self.path(name + TENSORS_SUFFIX)
        return self.path(name)

    def session(self, name: str, threads: int | None = None, *, pairs_fit: bool = False) -> Session:
        return open_session(self.graph(name), threads, _REPAIR, pairs_fit=pairs_fit)

    def settings(self, name: str) -> Any:
        return json.loads(self.path(name).read_bytes())

    def is_intact(self) -> bool:
        try:
            return all(self.path(name) for name in json.loads((self.folder / CHECKSUMS_FILE).read_bytes()))
        except (OSError, ValueError, ModelError):
            return False


def location(source: Source) -> Path:
    """A conversion suits one kind of processor, and an SD card can move to another."""
    operator = "-rowwise" if source.converter and not processor.has_blockwise_int8() else ""
    return cache_folder() / "models" / f"{source.name}-{source.revision[:10]}-v{source.conversion}{operator}"


def unfinished(source: Source) -> Path:
    """Where the model is downloaded and converted, by the process that holds its `lock_file`."""
    return location(source).with_name(f".partial-{location(source).name}")


def lock_file(source: Source) -> Path:
    return cache_folder() / "locks" / location(source).name


def discard_unfinished(source: Source) -> None:
    """Deletes an unfinished download, unless a process is at work there.

    The hub's client cannot resume another process's download.
    """
    with contextlib.suppress(OSError), lock_file(source).open() as lock:
        fcntl.flock(lock, fcntl.LOCK_EX | fcntl.LOCK_NB)
        shutil.rmtree(unfinished(source))


def folder_source(folder: Path, purpose: str, files: tuple[str, ...], converter: str) -> Source:
    """A user's own copy of a model. Its revision follows the files, so a changed one is converted again."""
    found = {names: [name for name in names.split("|") if (folder / name).is_file()] for names in files}
    if missing := [names for names in files if not found[names]]:
        lacking, needed = (", ".join(some).replace("|", " or ") for some in (missing[:1], files))
        raise ModelError(f"{folder} has no {lacking}. A model folder needs {needed}.")
    files = tuple(names[0] for names in found.values())
    stats = [(folder / name).stat() for name in files]
    identity = repr([str(folder.resolve()), *((stat.st_size, stat.st_mtime_ns) for stat in stats)])
    revision = hashlib.sha256(identity.encode()).hexdigest()
    return Source("folder", purpose, str(folder.resolve()), revision, files, "", converter, conversion=2)


def _install_in_child(source: Source, while_waiting: Callable[[], None] | None) -> None:
    command = [sys.executable, "-P", "-m", "wakeful.models.store.install", json.dumps(asdict(source))]
    environment = os.environ | ({"HF_HUB_DISABLE_PROGRESS_BARS": "1"} if while_waiting else {})
    # The child ends when its input closes, however this process ends.
    with subprocess.Popen(command, stdin=subprocess.PIPE, stdout=subprocess.PIPE, text=True, env=environment) as child:
        assert child.stdout
        try:
            while while_waiting and not select.select([child.stdout], [], [], _WAIT_S)[0]:
                while_waiting()
            cause = child.stdout.read().strip()
            if child.wait():
                raise ModelError(cause or f"Preparing {source.name} was stopped. Free 2 GB of memory and try again.")
        finally:
            child.kill()
            child.wait()


def fetch(source: Source, while_waiting: Callable[[], None] | None = None) -> StoredModel:
    """The model from the cache. A child process downloads and converts it first, so this one stays small.

    `while_waiting` is called several times a second, in place of the hub's progress bars. To stop, it raises.
    """
    if not location(source).is_dir():
        discard_unfinished(source)
        try:
            _install_in_child(source, while_waiting)
        finally:
            discard_unfinished(source)
    return StoredModel(location(source))

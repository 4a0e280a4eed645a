"""The folder of converted models. Once a model is here, nothing asks the network for it again."""

import hashlib
import json
import os
import subprocess
import sys
import zlib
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

    def session(self, name: str, threads: int | None = None, *, pairs_fit: bool = False) -> Session:
        if (self.folder / (name + TENSORS_SUFFIX)).exists():
            self.path(name + TENSORS_SUFFIX)
        return open_session(self.path(name), threads, _REPAIR, pairs_fit=pairs_fit)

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


def fetch(source: Source) -> StoredModel:
    """The model from the cache. A child process downloads and converts it first, so this one stays small."""
    folder = location(source)
    if not folder.is_dir():
        command = [sys.executable, "-P", "-m", "wakeful.models.store.install", json.dumps(asdict(source))]
        reading_end, writing_end = os.pipe()  # the child ends when this closes, however this process ends
        with os.fdopen(reading_end) as its_input, os.fdopen(writing_end, "w"):
            child = subprocess.run(command, stdin=its_input, stdout=subprocess.PIPE, text=True)
        if child.returncode:
            crashed = f"Preparing {source.name} was stopped. Free 2 GB of memory and try again."
            raise ModelError(child.stdout.strip() or crashed)
    return StoredModel(folder)

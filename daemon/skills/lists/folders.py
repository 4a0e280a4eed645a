"""Where list files lie: in a folder on the disk, or in memory for a stream that stores nothing."""

from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path
from typing import Protocol

import platformdirs

from wakeful.daemon.system.private_files import write_private
from wakeful.errors import InputError
from wakeful.whole_files import write_whole

MAX_FILE_BYTES = 200_000
COPIES = ".deleted"  # inside the folder of lists. It has a numbered folder for each time that a list was emptied


def default_folder() -> Path:
    return platformdirs.user_data_path("wakeful") / "lists"


class Folder(Protocol):
    path: Path

    def file_names(self) -> list[str]: ...
    def read(self, file_name: str) -> bytes: ...
    def write(self, file_name: str, content: bytes) -> None: ...
    def delete(self, file_name: str) -> None: ...

    def copies(self) -> "list[Folder]":
        """The folders that `new_copy` gave, newest first."""

    def new_copy(self) -> "Folder":
        """An empty folder for what is about to be deleted."""


class MemoryFolder(Folder):
    def __init__(self) -> None:
        self.path = Path()
        self._files: dict[str, bytes] = {}
        self._copies: list[Folder] = []

    def file_names(self) -> list[str]:
        return [*self._files]

    def read(self, file_name: str) -> bytes:
        return self._files[file_name]

    def write(self, file_name: str, content: bytes) -> None:
        self._files[file_name] = content

    def delete(self, file_name: str) -> None:
        del self._files[file_name]

    def copies(self) -> list[Folder]:
        return self._copies

    def new_copy(self) -> Folder:
        self._copies.insert(0, MemoryFolder())
        return self._copies[0]


class DiskFolder(Folder):
    def __init__(self, path: Path) -> None:
        self.path = path

    @contextmanager
    def _explained(self, file_name: str = "") -> Iterator[Path]:
        try:
            yield self.path / file_name
        except OSError as error:
            fix = "Check its permissions and the disk, or set `skills.lists.folder`."
            raise InputError(f"Cannot use {self.path / file_name}: {error.strerror}. {fix}") from None

    def file_names(self) -> list[str]:
        with self._explained() as path:
            return [one.name for one in path.iterdir() if one.is_file()] if path.exists() else []

    def read(self, file_name: str) -> bytes:
        """Reads a list's file, up to one byte more than a list may have, which is enough to refuse it."""
        with self._explained(file_name) as path, path.open("rb") as file:
            return file.read(MAX_FILE_BYTES + 1)

    def write(self, file_name: str, content: bytes) -> None:
        with self._explained(file_name) as path:
            (write_whole if path.exists() else write_private)(path, content)  # a file that the user shares stays shared

    def delete(self, file_name: str) -> None:
        with self._explained(file_name) as path:
            path.unlink()

    def _copy_numbers(self) -> list[int]:
        with self._explained(COPIES) as path:
            return sorted((int(one.name) for one in path.glob("*") if one.name.isdecimal()), reverse=True)

    def copies(self) -> list[Folder]:
        return [DiskFolder(self.path / COPIES / str(number)) for number in self._copy_numbers()]

    def new_copy(self) -> Folder:
        return DiskFolder(self.path / COPIES / str(max(self._copy_numbers(), default=0) + 1))

"""Where the lists are kept: in a folder of text files, or in memory for a stream that stores nothing."""

import re
import threading
from pathlib import Path
from typing import Protocol

import platformdirs

from wakeful.daemon.skills.lists.list_file import VERSION, ListFile
from wakeful.daemon.system.private_files import write_private
from wakeful.errors import InputError
from wakeful.whole_files import write_whole

MAX_FILE_BYTES = 200_000
SUFFIXES = (".txt", ".md")

EDITING = threading.Lock()  # held from reading a list to writing it, since each request has a thread of its own


class ListStore(Protocol):
    def names(self) -> list[str]: ...
    def read(self, name: str) -> ListFile: ...
    def write(self, name: str, content: ListFile) -> None: ...
    def delete(self, name: str) -> None: ...

    def can_delete(self, name: str) -> bool:
        return True


def default_folder() -> Path:
    return platformdirs.user_data_path("wakeful") / "lists"


class MemoryStore(ListStore):
    def __init__(self) -> None:
        self._texts: dict[str, str] = {}

    def names(self) -> list[str]:
        return sorted(self._texts)

    def read(self, name: str) -> ListFile:
        return ListFile(self._texts[name]) if name in self._texts else ListFile()

    def write(self, name: str, content: ListFile) -> None:
        self._texts[name] = content.text

    def delete(self, name: str) -> None:
        del self._texts[name]


class FolderStore(ListStore):
    """Every request reads the file afresh, so an edit by hand counts at once."""

    def __init__(self, folder: Path) -> None:
        self.folder = folder

    def _files(self) -> dict[str, Path]:
        found = sorted(self.folder.iterdir()) if self.folder.exists() else []
        files = [one for one in found if one.suffix.lower() in SUFFIXES and one.name[0] not in ".~" and one.is_file()]
        return {" ".join(re.split(r"[-_\s]+", file.stem)).strip(): file for file in files}

    def names(self) -> list[str]:
        return [*self._files()]

    def path(self, name: str) -> Path:
        """Only a name's letters and digits go into a new file's name, so nothing that is heard can leave the folder."""
        return self._files().get(name) or self.folder / ("-".join(re.findall(r"[^\W_]+", name)) + SUFFIXES[0])

    def read(self, name: str) -> ListFile:
        if not (path := self.path(name)).exists():
            return ListFile()
        with path.open("rb") as file:
            content = file.read(MAX_FILE_BYTES + 1)
        if len(content) > MAX_FILE_BYTES:
            raise InputError(f"{path} is larger than a list may be ({MAX_FILE_BYTES // 1000} kB). Split it.")
        try:
            found = ListFile(content.decode())
        except UnicodeDecodeError:
            found = None
        if found is None or b"\0" in content:
            raise InputError(f"{path} is not UTF-8 text. Save it as UTF-8.")
        if found.version > VERSION:
            raise InputError(f"{path} is a list of version {found.version}. Upgrade Wakeful to read it.")
        return found

    def write(self, name: str, content: ListFile) -> None:
        path, encoded = self.path(name), content.text.encode()
        if len(encoded) > MAX_FILE_BYTES:
            raise InputError(f"{path} is as large as a list may be ({MAX_FILE_BYTES // 1000} kB). Take items off it.")
        (write_whole if path.exists() else write_private)(path, encoded)  # a file that the user shares stays shared

    def delete(self, name: str) -> None:
        self.path(name).unlink()

"""Lists that are text files. Every request reads them afresh, so an edit by hand counts at once."""

import re
from collections.abc import Sequence
from pathlib import PurePath

from wakeful.daemon.skills.lists.folders import MAX_FILE_BYTES, Folder
from wakeful.daemon.skills.lists.list_file import NEW_FILE, VERSION, ListFile
from wakeful.daemon.skills.lists.matching import plain_name
from wakeful.daemon.skills.lists.store import Item, ListStore, StoredList
from wakeful.errors import InputError

SUFFIXES = (".txt", ".md")
_LIMIT = f"a list may be ({MAX_FILE_BYTES // 1000} kB)"


class FileList(StoredList):
    """A list in a file, which is made when it is first written."""

    def __init__(self, folder: Folder, file_name: str) -> None:
        self._folder, self.path = folder, folder.path / file_name
        self.name = self.path.stem

    def stored(self) -> bytes | None:
        """The file's bytes, or None while there is no file."""
        return self._folder.read(self.path.name) if self.path.name in self._folder.file_names() else None

    def store(self, content: bytes | None) -> None:
        if content is None:
            self.delete()
        else:
            self._folder.write(self.path.name, content)

    def _content(self) -> ListFile:
        content = NEW_FILE.encode() if (stored := self.stored()) is None else stored
        if len(content) > MAX_FILE_BYTES:
            raise InputError(f"{self.path} is larger than {_LIMIT}. Split it.")
        try:
            found = ListFile(content.decode(), self.path.suffix.lower() == ".md", plain_name(self.name))
        except UnicodeDecodeError:
            found = None
        if found is None or b"\0" in content:
            raise InputError(f"{self.path} is not UTF-8 text. Save it as UTF-8.")
        if found.version > VERSION:
            raise InputError(f"{self.path} is a list of version {found.version}. Upgrade Wakeful to read it.")
        return found

    def _write(self, content: ListFile) -> None:
        if len(encoded := content.text.encode()) > MAX_FILE_BYTES:
            raise InputError(f"{self.path} is as large as {_LIMIT}. Take items off it.")
        self._folder.write(self.path.name, encoded)

    def items(self) -> list[Item]:
        return [Item(entry.text, str(entry.lines.start)) for entry in self._content().entries()]

    def add(self, text: str) -> None:
        if not (content := self._content()).add(text):
            raise InputError(f"{self.path} ends inside a comment or a block of code. Close that.")
        self._write(content)

    def remove(self, items: Sequence[Item], is_done: bool = False) -> None:
        content, wanted = self._content(), set(items)
        entries = [entry for entry in content.entries() if Item(entry.text, str(entry.lines.start)) in wanted]
        if len(entries) != len(items):
            raise InputError(f"Another program has just changed {self.path}. Ask again.")
        content.remove(entries)
        self._write(content)

    def rename(self, item: Item, text: str) -> None:
        if (content := self._content()).rename(int(item.uid), item.text, text):
            self._write(content)
        else:
            super().rename(item, text)

    def create(self) -> None:
        self._write(self._content())

    def copy_to(self, other: "FileStore") -> None:
        other.folder.write(self.path.name, self._folder.read(self.path.name))

    def delete(self) -> None:
        self._folder.delete(self.path.name)


class FileStore(ListStore):
    def __init__(self, folder: Folder) -> None:
        self.folder = folder

    def lists(self) -> list[FileList]:
        """The lists in the folder. Of two files with one name, the `.txt` comes first."""
        files = [PurePath(name) for name in self.folder.file_names() if name[0] not in ".~"]
        ordered = sorted(files, key=lambda file: (file.stem, file.suffix.lower() != SUFFIXES[0], file.suffix))
        return [FileList(self.folder, file.name) for file in ordered if file.suffix.lower() in SUFFIXES]

    def new(self, name: str) -> FileList:
        """A list that has no file yet.

        Only a name's letters and digits go into the file's name, so nothing that is heard can leave the folder.
        """
        return FileList(self.folder, ("-".join(re.findall(r"[^\W_]+", name)) or "list") + SUFFIXES[0])

    def copies(self) -> list["FileStore"]:
        """What was cleared or deleted, newest first."""
        return [*map(FileStore, self.folder.copies())]

    def new_copy(self) -> "FileStore":
        return FileStore(self.folder.new_copy())

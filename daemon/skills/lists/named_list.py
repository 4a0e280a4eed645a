"""A list as the household knows it: everything that is stored under one name."""

from collections.abc import Iterable, Iterator, Sequence
from contextlib import contextmanager
from dataclasses import dataclass, field
from functools import cached_property

from wakeful.daemon.skills.lists.file_lists import FileList, FileStore
from wakeful.daemon.skills.lists.matching import is_identical, plain_name
from wakeful.daemon.skills.lists.store import Item, ListStore, StoredList
from wakeful.errors import WakefulError

Entry = tuple[StoredList, Item]


@dataclass
class Revision:
    """What one request has changed in a list."""

    added: list[str] = field(default_factory=list)
    removed: list[str] = field(default_factory=list)
    files: dict[FileList, tuple[bytes | None, bytes | None]] = field(default_factory=dict)  # before and after
    is_all_in_files: bool = True

    def __bool__(self) -> bool:
        return bool(self.added or self.removed or self.files)


class NamedList:
    """`shopping.txt`, `Shopping.md` and Home Assistant's shopping list are parts of one list, so none hides another.

    It serves one request, and reads each part once.
    """

    def __init__(self, name: str, parts: list[StoredList], files: FileStore) -> None:
        """With no parts, the list is yet to be started among the `files`."""
        self.name, self.is_new, self._files = name, not parts, files
        self._parts = parts or [files.new(name)]
        self.faults: list[WakefulError] = []  # of the parts that could not be read
        self.revision = Revision()

    @property
    def aliases(self) -> list[str]:
        return [alias for part in self._parts for alias in part.aliases]

    @property
    def can_be_deleted(self) -> bool:
        return all(isinstance(part, FileList) for part in self._parts)

    @cached_property
    def _readable(self) -> dict[StoredList, list[Item]]:
        found = {}
        for part in self._parts:
            try:
                found[part] = part.items()
            except WakefulError as error:
                self.faults.append(error)
        if not found:
            raise self.faults[0]
        return found

    def entries(self) -> list[Entry]:
        return [(part, item) for part, items in self._readable.items() for item in items]

    def items(self) -> list[str]:
        return [item.text for _, item in self.entries()]

    @contextmanager
    def _changing(self, part: StoredList) -> Iterator[None]:
        if not isinstance(part, FileList):
            self.revision.is_all_in_files = False
            yield
            return
        before = self.revision.files[part][0] if part in self.revision.files else part.stored()
        yield
        self.revision.files[part] = before, part.stored()

    def add(self, text: str) -> None:
        with self._changing(part := next(iter(self._readable))):
            part.add(text)
        self.revision.added.append(text)

    def remove(self, entries: Sequence[Entry], is_done: bool = False) -> None:
        for part in self._readable:
            if items := [item for owner, item in dict.fromkeys(entries) if owner is part]:
                with self._changing(part):
                    part.remove(items, is_done)
                self.revision.removed += [item.text for item in items]

    def rename(self, entry: Entry, text: str) -> None:
        with self._changing(entry[0]):
            entry[0].rename(entry[1], text)
        self.revision.removed.append(entry[1].text)
        self.revision.added.append(text)

    def create(self) -> None:
        with self._changing(file := self._files.new(self.name)):
            file.create()

    def _own_files(self) -> list[FileList]:
        return [part for part in self._readable if isinstance(part, FileList)]

    def keep_copy(self) -> None:
        """Files are copied whole, with their notes. Of Home Assistant's lists, the items are written down."""
        copy = self._files.new_copy()
        for file in self._own_files():
            file.copy_to(copy)
        for part, item in self.entries():
            if not isinstance(part, FileList):
                copy.new(self.name).add(item.text)

    def delete(self) -> None:
        for file in self._own_files():
            with self._changing(file):
                file.delete()
            self.revision.removed += [item.text for item in self._readable[file]]

    def put_back(self, copy: "NamedList") -> None:
        """Restores a list that does not exist from its copy."""
        for file in copy._own_files():
            with self._changing(FileList(self._files.folder, file.path.name)):
                file.copy_to(self._files)

    def last_copy(self) -> "NamedList | None":
        """The list as it was before it was last cleared or deleted."""
        return next(filter(None, (lists_in([copy], copy).get(self.name) for copy in self._files.copies())), None)


def lists_in(stores: Iterable[ListStore], files: FileStore) -> dict[str, NamedList]:
    """The lists by plain name. A new item goes to the first store that has its list."""
    parts: dict[str, list[StoredList]] = {}
    for part in (one for store in stores for one in store.lists()):
        name = plain_name(part.name)
        parts.setdefault(next((known for known in parts if is_identical(known, name)), name), []).append(part)
    return {name: NamedList(name, some, files) for name, some in parts.items()}

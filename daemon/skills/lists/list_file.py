"""One list as text, with one item a line. An edit leaves every other line exactly as the user wrote it."""

import re
import unicodedata
from dataclasses import dataclass

VERSION = 1
NEW_FILE = f"# Wakeful list, version {VERSION}. Write one item a line.\n"

_VERSION = re.compile(r"#\s*Wakeful list, version (\d{1,9})", re.IGNORECASE)
_LINES = re.compile(r"[^\r\n]*(?:\r\n|\r|\n)|[^\r\n]+")
_LINE_END = re.compile(r"\r\n|\r|\n")
_ITEM = re.compile(r"(?P<bullet>[-*+•–]\s+|\d{1,4}[.)]\s+)?(?P<box>\[[ xX]?\]\s*)?(?P<item>.*)", re.DOTALL)
_NO_ITEM = re.compile(r"#(?!\d)|[-*+•–=_ ]*$")  # a comment, a heading, a rule or an empty bullet
_BYTE_ORDER_MARK = "\ufeff"


def one_line(text: str) -> str:
    """With no control characters, and single spaces."""
    letters = unicodedata.normalize("NFC", " ".join(text.split()))
    return "".join(letter for letter in letters if unicodedata.category(letter) not in ("Cc", "Cf", "Cs")).strip()


@dataclass(frozen=True)
class Entry:
    item: str
    line_index: int
    prefix: str  # the bullet that a new item after it should have


class ListFile:
    def __init__(self, text: str = NEW_FILE) -> None:
        self._mark = _BYTE_ORDER_MARK if text.startswith(_BYTE_ORDER_MARK) else ""
        self._lines: list[str] = _LINES.findall(text.removeprefix(self._mark))
        self._line_end = found[0] if (found := _LINE_END.search(text)) else "\n"

    @property
    def text(self) -> str:
        return self._mark + "".join(self._lines)

    @property
    def version(self) -> int:
        """A file that names none has the first."""
        return int(found[1]) if self._lines and (found := _VERSION.match(self._lines[0])) else 1

    def entries(self) -> list[Entry]:
        """Without the items that are ticked off."""
        entries = []
        for at, line in enumerate(map(one_line, self._lines)):
            found = _ITEM.fullmatch(line)
            if found and found["item"] and not _NO_ITEM.match(line) and "x" not in (found["box"] or "").lower():
                bullet = found["bullet"] or ""
                if bullet[:1].isdigit():
                    bullet = f"{int(bullet[:-2]) + 1}{bullet[-2:]}"
                entries.append(Entry(found["item"], at, bullet + ("[ ] " if found["box"] else "")))
        return entries

    def items(self) -> list[str]:
        return [entry.item for entry in self.entries()]

    def add(self, item: str) -> None:
        item, entries = one_line(item), self.entries()
        prefix = entries[-1].prefix if entries else ""
        if not prefix and ListFile(item).items() != [item]:  # it would be read back as a comment or a bullet
            prefix = "- [ ] "
        if self._lines and not self._lines[-1].endswith(("\n", "\r")):
            self._lines[-1] += self._line_end
        self._lines.append(f"{prefix}{item}{self._line_end}")

    def remove(self, entries: list[Entry]) -> None:
        gone = {entry.line_index for entry in entries}
        self._lines = [line for at, line in enumerate(self._lines) if at not in gone]

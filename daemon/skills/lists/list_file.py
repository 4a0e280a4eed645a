"""One list as text, in the forms that notes apps save. An edit leaves every other line as the user wrote it."""

import re
import string
from collections.abc import Iterator, Sequence
from dataclasses import dataclass, replace
from functools import lru_cache
from itertools import groupby

from wakeful.daemon.skills.lists.markdown import lines_of_notes, plain_text
from wakeful.daemon.wording import one_line

VERSION = 1
NEW_FILE = f"# Wakeful list, version {VERSION}. Write one item a line.\n"

_VERSION = re.compile(r"#\s*Wakeful list, version (\d{1,9})", re.IGNORECASE)
_LINE_END = re.compile(r"\r\n|[\r\n\u2028\u2029]")
_LINES = re.compile(rf"[^\r\n\u2028\u2029]*(?:{_LINE_END.pattern})|[^\r\n\u2028\u2029]+")
_EMPTY_BOXES, _TICKS = "☐⬜◻□▢❏🔲◯○", "☑☒✅✓✔🗹✗✘❌"
_ITEM = re.compile(
    r"(?P<bullet>[-*+–—](?: |(?=\[|[^\W\d_][^*]*$))|[•◦●▪■‣⁃·]\ufe0f? ?|\d{1,4}[.)] )?"
    rf"(?P<box>(?:\[(?P<mark>[ xX/{_TICKS}-]?)\](?!\()|[{_EMPTY_BOXES}{_TICKS}])[\ufe0e\ufe0f]? ?)?(?P<text>.*)"
)
_NO_ITEM = re.compile(r"#(?!\d)|[-*+•–—=_ ]*$")  # a comment, a heading, a rule or an empty bullet
_DONE_WITHOUT_BOX = re.compile(rf"x \d{{4}}-\d\d-\d\d .*|.*[{_TICKS}]\ufe0f?")  # the first is the form of todo.txt
_FRONT_MATTER = re.compile(
    r"(?:---|\+\+\+)[ \t]*[\r\n]+[\w -]+[:=].*?[\r\n](?:---|\+\+\+|\.\.\.)[ \t]*(?![^\r\n])", re.DOTALL
)
_BYTE_ORDER_MARK = "\ufeff"
_OPEN_BOX = "- [ ] "
_FEWEST_PROSE_WORDS = 4  # on a line
_FEWEST_ITEMS_IN_A_ROW = 3  # "screws, 5 mm" is one item


def _indent(line: str) -> str:
    return line[: len(line) - len(line.lstrip(" \t"))]


def _prefix_after(found: re.Match[str]) -> str:
    """The bullet and the empty box for the item that follows this one."""
    bullet, box = found["bullet"] or "", found["box"] or ""
    if bullet[:1].isdigit():
        bullet = f"{int(bullet[:-2]) + 1}{bullet[-2:]}"
    return bullet + ("[ ] " if box.startswith("[") else box if not box or box[0] in _EMPTY_BOXES else "☐ ")


def _prose(lines: Sequence[str], marked: set[int]) -> set[int]:
    """The lines of the paragraphs that read as sentences, in a file whose items have bullets or boxes."""
    found: set[int] = set()
    for has_text, run in groupby(range(len(lines)), key=lambda at: bool(lines[at])):
        paragraph = [*run]
        if marked and has_text and marked.isdisjoint(paragraph) and lines[paragraph[-1]].endswith((".", "!", "?")):
            is_wordy = all(len(lines[at].split()) >= _FEWEST_PROSE_WORDS for at in paragraph[:-1] or paragraph)
            found.update(paragraph if is_wordy else ())
    return found


@dataclass(frozen=True, slots=True)
class Entry:
    text: str
    lines: range  # its own, and those of the note that is indented under it
    is_done: bool
    prefix: str  # what a new item after it should begin with


def _is_heading(lines: Sequence[str], at: int, is_first: bool, name: str) -> bool:
    """Whether a line with no bullet is a heading."""
    titles = {name, f"{name} list"}
    is_underlined = set("".join(lines[at + 1 : at + 2])) == {"="}
    return is_underlined or lines[at].endswith(":") or (is_first and lines[at].casefold() in titles)


@lru_cache(maxsize=4)  # one edit reads a list many times, as it was and as it will be
def _entries_in(raw: tuple[str, ...], is_markdown: bool, name: str) -> tuple[Entry, ...]:
    front = _FRONT_MATTER.match("".join(raw))
    start = len(_LINES.findall(front[0])) if front else 0
    body = ["" if at < start else line for at, line in enumerate(raw)]
    notes = lines_of_notes(body) if is_markdown else set()
    lines = ["" if at in notes else one_line(line) for at, line in enumerate(body)]
    found = {at: one for at, line in enumerate(lines) if not _NO_ITEM.match(line) and (one := _ITEM.fullmatch(line))}
    marked = {at for at, one in found.items() if one["bullet"] or one["box"]}
    first = next((at for at, line in enumerate(lines) if line), 0)
    prose = _prose(lines, marked)
    entries: list[Entry] = []
    for at, one in found.items():
        if at not in marked:
            above = entries[-1] if entries and entries[-1].lines.stop == at else None
            if above and above.lines.start in marked and _indent(raw[at]) > _indent(raw[above.lines.start]):
                entries[-1] = replace(above, lines=range(above.lines.start, at + 1))
                continue
            if at in prose or _is_heading(lines, at, at == first, name):
                continue
        text, is_struck = plain_text(one["text"]) if is_markdown else (one["text"], False)
        if one["box"]:
            is_done = one["box"][0] in _TICKS or (one["mark"] or " ") not in " /"
        else:
            is_done = bool(_DONE_WITHOUT_BOX.fullmatch(text))
        if text := one_line(text):
            entries.append(Entry(text, range(at, at + 1), is_done or is_struck, _prefix_after(one)))
    return tuple(entries)


class ListFile:
    def __init__(self, text: str = NEW_FILE, is_markdown: bool = False, name: str = "") -> None:
        """`name` is the list's. Notes apps repeat it on the first line."""
        self._is_markdown, self._name = is_markdown, name
        self._mark = _BYTE_ORDER_MARK if text.startswith(_BYTE_ORDER_MARK) else ""
        self._lines: list[str] = _LINES.findall(text.removeprefix(self._mark))
        self._line_end = found[0] if (found := _LINE_END.search(text)) else "\n"
        self._unfold_row()

    def _unfold_row(self) -> None:
        """A list that is only "milk, eggs, bread" gets a line for each, unless its header promises one item a line."""
        entries = self._entries(self._lines)
        if len(entries) == 1 and not entries[0].prefix and not _VERSION.match(self._lines[0]):
            at = entries[0].lines.start
            parts = [part for part in map(str.strip, re.split(r";|,(?!\d)", self._lines[at])) if part]
            if len(parts) >= _FEWEST_ITEMS_IN_A_ROW:
                self._lines[at : at + 1] = [part + self._line_end for part in parts]

    @property
    def text(self) -> str:
        return self._mark + "".join(self._lines)

    @property
    def version(self) -> int:
        """A file that names none has the first."""
        return int(found[1]) if self._lines and (found := _VERSION.match(self._lines[0])) else 1

    def _entries(self, raw: Sequence[str]) -> Sequence[Entry]:
        return _entries_in(tuple(raw), self._is_markdown, self._name)

    def entries(self) -> list[Entry]:
        """The items that are not ticked off."""
        return [entry for entry in self._entries(self._lines) if not entry.is_done]

    def items(self) -> list[str]:
        return [entry.text for entry in self.entries()]

    def _with_item(self, text: str) -> Iterator[list[str]]:
        """The ways to write one more item, best first: below the last item, and in the style of the outermost ones."""
        lines = [line if _LINE_END.search(line) else line + self._line_end for line in self._lines]
        at, indent, prefix = len(lines), "", _OPEN_BOX if self._is_markdown else ""
        if entries := self.entries() or self._entries(lines):
            model = min(reversed(entries), key=lambda entry: len(_indent(lines[entry.lines.start])))
            at, indent, prefix = entries[-1].lines.stop, _indent(lines[model.lines.start]), model.prefix
            while at < len(lines) and _indent(lines[at]) > indent:
                at += 1
        elif _OPEN_BOX + self._line_end in lines:
            at, prefix = lines.index(_OPEN_BOX + self._line_end), _OPEN_BOX
            del lines[at]
        escaped = "".join(f"\\{letter}" if letter in string.punctuation else letter for letter in text)
        for line in (prefix + text, _OPEN_BOX + text, _OPEN_BOX + escaped):
            yield [*lines[:at], indent + line + self._line_end, *lines[at:]]

    def add(self, text: str) -> bool:
        """Adds an item.

        It returns False, with no change, if the item would not be read back, as inside a comment that is never closed.
        """
        wanted = [*self.items(), one_line(text)]
        for lines in self._with_item(wanted[-1]):
            if ListFile("".join(lines), self._is_markdown, self._name).items() == wanted:
                self._lines = lines
                return True
        return False

    def rename(self, line: int, old: str, text: str) -> bool:
        """Rewrites an item in its place.

        It returns False, with no change, if the list would not be read back with just that change.
        """
        wanted = [one_line(text) if (one.lines.start, one.text) == (line, old) else one.text for one in self.entries()]
        lines = [one_line(text).join(one.rsplit(old, 1)) if at == line else one for at, one in enumerate(self._lines)]
        if lines == self._lines or ListFile("".join(lines), self._is_markdown, self._name).items() != wanted:
            return False
        self._lines = lines
        return True

    def remove(self, entries: Sequence[Entry]) -> None:
        gone, left = {at for entry in entries for at in entry.lines}, len(self.entries()) - len(entries)
        self._lines = [line for at, line in enumerate(self._lines) if at not in gone]
        if len(self.entries()) > left:  # with no bullet left, the notes would pass for items
            self._lines.insert(min(gone), _OPEN_BOX + self._line_end)

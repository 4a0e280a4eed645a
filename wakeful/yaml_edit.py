"""Changes the values in a YAML file's text, and leaves every other character as it was.

A library that loads a file and dumps it again would also change its indentation, quotes and line ends.
"""

import codecs
import re
from dataclasses import dataclass, field
from typing import Any

import yaml
from yamlcore import CCoreLoader

from wakeful.errors import ConfigError
from wakeful.yaml_file import YamlFile, as_text

_MAX_EDITS = 2000
_PLAIN = re.compile(r"[^\W\d]([\w .'/@+-]*[\w.'/])?")
_BYTE_ORDER_MARKS = {codecs.BOM_UTF16_LE: "utf-16-le", codecs.BOM_UTF16_BE: "utf-16-be", codecs.BOM_UTF8: "utf-8"}


def written(value: Any) -> str:
    """A JSON value as YAML on one line."""
    if isinstance(value, dict):
        return "{" + ", ".join(f"{written(key)}: {written(one)}" for key, one in value.items()) + "}"
    if isinstance(value, list | tuple):
        return "[" + ", ".join(map(written, value)) + "]"
    if isinstance(value, str):
        is_plain = _PLAIN.fullmatch(value) and yaml.safe_load(value) == value
        return value if is_plain else yaml.dump(value, default_style='"', allow_unicode=True, width=2**30).strip()
    # A number that was read from a file keeps its spelling.
    return str(getattr(value, "written", None) or yaml.safe_dump([value])[2:-1])


def _entries_of(value: dict[Any, Any]) -> dict[object, Any]:
    return {as_text(key): one for key, one in value.items()}


def _same(old: Any, new: Any) -> bool:
    if isinstance(old, dict) and isinstance(new, dict):
        old, new = _entries_of(old), _entries_of(new)
        return old.keys() == new.keys() and all(_same(one, new[key]) for key, one in old.items())
    if isinstance(old, list) and isinstance(new, list | tuple):
        return len(old) == len(new) and all(map(_same, old, new))
    return old is new or written(old) == written(new)


@dataclass
class _Node:
    """Where a value stands in the text. An alias is a node of its own, with no children."""

    event: Any
    start: int
    end: int
    children: list["_Node"] = field(default_factory=list)

    @property
    def is_mapping(self) -> bool:
        return isinstance(self.event, yaml.MappingStartEvent)

    @property
    def is_block(self) -> bool:
        return isinstance(self.event, yaml.CollectionStartEvent) and not self.event.flow_style


class _Text:
    """A YAML text to edit.

    Each change returns the text after one edit. An entry is a list's item, or a key with its value.
    """

    def __init__(self, text: str) -> None:
        self._text, self._line_end = text, next(iter(re.findall("\r\n?|\n", text[:10_000])), "\n")
        open_nodes = [_Node(None, 0, 0)]
        for event in yaml.parse(text, CCoreLoader):
            if isinstance(event, yaml.NodeEvent):
                start, end = event.start_mark.index, event.end_mark.index  # type: ignore[union-attr]
                node = _Node(event, start, start + len(text[start:end].rstrip()))
                open_nodes[-1].children.append(node)
                open_nodes += [node] * isinstance(event, yaml.CollectionStartEvent)
            elif isinstance(event, yaml.CollectionEndEvent):
                node = open_nodes.pop()
                node.end = node.children[-1].end if node.is_block else event.end_mark.index  # type: ignore[union-attr]
        self._root = next((one for one in open_nodes[0].children if one.end > one.start), None)

    def nearer_to(self, old: Any, new: Any) -> str:
        return self._change(self._root, old, new) if self._root else self._add_lines(len(self._text), new, 0)

    def _splice(self, start: int, end: int, text: str = "") -> str:
        return self._text[:start] + text + self._text[end:]

    def _column(self, index: int) -> int:
        return index - max(self._text.rfind(end, 0, index) for end in "\r\n") - 1

    def _end_of_line(self, index: int) -> int:
        return index + len(re.split("[\r\n]", self._text[index:], maxsplit=1)[0])

    def _lines(self, entries: dict[Any, Any] | list[Any], column: int) -> list[str]:
        if isinstance(entries, list):
            return [f"{' ' * column}- {written(one)}" for one in entries]
        lines = []
        for key, value in entries.items():
            head, is_nested = f"{' ' * column}{written(key)}:", isinstance(value, dict) and value
            lines += [head, *self._lines(value, column + 2)] if is_nested else [f"{head} {written(value)}"]
        return lines

    def _add_lines(self, after: int, entries: dict[Any, Any] | list[Any], column: int) -> str:
        at, lines = self._end_of_line(after), self._line_end.join(self._lines(entries, column))
        return self._splice(at, at, self._line_end + lines if self._column(at) else lines + self._line_end)

    def _spans(self, node: _Node) -> list[tuple[int, int]]:
        if node.is_mapping:
            return [(key.start, value.end) for key, value in zip(node.children[::2], node.children[1::2], strict=True)]
        return [(self._text.rfind("-", 0, one.start) if node.is_block else one.start, one.end) for one in node.children]

    def _append(self, node: _Node, entries: dict[Any, Any] | list[Any]) -> str:
        start, end = self._spans(node)[-1]
        if node.is_block:
            return self._add_lines(end, entries, self._column(start))
        return self._splice(end, end, f", {written(entries)[1:-1]}")

    def _remove(self, node: _Node, index: int) -> str:
        """The comments in and beside the entry stay."""
        spans = self._spans(node)
        start, end = spans[index]
        if not node.is_block:
            if comma := re.match(r"\s*, *", self._text[end:]):
                return self._splice(start, end + comma.end())
            return self._splice(start - len(next(iter(re.findall(r",\s*\Z", self._text[:start])), "")), end)
        line_start, line_end = start - self._column(start), self._end_of_line(end)
        if self._text[line_start:start].strip() or self._text[end:line_end].strip():
            return self._splice(start, line_end - len(self._text[end:line_end].lstrip()))
        return self._splice(line_start, line_end + len(self._line_end))

    def _empty_out(self, node: _Node) -> str:
        """Removes a block's last entry, from the inside, so that the comments between its lines stay."""
        last = node.children[-1]
        return self._empty_out(last) if last.is_block else self._remove(node, -1)

    def _change(self, node: _Node, old: Any, new: Any, key: _Node | None = None) -> str:
        """Makes one edit towards the new value.

        `key` is given for a value in a block mapping, under which a new mapping gets lines of its own.
        """
        if node.children and node.is_mapping and isinstance(new, dict):
            return self._change_mapping(node, old, new)
        if node.children and not node.is_mapping and isinstance(new, list | tuple):
            return self._change_list(node, old, list(new))
        if node.is_block:
            return self._empty_out(node)
        if key and new and isinstance(new, dict):
            if node.end == node.start:
                return self._add_lines(node.end, new, self._column(key.start) + 2)
            return self._splice(len(self._text[: node.start].rstrip(" \t")), node.end)
        anchor = None if isinstance(node.event, yaml.AliasEvent) else node.event.anchor
        space = "" if not node.start or self._text[node.start - 1] in " \t\r\n[," else " "
        return self._splice(node.start, node.end, space + f"&{anchor} " * bool(anchor) + written(new))

    def _change_mapping(self, node: _Node, old: dict[Any, Any], new: dict[Any, Any]) -> str:
        before, after = _entries_of(old), _entries_of(new)
        for index, (key, value) in enumerate(zip(node.children[::2], node.children[1::2], strict=True)):
            name = getattr(key.event, "value", None)
            if name in before and name not in after:
                return self._empty_out(value) if value.is_block else self._remove(node, index)
            if name in before and not _same(before[name], after[name]):
                return self._change(value, before[name], after[name], key if node.is_block else None)
        added = {name: one for name, one in after.items() if name not in before or not _same(before[name], one)}
        return self._append(node, added) if added else self._text

    def _change_list(self, node: _Node, old: list[Any], new: list[Any]) -> str:
        shared = min(len(old), len(new))
        index = next((index for index in range(shared) if not _same(old[index], new[index])), shared)
        if len(old) > len(new):
            return self._remove(node, index)
        if index == len(old):
            return self._append(node, new[index:])
        return self._change(node.children[index], old[index], new[index])


def edited(file: YamlFile, content: dict[Any, Any]) -> YamlFile:
    """An unsaved copy of the file that holds `content`. The text is read again after each edit, which proves it."""
    mark = next((one for one in _BYTE_ORDER_MARKS if file.raw.startswith(one)), b"")
    encoding, copy = _BYTE_ORDER_MARKS.get(mark, "utf-8"), YamlFile(file.path, file.raw)
    refusal = ConfigError(f"{file.path} shares that value by an anchor, or has an unusual layout. Edit it by hand.")
    for _ in range(_MAX_EDITS):
        if _same(copy.content, content):
            return copy
        text = copy.raw.removeprefix(mark).decode(encoding)
        if (changed := _Text(text).nearer_to(copy.content, content)) == text:
            break
        try:
            copy = YamlFile(file.path, mark + changed.encode(encoding))
        except ConfigError as error:
            raise refusal from error
    raise refusal

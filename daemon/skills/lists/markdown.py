"""Tells the words of a Markdown note from its markup."""

import re
from collections.abc import Sequence
from functools import cache
from typing import TYPE_CHECKING

if TYPE_CHECKING:
    from markdown_it import MarkdownIt

_NOTES = ("fence", "html_block", "table_open")
_WIKI_LINK = re.compile(r"\[\[(?:[^][|]*\|)?([^][|]+)\]\]")
_OBSIDIAN_COMMENT = re.compile(r"%%.*?%%")


@cache
def _parser() -> "MarkdownIt":
    from markdown_it import MarkdownIt

    return MarkdownIt("commonmark").enable(["table", "strikethrough"])


def lines_of_notes(lines: Sequence[str]) -> set[int]:
    """The indexes of the lines that are code, comments, tables or quotations."""
    blocks = _parser().parse("\n".join(line.rstrip() for line in lines))
    quoted = {at for at, line in enumerate(lines) if line.lstrip().startswith(">")}
    return quoted | {at for block in blocks if block.type in _NOTES and block.map for at in range(*block.map)}


def plain_text(line: str) -> tuple[str, bool]:
    """A line's words without emphasis, addresses and pictures, and whether all of them are struck out."""
    (inline,) = _parser().parseInline(_WIKI_LINK.sub(r"\1", _OBSIDIAN_COMMENT.sub("", line)))
    kept, struck, is_striking = "", "", False
    for token in inline.children or ():
        is_striking = token.type == "s_open" or (is_striking and token.type != "s_close")
        if token.type in ("text", "code_inline"):
            kept, struck = (kept, struck + token.content) if is_striking else (kept + token.content, struck)
    return (kept, False) if kept.strip() else (struck, True)

"""Sentences and their translations, from a table as people save it."""

import csv
import io
import re
import unicodedata
from dataclasses import dataclass
from functools import cache
from pathlib import Path
from typing import Literal

from babel import Locale

from wakeful.config import MAX_TEXT_CHARACTERS, language_code
from wakeful.errors import InputError
from wakeful.train.data.manifest import read_text

MAX_FILE_BYTES = 10_000_000
_SOURCE_TITLES = ("source", "src", "original", "input", "text", "sentence", "from")
_TARGET_TITLES = ("target", "tgt", "trg", "reference", "ref", "translation", "output", "expected", "to")
_LANGUAGES_IN_NAME = re.compile(r"(?<![a-z])(?=([a-z]{2})[-_]([a-z]{2})(?![a-z]))")

Row = tuple[int, list[str]]  # with its line's number


@dataclass(frozen=True)
class SentencePairs:
    pairs: list[tuple[str, str]]
    source: str | None
    target: str | None


@cache
def _codes() -> dict[str, str]:
    """Language codes, by the code itself and by the language's name in English, German and French."""
    names = [item for locale in ("fr", "de", "en") for item in Locale(locale).languages.items() if len(item[0]) == 2]
    codes = {code: code for code, _ in names if code not in ("id", "no", "to")}  # these title other columns
    return {name.casefold(): code for code, name in names} | codes


def _meaning(title: str) -> str | None:
    """ "source", "target" or a language's code, for a cell that is a column's title."""
    words = re.findall(r"[^\W_]+", title.casefold())
    if not words or len(words) > 3 or title[-1] in ".!?。！？":
        return None
    if language := _codes().get(language_code(title)):
        return language
    roles = dict.fromkeys(_SOURCE_TITLES, "source") | dict.fromkeys(_TARGET_TITLES, "target")
    meanings = [_codes().get(word) or roles.get(word) for word in words]
    if not all(meanings):
        return None
    return next((meaning for meaning in meanings if meaning not in ("source", "target")), meanings[0])


def _split(text: str, delimiter: str, is_quoted: bool) -> list[Row]:
    quoting: Literal[0, 3] = csv.QUOTE_MINIMAL if is_quoted else csv.QUOTE_NONE
    reader = csv.reader(io.StringIO(text), delimiter=delimiter, quoting=quoting, strict=True, skipinitialspace=True)
    rows = [(reader.line_num, [cell.strip() for cell in cells]) for cells in reader]
    if delimiter == "\t" and any("\t" in cell for _, cells in rows for cell in cells):
        raise csv.Error("a quote is not closed")
    rows = [(line, cells) for line, cells in rows if any(cells) and not cells[0].startswith(("# ", "sep="))]
    # A title may stand above the table, and empty columns beside it.
    rows = rows[next((at for at, (_, cells) in enumerate(rows) if sum(map(bool, cells)) > 1), len(rows)) :]
    used = sorted({at for _, cells in rows for at, cell in enumerate(cells) if cell})
    return [(line, [cells[at] for at in used if at < len(cells)]) for line, cells in rows]


def _rows(path: Path) -> list[Row]:
    if path.stat().st_size > MAX_FILE_BYTES:
        raise InputError(f"{path} is larger than {MAX_FILE_BYTES // 1_000_000} MB. Take a part of it.")
    text, tables = unicodedata.normalize("NFC", read_text(path)), []
    has_tabs = 2 * len(re.findall(r"(?m)^.*\S[ ]*\t.*\S", text)) > len(re.findall(r"(?m)^.*\w", text))
    for delimiter in "\t" if has_tabs else ";,\t":
        for is_quoted in (True, False):  # Tatoeba's own files quote nothing, and their sentences have quotes
            try:
                tables.append(_split(text, delimiter, is_quoted))
                break
            except csv.Error:
                continue
    rows = max(tables, key=lambda rows: sum(len(cells) == len(rows[0][1]) for _, cells in rows), default=[])
    if not rows:
        raise InputError(f"{path} has no pairs. Write a sentence, a tab or comma, and its translation on each line.")
    for line, cells in rows:
        if len(cells) != len(rows[0][1]):
            raise InputError(
                f"{path}, line {line}: there are {len(cells)} columns, and {len(rows[0][1])} on line {rows[0][0]}. "
                "Part them with tabs, or put quotes round a sentence that has a comma."
            )
    return rows


def read_pairs(path: Path, source: str | None = None, target: str | None = None) -> SentencePairs:
    """A header, or a name such as `x-en-de.tsv`, tells the columns' languages. Else the source comes first."""
    rows = _rows(path)
    titles = [_meaning(cell) for cell in rows[0][1]]
    if sum(map(bool, titles)) >= 2:
        rows, columns = rows[1:], {at: title for at, title in enumerate(titles) if title}
    else:
        texts = [at for at in range(len(titles)) if not all(cells[at].isdecimal() for _, cells in rows)]
        columns = dict(zip(texts, ("source", "target"), strict=False))
    named = [pair for pair in _LANGUAGES_IN_NAME.findall(path.stem.lower()) if set(pair) <= set(_codes().values())]
    if len(columns) < 2 or not rows:
        raise InputError(f"{path} has no pairs. Write a sentence and its translation on each line.")
    order = sorted(columns, key=lambda at: {"source": 0, "target": 2}.get(columns[at], 1))
    in_name = dict(zip(("source", "target"), named[-1], strict=True)) if named else {}
    languages = {at: columns[at] if len(columns[at]) == 2 else in_name.get(columns[at]) for at in order}
    second = next((at for at in order if target and languages[at] == target), None)
    first = next((at for at in order if source and languages[at] == source), next(at for at in order if at != second))
    second = next(at for at in order if at != first) if second in (None, first) else second
    assert second is not None
    for at, wanted in ((first, source), (second, target)):
        if wanted and len(columns[at]) == 2 and columns[at] != wanted:
            raise InputError(f"{path} has no column for {wanted!r}. Correct its header, or --from and --to.")
    for line, cells in rows:
        if not all(0 < len(cells[at]) <= MAX_TEXT_CHARACTERS for at in (first, second)):
            raise InputError(
                f"{path}, line {line}: a side is empty, or over {MAX_TEXT_CHARACTERS:,} characters. Fix it."
            )
    pairs = [(" ".join(cells[first].split()), " ".join(cells[second].split())) for _, cells in rows]
    return SentencePairs(pairs, source or languages[first], target or languages[second])

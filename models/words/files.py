"""Vector files in word2vec's text and binary formats and in GloVe's, perhaps gzipped.

- `word2vec`: A line with the count and the size, then a word and its numbers on each line. The default.
- `word2vec-binary`: The same header, then each word with its numbers in float32. The default for a name with `.bin`,
  and the quickest to load.
- `glove`: As `word2vec`, with no header.

Reading tells the format from the content. A name that ends in `.gz` is gzipped. Words are in UTF-8, and a vector has at
most 10,000 numbers. A cut-off or ragged file is refused with its line number; in a binary file, each word counts as a
line. A GloVe file that was cut between two lines, or within its last number, cannot be told from a whole one.
"""

import codecs
import gzip
import io
import re
import zlib
from collections.abc import Iterable, Iterator
from itertools import chain
from pathlib import Path

import numpy as np

from wakeful.errors import InputError
from wakeful.models.arrays import Floats
from wakeful.models.words.vectors import WordVectors
from wakeful.whole_files import draft_of

MAX_SIZE = 10_000
_GZIP_SUFFIXES = (".gz", ".dz")
_MAX_WORD_BYTES = 2000
_MAX_LINE_BYTES = _MAX_WORD_BYTES + 30 * MAX_SIZE
_HEADER = re.compile(rb"\s*(\d{1,12})\s+(\d{1,12})\s*")
_NOT_TEXT = re.compile(r"[\x00-\x08\x0e-\x1f\ufffd]")
_FIX = "Correct that line, or get the file again."

Row = tuple[int, bytes, Floats]  # its line's number, the word and its vector


class _LineError(Exception):
    """A fault in a vector file. Its arguments are a line's number and what is wrong there."""


def open_bytes(path: Path) -> io.BufferedReader:
    if path.suffix.lower() in _GZIP_SUFFIXES:
        return io.BufferedReader(gzip.GzipFile(path), 1 << 16)
    return io.BufferedReader(io.FileIO(path), 1 << 16)


def _is_number(field: bytes) -> bool:
    try:
        float(field)
    except ValueError:
        return False
    return True


def _split_row(line: bytes) -> tuple[bytes, list[bytes]]:
    """Splits a line into its word and its numbers. Some of GloVe's published words hold spaces."""
    fields = line.split()
    start = next((at for at in range(1, len(fields)) if _is_number(fields[at]) or b"," in fields[at]), len(fields))
    return b" ".join(fields[:start]), fields[start:]


def _text_rows(lines: Iterable[tuple[int, bytes]], size: int | None) -> Iterator[Row]:
    for number, line in lines:
        if len(line) == _MAX_LINE_BYTES:
            raise _LineError(number, "it is too long for a word and its vector")
        word, fields = _split_row(line)
        if not word:
            continue
        if not (size := size or len(fields)):
            raise _LineError(number, "it is not a word and its numbers, in UTF-8 and with spaces between them")
        if len(fields) != size:
            raise _LineError(number, f"it has {len(fields)} numbers after its word, where {size} belong")
        try:
            yield number, word, np.array(fields, np.float32)
        except ValueError:
            wrong = next(field for field in fields if not _is_number(field)).decode(errors="replace")
            raise _LineError(number, f"{wrong[:20]!r} is no number") from None


def _binary_rows(file: io.BufferedReader, size: int, number: int) -> Iterator[Row]:
    """A word and its vector count as a line."""
    while True:
        number, word = number + 1, bytearray()
        while (byte := file.read(1)) not in b" " and len(word) < _MAX_WORD_BYTES:
            word += byte
        if not byte and not word.strip():
            return
        numbers = file.read(4 * size)
        if byte != b" " or len(numbers) < 4 * size:
            raise _LineError(number, "the file is cut off or damaged here")
        yield number, bytes(word.strip()), np.frombuffer(numbers, "<f4")


def _is_binary(after_header: bytes, size: int) -> bool:
    """Whether the rows are binary. Both kinds of file have the same header, and names say little."""
    _, fields = _split_row(after_header.lstrip().partition(b"\n")[0])
    if len(fields) == size and all(map(_is_number, fields)):
        return False
    return bool(_NOT_TEXT.search(after_header.decode(errors="replace")[:-1]))  # the last letter may be half of one


def _counted(rows: Iterator[Row], count: int, number: int) -> Iterator[Row]:
    """Checks the rows against the header's count, which alone can tell of a cut between two lines."""
    seen = 0
    for seen, row in enumerate(rows, 1):
        number = row[0]
        if seen > count:
            raise _LineError(number, f"the header promises only {count:,} words")
        yield row
    if seen < count:
        raise _LineError(number + 1, f"the file is cut off after {seen:,} of its {count:,} words")


def _rows(file: io.BufferedReader) -> Iterator[Row]:
    lines = enumerate(iter(lambda: file.readline(_MAX_LINE_BYTES), b""), 1)
    starts = ((number, line.removeprefix(codecs.BOM_UTF8)) for number, line in lines)
    number, first = next(((number, line) for number, line in starts if line.strip()), (1, b""))
    if b"\0" in first:
        raise _LineError(number, "it is neither UTF-8 text nor word2vec's header")
    if not (header := _HEADER.fullmatch(first)):
        return _text_rows(chain([(number, first)], lines), None)
    count, size = int(header[1]), int(header[2])
    if not 0 < size <= MAX_SIZE:
        raise _LineError(number, f"a vector has 1 to {MAX_SIZE:,} numbers, not {size:,}")
    rows = _binary_rows(file, size, number) if _is_binary(file.peek(), size) else _text_rows(lines, size)
    return _counted(rows, count, number)


def read_vectors(path: Path) -> WordVectors:
    """The format is told from the content. Of a word that comes twice, the first vector counts."""
    words: dict[str, None] = {}
    numbers, number = bytearray(), 0
    try:
        with open_bytes(path) as file, np.errstate(over="ignore", invalid="ignore"):
            for number, spelling, vector in _rows(file):
                if not np.isfinite(vector @ vector):
                    raise _LineError(number, "a number is undefined or too large")
                if (word := spelling.decode()) not in words:
                    words[word] = None
                    numbers += vector.tobytes()
    except _LineError as error:
        raise InputError(f"{path}, line {error.args[0]}: {error.args[1]}. {_FIX}") from None
    except UnicodeDecodeError as error:
        raise InputError(f"{path}, line {number}: the word is not UTF-8. {_FIX}") from error
    except (EOFError, gzip.BadGzipFile, zlib.error) as error:
        raise InputError(f"{path}, line {number + 1}: its gzip data is cut off or damaged. Get it again.") from error
    except OSError as error:
        raise InputError(f"Cannot read {path}: {error.strerror}. Give a word2vec or GloVe file.") from error
    if not words:
        raise InputError(f"{path} holds no vectors. Give a word2vec or GloVe file.")
    return WordVectors(list(words), np.frombuffer(numbers, np.float32).reshape(len(words), -1))


def write_vectors(vectors: WordVectors, path: Path, file_format: str | None = None) -> None:
    """Writes a vector file.

    The default format is word2vec's, in binary if the name has `.bin`. An old file stays until the new one is whole.
    """
    file_format = file_format or ("word2vec-binary" if ".bin" in path.suffixes else "word2vec")
    is_gzipped, as_text = path.suffix.lower() in _GZIP_SUFFIXES, b" ".join([b"%.6g"] * vectors.size)
    with draft_of(path) as draft, gzip.open(draft, "wb", 4) if is_gzipped else draft.open("wb") as file:
        if file_format != "glove":
            file.write(b"%d %d\n" % vectors.matrix.shape)
        for word, vector in zip(vectors.words, vectors.matrix, strict=True):
            if file_format == "word2vec-binary":
                file.write(b"%b %b\n" % (word.replace(" ", "_").encode(), vector.astype("<f4").tobytes()))
            else:
                file.write(b"%b %b\n" % (word.encode(), as_text % tuple(vector.tolist())))

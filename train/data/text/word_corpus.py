"""Text files, read once into word numbers on disk. Memory holds only the vocabulary and the block in hand."""

import gzip
import io
import sys
import zlib
from collections import defaultdict
from collections.abc import Collection, Iterator, Sequence
from itertools import count, islice
from pathlib import Path
from typing import IO

import numpy as np
from numpy.typing import NDArray
from tqdm import tqdm

from wakeful.errors import InputError
from wakeful.models.arrays import Ints
from wakeful.models.word_splitting import MARKER, UNREADABLE, split_words
from wakeful.models.words.files import open_bytes

BREAK = -1  # between passages; no window reaches across one
BLOCK_WORDS = 10_000  # gensim reads no more of a sentence
_LONGEST_PIECE = 100_000
_LONGEST_WORD = 60
_WRAPPED_LENGTHS = range(55, 101)
_MOST_UNREADABLE_SHARE = 1e-4


def corpus_files(paths: Sequence[Path]) -> list[Path]:
    files = []
    for path in paths:
        if path.is_dir():
            files += sorted(file for file in path.rglob("*") if {".txt", ".md"} & set(file.suffixes) and file.is_file())
        elif path.exists() or str(path) == "-":
            files.append(path)
        else:
            raise InputError(f"{path} does not exist. Give text files, or folders of them.")
    if not files:
        raise InputError(f"{paths[0]} has no .txt or .md file. Name the text files themselves.")
    return files


def _not_text(path: Path) -> InputError:
    return InputError(f"{path} is not UTF-8 text. Save it as UTF-8, or leave it out.")


def _is_wrapped(line: str) -> bool:
    return len(line) in _WRAPPED_LENGTHS and not line.endswith((".", "!", "?", "。"))


def _pieces(text: IO[str]) -> Iterator[tuple[str, bool]]:
    """Lines, or parts of long ones, and whether each starts a passage. An indented or wrapped one does not."""
    rest, goes_on, after_blank = "", False, False
    while piece := text.readline(_LONGEST_PIECE):
        is_part = len(piece) == _LONGEST_PIECE and not piece.endswith("\n")
        piece, rest = rest + piece, ""
        if is_part and " " in piece[-_LONGEST_WORD:]:
            piece, _, rest = piece.rpartition(" ")
        if line := piece.rstrip():
            yield line, after_blank or not (goes_on or line[0].isspace())
        goes_on, after_blank = is_part or _is_wrapped(line), not line
    yield rest, False


def stretches(path: Path) -> Iterator[str]:
    """A file's text, a good deal at a time, with the marker between its passages."""
    lines, size = list[str](), 0
    try:
        source = open(sys.stdin.fileno(), "rb", closefd=False) if str(path) == "-" else open_bytes(path)  # noqa: SIM115
        with io.TextIOWrapper(source, "utf-8-sig", "replace") as text:
            for line, starts_passage in _pieces(text):
                if MARKER in line:
                    raise _not_text(path)
                lines += (MARKER, line) if starts_passage else (line,)
                if (size := size + len(line) + 1) >= _LONGEST_PIECE:
                    yield " ".join(lines)
                    lines, size = [], 0
    except (EOFError, gzip.BadGzipFile, zlib.error) as error:
        raise InputError(f"{path} is cut off or damaged. Get it again.") from error
    yield " ".join([*lines, MARKER])


class WordCorpus:
    def __init__(self, files: Sequence[Path], spool: Path) -> None:
        self._spool = spool
        self._numbers = defaultdict(count(1).__next__, {MARKER: 0})
        self._seen = np.zeros(1, np.int64)
        self.total_words = 0
        with (
            spool.open("wb") as out,
            tqdm(desc="Reading", unit=" words", unit_scale=True, mininterval=1, delay=1) as bar,
        ):
            for file in files:
                for numbers in self._numbered(file):
                    out.write(numbers.tobytes())
                    bar.update(self.total_words - bar.n)
        self.words: list[str] = []
        self.counts: Ints = np.zeros(0, np.int64)

    def _numbered(self, file: Path) -> Iterator[NDArray[np.int32]]:
        unreadable, words_before = 0, self.total_words
        for text in stretches(file):
            numbers = np.fromiter(map(self._numbers.__getitem__, split_words(text)), np.int32)
            if len(self._seen) < len(self._numbers):
                self._seen = np.pad(self._seen, (0, len(self._numbers)))
            np.add.at(self._seen, numbers, 1)
            self.total_words += int(np.count_nonzero(numbers))
            unreadable += text.count(UNREADABLE)
            yield numbers
        # Large public corpora have a few stray bytes, which cost only their words.
        if unreadable > _MOST_UNREADABLE_SHARE * (self.total_words - words_before):
            raise _not_text(file)

    def keep_words(self, min_count: int, always: Collection[str] = ()) -> None:
        """Sets `words` and `counts`, commonest first. The other words are skipped from here on."""
        seen = self._seen.tolist()
        kept = [
            (word, number)
            for word, number in islice(self._numbers.items(), 1, None)
            if (seen[number] >= min_count or word in always) and len(word) <= _LONGEST_WORD and UNREADABLE not in word
        ]
        kept.sort(key=lambda entry: -seen[entry[1]])
        numbers = [number for _, number in kept]
        self.words = [word for word, _ in kept]
        self.counts = self._seen[numbers]
        self._rows = np.full(len(seen), BREAK - 1)
        self._rows[0], self._rows[numbers] = BREAK, np.arange(len(kept))

    def blocks(self, rng: np.random.Generator, together: int = 1) -> Iterator[Ints]:
        """All the text as rows of `words` and breaks, in stretches of a drawn order, `together` of them at a time."""
        order = rng.permutation(-(-self._spool.stat().st_size // (4 * BLOCK_WORDS)))
        with self._spool.open("rb") as file:
            for start in range(0, len(order), together):
                parts = []
                for block in order[start : start + together]:
                    file.seek(4 * BLOCK_WORDS * block)
                    parts += [np.fromfile(file, np.int32, BLOCK_WORDS), np.zeros(1, np.int32)]
                rows = self._rows[np.concatenate(parts)]
                yield rows[rows >= BREAK]

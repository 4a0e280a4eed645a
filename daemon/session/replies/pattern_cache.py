"""Translated patterns, kept between runs. They hold wording and stand-ins, and nothing that was heard or answered."""

import contextlib
import json
from pathlib import Path

from wakeful.whole_files import draft_of

_VERSION = 1
_MOST_PATTERNS = 5000


class PatternCache:
    def __init__(self, path: Path) -> None:
        self._path = path
        self.patterns = self._read()

    def _read(self) -> dict[str, str | None]:
        """The stored translations by pattern.

        None stands for a pattern that the model could not translate whole. A damaged file is an empty one.
        """
        with contextlib.suppress(OSError, ValueError, KeyError, TypeError, AttributeError):
            stored = json.loads(self._path.read_bytes())
            if stored["version"] == _VERSION:
                return {key: text for key, text in stored["patterns"].items() if isinstance(text, str | None)}
        return {}

    def add(self, english: str, translated: str | None) -> None:
        patterns = self._read() | self.patterns | {english: translated}
        self.patterns = dict(list(patterns.items())[-_MOST_PATTERNS:])
        with contextlib.suppress(OSError):  # on a full disk they are kept in memory alone
            self._path.parent.mkdir(parents=True, exist_ok=True)
            with draft_of(self._path, has_other_writers=True) as draft:
                draft.write_text(json.dumps({"version": _VERSION, "patterns": self.patterns}, indent=1))

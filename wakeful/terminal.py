"""Text from outside, made safe to show: a terminal obeys control characters, and the journal trusts each new line."""

import re
import sys
from typing import Any, TextIO

# C0, DEL and C1, and the marks that reverse the order of what follows.
_CONTROLS = "\x00-\x08\x0b-\x1f\x7f-\x9f\u202a-\u202e\u2066-\u2069"
_IN_A_LINE, _IN_A_TEXT = re.compile(f"[{_CONTROLS}\n]"), re.compile(f"[{_CONTROLS}]")


def _escaped(found: re.Match[str]) -> str:
    return found[0].encode("unicode_escape").decode()


def printable(text: str) -> str:
    """The text on one line, with each control character written as a backslash escape."""
    return _IN_A_LINE.sub(_escaped, text)


def complain(message: object) -> None:
    print(f"wakeful: {printable(str(message))}", file=sys.stderr)


class EscapingOutput:
    """A text stream that lets no control character through but line feeds and tabs."""

    def __init__(self, stream: TextIO) -> None:
        self._stream = stream

    def write(self, text: str) -> int:
        self._stream.write(_IN_A_TEXT.sub(_escaped, text))
        return len(text)

    def flush(self) -> None:
        self._stream.flush()

    def __getattr__(self, name: str) -> Any:
        return getattr(self._stream, name)

"""Timed words as SRT or WebVTT."""

import html
import textwrap
from collections.abc import Callable, Iterator, Sequence

from wakeful.events import Word

_LINE_CHARACTERS = 42
_LONGEST_CUE_S, _PAUSE_S = 6.0, 0.7


def _cues(words: Sequence[Word]) -> Iterator[list[Word]]:
    cue: list[Word] = []
    for word in words:
        if cue and (
            cue[-1].word.endswith((".", "?", "!", "。", "？"))
            or word.start_s - cue[-1].end_s > _PAUSE_S
            or word.end_s - cue[0].start_s > _LONGEST_CUE_S
            or sum(len(one.word) + 1 for one in cue) + len(word.word) > 2 * _LINE_CHARACTERS - 10
        ):
            yield cue
            cue = []
        cue.append(word)
    if cue:
        yield cue


def _clock(seconds: float, decimal_mark: str) -> str:
    whole, milliseconds = divmod(round(seconds * 1000), 1000)
    return f"{whole // 3600:02}:{whole // 60 % 60:02}:{whole % 60:02}{decimal_mark}{milliseconds:03}"


def subtitles(words: Sequence[Word], kind: str, joint_before: Callable[[Word], str] = lambda _: " ") -> str:
    blocks, mark = ["WEBVTT\n"] if kind == "vtt" else [], "." if kind == "vtt" else ","
    for number, cue in enumerate(_cues(words), 1):
        said = "".join(joint_before(word) + word.word for word in cue).lstrip()
        lines = "\n".join(textwrap.wrap(said, _LINE_CHARACTERS))
        # Players read tags in both formats, and only WebVTT has an escape.
        text = html.escape(lines, quote=False) if kind == "vtt" else lines.translate(str.maketrans("<>", "‹›"))
        end_s = max(cue[-1].end_s, cue[0].start_s + 0.02)
        blocks.append(f"{number}\n{_clock(cue[0].start_s, mark)} --> {_clock(end_s, mark)}\n{text}\n")
    return "\n".join(blocks)

"""Arabic is written without its short vowels, and espeak needs them. A model that comes with Piper puts them in."""

import textwrap
from functools import cache
from typing import TYPE_CHECKING

if TYPE_CHECKING:
    from piper.tashkeel import TashkeelDiacritizer

_LONGEST_PIECE = 2000  # characters; the model refuses a very long text


@cache
def _model() -> "TashkeelDiacritizer":
    from piper.tashkeel import TashkeelDiacritizer

    return TashkeelDiacritizer()


def with_vowel_marks(text: str) -> str:
    return " ".join(map(_model(), textwrap.wrap(text, _LONGEST_PIECE)))

"""English names as they are spoken: "Porch & Path" is "porch and path", and "Socket #4" is "socket number four"."""

import itertools
import re
from collections.abc import Iterator
from dataclasses import replace

from hassil import Intents
from hassil.expression import TextChunk
from hassil.intents import TextSlotList

from wakeful.models.languages.en.numbers import spoken_numbers, spoken_ordinal

_MOST_FORMS = 16
_SYMBOLS = {"&": ("and",), "+": ("plus", "and"), "#": ("number", ""), "@": ("at",), "/": ("", "slash")}
_SILENT = re.compile(r"""[_()\[\]{}"“”|<>*]|(?<=\w)-(?=\w)|\s-\s""")
_PIECE = re.compile(r"(?i)([&+#@/]|\b\d{1,4}(?:st|nd|rd|th)\b|(?<![\w.:,-])[1-9]\d{0,3}(?!\w|[.:,]\d))")
# The matcher of rewordings reads plain numbers by itself, so only these make a value of the user's need other forms.
_NEEDS_FORMS = re.compile(r"(?i)[&+#]|\d(?:st|nd|rd|th)\b")


def _readings(piece: str) -> tuple[str, ...]:
    if piece in _SYMBOLS:
        return _SYMBOLS[piece]
    if piece.isdigit():
        return (piece, *spoken_numbers(int(piece))[:2])
    return piece, spoken_ordinal(int(piece[:-2]))


def spoken_names(name: str) -> list[str]:
    """The ways to say a name, other than its own spelling."""
    pieces = _PIECE.split(_SILENT.sub(" ", name))
    choices = [_readings(piece) if at % 2 else (piece,) for at, piece in enumerate(pieces)]
    forms = (" ".join(" ".join(form).split()) for form in itertools.islice(itertools.product(*choices), _MOST_FORMS))
    return [form for form in dict.fromkeys(forms) if form and form != name]


def add_spoken_names(slot_list: TextSlotList, to_every_value: bool = False) -> None:
    """A form that is another value's own spelling stays that value's."""
    plain = [(value, value.text_in.text) for value in slot_list.values if isinstance(value.text_in, TextChunk)]
    taken = {text.casefold() for _, text in plain}
    slot_list.values += [
        replace(value, text_in=TextChunk(form))
        for value, text in plain
        if to_every_value or _NEEDS_FORMS.search(text)
        for form in spoken_names(text)
        if form.casefold() not in taken
    ]


def text_lists(intents: Intents) -> Iterator[TextSlotList]:
    blocks = (block for intent in intents.intents.values() for block in intent.data)
    for lists in (intents.slot_lists, *(block.slot_lists for block in blocks)):
        yield from (one for one in lists.values() if isinstance(one, TextSlotList))

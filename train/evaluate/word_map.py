"""A t-SNE map of words."""

from collections.abc import Sequence
from pathlib import Path

from wakeful.errors import InputError
from wakeful.models.words.vectors import WordVectors
from wakeful.train.evaluate.figures import new_figure, save_figure
from wakeful.train.evaluate.maps import COLOURS, FEWEST_POINTS, Label, draw_labels, flattened

MAX_WORDS = 500
_MOST_NEIGHBOURS = 12
_FUNCTION_WORDS = 300  # about this many of the commonest say little


def _common_rows(vectors: WordVectors, count: int) -> list[int]:
    rows = [row for row, word in enumerate(vectors.words[: 4 * (MAX_WORDS + _FUNCTION_WORDS)]) if word.isalpha()]
    rows = rows if len(rows) >= count else list(range(len(vectors)))
    return rows[min(_FUNCTION_WORDS, len(vectors) // 50, max(0, len(rows) - count)) :][:count]


def _colours_by_row(vectors: WordVectors, asked: Sequence[int], count: int) -> dict[int, str]:
    """The colour of each word to draw. A word that was asked for lends its colour to its neighbours."""
    if not asked:
        return dict.fromkeys(_common_rows(vectors, count), COLOURS[0])
    colours = {row: COLOURS[at % len(COLOURS)] for at, row in enumerate(asked)}
    each = (count - len(asked)) // len(asked)
    for row in asked if each > 0 else ():
        for word, _ in vectors.near(vectors.words[row], min(each, max(_MOST_NEIGHBOURS, 40 // len(asked)))):
            colours.setdefault(vectors.row(word), colours[row])
    return colours


def draw_word_map(vectors: WordVectors, words: Sequence[str], count: int, path: Path) -> list[str]:
    """The words with their neighbours, or else common words, up to `count` in all. Returns those that it drew."""
    asked = list(dict.fromkeys(map(vectors.row, words)))
    if len(asked) > MAX_WORDS:
        raise InputError(f"A map holds at most {MAX_WORDS} words. Give fewer.")
    colours = _colours_by_row(vectors, asked, count)
    if len(colours) < FEWEST_POINTS:
        raise InputError("A map needs at least four words. Give more, or raise --count.")
    points, side = flattened(vectors.units[list(colours)]), 5 + len(colours) ** 0.5 / 3
    figure = new_figure(side * 1.3, side)
    axes = figure.subplots()
    axes.scatter(points[:, 0], points[:, 1], s=12, color=list(colours.values()), alpha=0.7)
    labels = [
        Label(vectors.words[row][:40], point, colour, 12 if row in asked else 8)
        for (row, colour), point in zip(colours.items(), points, strict=True)
    ]
    draw_labels(axes, labels, "Word vectors (t-SNE): near words are alike; long distances mean little")
    save_figure(figure, path)
    return [vectors.words[row] for row in colours]

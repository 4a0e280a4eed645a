"""t-SNE pictures with labels that do not cover each other."""

from collections.abc import Sequence
from dataclasses import dataclass
from itertools import count

import numpy as np
from matplotlib.axes import Axes
from sklearn.manifold import TSNE

from wakeful.models.arrays import Floats

FEWEST_POINTS = 4
COLOURS = tuple(
    f"tab:{name}" for name in ("blue", "orange", "green", "red", "purple", "brown", "pink", "olive", "cyan")
)
_LETTER_WIDTH, _LINE_HEIGHT = 0.65, 1.4  # of the font's size


@dataclass(frozen=True)
class Label:
    text: str
    point: Floats
    colour: str
    size_pt: float = 8


def flattened(vectors: Floats) -> Floats:
    """The vectors in two dimensions, in which near ones stay near."""
    tsne = TSNE(perplexity=min(15, (len(vectors) - 1) / 3), metric="cosine", random_state=0)
    return np.asarray(tsne.fit_transform(vectors))


def draw_labels(axes: Axes, labels: Sequence[Label], title: str) -> None:
    """Labels points that are already drawn.

    A label moves up or down to the nearest free place, with a line to its point.
    """
    axes.set(title=title, xticks=[], yticks=[])
    axes.margins(0.08)
    figure_in = np.array(axes.figure.bbox.size) / axes.figure.dpi
    units_an_inch = np.ptp([axes.get_xlim(), axes.get_ylim()], axis=1) / (figure_in - 0.4)
    spots, sizes = np.array([label.point for label in labels]), np.zeros((len(labels), 2))  # what is taken
    for label in labels:
        size = units_an_inch * label.size_pt / 72 * (_LETTER_WIDTH * (len(label.text) + 1), _LINE_HEIGHT)
        tried = (label.point + size * (0, side * (0.65 + step / 2)) for step in count() for side in (1, -1))
        spot = next(spot for spot in tried if not (np.abs(spot - spots) < (size + sizes) / 2).all(axis=1).any())
        spots, sizes = np.vstack([spots, spot]), np.vstack([sizes, size])
        axes.annotate(
            label.text,
            tuple(label.point),
            tuple(spot),
            color=label.colour,
            fontsize=label.size_pt,
            ha="center",
            va="center",
            arrowprops={"arrowstyle": "-", "color": label.colour, "lw": 0.4, "shrinkA": 0, "shrinkB": 0},
        )

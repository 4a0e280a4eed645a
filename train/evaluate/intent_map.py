"""A t-SNE map of the intents' sample sentences."""

from pathlib import Path

import numpy as np
from sklearn.manifold import TSNE

from wakeful.errors import InputError
from wakeful.models.intents.matcher import IntentMatcher
from wakeful.train.evaluate.figures import new_figure, save_figure

_MOST_POINTS = 2000
_COLOURS = (
    "tab:blue",
    "tab:orange",
    "tab:green",
    "tab:red",
    "tab:purple",
    "tab:brown",
    "tab:pink",
    "tab:olive",
    "tab:cyan",
)


def draw_intent_map(matcher: IntentMatcher, path: Path) -> None:
    patterns, vectors = matcher.rewordings.patterns, matcher.rewordings.vectors
    if len(patterns) < 4:
        raise InputError("A map needs at least four English sentences. Add some to the intents.")
    rows = np.unique(np.linspace(0, len(patterns) - 1, _MOST_POINTS).astype(int))
    points = TSNE(perplexity=min(15, (len(rows) - 1) / 3), metric="cosine", random_state=0).fit_transform(vectors[rows])
    names = np.array([patterns[row].intent for row in rows])
    intents = list(dict.fromkeys(names))
    side = min(7 + len(intents) / 15, 18)
    figure = new_figure(side * 1.3, side)
    axes = figure.subplots()
    span, placed = np.ptp(points, axis=0), list[np.ndarray]()
    label_size = span * (0.9 / side, 0.17 / side)
    for number, intent in enumerate(intents):
        own, colour = points[names == intent], _COLOURS[number % len(_COLOURS)]
        axes.scatter(own[:, 0], own[:, 1], s=16, color=colour, alpha=0.7)
        centre = own[np.linalg.norm(own - np.median(own, axis=0), axis=1).argmin()]
        spot = centre + label_size * (0, 0.7)
        while any((np.abs(spot - other) < label_size).all() for other in placed):
            spot = spot + label_size * (0, 0.5)
        placed.append(spot)
        axes.annotate(
            intent,
            tuple(centre),
            tuple(spot),
            color=colour,
            fontsize=8,
            ha="center",
            arrowprops={"arrowstyle": "-", "color": colour, "lw": 0.4},
        )
    axes.set(title="Sample sentences of each intent (t-SNE): near points are easily confused", xticks=[], yticks=[])
    axes.margins(0.08)
    save_figure(figure, path)

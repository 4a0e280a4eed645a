"""A t-SNE map of the intents' sample sentences."""

from pathlib import Path

import numpy as np

from wakeful.errors import InputError
from wakeful.models.intents.matcher import IntentMatcher
from wakeful.train.evaluate.figures import new_figure, save_figure
from wakeful.train.evaluate.maps import COLOURS, FEWEST_POINTS, Label, draw_labels, flattened

_MOST_POINTS = 2000


def draw_intent_map(matcher: IntentMatcher, path: Path) -> None:
    patterns, vectors = matcher.rewordings.patterns, matcher.rewordings.vectors
    if len(patterns) < FEWEST_POINTS:
        raise InputError("A map needs at least four English sentences. Add some to the intents.")
    rows = np.unique(np.linspace(0, len(patterns) - 1, _MOST_POINTS).astype(int))
    points, names = flattened(vectors[rows]), np.array([patterns[row].intent for row in rows])
    intents = list(dict.fromkeys(names))
    side = min(7 + len(intents) / 15, 18)
    figure = new_figure(side * 1.3, side)
    axes, labels = figure.subplots(), []
    for number, intent in enumerate(intents):
        own, colour = points[names == intent], COLOURS[number % len(COLOURS)]
        axes.scatter(own[:, 0], own[:, 1], s=16, color=colour, alpha=0.7)
        labels.append(Label(intent, own[np.linalg.norm(own - np.median(own, axis=0), axis=1).argmin()], colour))
    draw_labels(axes, labels, "Sample sentences of each intent (t-SNE): near points are easily confused")
    save_figure(figure, path)

"""A reliability plot: how often a guess was right, against the confidence that it had."""

import itertools
from collections.abc import Sequence
from dataclasses import dataclass
from pathlib import Path

import numpy as np

from wakeful.train.evaluate.figures import new_figure, save_figure
from wakeful.train.evaluate.spoken_intents import Result

_EDGES = (0.15, 0.5, 0.7, 0.9, 0.95, 1.0)


@dataclass(frozen=True)
class Band:
    low: float
    high: float
    guesses: int
    mean_confidence: float
    right: float


def reliability(results: Sequence[Result]) -> list[Band]:
    bands = []
    for low, high in itertools.pairwise(_EDGES):
        if some := [one for one in results if low <= one.confidence < high or one.confidence == high == 1]:
            means = np.mean([(one.confidence, one.is_guess_right) for one in some], axis=0).round(4)
            bands.append(Band(low, high, len(some), *means.tolist()))
    return bands


def draw_reliability(bands: Sequence[Band], threshold: float, path: Path) -> None:
    figure = new_figure(6.5, 7)
    share, count = figure.subplots(2, sharex=True, height_ratios=(3, 1))
    share.plot((0, 1), (0, 1), ":", color="grey", label="right as often as it is confident")
    share.plot([one.mean_confidence for one in bands], [one.right for one in bands], "o-", label="measured")
    share.axvline(threshold, color="tab:red", linewidth=1, label="below this it asks")
    share.set(title="Can the confidence be trusted?", ylabel="Share of guesses that were right", ylim=(-0.03, 1.03))
    share.legend(loc="upper left")
    widths = [one.high - one.low for one in bands]
    bars = count.bar(
        [one.low for one in bands], [one.guesses for one in bands], widths, align="edge", edgecolor="white"
    )
    count.bar_label(bars)
    count.margins(y=0.25)
    count.set(xlabel="Confidence", ylabel="Guesses", xlim=(0, 1.02))
    save_figure(figure, path)

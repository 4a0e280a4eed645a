"""The pictures of `eval wake` and `train wake`."""

from pathlib import Path

import numpy as np

from wakeful.models.arrays import Floats
from wakeful.train.evaluate.figures import new_figure, save_figure
from wakeful.train.evaluate.wake import WakeResults


def draw_tradeoff(results: WakeResults, path: Path) -> None:
    figure = new_figure(8, 5)
    axes = figure.subplots()
    curves = {phrase: results.of(phrase) for phrase in results.phrases}
    if len(curves) > 1:
        curves["all, at one threshold"] = results
    rates, highest = np.linspace(0, 10, 401) ** 2 / 10, 10.0
    for label, curve in curves.items():
        missed = [100 * curve.missed(curve.threshold_for(rate)) for rate in rates]
        style = {"color": "black", "linewidth": 2.2} if curve is results else {}
        (line,) = axes.plot(rates, missed, drawstyle="steps-post", label=label, clip_on=False, **style)  # type: ignore[arg-type]
        axes.plot(curve.false_wakes_an_hour(0.5), 100 * curve.missed(0.5), "o", color=line.get_color())
        highest = max(highest, missed[0], 100 * curve.missed(0.5))
    axes.plot([], [], "o", color="grey", label="the default sensitivity")
    axes.set_xscale("symlog", linthresh=0.5)
    axes.set_xticks([0, 0.25, 0.5, 1, 2, 5, 10], ["0", "0.25", "0.5", "1", "2", "5", "10"])
    axes.set(
        xlim=(-0.01, 10),
        ylim=(0, 1.1 * highest),
        xlabel="false wakes an hour of speech, for each phrase",
        ylabel="missed (%)",
    )
    axes.set_title(f"{len(results.positives)} recordings, {results.negative_hours:.2g} h of other speech")
    axes.grid(alpha=0.3)
    axes.legend()
    save_figure(figure, path)


def draw_training(phrase: str, positives: Floats, negatives: Floats, threshold: float, path: Path) -> None:
    figure = new_figure(8, 4.5)
    axes = figure.subplots()
    bins = np.histogram_bin_edges(np.r_[positives, negatives], 40).tolist()
    axes.hist(negatives, bins, alpha=0.65, color="tab:red", label="near-misses and other words")
    axes.hist(positives, bins, alpha=0.65, color="tab:green", label="the phrase")
    axes.axvline(threshold, color="black", linestyle="--", label="threshold")
    axes.set(
        title=f'"{phrase}": synthesized clips in noise that it did not train on',
        xlabel="the int8 GRU's logit",
        ylabel="clips",
    )
    axes.legend()
    save_figure(figure, path)

"""Figures that need no display."""

import warnings
from pathlib import Path

import matplotlib
from matplotlib.figure import Figure


def new_figure(width_in: float, height_in: float) -> Figure:
    matplotlib.rcParams["text.parse_math"] = False  # a $ in heard text is a dollar sign
    return Figure((width_in, height_in), dpi=110, layout="constrained")


def save_figure(figure: Figure, path: Path) -> None:
    with warnings.catch_warnings():
        warnings.filterwarnings("ignore", "Glyph .* missing")
        figure.savefig(path)

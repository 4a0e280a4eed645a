"""Figures that need no display."""

import warnings
from functools import cache
from pathlib import Path

import matplotlib
from matplotlib.figure import Figure
from matplotlib.font_manager import FontProperties, fontManager
from noto_cjk_sans_jp_regular import FONT_PATH

from wakeful.whole_files import draft_of


@cache
def _font_families() -> list[str]:
    """matplotlib's own font has no Chinese, Japanese or Korean. Noto's Japanese face has all three."""
    fontManager.addfont(str(FONT_PATH))
    return ["DejaVu Sans", FontProperties(fname=str(FONT_PATH)).get_name()]


def new_figure(width_in: float, height_in: float) -> Figure:
    matplotlib.rcParams["text.parse_math"] = False  # a $ in heard text is a dollar sign
    matplotlib.rcParams["font.family"] = _font_families()
    return Figure((width_in, height_in), dpi=110, layout="constrained")


def save_figure(figure: Figure, path: Path) -> None:
    with warnings.catch_warnings(), draft_of(path) as draft:
        warnings.filterwarnings("ignore", "Glyph .* missing")
        figure.savefig(draft, format=path.suffix[1:] or None)

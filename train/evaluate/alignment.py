"""Pictures of where a translator looked for each token that it wrote."""

from dataclasses import dataclass
from pathlib import Path

import numpy as np
from matplotlib.axes import Axes

from wakeful.errors import InputError
from wakeful.models.arrays import Floats
from wakeful.models.search.beam import BeamOptions
from wakeful.models.speech.whisper.recognizer import Window
from wakeful.models.translate.pairs import Leg
from wakeful.models.translate.sentences import gap_in, split_sentences
from wakeful.models.translate.translator import Translator
from wakeful.train.evaluate.explanation import draw_attention
from wakeful.train.evaluate.figures import new_figure, save_figure

MAX_SENTENCES = 6
_CELL_IN = 0.3


@dataclass(frozen=True)
class Alignment:
    sentence: str
    translation: str
    read: list[str]
    written: list[str]
    weights: Floats  # [written, read]


def _align(translator: Translator, sentence: str, leg: Leg, options: BeamOptions) -> Alignment:
    model = translator.model(leg)
    if not model.fits(sentence):
        raise InputError("That sentence is too long to draw. Give a part of it.")
    (found,), vocabulary = translator.candidates(sentence, leg.source, leg.target, options), model.vocabulary
    read, written = vocabulary.source_pieces(sentence), vocabulary.target_pieces(found.text)
    tokens = np.array([vocabulary.target_tokens(found.text)])
    start = model.start(sentence, leg.source, leg.target)
    attention = np.concatenate([start.attention[0], model.decoder.advance(start, tokens).attention[0]])
    # Heads with nothing to look for rest on the prompt or the end, so those columns are left out.
    weights = attention[:-1, :, -1 - len(read) : -1].mean(axis=1)
    return Alignment(sentence, found.text, read, written, weights / weights.sum(axis=1, keepdims=True))


def align(
    translator: Translator, text: str, source: str, target: str, options: BeamOptions
) -> tuple[str, list[Alignment]]:
    """The translation, and a map for each sentence and each model on its way."""
    alignments: list[Alignment] = []
    for leg in translator.pairs.route(source, target):
        sentences = split_sentences(text, leg.source)
        if len(sentences) > MAX_SENTENCES and not alignments:
            raise InputError(f"A picture holds {MAX_SENTENCES} sentences at most. Give fewer.")
        own = [_align(translator, sentence, leg, options) for sentence, _ in sentences]
        text = "".join(one.translation + gap_in(leg.target, gap) for one, (_, gap) in zip(own, sentences, strict=True))
        alignments += own
    return text.strip(), alignments


def _draw(axes: Axes, alignment: Alignment) -> None:
    image = axes.imshow(alignment.weights, cmap="Blues", vmin=0, vmax=1, aspect="auto", interpolation="nearest")
    read, written = ([piece.replace("▁", "") or "␣" for piece in side] for side in (alignment.read, alignment.written))
    is_narrow = max(map(len, read)) <= 2
    axes.set_xticks(
        range(len(read)),
        read,
        rotation=0 if is_narrow else 45,
        ha="center" if is_narrow else "right",
        rotation_mode="anchor",
    )
    axes.set_yticks(range(len(written)), written)
    axes.set(xlabel="source", ylabel="translation")
    axes.set_title(f"{alignment.sentence}\n{alignment.translation}", loc="left", fontsize=10, wrap=True)
    axes.figure.colorbar(image, ax=axes, label="share of attention")


def _draw_speech(axes: Axes, heard: Window, translated: Window, start_s: float) -> None:
    draw_attention(axes, translated, start_s)
    words = heard.free.words
    middles_s = [start_s + (word.start_s + word.end_s) / 2 for word in words]
    is_narrow = all(len(word.word) <= 3 for word in words)
    axes.secondary_xaxis("top").set_xticks(
        middles_s, [word.word for word in words], rotation=0 if is_narrow else 60, fontsize=9
    )
    axes.set_title(f"{heard.free.text}\n{translated.free.text}", loc="left", fontsize=10, wrap=True)
    axes.set(xlabel="seconds", ylabel="translation")


def draw_alignments(
    path: Path, alignments: list[Alignment], speech: tuple[Window, Window] | None = None, start_s: float = 0
) -> None:
    """Draws the decoder's attention.

    `speech` is one window, as Whisper transcribed and translated it. It is drawn first.
    """
    heights = [1.2 + _CELL_IN * len(one.written) for one in alignments]
    if speech:
        heights.insert(0, 2 + 0.2 * len(speech[1].hypothesis.tokens))
    figure = new_figure(
        max([12 if speech else 7, *(2.5 + _CELL_IN * len(one.read) for one in alignments)]), sum(heights) + 0.5
    )
    panels = list(figure.subplots(len(heights), height_ratios=heights, squeeze=False)[:, 0])
    if speech:
        _draw_speech(panels.pop(0), *speech, start_s)
    for axes, alignment in zip(panels, alignments, strict=True):
        _draw(axes, alignment)
    save_figure(figure, path)

"""One picture of a recording: why it woke or did not, and what the recognizer made of it."""

from collections.abc import Callable, Iterable, Sequence
from dataclasses import dataclass
from pathlib import Path

import numpy as np
from matplotlib.axes import Axes

from wakeful.models.arrays import Floats
from wakeful.models.frontend.features import FRAMES_PER_S, MEL_BINS, STEP_S, band_edges_hz
from wakeful.models.phonemes import SYMBOLS, WORD_END
from wakeful.models.search.ctc import greedy
from wakeful.models.speech.whisper.padding import STATE_S
from wakeful.models.speech.whisper.recognizer import Window
from wakeful.models.speech.whisper.timing import attention_map
from wakeful.models.wake.detector import Verification, WakeDetector
from wakeful.train.evaluate.figures import new_figure, save_figure

_LOWEST_LOG_ODDS = -25


@dataclass(frozen=True)
class Verified:
    at_s: float
    verification: Verification
    woke: bool


@dataclass(frozen=True)
class WakeTrace:
    mel: Floats
    log_odds: Floats  # [steps, phrases]; above zero the judge is asked
    verified: list[Verified]


def trace_wake(detector: WakeDetector, blocks: Iterable[Floats]) -> WakeTrace:
    mels, odds, verified, owners = [], [], [], np.array(detector.owners)
    for stream, frame, wakes in detector.steps(blocks):
        mels.append(frame.mel)
        odds.append([np.array(stream.odds)[owners == index].max() for index in range(len(detector.phrases))])
        verified += [
            Verified(stream.frames / FRAMES_PER_S, one, any(one is wake for wake in wakes))
            for one in stream.verifications
        ]
    return WakeTrace(np.concatenate(mels), np.log(np.array(odds) + 1e-300).astype(np.float32), verified)


def _draw_spectrogram(axes: Axes, mel: Floats, start_s: float) -> None:
    decibels = 10 * np.log10(mel.T + 1e-12)
    extent = (start_s, start_s + len(mel) / FRAMES_PER_S, 0, MEL_BINS)
    axes.imshow(decibels, origin="lower", aspect="auto", extent=extent, cmap="magma", vmin=decibels.max() - 65)
    marks_hz = [250, 1000, 2000, 4000]
    axes.set_yticks(np.searchsorted(band_edges_hz()[1:], marks_hz), [*map(str, marks_hz)])
    axes.set_ylabel("Hz")


def _draw_wake(first: Axes, second: Axes, detector: WakeDetector, trace: WakeTrace, start_s: float) -> None:
    times_s = start_s + STEP_S * np.arange(1, len(trace.log_odds) + 1)
    for index, phrase in enumerate(detector.phrases):
        colour = f"C{index}"
        first.plot(times_s, trace.log_odds[:, index].clip(_LOWEST_LOG_ODDS), color=colour, label=phrase.text)
        second.axhline(1 - phrase.sensitivity, color=colour, linestyle="--", linewidth=1)
        for one in (one for one in trace.verified if one.verification.phrase is phrase):
            score, at_s = one.verification.score, start_s + one.at_s
            span_s = [
                start_s + frame / FRAMES_PER_S for frame in (one.verification.start_frame, one.verification.end_frame)
            ]
            second.plot(span_s, [score] * 2, color=colour, linewidth=4, alpha=0.4)
            second.plot(at_s, score, "o", color=colour, markerfacecolor=colour if one.woke else "white")
            second.annotate(
                f"{score:.2f}{' woke' * one.woke}", (at_s, score), (6, -3), textcoords="offset points", fontsize=9
            )
    first.axhline(0, color="grey", linestyle="--", linewidth=1)
    first.set(ylabel="log odds", ylim=(_LOWEST_LOG_ODDS - 1, max(trace.log_odds.max() + 3, 5)))
    first.set_title("The GRU's score: above the dashed line, it is a candidate", loc="left", fontsize=10)
    first.legend(loc="upper right", fontsize=9)
    second.set(ylabel="score", ylim=(-0.1, 1.1))
    second.set_title(
        "The judge's score, and where it heard the phrase: above the dashed threshold, it wakes",
        loc="left",
        fontsize=10,
    )


def _draw_sounds(axes: Axes, scores: Floats, start_s: float) -> None:
    heard = greedy(scores[:, : len(SYMBOLS)])
    probabilities = np.exp(scores[:, WORD_END + 1 : len(SYMBOLS)])
    axes.plot(start_s + STATE_S * np.arange(len(scores)), probabilities, linewidth=0.9)
    for number, (sound, state) in enumerate(zip(heard.phonemes, heard.frames, strict=True)):
        axes.text(
            start_s + state * STATE_S, 1.04 + 0.13 * (number % 2), SYMBOLS[sound], ha="center", fontsize=8, clip_on=True
        )
    axes.set(ylabel="probability", ylim=(0, 1.32), yticks=[0, 0.5, 1])
    axes.set_title("The CTC head's score for each sound", loc="left", fontsize=10)


def _token_labels(tokens: Sequence[int], decode: Callable[[Sequence[int]], str]) -> list[str]:
    """A character that takes several tokens is shown at the last of them."""
    labels, first = [], 0
    for stop in range(1, len(tokens) + 1):
        piece = decode(tokens[first:stop])
        is_whole = not piece.endswith("\ufffd")
        labels.append(piece.strip() if is_whole else "…")
        first = stop if is_whole else first
    return labels


def draw_attention(axes: Axes, window: Window, start_s: float) -> None:
    attention, decode = (attention_map(window.hypothesis, window.prompted.states), window.recognizer.decoder.text)
    extent = (start_s, start_s + attention.shape[1] * STATE_S, len(attention) - 0.5, -0.5)
    axes.imshow(attention, aspect="auto", extent=extent, cmap="Blues", interpolation="nearest")
    labels = _token_labels(window.hypothesis.tokens[:-1], decode)
    axes.set_yticks(range(len(attention)), [*labels, "(end)"], fontsize=8)
    axes.set_title("Where the decoder listened for each token of its free transcript", loc="left", fontsize=10)


def draw_explanation(
    path: Path,
    title: str,
    detector: WakeDetector,
    trace: WakeTrace,
    speech: tuple[float, Window] | None,
    start_s: float,
) -> None:
    """`speech` is a window and its start within the trace. Times are labelled from `start_s`."""
    heights = [2, 1.5, 1.5]
    if speech:
        heights += [1.5] * (speech[1].scores is not None) + [max(1.5, 0.16 * len(speech[1].hypothesis.tokens))]
    length_s = len(trace.mel) / FRAMES_PER_S
    figure = new_figure(min(max(10, 1.3 * length_s), 24), sum(heights) + 1.5)
    panels = figure.subplots(len(heights), sharex=True, height_ratios=heights)
    figure.suptitle(title)
    _draw_spectrogram(panels[0], trace.mel, start_s)
    _draw_wake(panels[1], panels[2], detector, trace, start_s)
    if speech:
        offset_s, window = speech
        if window.scores is not None:
            _draw_sounds(panels[3], window.scores, start_s + offset_s)
        draw_attention(panels[-1], window, start_s + offset_s)
    panels[-1].set(xlabel="seconds", xlim=(start_s, start_s + length_s))
    save_figure(figure, path)

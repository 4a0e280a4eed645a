"""One picture of a recording: why it woke or did not, and what the recognizer made of it."""

from collections.abc import Callable, Iterable, Sequence
from dataclasses import dataclass
from pathlib import Path

import numpy as np
from matplotlib.axes import Axes

from wakeful.events import Event, Transcript, Wake
from wakeful.models.arrays import Floats
from wakeful.models.frontend.features import FRAMES_PER_S, MEL_BINS, STEP_S, band_edges_hz
from wakeful.models.frontend.frames import MEL_FRAMES_PER_SCORE, Frame
from wakeful.models.frontend.voice_activity import SPEECH_THRESHOLD
from wakeful.models.phonemes import SYMBOLS, WORD_END
from wakeful.models.search.ctc import greedy
from wakeful.models.speech.whisper.padding import STATE_S
from wakeful.models.speech.whisper.recognizer import Window
from wakeful.models.speech.whisper.timing import attention_map
from wakeful.models.wake.detector import PhraseSpotter, Verification
from wakeful.train.evaluate.figures import new_figure, save_figure

_LOWEST_LOG_ODDS = -25


@dataclass(frozen=True)
class Verified:
    at_s: float
    verification: Verification
    woke: bool


@dataclass(frozen=True)
class WakeTrace:
    audio: Frame
    log_odds: Floats  # [steps, phrases]; above zero is a candidate
    verified: list[Verified]


def trace_wake(detector: PhraseSpotter, blocks: Iterable[Floats]) -> WakeTrace:
    frames, odds, verified, owners = [], [], [], np.array(detector.owners)
    for stream, frame, wakes in detector.steps(blocks):
        frames.append(frame)
        odds.append([np.array(stream.odds)[owners == index].max() for index in range(len(detector.phrases))])
        verified += [
            Verified(stream.frames / FRAMES_PER_S, one, any(one is wake for wake in wakes))
            for one in stream.verifications
        ]
    return WakeTrace(Frame.join(frames), np.log(np.array(odds) + 1e-300).astype(np.float32), verified)


def _draw_spectrogram(axes: Axes, mel: Floats, start_s: float) -> None:
    decibels = 10 * np.log10(mel.T + 1e-12)
    extent = (start_s, start_s + len(mel) / FRAMES_PER_S, 0, MEL_BINS)
    axes.imshow(decibels, origin="lower", aspect="auto", extent=extent, cmap="magma", vmin=decibels.max() - 65)
    marks_hz = [250, 1000, 2000, 4000]
    axes.set_yticks(np.searchsorted(band_edges_hz()[1:], marks_hz), [*map(str, marks_hz)])
    axes.set_ylabel("Hz")
    axes.set_title("Spectrogram", loc="left", fontsize=10)


def _draw_wake(first: Axes, second: Axes, detector: PhraseSpotter, trace: WakeTrace, start_s: float) -> None:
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
    first.set_title(
        "Phrase search: above the dashed line, a candidate goes to the verifier if it ranks high enough",
        loc="left",
        fontsize=10,
    )
    first.legend(loc="upper right", fontsize=9)
    second.set(ylabel="score", ylim=(-0.1, 1.1))
    second.set_title(
        "Verifier: its score, and where it heard the phrase. Above the dashed threshold, it wakes",
        loc="left",
        fontsize=10,
    )


def _draw_requests(axes: Axes, audio: Frame, events: Sequence[Event], start_s: float) -> None:
    times_s = start_s + np.arange(len(audio.speech)) * MEL_FRAMES_PER_SCORE / FRAMES_PER_S
    axes.fill_between(times_s, audio.speech, color="grey", alpha=0.4, linewidth=0)
    axes.axhline(SPEECH_THRESHOLD, color="grey", linestyle="--", linewidth=1)
    for event in events:
        if isinstance(event, Wake | Transcript) and event.at_s is not None:
            label, colour = ("woke", "C0") if isinstance(event, Wake) else ("request ended", "C3")
            axes.axvline(start_s + event.at_s, color=colour)
            axes.text(start_s + event.at_s, 1.08, f"{label} ", color=colour, ha="right", fontsize=9)
    axes.set(ylabel="probability", ylim=(0, 1.3), yticks=[0, 0.5, 1])
    axes.set_title("Voice activity, and where the endpointer ended each request", loc="left", fontsize=10)


def _draw_phonemes(axes: Axes, scores: Floats, start_s: float) -> None:
    heard = greedy(scores[:, : len(SYMBOLS)])
    probabilities = np.exp(scores[:, WORD_END + 1 : len(SYMBOLS)])
    axes.plot(start_s + STATE_S * np.arange(len(scores)), probabilities, linewidth=0.9)
    for number, (phoneme, state) in enumerate(zip(heard.phonemes, heard.frames, strict=True)):
        axes.text(
            start_s + state * STATE_S,
            1.04 + 0.13 * (number % 2),
            SYMBOLS[phoneme],
            ha="center",
            fontsize=8,
            clip_on=True,
        )
    axes.set(ylabel="probability", ylim=(0, 1.32), yticks=[0, 0.5, 1])
    axes.set_title("Phonemes: the probability of each, from the CTC head", loc="left", fontsize=10)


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
    axes.set_title(
        "Attention: where the decoder listened for each token of the whole recording's transcript",
        loc="left",
        fontsize=10,
    )


def draw_explanation(
    path: Path,
    title: str,
    detector: PhraseSpotter,
    trace: WakeTrace,
    events: Sequence[Event],
    window: Window | None,
    start_s: float,
) -> None:
    """Draws the picture of `wakeful explain`.

    `events` and `window` come from the same audio as the trace. Times are labelled from `start_s`.
    """
    heights = [2, 1.5, 1.5, 1.2]
    if window:
        heights += [1.5] * (window.scores is not None) + [max(1.5, 0.16 * len(window.hypothesis.tokens))]
    length_s = len(trace.audio.mel) / FRAMES_PER_S
    figure = new_figure(min(max(10, 1.3 * length_s), 24), sum(heights) + 1.5)
    panels = figure.subplots(len(heights), sharex=True, height_ratios=heights)
    figure.suptitle(title)
    _draw_spectrogram(panels[0], trace.audio.mel, start_s)
    _draw_wake(panels[1], panels[2], detector, trace, start_s)
    _draw_requests(panels[3], trace.audio, events, start_s)
    if window:
        if window.scores is not None:
            _draw_phonemes(panels[4], window.scores, start_s)
        draw_attention(panels[-1], window, start_s)
    panels[-1].set(xlabel="seconds", xlim=(start_s, start_s + length_s))
    save_figure(figure, path)

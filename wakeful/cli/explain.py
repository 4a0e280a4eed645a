import argparse
import sys
from pathlib import Path

import numpy as np

from wakeful.cli.detect import add_phrase_arguments, parts_with_phrases
from wakeful.cli.options import bounded, picture_path
from wakeful.cli.output import show
from wakeful.daemon.audio.files import Recording
from wakeful.errors import InputError
from wakeful.events import Transcript, Wake
from wakeful.models.arrays import Floats
from wakeful.models.features import SAMPLE_RATE_HZ
from wakeful.train.evaluate.explanation import WakeTrace, draw_explanation, trace_wake

_LONGEST_S = 20


def add_arguments(parser: argparse.ArgumentParser) -> None:
    parser.add_argument("file", metavar="FILE", help="a recording, or - for standard input")
    parser.add_argument("--out", type=Path, metavar="F", help="the picture (default: NAME.explain.png, here)")
    parser.add_argument(
        "--start", type=bounded(float, 0, 1e7), default=0, metavar="S", help=f"draw {_LONGEST_S} s from this second on"
    )
    add_phrase_arguments(parser)


def _excerpt(file: str, start_s: float) -> Floats:
    kept, skip, room = [], round(start_s * SAMPLE_RATE_HZ), _LONGEST_S * SAMPLE_RATE_HZ
    for block in Recording(file):
        if len(wanted := block[skip:]):
            kept.append(wanted[:room])
        skip, room = max(skip - len(block), 0), room - len(wanted)
        if room < 0:
            print(f"Drawing {_LONGEST_S} s of it. Use --start for a later part.", file=sys.stderr)
            break
    if not kept:
        raise InputError(f"{file} ends before {start_s:g} s. Use an earlier --start.")
    return np.concatenate(kept)


def _tell(trace: WakeTrace, texts: list[str], start_s: float) -> None:
    for one in trace.judged:
        phrase, score = one.verdict.phrase, one.verdict.score
        outcome = "woke" if one.woke else "did not wake" if score < 1 - phrase.sensitivity else "had already woken"
        scores = f"score {score:.2f}, threshold {1 - phrase.sensitivity:.2f}"
        print(f"{start_s + one.at_s:6.2f} s  {phrase.text}: {outcome}; {scores}")
    for text in texts:
        if not any(one.verdict.phrase.text == text for one in trace.judged):
            print(f"{text}: the GRU heard nothing like it clearly enough, so the judge was not asked")


def run(arguments: argparse.Namespace) -> None:
    out = picture_path(arguments.out or Path(f"{Path(arguments.file).stem.strip('-') or 'stdin'}.explain.png"))
    samples, parts = _excerpt(arguments.file, arguments.start), parts_with_phrases(arguments)
    trace, language = trace_wake(parts.detector, [samples]), parts.config.language.heard
    window = parts.recognizer.window(trace.mel, language)
    draw_explanation(
        out,
        Path(arguments.file).name.encode(errors="replace").decode(),
        parts.detector,
        trace,
        (0, window) if window.has_speech else None,
        arguments.start,
    )
    if arguments.json:
        for one in (one for one in trace.judged if one.woke):
            show(
                Wake(one.verdict.phrase.text, one.verdict.score, at_s=arguments.start + one.at_s), True, arguments.file
            )
        show(Transcript(window.free.text, language), True, arguments.file)
    else:
        _tell(trace, [phrase.text for phrase in parts.phrases], arguments.start)
        print(f"Free transcript: {window.free.text or '(no speech)'}\nPicture: {out}")

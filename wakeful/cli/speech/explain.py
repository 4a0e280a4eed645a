import argparse
import itertools
import sys
import textwrap
from dataclasses import replace
from pathlib import Path
from typing import TYPE_CHECKING

import numpy as np

from wakeful.cli.options import add_search, bounded, checked_text, config_from, picture_path, texts_from
from wakeful.cli.output import describe, show
from wakeful.cli.speech.detect import add_phrase_arguments, registry_with_phrases
from wakeful.cli.text.translate import add_pair_arguments, prepared_pair, search_options
from wakeful.config import MAX_TEXT_CHARACTERS
from wakeful.daemon.audio.files import AUDIO_SUFFIXES, Recording
from wakeful.daemon.service.history import last_entry
from wakeful.daemon.session.assistant import Assistant
from wakeful.daemon.session.registry import ModelRegistry
from wakeful.errors import InputError
from wakeful.events import Intent, Transcript, Translation, Wake
from wakeful.models.arrays import Floats
from wakeful.models.frontend.features import SAMPLE_RATE_HZ
from wakeful.models.speech.engine import Decoding
from wakeful.models.speech.parakeet.engine import JointDecoding
from wakeful.models.speech.whisper.recognizer import Window

if TYPE_CHECKING:
    from wakeful.train.evaluate.explanation import WakeTrace

_LONGEST_S = 20
_TITLE_CHARACTERS = 110


def add_arguments(parser: argparse.ArgumentParser) -> None:
    parser.add_argument("--last", action="store_true", help="draw the last wake of the history")
    parser.add_argument(
        "file", nargs="?", metavar="FILE", help="a recording, or - for standard input; with --to, a text"
    )
    parser.add_argument("--out", type=Path, metavar="F", help="the picture (default: NAME.explain.png, here)")
    parser.add_argument(
        "--start", type=bounded(float, 0, 1e7), default=0, metavar="S", help=f"draw {_LONGEST_S} s from this second on"
    )
    add_phrase_arguments(parser)
    add_pair_arguments(parser, "--translator", needs_target=False)
    parser.add_argument("--audio", action="store_true", help="with --to: the argument is a recording")
    add_search(parser)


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


def _tell(trace: "WakeTrace", texts: list[str], start_s: float) -> None:
    for one in trace.verified:
        phrase, score = one.verification.phrase, one.verification.score
        outcome = "woke" if one.woke else "did not wake" if score < 1 - phrase.sensitivity else "had already woken"
        scores = f"score {score:.2f}, threshold {1 - phrase.sensitivity:.2f}"
        print(f"{start_s + one.at_s:6.2f} s  {phrase.text}: {outcome}; {scores}")
    for index, text in enumerate(texts):
        if any(one.verification.phrase.text == text for one in trace.verified):
            continue
        if trace.log_odds[:, index].max() > 0:
            print(f"{text}: a weak candidate ranked too low, so the verifier did not run")
        else:
            print(f"{text}: the phrase search found no candidate, so the verifier did not run")


def _whispers_part(decoding: Decoding) -> Window | None:
    """Whisper's window, which is what is drawn. Whisper also hears all that Parakeet does."""
    window = decoding.window if isinstance(decoding, JointDecoding) else decoding
    return window if isinstance(window, Window) else None


def _explain_translation(arguments: argparse.Namespace, is_speech: bool, out: Path) -> None:
    from wakeful.train.evaluate.alignment import align, draw_alignments

    registry, speech, start_s = ModelRegistry(config_from(arguments)), None, 0.0
    source, target = prepared_pair(
        registry, "en" if is_speech else arguments.source, arguments.to, arguments.translator
    )
    if is_speech:
        windows = registry.transcriber(arguments.source).windows([_excerpt(arguments.file, arguments.start)])
        start_s, heard = next(windows, (0.0, None))
        if not (heard and heard.recognize().text):
            raise InputError(f"{arguments.file} has no speech there. Use another --start.")
        if not (window := _whispers_part(heard)):
            raise InputError("Only Whisper's attention can be drawn. Set speech.model to tiny, base or small.")
        speech = window, window.translated()
        text = speech[1].free.text
    else:
        text = checked_text("\n".join(itertools.islice(texts_from([arguments.file]), MAX_TEXT_CHARACTERS + 2)))
        if source == target or not any(map(str.isalpha, text)):
            raise InputError("There is nothing to translate. Give some words, and two different languages.")
    translation, alignments = align(registry.translator, text, source, target, search_options(registry))
    draw_alignments(out, alignments, speech, arguments.start + start_s)
    if arguments.json:
        show(Translation(translation, target), True, arguments.file if is_speech else None)
    else:
        print(f"{translation}\nPicture: {out}")


def run(arguments: argparse.Namespace) -> None:
    if arguments.last == (arguments.file is not None):
        raise InputError("Give a recording or --last, one of the two.")
    if arguments.last:
        arguments.file, arguments.out = str(last_entry()[0]), arguments.out or Path("last.explain.png")
    is_speech = arguments.audio or not arguments.to or Path(arguments.file).suffix.lower() in AUDIO_SUFFIXES
    name = (Path(arguments.file).stem.strip("-") or "stdin") if is_speech else "translation"
    out = picture_path(arguments.out or Path(f"{name}.explain.png"))
    if arguments.to:
        _explain_translation(arguments, is_speech, out)
    elif arguments.source or arguments.translator:
        raise InputError("A translation needs its language. Add --to.")
    else:
        _explain_waking(arguments, out)


def _explain_waking(arguments: argparse.Namespace, out: Path) -> None:
    from wakeful.train.evaluate.explanation import draw_explanation, trace_wake

    samples, registry = _excerpt(arguments.file, arguments.start), registry_with_phrases(arguments, ModelRegistry)
    trace, language = trace_wake(registry.detector, [samples]), registry.config.language.first_heard
    decoding, stream = (
        registry.recognizer.decode(trace.audio, language, None),
        Assistant(registry.config, registry).stream(),
    )
    events, text = stream.feed(samples) + stream.finish(), decoding.recognize().text
    results = [
        replace(one, at_s=arguments.start + (one.at_s or 0)) for one in events if isinstance(one, Transcript | Intent)
    ]
    name = Path(arguments.file).name.encode(errors="replace").decode()
    title = "\n".join([name, *(textwrap.shorten(describe(one), _TITLE_CHARACTERS) for one in results)])
    window = _whispers_part(decoding) if decoding.has_speech else None
    draw_explanation(out, title, registry.detector, trace, events, window, arguments.start)
    if arguments.json:
        wakes = [
            Wake(one.verification.phrase.text, one.verification.score, at_s=arguments.start + one.at_s)
            for one in trace.verified
            if one.woke
        ]
        for event in [*wakes, Transcript(text, language), *(one for one in results if isinstance(one, Intent))]:
            show(event, True, arguments.file)
    else:
        _tell(trace, [phrase.text for phrase in registry.phrases], arguments.start)
        for result in results:
            ended = "the endpointer ended the request; " * isinstance(result, Transcript)
            print(f"{result.at_s:6.2f} s  {ended}{describe(result)}")
        print(f"Free transcript: {text or '(no speech)'}\nPicture: {out}")

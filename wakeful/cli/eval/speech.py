"""The error rate of transcripts, and whose fault the errors are."""

import argparse
import json
from collections import Counter
from pathlib import Path

from tqdm import tqdm

from wakeful.cli.eval.room_options import add_rooms, rooms_from
from wakeful.cli.options import add_common, add_speech_model, config_from
from wakeful.config import language_code
from wakeful.daemon.session.registry import ModelRegistry
from wakeful.errors import InputError
from wakeful.train.data.manifest import list_clips, load_clips

_WORST_SHOWN = 8


def add_arguments(parser: argparse.ArgumentParser) -> None:
    parser.add_argument(
        "recordings",
        nargs="+",
        type=Path,
        metavar="RECORDINGS",
        help="a manifest, or a folder with NAME.txt beside each recording",
    )
    parser.add_argument("--language", type=language_code, metavar="L", help="default: detected")
    add_rooms(parser)
    add_speech_model(parser)
    add_common(parser)


def run(arguments: argparse.Namespace) -> None:
    from wakeful.train.evaluate.speech import mark_transcripts

    clips = [clip for clip in list_clips(*arguments.recordings) if clip.text]
    if not clips:
        raise InputError("No recording has its words. Give a manifest with `text`, or put NAME.txt beside each.")
    heard = load_clips(clips)
    if rooms := rooms_from(arguments):
        heard = ((clip, rooms.hear(samples, number)) for number, (clip, samples) in enumerate(heard))
    transcriber = ModelRegistry(config_from(arguments)).transcriber(arguments.language)
    marked = list(tqdm(mark_transcripts(transcriber, heard), "Transcribing", len(clips), unit="clip", disable=None))
    errors, units = sum(one.errors for one in marked), max(sum(one.units for one in marked), 1)
    unit = "character" if 2 * sum(one.by_character for one in marked) > len(marked) else "word"
    wrong = sorted((one for one in marked if one.errors), key=lambda one: -one.errors)
    faults = Counter(one.fault for one in wrong)
    if arguments.json:
        cases = [
            {
                "file": one.clip.name,
                "truth": one.clip.text,
                "output": one.output,
                "errors": one.errors,
                "fault": one.fault,
                "truth_score": one.truth_score,
                "output_score": one.output_score,
            }
            for one in wrong
        ]
        summary = {
            "clips": len(marked),
            "unit": unit,
            "error_rate": errors / units,
            "search_faults": faults["search"],
            "model_faults": faults["model"],
        }
        print(json.dumps({"event": "evaluation", **summary, "wrong": cases}))
        return
    print(f"{unit.capitalize()} error rate: {errors / units:.1%} ({errors} of {units}, in {len(marked)} clips)")
    print(f"Clips with errors: {len(wrong)}")
    print(f"  {faults['search']} the search's fault: the model scores the truth higher, so a wider --beam may find it")
    print(f"  {faults['model']} the model's fault: it scores its own output higher, so try a larger --model")
    if faults[None]:
        print(f"  {faults[None]} not compared, because they were cut at pauses")
    for one in wrong[:_WORST_SHOWN]:
        truth, output = ("" if score is None else f" ({score:.2f})" for score in (one.truth_score, one.output_score))
        print(f"\n{one.clip.name}\n  truth{truth}: {one.clip.text}\n  output{output}: {one.output}")

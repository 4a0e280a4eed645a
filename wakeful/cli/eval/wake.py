"""Misses against false wakes an hour."""

import argparse
import json
from dataclasses import asdict
from pathlib import Path
from typing import Any

import numpy as np

from wakeful.cli.eval.room_options import add_rooms, rooms_from
from wakeful.cli.options import bounded, picture_path
from wakeful.cli.output import print_table
from wakeful.cli.speech.detect import add_phrase_arguments, registry_with_phrases
from wakeful.daemon.session.wake_registry import WakeRegistry
from wakeful.train.data.manifest import list_clips, load_clips
from wakeful.train.data.wake.wake_clips import says
from wakeful.train.evaluate.wake import NO_CANDIDATE, WakeResults, evaluate_wake

_RATES_AN_HOUR = (0.1, 0.5, 1, 2)
_WORST_SHOWN = 8


def add_arguments(parser: argparse.ArgumentParser) -> None:
    parser.add_argument(
        "positives", nargs="+", type=Path, metavar="RECORDINGS", help="a manifest or folder of people saying the phrase"
    )
    parser.add_argument(
        "--negatives",
        type=Path,
        action="extend",
        nargs="+",
        default=[],
        metavar="F",
        help="other speech (default: the manifest's other rows)",
    )
    parser.add_argument(
        "--noise", type=Path, action="extend", nargs="+", default=[], metavar="F", help="noises to mix in, used in turn"
    )
    parser.add_argument(
        "--snr",
        type=bounded(float, -20, 60),
        default=10,
        metavar="DB",
        help="the phrase's level above the noise (default 10)",
    )
    parser.add_argument("--plot", type=Path, default=Path("wake-eval.png"), metavar="F", help="default: wake-eval.png")
    add_rooms(parser)
    add_phrase_arguments(parser)


def _summary(name: str, results: WakeResults, threshold: float) -> dict[str, Any]:
    return {
        "phrase": name,
        "recordings": len(results.positives),
        "missed": results.missed(threshold),
        "false_wakes_an_hour": results.false_wakes_an_hour(threshold),
        "missed_by_gru": results.missed(0),
        "candidates_an_hour": results.false_wakes_an_hour(0),
        "missed_at": {str(rate): results.missed(results.threshold_for(rate)) for rate in _RATES_AN_HOUR},
    }


def run(arguments: argparse.Namespace) -> None:
    from wakeful.train.evaluate.wake_plots import draw_tradeoff

    plot, positives = picture_path(arguments.plot), list_clips(*arguments.positives)
    registry = registry_with_phrases(arguments, WakeRegistry)
    others = [
        clip for clip in positives if clip.text and not any(says(clip, phrase.text) for phrase in registry.phrases)
    ]
    noises = [np.concatenate([samples for _, samples in load_clips(list_clips(path))]) for path in arguments.noise]
    results = evaluate_wake(
        registry.detector,
        positives,
        list_clips(*arguments.negatives) or others,
        noises,
        arguments.snr,
        rooms_from(arguments),
    )
    draw_tradeoff(results, plot)
    summaries = [_summary(phrase.text, results.of(phrase.text), 1 - phrase.sensitivity) for phrase in registry.phrases]
    if len(summaries) > 1:
        summaries.append(_summary("(all)", results, 1 - registry.phrases[0].sensitivity))
    lowest = sorted(results.positives, key=lambda one: one.score)[:_WORST_SHOWN]
    highest = sorted(results.negatives, key=lambda one: -one.score)[:_WORST_SHOWN]
    if arguments.json:
        worst = {"lowest_phrases": [*map(asdict, lowest)], "highest_other_speech": [*map(asdict, highest)]}
        print(
            json.dumps({"event": "evaluation", "negative_hours": results.negative_hours, "phrases": summaries, **worst})
        )
        return
    header = (
        "phrase",
        "clips",
        "missed",
        "false/h",
        "GRU missed",
        "candidates/h",
        *(f"at {rate:g}/h" for rate in _RATES_AN_HOUR),
    )
    print_table(
        header,
        [
            (
                one["phrase"],
                one["recordings"],
                f"{one['missed']:.1%}",
                f"{one['false_wakes_an_hour']:.2f}",
                f"{one['missed_by_gru']:.1%}",
                f"{one['candidates_an_hour']:.0f}",
                *(f"{missed:.1%}" for missed in one["missed_at"].values()),
            )
            for one in summaries
        ],
    )
    print(
        '\n"missed" and "false/h" are at the set sensitivity. The last columns are missed at that rate of false wakes.'
    )
    hours = results.negative_hours
    print(f"There are {hours:.2g} h of other speech, so rates below {1 / hours:.2g} an hour cannot be told apart.")
    for title, cases in (("The phrase's lowest scores", lowest), ("The highest scores of other speech", highest)):
        print(f"\n{title}:")
        print_table(
            ("score", "phrase", "where"),
            [("none" if one.score == NO_CANDIDATE else f"{one.score:.2f}", one.phrase, one.place) for one in cases],
        )
    print(f"\nPlot: {plot}")

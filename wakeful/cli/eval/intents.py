"""Accuracy and refusals on written or spoken cases, and the intents that collide."""

import argparse
import json
from pathlib import Path

from wakeful.cli.eval import spoken_intents
from wakeful.cli.eval.room_options import add_rooms, rooms_from
from wakeful.cli.options import add_common, bounded, config_from, picture_path
from wakeful.cli.output import describe, print_table
from wakeful.daemon.session.registry import ModelRegistry
from wakeful.errors import InputError
from wakeful.train.data.manifest import list_clips
from wakeful.train.evaluate.intents import IntentResults, close_pairs, evaluate_intents, read_cases

_SHOWN = 10


def add_arguments(parser: argparse.ArgumentParser) -> None:
    parser.add_argument(
        "cases", nargs="?", type=Path, metavar="CASES", help="JSON lines with `text`, `intent` and perhaps `slots`"
    )
    parser.add_argument(
        "--intents", type=Path, action="append", metavar="F", help="use this file alone; may be repeated"
    )
    parser.add_argument(
        "--audio", action="store_true", help="speak the cases, or else your sentences and near misses of them"
    )
    parser.add_argument(
        "--sentences", type=bounded(int, 2, 5000), default=80, metavar="N", help="how many --audio draws (default 80)"
    )
    parser.add_argument(
        "--plot", type=Path, metavar="F", help="default: intents-map.png, or with --audio intents-reliability.png"
    )
    parser.add_argument(
        "--recordings",
        type=Path,
        metavar="DIR",
        help="as --audio, with your own recordings of requests and their words",
    )
    add_rooms(parser)
    add_common(parser)


def _print_results(results: IntentResults) -> None:
    if results.in_scope:
        print(
            f"Right: {results.right / results.in_scope:.1%} of {results.in_scope} requests; {results.refused} refused"
        )
    if results.out_of_scope:
        share = results.out_of_scope_refused / results.out_of_scope
        print(f"Refused: {share:.1%} of {results.out_of_scope} that should do nothing")
    print(f"Wrong actions: {len(results.wrong)}")
    for case, commands in results.wrong[:_SHOWN]:
        got = "; ".join(describe(one.event()) for one in commands)
        print(f"  {case.text}\n    wanted {case.intent or 'nothing'}; {got}")
    if confusions := results.confusions().most_common(_SHOWN):
        print("\nTaken for each other most often:")
        print_table(("times", "wanted", "got"), [(times, *pair) for pair, times in confusions])
    print()


def run(arguments: argparse.Namespace) -> None:
    from wakeful.train.evaluate.intent_map import draw_intent_map

    if arguments.recordings and arguments.cases:
        raise InputError("Give CASES or --recordings, not both.")
    clips = [clip for clip in list_clips(arguments.recordings) if clip.text] if arguments.recordings else []
    if arguments.recordings and not clips:
        raise InputError("No recording has its words. Give a manifest with `text`, or put NAME.txt beside each.")
    rooms = rooms_from(arguments)
    is_spoken = arguments.audio or clips or rooms
    plot = picture_path(arguments.plot or Path("intents-reliability.png" if is_spoken else "intents-map.png"))
    cases = read_cases(arguments.cases) if arguments.cases else []
    registry = ModelRegistry(config_from(arguments), built_in_intents=not arguments.intents)
    if is_spoken:
        spoken_intents.run(registry, cases, clips, arguments.sentences, rooms, plot, arguments.json)
        return
    matcher = registry.matcher
    results, close = evaluate_intents(matcher, cases, registry.policy), close_pairs(matcher)
    if arguments.json:
        wrong = [
            {**case.model_dump(), "got": [[one.intent, one.slots] for one in commands]}
            for case, commands in results.wrong
        ]
        confusions = [[*pair, times] for pair, times in results.confusions().most_common()]
        print(
            json.dumps(
                {"event": "evaluation", **vars(results), "wrong": wrong, "confusions": confusions, "close_pairs": close}
            )
        )
    else:
        if cases:
            _print_results(results)
        print("Intents whose sentences lie closest:" if close else "No two intents have sentences that lie close.")
        if close:
            print_table(
                ("cosine", "intent", "intent", "sentence", "sentence"),
                [(f"{cosine:.2f}", *rest) for cosine, *rest in close[:_SHOWN]],
            )
        print(f"\nMap: {plot}")
    draw_intent_map(matcher, plot)

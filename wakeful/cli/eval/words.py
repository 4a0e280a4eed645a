"""How many analogies a set of word vectors gets right."""

import argparse
import json
from dataclasses import asdict
from pathlib import Path

from wakeful.cli.output import print_table
from wakeful.cli.word_options import add_vectors, percent, vectors_from
from wakeful.errors import InputError
from wakeful.train.evaluate.analogies import Score, read_questions, score_analogies


def add_arguments(parser: argparse.ArgumentParser) -> None:
    parser.add_argument(
        "questions", type=Path, metavar="QUESTIONS", help="four words a line; `: NAME` starts a section"
    )
    add_vectors(parser)


def _fields(score: Score) -> dict[str, float | None]:
    return {**asdict(score), "accuracy": score.accuracy}


def run(arguments: argparse.Namespace) -> None:
    questions = read_questions(arguments.questions)
    scores = score_analogies(vectors_from(arguments), questions)
    total = Score.of_all(scores.values())
    if not total.covered:
        raise InputError("The vocabulary has all four words of no question. Give questions in its words.")
    if arguments.json:
        sections = {name: _fields(score) for name, score in scores.items()}
        print(json.dumps({"event": "evaluation", **_fields(total), "sections": sections}))
    else:
        rows = [*scores.items(), ("all", total)]
        print_table(
            ("section", "questions", "covered", "right", "of the covered"),
            [(name, score.questions, score.covered, score.right, percent(score.accuracy)) for name, score in rows],
        )

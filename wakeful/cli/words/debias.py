"""`wakeful words debias`: its word lists, and its report of before and after."""

import argparse
import json
import re
from pathlib import Path
from typing import Any

import numpy as np

from wakeful.cli.options import check_writable
from wakeful.cli.output import print_table
from wakeful.cli.word_options import add_format, percent, vectors_from
from wakeful.errors import InputError
from wakeful.models.words.bias import GENDER_PAIRS, GENDERED_WORDS, Bias
from wakeful.models.words.files import write_vectors
from wakeful.models.words.vectors import WordVectors
from wakeful.train.data.manifest import read_text
from wakeful.train.evaluate.analogies import Questions, Score, read_questions, score_analogies

_SHOWN_A_SIDE = 6


def add_arguments(parser: argparse.ArgumentParser) -> None:
    parser.add_argument("--pairs", type=Path, metavar="F", help="two words a line (default: she he, woman man, …)")
    parser.add_argument("--keep", type=Path, metavar="F", help="words that have the direction by right")
    parser.add_argument("--neutral", type=Path, metavar="F", help="make only these words neutral (default: all others)")
    parser.add_argument("--analogies", type=Path, metavar="F", help="questions to score before and after")
    parser.add_argument("--out", type=Path, metavar="F", help="the new vectors; without it, it only reports")
    add_format(parser)


def _words_by_line(path: Path) -> dict[int, list[str]]:
    lines = {number: line.partition("#")[0] for number, line in enumerate(read_text(path).split("\n"), 1)}
    return {number: words for number, line in lines.items() if (words := re.findall(r'[^\s,;"]+', line))}


def _words(path: Path) -> list[str]:
    return [word for words in _words_by_line(path).values() for word in words]


def _pairs(path: Path) -> list[tuple[str, str]]:
    lines = _words_by_line(path)
    for number, words in lines.items():
        if len(words) != 2:
            raise InputError(f"{path}, line {number}: not two words. Write it like: she he")
    if not lines:
        raise InputError(f"{path} holds no pairs. Write one a line, like: she he")
    return [(first, second) for first, second in lines.values()]


def _bias(arguments: argparse.Namespace, vectors: WordVectors) -> Bias:
    keep = _words(arguments.keep) if arguments.keep else []
    if arguments.pairs:
        pairs = _pairs(arguments.pairs)
    else:
        pairs = [pair for pair in GENDER_PAIRS if None not in map(vectors.find, pair)]
        keep += [] if arguments.neutral else [*GENDERED_WORDS, *(word for pair in GENDER_PAIRS for word in pair)]
        if not pairs:
            raise InputError("The vocabulary has none of the English gender pairs. Give your own with --pairs.")
    return Bias.find(vectors, pairs, keep, _words(arguments.neutral) if arguments.neutral else None)


def _measures(bias: Bias, vectors: WordVectors, shown: list[int], questions: Questions) -> dict[str, Any]:
    leanings = bias.leanings(vectors)
    return {
        "mean_leaning": float(np.abs(leanings).mean()),
        "widest_gap": float(bias.gaps(vectors).max()),
        "analogy_accuracy": Score.of_all(score_analogies(vectors, questions).values()).accuracy,
        "leanings": {vectors.words[bias.neutral[at]]: round(float(leanings[at]), 4) + 0.0 for at in shown},
    }


def _print_report(bias: Bias, pairs: list[list[str]], before: dict[str, Any], after: dict[str, Any]) -> None:
    print(f"Equalized: {', '.join(map('/'.join, pairs))}")
    print(f"One direction holds {bias.explained:.0%} of their differences. {len(bias.neutral):,} words lost it.\n")
    rows: list[tuple[str, ...]] = [
        (title, f"{before[key]:.3f}", f"{after[key]:.3f}")
        for title, key in (
            ("Mean cosine of a neutral word with it", "mean_leaning"),
            ("Widest gap between its cosines with a pair", "widest_gap"),
        )
    ]
    if before["analogy_accuracy"] is not None:
        rows.append(("Analogies outside the direction", *(percent(one["analogy_accuracy"]) for one in (before, after))))
    rows.append((f"Leaned most, to {pairs[0][0]} (+) or {pairs[0][1]} (-):", "", ""))
    rows += [
        (f"  {word}", f"{was:+.3f}", f"{after['leanings'][word]:+.3f}") for word, was in before["leanings"].items()
    ]
    print_table(("", "before", "after"), rows)
    print("\nThis removes one measurable direction, not all bias.")


def run(arguments: argparse.Namespace) -> None:
    if arguments.out:
        check_writable(arguments.out)
    questions = read_questions(arguments.analogies) if arguments.analogies else {}
    vectors = vectors_from(arguments)
    bias = _bias(arguments, vectors)
    debiased, order = bias.removed_from(vectors), np.argsort(-bias.leanings(vectors)).tolist()
    shown = list(dict.fromkeys(order[:_SHOWN_A_SIDE] + order[-_SHOWN_A_SIDE:]))
    outside = {name: [*filter(bias.is_outside, section)] for name, section in questions.items()}
    before, after = (_measures(bias, one, shown, outside) for one in (vectors, debiased))
    pairs = [[vectors.words[row] for row in pair] for pair in bias.pairs]
    if arguments.out:
        write_vectors(debiased, arguments.out, arguments.format)
    if arguments.json:
        found = {"pairs": pairs, "explained": bias.explained, "neutral_words": len(bias.neutral)}
        print(json.dumps({"event": "debias", **found, "before": before, "after": after}))
    else:
        _print_report(bias, pairs, before, after)
        print(f"Wrote {arguments.out}." if arguments.out else "Nothing was written. Add --out F to keep the result.")

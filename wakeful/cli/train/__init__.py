import argparse
import importlib
import json
from pathlib import Path

from wakeful.cli.options import add_json, bounded, check_writable
from wakeful.cli.train import words
from wakeful.train.recipes.words import METHODS


def _add_folders(parser: argparse.ArgumentParser, flag: str, meaning: str) -> None:
    parser.add_argument(flag, type=Path, action="append", default=[], metavar="DIR", help=f"{meaning}; may be repeated")


def _weight(text: str) -> tuple[str, float]:
    group, _, weight = text.partition("=")
    return group, bounded(float, 0.001, 1000)(weight)


def add_arguments(parser: argparse.ArgumentParser) -> None:
    subjects = parser.add_subparsers(dest="subject", metavar="SUBJECT", required=True)
    wake = subjects.add_parser("wake", help="a model for one wake phrase")
    wake.add_argument("phrase", metavar="PHRASE", help="the words that are to wake it")
    wake.add_argument(
        "--out", type=Path, required=True, metavar="F", help="the model; its report and plot go beside it"
    )
    wake.add_argument("--sounds", action="append", default=[], metavar="IPA", help="how it is said; may be repeated")
    _add_folders(wake, "--recordings", "yourself saying the phrase, once a file")
    _add_folders(wake, "--false-wakes", "sounds that woke it wrongly")
    wake.add_argument("--no-history", action="store_true", help="leave out the false wakes marked in the history")
    wake.add_argument(
        "--clips",
        type=bounded(int, 20, 5000),
        default=400,
        metavar="N",
        help="times to synthesize the phrase (default 400)",
    )
    speech = subjects.add_parser("speech", help="the CTC head, adapted to your voice or from the start")
    speech.add_argument(
        "recordings",
        nargs="+",
        type=Path,
        metavar="RECORDINGS",
        help="a manifest, or a folder with NAME.txt beside each recording",
    )
    speech.add_argument("--out", type=Path, required=True, metavar="F", help="the head, an .onnx file for speech.head")
    kinds = speech.add_mutually_exclusive_group()
    kinds.add_argument("--adapt", action="store_true", help="fit the shipped head to a few of your own recordings")
    kinds.add_argument("--rooms", action="store_true", help="train the request head from the CTC head, for far voices")
    phonemes = subjects.add_parser("phonemes", help="the always-on GRU, after `train speech`")
    phonemes.add_argument(
        "recordings", nargs="+", type=Path, metavar="RECORDINGS", help="the same as for `train speech`"
    )
    phonemes.add_argument("--out", type=Path, required=True, metavar="F", help="the GRU, an .onnx file")
    phonemes.add_argument("--head", type=Path, metavar="F", help="the head that teaches it (default: the shipped one)")
    chance = subjects.add_parser("chance", help="how well other speech fits a phrase, after `train phonemes`")
    chance.add_argument("recordings", nargs="+", type=Path, metavar="RECORDINGS", help="any speech")
    chance.add_argument(
        "--out", type=Path, required=True, metavar="F", help="the levels; the GRU and the head must be beside it"
    )
    chance.add_argument(
        "--hours",
        type=bounded(float, 0.001, 100),
        default=2,
        metavar="H",
        help="how much speech to measure (default 2)",
    )
    _add_folders(chance, "--noise", "recordings of noise")
    corpus = subjects.add_parser("corpus", help="synthesized speech for `train speech`")
    corpus.add_argument("--out", type=Path, required=True, metavar="DIR", help="the folder to fill")
    corpus.add_argument(
        "--hours", type=bounded(float, 0.001, 1000), default=2, metavar="H", help="how much to synthesize (default 2)"
    )
    corpus.add_argument("--text", type=Path, metavar="F", help="sentences to mix with random words, one a line")
    words.add_arguments(subjects.add_parser("words", help=words.__doc__))
    tone = subjects.add_parser("tone", help="the model behind `words tone`")
    tone.add_argument("opinions", type=Path, metavar="OPINIONS", help="JSON lines with `text` and `liked`")
    tone.add_argument("--out", type=Path, required=True, metavar="F", help="the model, an .onnx file")
    for subject in (wake, corpus):
        subject.add_argument("--voices", type=Path, metavar="DIR", help="Kokoro voices to blend")
    for subject in (wake, speech, phonemes):
        _add_folders(subject, "--noise", "recordings of noise")
        subject.add_argument("--work", type=Path, metavar="DIR", help="where to keep progress (default: in the cache)")
    for subject in (speech, phonemes):
        subject.add_argument("--start", type=Path, metavar="F", help="train this model further")
        subject.add_argument("--steps", type=bounded(int, 1, 1e7), metavar="N", help="how many training steps to take")
        subject.add_argument(
            "--weight",
            type=_weight,
            action="append",
            default=[],
            metavar="GROUP=W",
            help="draw files named GROUP-… W times as often",
        )
    for subject in (speech, phonemes, corpus):
        subject.add_argument(
            "--hold-out", action="append", default=[], metavar="WORDS", help="leave out clips that say this"
        )
    for subject in subjects.choices.values():
        add_json(subject)


def run(arguments: argparse.Namespace) -> None:
    if arguments.subject != "corpus":
        check_writable(arguments.out)
    is_words = arguments.subject == "words"
    importlib.import_module(METHODS[arguments.method].library if is_words else "torch")  # before any long work
    if is_words:
        report, figures = words.run(arguments)
    else:
        from wakeful.cli.train import recipes

        report, figures = getattr(recipes, arguments.subject)(arguments)
    event = {"event": "trained", "subject": arguments.subject, "file": str(arguments.out), **figures}
    print(json.dumps(event) if arguments.json else f"\n{report}")

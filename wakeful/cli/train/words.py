"""word vectors from your own text"""

import argparse
import time
from dataclasses import fields
from pathlib import Path

from wakeful.cli.options import bounded
from wakeful.cli.word_options import MINILM, add_format, named_vectors
from wakeful.errors import InputError
from wakeful.models.words.files import write_vectors
from wakeful.train.recipes.words import DEFAULT_SIZE, METHODS, WordSettings, train_words


def add_arguments(parser: argparse.ArgumentParser) -> None:
    parser.add_argument(
        "corpus", nargs="+", type=Path, metavar="CORPUS", help="text, perhaps gzipped; a folder of .txt and .md; or -"
    )
    parser.add_argument("--out", type=Path, required=True, metavar="F", help="the vectors")
    add_format(parser)
    parser.add_argument("--method", choices=METHODS, default="skip-gram", help="default: skip-gram")
    parser.add_argument("--start", metavar="F", help=f"add to these vectors: a word2vec or GloVe file, or {MINILM}")
    for flag, most, meaning in (
        ("--size", 1000, f"numbers in a vector (default {DEFAULT_SIZE})"),
        ("--window", 50, "how far a word's context reaches (default: by the method)"),
        ("--epochs", 1000, "passes over the text (default: by the method, and more for a short text)"),
        ("--min-count", 1e9, "leave out words that come less often (default 5, and less for a short text)"),
        ("--threads", 256, "with one, a seed gives the same vectors every time (default: the cores, up to four)"),
    ):
        parser.add_argument(flag, type=bounded(int, 1, most), metavar="N", help=meaning)
    parser.add_argument(
        "--seed", type=bounded(int, 0, 1e18), default=0, metavar="N", help="of the random draws (default 0)"
    )


def run(arguments: argparse.Namespace) -> tuple[str, dict[str, object]]:
    started_s, out = time.monotonic(), arguments.out
    if out.exists() and any(path.exists() and out.samefile(path) for path in arguments.corpus):
        raise InputError(f"{out} is the text to learn from. Give --out another name.")
    settings = WordSettings(**{field.name: getattr(arguments, field.name) for field in fields(WordSettings)})
    vectors = train_words(arguments.corpus, settings, named_vectors(arguments.start) if arguments.start else None)
    write_vectors(vectors, out, arguments.format)
    report = (
        f"Wrote {len(vectors):,} words of {vectors.size} numbers in {time.monotonic() - started_s:.0f} s.\n"
        f"Try them: wakeful words near WORD --vectors {out}\n"
        f"Use them: put {out.resolve()} as matching.vectors in the config."
    )
    return report, {"words": len(vectors), "size": vectors.size}

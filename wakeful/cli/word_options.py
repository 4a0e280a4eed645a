"""Arguments that the commands for word vectors share."""

import argparse
from pathlib import Path
from typing import TYPE_CHECKING

from wakeful.cli.options import add_common, config_from

if TYPE_CHECKING:
    from wakeful.models.words.vectors import WordVectors

MINILM = "minilm"


def add_vectors(parser: argparse.ArgumentParser) -> None:
    parser.add_argument(
        "--vectors", metavar="F", help=f"a word2vec or GloVe file, or {MINILM} (default: the assistant's own)"
    )
    add_common(parser)


def add_format(parser: argparse.ArgumentParser) -> None:
    parser.add_argument(
        "--format",
        choices=("word2vec", "word2vec-binary", "glove"),
        help="of --out (default: word2vec, in binary if the name ends in .bin)",
    )


def named_vectors(name: str) -> "WordVectors":
    if name != MINILM:
        from wakeful.models.words.files import read_vectors

        return read_vectors(Path(name))
    from wakeful.models.words.minilm import minilm_vectors

    return minilm_vectors()


def vectors_from(arguments: argparse.Namespace) -> "WordVectors":
    if arguments.vectors is not None:
        return named_vectors(arguments.vectors)
    own = config_from(arguments).matching.vectors
    return named_vectors(str(own.absolute()) if own else MINILM)


def percent(share: float | None) -> str:
    return "" if share is None else f"{share:.1%}"

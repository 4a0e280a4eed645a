import argparse
import json
from pathlib import Path

from wakeful.cli.options import add_json, bounded, check_writable, checked_text, for_each, picture_path, texts_from
from wakeful.cli.output import print_table
from wakeful.cli.word_options import add_format, add_vectors, vectors_from
from wakeful.cli.words import debias
from wakeful.errors import InputError
from wakeful.models.words.files import write_vectors
from wakeful.models.words.vectors import Neighbours


def _show_neighbours(title: str, neighbours: Neighbours, as_json: bool, **asked: object) -> None:
    if as_json:
        found = [{"word": word, "cosine": round(cosine, 4)} for word, cosine in neighbours]
        print(json.dumps({**asked, "neighbours": found}))
    else:
        print_table((title, "cosine"), [(f"  {word}", f"{cosine:.2f}") for word, cosine in neighbours])


def _near(arguments: argparse.Namespace) -> int:
    vectors = vectors_from(arguments)

    def show(_: int, word: str) -> None:
        neighbours = vectors.near(checked_text(word), arguments.count)
        _show_neighbours(f"near {word}", neighbours, arguments.json, event="near", word=word)

    return for_each(filter(str.strip, texts_from(arguments.words)), show)


def _analogy(arguments: argparse.Namespace) -> None:
    first, second, third = words = [checked_text(word) for word in (arguments.a, arguments.b, arguments.c)]
    neighbours = vectors_from(arguments).analogy(first, second, third, arguments.count)
    title = f"{first} is to {second} as {third} is to"
    _show_neighbours(title, neighbours, arguments.json, event="analogy", words=words)


def _map(arguments: argparse.Namespace) -> None:
    from wakeful.train.evaluate.word_map import draw_word_map

    plot, words = picture_path(arguments.plot), [*map(checked_text, filter(str.strip, texts_from(arguments.words)))]
    drawn = draw_word_map(vectors_from(arguments), words, arguments.count, plot)
    print(json.dumps({"event": "map", "file": str(plot), "words": drawn}) if arguments.json else f"Map: {plot}")


def _export(arguments: argparse.Namespace) -> None:
    check_writable(arguments.out)
    vectors = vectors_from(arguments)
    write_vectors(vectors, arguments.out, arguments.format)
    written = {"event": "vectors", "file": str(arguments.out), "words": len(vectors), "size": vectors.size}
    print(json.dumps(written) if arguments.json else f"Wrote {len(vectors):,} words to {arguments.out}.")


def _tone(arguments: argparse.Namespace) -> int:
    from wakeful.events import Tone
    from wakeful.models import weights
    from wakeful.models.intents.encoders.embeddings import SentenceEmbedder
    from wakeful.models.store.cache import fetch
    from wakeful.models.store.catalog import CATALOG
    from wakeful.models.words.tone import ToneModel

    model = ToneModel(SentenceEmbedder(fetch(CATALOG["minilm"])), arguments.model or weights.TONE)

    def report(index: int, text: str) -> None:
        score = model.score(text)
        tone = Tone(score > 0.5, score, text, index)
        print(tone.to_json() if arguments.json else f"{'liked' if tone.liked else 'not liked':9}  {score:.2f}  {text}")

    def judge(index: int, text: str) -> None:
        try:
            report(index, checked_text(text))
        except InputError:
            if arguments.json:  # results stay in step with the inputs
                report(index, "")
            raise

    return for_each(texts_from(arguments.texts), judge)


def add_arguments(parser: argparse.ArgumentParser) -> None:
    subjects = parser.add_subparsers(metavar="SUBJECT", required=True)
    near, analogy, word_map, export, tone, debiasing = parsers = [
        subjects.add_parser(name, help=summary, description=f"{summary[0].upper()}{summary[1:]}.")
        for name, summary in (
            ("near", "the words that lie nearest to a word"),
            ("analogy", "A is to B as C is to what"),
            ("map", "a labelled t-SNE picture of words"),
            ("export", "write the vectors in word2vec's or GloVe's format"),
            ("tone", "whether an English text says that something is liked"),
            ("debias", "take a direction, such as gender, out of the words that should not have it"),
        )
    ]
    for subject, handler in zip(parsers, (_near, _analogy, _map, _export, _tone, debias.run), strict=True):
        subject.set_defaults(run=handler)
    near.add_argument("words", nargs="+", metavar="WORD", help="a word, or - for one a line on standard input")
    for name in "abc":
        analogy.add_argument(name, metavar=name.upper())
    word_map.add_argument(
        "words", nargs="*", metavar="WORD", help="drawn with their neighbours (default: common words)"
    )
    word_map.add_argument(
        "--plot", "--out", type=Path, default=Path("words-map.png"), metavar="F", help="default: words-map.png"
    )
    for subject, count, most in ((near, 10, 1000), (analogy, 5, 1000), (word_map, 120, 500)):
        subject.add_argument(
            "--count", type=bounded(int, 1, most), default=count, metavar="N", help=f"words to show (default {count})"
        )
    export.add_argument("--out", type=Path, required=True, metavar="F", help="the file to write")
    add_format(export)
    tone.add_argument("texts", nargs="+", metavar="TEXT", help="an opinion, or - for one a line on standard input")
    tone.add_argument("--model", type=Path, metavar="F", help="from `wakeful train tone` (default: the shipped one)")
    add_json(tone)
    debias.add_arguments(debiasing)
    for subject in (near, analogy, word_map, export, debiasing):
        add_vectors(subject)


def run(arguments: argparse.Namespace) -> int:
    return int(arguments.run(arguments) or 0)

"""BLEU and chrF, by sentence length and beam width, and whose fault the errors are."""

import argparse
import json
from collections import Counter
from dataclasses import asdict, replace
from pathlib import Path
from typing import TYPE_CHECKING

from tqdm import tqdm

from wakeful.cli.options import add_common, add_search, bounded, config_from
from wakeful.cli.output import print_table
from wakeful.cli.text.translate import add_pair_arguments, prepared_pair, search_options
from wakeful.daemon.session.registry import ModelRegistry
from wakeful.errors import InputError
from wakeful.models.translate.sentences import UNSPACED_LANGUAGES
from wakeful.train.data.text.pairs import read_pairs

if TYPE_CHECKING:
    from wakeful.train.evaluate.translation import Marked

_SEARCH_FAULTS_SHOWN = 5


def widths(text: str) -> list[int]:
    return [int(bounded(int, 1, 16)(width)) for width in text.split(",")]


def add_arguments(parser: argparse.ArgumentParser) -> None:
    parser.add_argument("pairs", type=Path, metavar="PAIRS", help="a sentence and its translation on each line")
    add_pair_arguments(parser, needs_target=False)
    add_search(parser)
    parser.add_argument(
        "--beams", type=widths, default=[1, 2, 8], metavar="N,N", help="widths to set beside --beam (default 1,2,8)"
    )
    add_common(parser)


def _tell_faults(wrong: "list[Marked]") -> None:
    faults = Counter[str | None](one.fault for one in wrong)
    print(f"\nTranslations that are not the reference: {len(wrong)}")
    for fault, meaning in (
        ("search", "the search's fault: the model scores the reference higher, so a wider --beam may find it"),
        ("model", "the model's fault: it scores its own output higher"),
        (None, "not compared, because they are several sentences or went through English"),
    ):
        if wrong and (fault or faults[fault]):
            print(f"  {faults[fault]} ({faults[fault] / len(wrong):.1%}) {meaning}")
    for one in [one for one in wrong if one.fault == "search"][:_SEARCH_FAULTS_SHOWN]:
        print(f"\n{one.text}\n  reference ({one.reference_score:.2f}): {one.reference}")
        print(f"  output ({one.output_score:.2f}): {one.output}")


def run(arguments: argparse.Namespace) -> None:
    from wakeful.train.evaluate.translation import by_length, corpus_scores, mark

    table = read_pairs(arguments.pairs, arguments.source, arguments.to)
    if not table.target or table.target == table.source:
        raise InputError(f"{arguments.pairs} does not name two languages. Give them, such as --from en --to de.")
    registry = ModelRegistry(config_from(arguments))
    source, target = prepared_pair(registry, table.source, table.target, arguments.translator)
    translator, options = registry.translator, search_options(registry)
    others: dict[int, list[str]] = {width: [] for width in arguments.beams if width != options.width}
    marked = []
    for pair in tqdm(table.pairs, "Translating", unit="pair", disable=None):
        marked.append(mark(translator, pair, source, target, options))
        for width, outputs in others.items():
            outputs.append(translator.translate(pair[0], source, target, replace(options, width=width)))

    def scores(some: "list[Marked]", outputs: list[str] | None = None) -> dict[str, float]:
        return corpus_scores(outputs or [one.output for one in some], [one.reference for one in some], target)

    overall, wrong = scores(marked), [one for one in marked if one.is_error]
    lengths = [{"length": name, "pairs": len(some), **scores(some)} for name, some in by_length(marked, source).items()]
    beams = [{"beam": width, **scores(marked, others.get(width))} for width in sorted({options.width, *others})]
    if arguments.json:
        faults = Counter[str | None](one.fault for one in wrong)
        summary = {"pairs": len(marked), "source": source, "target": target, "beam": options.width, **overall}
        blame = {f"{fault}_faults": faults[fault] for fault in ("search", "model")}
        shares = {f"{fault}_share": faults[fault] / max(len(wrong), 1) for fault in ("search", "model")}
        details = {"by_length": lengths, "by_beam": beams, "wrong": [*map(asdict, wrong)]}
        print(json.dumps({"event": "evaluation", **summary, **blame, **shares, **details}))
        return
    what = f"{len(marked)} pairs, {source} to {target}, beam {options.width}"
    print(f"BLEU {overall['bleu']}, chrF {overall['chrf']} ({what})\n")
    unit = "characters" if source in UNSPACED_LANGUAGES else "words"
    print_table((unit, "pairs", "BLEU", "chrF"), [[*row.values()] for row in lengths])
    print()
    print_table(("beam", "BLEU", "chrF"), [[*row.values()] for row in beams])
    _tell_faults(wrong)

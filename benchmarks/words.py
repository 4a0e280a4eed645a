"""Word vectors in use: in MiniLM's place, for tone, and debiased."""

import json
import multiprocessing
import tempfile
import time
from pathlib import Path

import psutil
from corpus import Corpus, argument_parser
from intents import REWORDINGS, registry_for, report_accuracy, write_clinc

from wakeful.cli import main
from wakeful.config import Config
from wakeful.daemon.session.registry import ModelRegistry
from wakeful.models.words.files import write_vectors
from wakeful.models.words.minilm import minilm_vectors
from wakeful.train.data.text.opinions import negations_of, read_opinions
from wakeful.train.evaluate.intents import Case, read_cases


def report_intents(shared: Corpus, clinc: Path, vectors: Path | None) -> None:
    """Prints the accuracy and cost of intents with these vectors.

    It runs in its own process, so that the memory figures are its own.
    """
    name, process, registry = vectors.name if vectors else "MiniLM", psutil.Process(), registry_for(clinc, vectors)
    before_mb, started_s = process.memory_info().rss / 2**20, time.process_time()
    registry.embedder.embed("what is the time")
    added_mb, load_s = process.memory_info().rss / 2**20 - before_mb, time.process_time() - started_s
    cases = read_cases(shared.text / "clinc150-val.jsonl")
    registry.matcher.understand("what is the time")
    started_s = time.process_time()
    report_accuracy(f"{name}, CLINC150", registry, cases)
    request_ms, whole_mb = 1000 * (time.process_time() - started_s) / len(cases), process.memory_info().rss / 2**20
    print(f"  {added_mb:.0f} MB and {load_s:.1f} s to load; {whole_mb:.0f} MB in all; {request_ms:.1f} ms a request")
    home = [Case(**json.loads(line)) for line in REWORDINGS.read_text().splitlines()]
    report_accuracy(f"{name}, home", registry_for(shared.home, vectors), home)


def report_tone(shared: Corpus) -> None:
    model, opinions = ModelRegistry(Config()).tone, read_opinions(shared.text / "opinions-val.jsonl")
    for name, some in (
        ("restaurants", opinions),
        ("negated", [one for real in opinions for one in negations_of(real)]),
    ):
        right = sum(model.is_liked(one.text) == one.liked for one in some)
        print(f"Tone, {name}: {right / len(some):.1%} of {len(some)}")


if __name__ == "__main__":
    parser = argument_parser(__doc__)
    parser.add_argument("vectors", type=Path, nargs="*", help="such as skip-gram.bin from words_training.py")
    arguments = parser.parse_args()
    shared = arguments.corpus
    with tempfile.TemporaryDirectory() as folder:
        clinc, table = write_clinc(shared, Path(folder)), Path(folder, "minilm-table.bin")
        write_vectors(minilm_vectors(), table)
        for vectors in (None, table, *arguments.vectors):
            child = multiprocessing.get_context("spawn").Process(target=report_intents, args=(shared, clinc, vectors))
            child.start()
            child.join()
        for vectors in (table, *arguments.vectors):
            print(f"\n{vectors.name}")
            main(["words", "debias", "--vectors", str(vectors), "--analogies", str(shared.text / "analogies.txt")])
    report_tone(shared)

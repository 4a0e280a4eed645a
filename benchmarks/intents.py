"""CLINC150 from ten examples an intent, rewordings and traps for a small home, and the time of a request."""

import json
import tempfile
import time
from collections import defaultdict
from collections.abc import Callable, Sequence
from pathlib import Path

import numpy as np
import yaml
from corpus import Corpus, argument_parser
from homes import write_home

from wakeful.config import Config, MatchingConfig
from wakeful.daemon.session.registry import ModelRegistry
from wakeful.train.evaluate.intents import Case, evaluate_intents, read_cases
from wakeful.train.recipes.examples import massive_strays

REWORDINGS = Path(__file__).parent / "data/home-rewordings.jsonl"
LARGE_HOME_REQUESTS = (
    "turn on the porch light",
    "could you switch the porch light on for me",
    "don't turn on the porch light",
    "put the porch lights on please",
    "who won the match last night",
)


def write_clinc(corpus: Corpus, folder: Path) -> Path:
    examples = defaultdict(list)
    for case in read_cases(corpus.text / "clinc150-train.jsonl"):
        if case.intent:
            examples[case.intent].append(case.text.translate(dict.fromkeys(map(ord, "()[]{}<>|;\\"))))
    intents = {name: {"data": [{"sentences": texts[::10]}]} for name, texts in examples.items()}
    (folder / "clinc.yaml").write_text(yaml.safe_dump({"language": "en", "intents": intents}))
    return folder / "clinc.yaml"


def registry_for(intents: Path, vectors: Path | None = None) -> ModelRegistry:
    return ModelRegistry(Config(intents=[intents], matching=MatchingConfig(vectors=vectors)), built_in_intents=False)


def report_accuracy(name: str, registry: ModelRegistry, cases: Sequence[Case]) -> None:
    got = evaluate_intents(registry.matcher, cases)
    print(
        f"{name}: {got.right / got.in_scope:.1%} of {got.in_scope} right; "
        f"{got.out_of_scope_refused / got.out_of_scope:.1%} of {got.out_of_scope} refused as they should be; "
        f"{len(got.wrong)} wrong actions"
    )


def report_speed(name: str, registry: ModelRegistry, texts: Sequence[str]) -> None:
    def time_s(call: Callable[[str], object], text: str) -> float:
        started = time.perf_counter()
        call(text)
        return time.perf_counter() - started

    registry.matcher.understand(texts[0])
    times_s = [
        [time_s(call, text) for call in (registry.matcher.understand, registry.embedder.embed)] for text in texts
    ]
    ours_s, bare_s = np.mean(times_s, axis=0)
    print(f"{name}: {1000 * ours_s:.1f} ms a request, {ours_s / bare_s:.2f} times a bare MiniLM call")


if __name__ == "__main__":
    shared = argument_parser(__doc__).parse_args().corpus
    rows, home = [*map(json.loads, REWORDINGS.read_text().splitlines())], registry_for(shared.home)
    for split in ("tuning", "held-out"):
        report_accuracy(f"home, {split}", home, [Case(**row) for row in rows if row["split"] == split])
    report_speed("home", home, [row["text"] for row in rows])
    with tempfile.TemporaryDirectory() as folder_name:
        large = registry_for(write_home(Path(folder_name), names=2000, templates=50))
        report_speed("2,000 device names", large, LARGE_HOME_REQUESTS * 20)
        clinc, tests = (
            registry_for(write_clinc(shared, Path(folder_name))),
            read_cases(shared.text / "clinc150-val.jsonl"),
        )
        report_speed("CLINC150", clinc, [case.text for case in tests[::10]])
        report_accuracy("CLINC150, val", clinc, tests)
        strays = massive_strays(shared.text / "massive-en-val.jsonl")
        refused = evaluate_intents(clinc.matcher, strays).out_of_scope_refused
        print(f"MASSIVE's strays, val: {refused / len(strays):.1%} of {len(strays)} refused")

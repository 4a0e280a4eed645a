"""What reaches the language model, and what takes a picture, of requests that people made of an assistant."""

import json
from collections import Counter
from pathlib import Path

from corpus import argument_parser

from wakeful.cli.output import print_table
from wakeful.config import Config
from wakeful.daemon.session.registry import ModelRegistry
from wakeful.models.intents.matcher import IntentMatcher
from wakeful.models.intents.orders import OrderDetector

_HOMES = Path(__file__).parent / "data/homes"
_COTTAGE = Path(__file__).parent.parent / "examples/cottage.yaml"
_MASSIVE_KINDS = {"iot_": "MASSIVE: orders to devices", "qa_factoid": "MASSIVE: questions of fact"}
_MASSIVE_KINDS |= dict.fromkeys(("qa_definition", "general_", "cooking_"), "MASSIVE: other talk")


def _lines(path: Path) -> list[dict[str, str]]:
    return [json.loads(line) for line in path.read_text().splitlines()]


def _fate(text: str, matcher: IntentMatcher, orders: OrderDetector) -> str:
    command = matcher.understand(text)[0]
    if "Describe" in (command.intent, command.suggestion):
        return "picture"
    if command.intent or command.suggestion:
        return "a skill"
    return "withheld" if command.is_withheld or orders.holds_an_order(text) else "the model"


def measure(massive: Path, part: str, shows: bool) -> None:
    """The rules were chosen on the part `tuning`."""
    requests = {
        home: [(f"homes: {one['kind']}", one["text"]) for one in _lines(home.with_suffix(".jsonl"))]
        for home in sorted(_HOMES.glob(f"{part}-*.yaml"))
    }
    requests[_COTTAGE] = [
        (kind, one["text"])
        for one in _lines(massive)[part == "held-out" :: 2]
        for start, kind in _MASSIVE_KINDS.items()
        if one["intent"].startswith(start)
    ]
    counts, registry = Counter[tuple[str, str]](), ModelRegistry(Config())
    for home, some in requests.items():
        registry = registry.reloaded(Config(intents=[home]))
        orders = OrderDetector(registry.matcher, registry.libraries[0].intents)
        for kind, text in some:
            counts[kind, fate := _fate(text, registry.matcher, orders)] += 1
            if shows:
                print(kind, fate, text, sep="\t")
    fates, kinds = ("a skill", "picture", "withheld", "the model"), sorted({kind for kind, _ in counts})
    print_table(("requests", *fates), [(kind, *(counts[kind, fate] for fate in fates)) for kind in kinds])


if __name__ == "__main__":
    parser = argument_parser(__doc__)
    parser.add_argument("--part", choices=("tuning", "held-out"), default="held-out")
    parser.add_argument("--show", action="store_true", help="print each request's fate")
    arguments = parser.parse_args()
    measure(arguments.corpus.text / "massive-en-val.jsonl", arguments.part, arguments.show)

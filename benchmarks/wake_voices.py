"""How often a typed phrase is missed at the default sensitivity, on calls that are hard to wake on.

Its reporting part shares no name, recording or simulated room with its tuning part. The corpus has no real recordings
of names, and real voices are likely to do worse than synthesized ones.
"""

from corpus import argument_parser
from living_room_scenes import PARTS
from wake_calls import Call, Calls

from wakeful.cli.output import print_table
from wakeful.config import Config
from wakeful.daemon.session.registry import ModelRegistry
from wakeful.models.wake.detector import PhraseSpotter
from wakeful.models.wake.phrases import typed_phrase


def wakes(registry: ModelRegistry, call: Call) -> bool:
    detector = PhraseSpotter([typed_phrase(call.phrase)], registry.phoneme_model, registry.verifier)
    return any(detector.scan([call.samples]))


if __name__ == "__main__":
    parser = argument_parser(__doc__)
    parser.add_argument("--part", choices=PARTS, default="reporting")
    arguments = parser.parse_args()
    registry, rows = ModelRegistry(Config()), []
    for kind, make in Calls(arguments.corpus, arguments.part).kinds.items():
        calls = list(make())
        missed = [call.phrase for call in calls if not wakes(registry, call)]
        rows.append((kind, len(calls), len(missed), f"{len(missed) / len(calls):.0%}", ", ".join(sorted(set(missed)))))
    print_table(("calls", "count", "missed", "share", "phrases missed"), rows)

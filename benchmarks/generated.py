"""Draws lengths and times, words them as requests, and requires each value back or a question."""

import argparse
import sys
from collections import Counter
from datetime import date
from pathlib import Path
from random import Random

from wakeful.config import config_from_dict
from wakeful.daemon.session.registry import ModelRegistry
from wakeful.models.intents.context import Context
from wakeful.models.intents.understanding import Understanding

sys.path.append(str(Path(__file__).parent.parent / "tests/support"))

from time_wordings import CODES, Wording, Wordings

TODAY = date(2027, 3, 10)
# Model-written requests around a length, and then around a time.
REQUESTS = {
    "en": ("set a timer for {}|{} timer please", "wake me {}|remind me to shop {}|{} remind me to read"),
    "de": ("stell einen Timer auf {}|Timer für {}", "weck mich {}|erinnere mich {} an den Einkauf"),
    "fr": ("mets un minuteur de {}|minuteur pour {}", "réveille-moi {}|rappelle-moi de lire {}"),
    "es": ("pon un temporizador de {}|temporizador para {}", "despiértame {}|recuérdame leer {}"),
    "it": ("imposta un timer di {}|timer per {}", "svegliami {}|ricordami di leggere {}"),
    "nl": ("zet een timer op {}|timer van {}", "wek me {}|herinner me {} aan de was"),
}


def meaning(command: Understanding, text: str) -> Wording:
    if not (when := command.values.get("when")):
        return Wording(text, getattr(command.values.get("length"), "seconds", None))
    at = when.time.at if when.time and not when.time.is_ambiguous else None
    return Wording(text, when.delay_s, at, when.days and when.days.first, when.recurrence)


if __name__ == "__main__":
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--count", type=int, default=10_000, help="for each language")
    parser.add_argument("--seed", type=int, default=7)
    arguments, registry = parser.parse_args(), None
    for code in CODES:
        config = config_from_dict({"language": {"heard": code}})
        registry = registry.reloaded(config) if registry else ModelRegistry(config)
        wordings, random, counts = Wordings(code, TODAY, arguments.seed), Random(arguments.seed), Counter()
        for _ in range(arguments.count):
            is_a_time = random.random() < 2 / 3
            drawn = wordings.when() if is_a_time else wordings.duration()
            text = random.choice(REQUESTS[code][is_a_time].split("|")).format(drawn.text)
            commands = registry.matcher.understand(text, Context(TODAY), code)
            is_back = [meaning(one, drawn.text) for one in commands if one.intent] == [drawn]
            is_asked = not commands[0].intent and commands[0].suggestion
            verdict = "back" if is_back else "asked" if is_asked else "wrong" if commands[0].intent else "refused"
            counts[verdict] += 1
            if verdict != "back" and counts[verdict] <= 5:
                print(f"  {verdict}: {text}")
        print(code, dict(counts), flush=True)

"""Made-up homes of any size, as intents files."""

import itertools
from pathlib import Path

import yaml

from wakeful.train.data.text.sentences import vocabulary

_KINDS = ("Lamp", "Fan", "Heater", "Speaker", "Blind")


def write_home(folder: Path, names: int, templates: int) -> Path:
    words = list(dict.fromkeys(word.lower() for word in vocabulary()[3000:]))
    devices = ["Porch Light", *(f"{word.title()} {kind}" for word, kind in zip(words, itertools.cycle(_KINDS)))]
    sentences = ["turn on [the] {name}", *(f"{verb} [the] {{name}} [now]" for verb in words[-templates + 1 :])]
    home = {
        "language": "en",
        "intents": {f"Intent{number}": {"data": [{"sentences": [one]}]} for number, one in enumerate(sentences)},
        "lists": {"name": {"values": devices[:names]}},
    }
    path = folder / f"home-{names}-{templates}.yaml"
    path.write_text(yaml.safe_dump(home))
    return path

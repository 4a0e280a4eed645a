"""Fits every number in models/weights/calibration.json. docs/training.md has the command."""

import argparse
import json
import re
from collections.abc import Callable
from pathlib import Path
from typing import Any

from wakeful.config import Config
from wakeful.daemon.session.registry import ModelRegistry
from wakeful.models import weights
from wakeful.models.calibration import CALIBRATION_VERSION, calibration
from wakeful.models.languages.interface import language
from wakeful.models.store.cache import cache_folder
from wakeful.train.recipes.examples import fit_examples
from wakeful.train.recipes.parakeet import fit_outcomes, gather_outcomes
from wakeful.train.recipes.phrasing import fit_phrasing
from wakeful.train.recipes.readings import fit_foreign_readings, fit_readings
from wakeful.train.recipes.verifier import fit_verifier
from wakeful.whole_files import write_whole

_SOURCES = Path(__file__).parent.parent


def _write_part(name: str, fitted: dict[str, Any]) -> None:
    stored = json.loads(weights.CALIBRATION.read_bytes()) | {"version": CALIBRATION_VERSION, name: fitted}
    text = re.sub(r"\[[^][{}]*\]", lambda row: json.dumps(json.loads(row[0])), json.dumps(stored, indent=1))
    write_whole(weights.CALIBRATION, f"{text}\n".encode())
    calibration.cache_clear()
    language.cache_clear()


def main() -> None:
    registry, homes = ModelRegistry(Config()), sorted(_SOURCES.glob("homes/*.yaml"))
    # In this order, since what a reading means depends on the parts before it.
    recipes: dict[str, Callable[[Path, Path], dict[str, Any]]] = {
        "wake": fit_verifier,
        "phrasing": lambda data, _: fit_phrasing(data, _SOURCES / "asides.yaml", registry.minilm),
        "examples": lambda data, _: fit_examples(data, registry.minilm),
        "multilingual_examples": lambda data, _: fit_examples(data, registry.multilingual),
        "other_languages": lambda data, work: fit_foreign_readings(data, work, registry),
        "speech": lambda data, work: fit_readings(data, homes, work, registry),
        "parakeet": lambda data, work: fit_outcomes(gather_outcomes(data, homes, work, registry)),
    }
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("data", type=Path, help="the folder with train/, eval/, text/ and kokoro-voices/")
    parser.add_argument("--only", choices=recipes, nargs="+", default=list(recipes), help="keep the other parts")
    parser.add_argument("--work", type=Path, default=cache_folder() / "calibration", help="keeps finished stages")
    arguments = parser.parse_args()
    arguments.work.mkdir(parents=True, exist_ok=True)
    for name in (name for name in recipes if name in arguments.only):
        _write_part(name, recipes[name](arguments.data, arguments.work))


if __name__ == "__main__":
    main()

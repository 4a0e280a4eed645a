"""Fits every number in models/weights/calibration.json.

These numbers turn the models' scores into probabilities. The fit takes about two hours on one core. `--only PART` fits
one part and keeps the others. Run it with an empty `--work` folder after you train the head or the GRU from the start,
or change the features.

Each part is given with what it decides, and what it is fitted on:

- `wake`: The verifier's score: 500 phrases cut from recordings and 300 synthesized ones, in noise and reverberation,
  against half phrases, similar words, longer words and an hour of talk. The scores are scaled so that the median call
  lies 12 above the threshold, which keeps the meaning of `sensitivity` and of `.wake` files. The threshold alone is set
  on half of the benchmark's negatives.
- `phrasing`: Verbs, forms of address, and which asides are harmless: MASSIVE's English training requests, and the
  model-written asides in `train/asides.yaml`.
- `examples`: The confidence of an intent that is given by examples: CLINC150's training set, with MASSIVE's unrelated
  requests as ones that should do nothing. It assumes that 7% of requests are of that kind.
- `multilingual_examples`: The same with the multilingual encoder: The same English requests.
- `other_languages`: The probability of each reading in another language: Home Assistant's sentences in five languages
  and four synthesizers, and real read sentences that the head was not trained on. Each has a rival that differs in one
  place.
- `speech`: The probability of each reading of a request: Commands and minimal pairs from the made-up homes in
  `train/homes`, in Piper's and Kokoro's voices; 570 real read sentences; and 500 real single words. Each is mixed with
  noise and reverberation.
- `contests`: Whether a sentence was said, or the transcript that differs from it in one deciding word: Short commands
  of the same homes in Piper's voices, and the same with another action or number, or with a negation.
- `parakeet`: The same as `speech` with Parakeet, in every language: A correction to the `speech` part, on 1,000
  English recordings: the same homes in Piper's voices, MASSIVE's requests, and real read sentences and words. Over half
  are heard across a simulated room, most of those with a television or a song. Trials that Whisper settles alone are
  left out. This part downloads Parakeet, and keeps its encodings in the `--work` folder.

A minimal pair is a command with one change: its opposite, another name or number, a word that sounds alike, or words
around it such as "don't" or "um". Recordings are also heard against sentences that lack one of their values. About half
of the trials are such near misses, far more than in a home, so the confidence in a home errs on the low side.
"""

import argparse
import json
import re
from collections.abc import Callable
from pathlib import Path
from typing import Any

from wakeful.config import Config, SpeechConfig
from wakeful.daemon.session.registry import ModelRegistry
from wakeful.models import weights
from wakeful.models.calibration import CALIBRATION_VERSION, calibration
from wakeful.models.languages.interface import language
from wakeful.models.store.cache import cache_folder
from wakeful.train.recipes.contests import fit_contests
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
    registry, homes = ModelRegistry(Config(speech=SpeechConfig(model="base"))), sorted(_SOURCES.glob("homes/*.yaml"))
    # In this order, since what a reading means depends on the parts before it.
    recipes: dict[str, Callable[[Path, Path], dict[str, Any]]] = {
        "wake": fit_verifier,
        "phrasing": lambda data, _: fit_phrasing(data, _SOURCES / "asides.yaml", registry.minilm),
        "examples": lambda data, _: fit_examples(data, registry.minilm),
        "multilingual_examples": lambda data, _: fit_examples(data, registry.multilingual),
        "other_languages": lambda data, work: fit_foreign_readings(data, work, registry),
        "speech": lambda data, work: fit_readings(data, homes, work, registry),
        "contests": lambda data, work: fit_contests(data, homes, work, registry),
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

"""The "contests" part of the calibration: whether a sentence was said, or the transcript that differs in one word."""

from collections.abc import Iterator, Sequence
from pathlib import Path
from typing import Any

from wakeful.daemon.session.registry import ModelRegistry
from wakeful.models.speech.readings.weighing import scorer
from wakeful.models.speech.whisper.contests import contests
from wakeful.train.data.speech.contest_trials import ContestTrials
from wakeful.train.recipes.readings import Outcome, gather_outcomes
from wakeful.train.recipes.scorers import Choice, fit_scorer

_UNITS, _DECAY = 0, 0.3
_MISS_WEIGHT = 2.5  # of a trial in which the sentence was not said, as for a short near miss in the "speech" part


def contest_choices(outcomes: Sequence[Outcome]) -> Iterator[Choice]:
    """Each contest is a choice of two, in which the unnamed rival stands for anything but the sentence."""
    for outcome in (one for one in outcomes if one.scorer == "full"):
        shares = scorer("speech", "full").probabilities(outcome.features)
        for sentence, transcript, features in contests(outcome.features, shares):
            if outcome.meanings[sentence] != outcome.meanings[transcript]:
                is_right = outcome.meanings[sentence] == outcome.meant
                yield Choice([features], [is_right], not is_right, 1.0 if is_right else _MISS_WEIGHT)


def fit_contests(data: Path, homes: Sequence[Path], work: Path, registry: ModelRegistry) -> dict[str, Any]:
    (folder := work / "contests").mkdir(exist_ok=True)
    gathered = gather_outcomes(data, ContestTrials(data, homes, work, registry.minilm), folder, registry)
    choices = [choice for outcomes in gathered.values() for choice in contest_choices(outcomes)]
    return {"sentence": fit_scorer(choices, _UNITS, _DECAY).to_json()}

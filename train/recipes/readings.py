"""The "speech" and "other_languages" parts of the calibration: from a reading's evidence to its probability."""

import json
import random
from collections.abc import Iterator, Sequence
from dataclasses import asdict, dataclass, replace
from pathlib import Path
from typing import Any

from tqdm import tqdm

from wakeful.daemon.session.registry import ModelRegistry
from wakeful.models.intents.understanding import meaning_of
from wakeful.models.scorer import Scorer
from wakeful.models.speech.differences import phonemes_of
from wakeful.models.speech.readings.evidence import Evidence
from wakeful.models.speech.whisper.readings import full_evidence, quick_evidence
from wakeful.models.speech.whisper.recognizer import Window
from wakeful.train.data.speech.foreign_trials import ForeignTrials
from wakeful.train.data.speech.trials import Conditions, Recording, Sentences, Trials
from wakeful.train.recipes.scorers import Choice, fit_scorer
from wakeful.whole_files import draft_of

_UNITS, _NETWORKS, _DECAY = 6, 3, 6.0
# A near miss of this many sounds counts as much as a command. Set on the tuning half of the real orders.
_EVEN_PHONEMES, _LEAST_MISS_WEIGHT, _MOST_MISS_WEIGHT = 26, 0.1, 2.5
_CERTAIN = 0.98  # the quick pass decides alone from here on
_SHARED_READINGS = ("scores", "prompted", "hypotheses", "free")


@dataclass(frozen=True)
class Outcome:
    """One pass over one trial. A meaning is written out, and is empty where nothing would be done."""

    scorer: str
    said: str
    kind: str
    meant: str
    texts: list[str]
    meanings: list[str]
    features: list[dict[str, float]]
    language: str = "en"

    def choice(self) -> Choice:
        """The outcome as a training example.

        Where no candidate has the speaker's meaning, the right thing is to do nothing.
        """
        wanted = self.meant if self.meant in self.meanings else ""
        return Choice(self.features, [meaning == wanted for meaning in self.meanings], not wanted, self._weight)

    @property
    def _weight(self) -> float:
        """The prior. Talk comes within a word of a short command often, and of a long order hardly ever."""
        if self.meant or self.kind in ("word", "answer"):
            return 1.0
        return min(
            max((_EVEN_PHONEMES / len(phonemes_of(self.said, self.language))) ** 3, _LEAST_MISS_WEIGHT),
            _MOST_MISS_WEIGHT,
        )


def listening_for(window: Window, sentences: Sentences) -> Window:
    """The same audio against other sentences, without decoding it again."""
    other = replace(window, grammar=sentences.grammar)
    vars(other).update({name: vars(window)[name] for name in _SHARED_READINGS if name in vars(window)})
    return other


def outcome_of(evidence: Evidence, scorer: str, recording: Recording, sentences: Sentences) -> Outcome:
    def meaning(text: str) -> str:
        commands = sentences.understand(text)
        if recording.language != "en":  # the decoder misspells so many free words that it would always ask
            commands = [replace(one, slots={}) if one.free_text else one for one in commands]
        return str(meaning_of(commands) or "")

    said, texts = recording.said, [one.text for one in evidence.candidates]
    meanings, features = [*map(meaning, texts)], [*evidence.features]
    return Outcome(scorer, said, recording.kind, meaning(said), texts, meanings, features, recording.language)


def _outcomes(window: Window, recording: Recording) -> Iterator[Outcome]:
    _ = window.free  # once, for all its trials
    for sentences in recording.listened_for:
        listening = listening_for(window, sentences)
        for scorer, evidence in (("quick", quick_evidence(listening)), ("full", full_evidence(listening))):
            if evidence:
                yield outcome_of(evidence, scorer, recording, sentences)


def gather_outcomes(
    data: Path, trials: Trials | ForeignTrials, work: Path, registry: ModelRegistry
) -> dict[str, list[Outcome]]:
    """The outcomes by the source of their recordings.

    Each source's are kept in `work`, so that a run can be resumed.
    """
    conditions, found = Conditions(data), {}
    for name, recordings in trials.groups().items():
        if not (path := work / f"outcomes-{name}.jsonl").exists():
            with draft_of(path) as draft, draft.open("w") as file:
                for index, recording in enumerate(tqdm(recordings(random.Random(0)), f"Hearing {name}", unit="clip")):
                    samples = conditions.apply(recording.samples, f"{index} {recording.said}")
                    transcriber = registry.transcriber(recording.language, recording.listened_for[0].grammar)
                    windows = [window for _, window in transcriber.windows([samples])]
                    if len(windows) == 1 and isinstance(windows[0], Window):
                        outcomes = _outcomes(windows[0], recording)
                        file.writelines(json.dumps(asdict(one)) + "\n" for one in outcomes)
        found[name] = [Outcome(**json.loads(line)) for line in path.read_text().splitlines()]
    return found


def fit_pass(outcomes: Sequence[Outcome], scorer: str) -> Scorer:
    choices = [one.choice() for one in outcomes if one.scorer == scorer and any(one.meanings)]
    return fit_scorer(choices, _UNITS, _DECAY, _NETWORKS)


def _fit(data: Path, trials: Trials | ForeignTrials, work: Path, registry: ModelRegistry) -> dict[str, Any]:
    outcomes = [one for some in gather_outcomes(data, trials, work, registry).values() for one in some]
    return {name: fit_pass(outcomes, name).to_json() for name in ("quick", "full")}


def fit_readings(data: Path, homes: Sequence[Path], work: Path, registry: ModelRegistry) -> dict[str, Any]:
    return {"certain": _CERTAIN, **_fit(data, Trials(data, homes, work, registry.minilm), work, registry)}


def fit_foreign_readings(data: Path, work: Path, registry: ModelRegistry) -> dict[str, Any]:
    return _fit(data, ForeignTrials(data), work, registry)

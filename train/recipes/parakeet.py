"""The "parakeet" part of the calibration: from both models' evidence for a reading to its probability."""

import hashlib
import itertools
import json
from collections.abc import Iterator, Sequence
from dataclasses import asdict, replace
from pathlib import Path
from typing import Any

import numpy as np
from rapidfuzz.distance import Levenshtein
from tqdm import tqdm

from wakeful.config import Config, SpeechConfig
from wakeful.daemon.session.registry import ModelRegistry
from wakeful.models.arrays import Floats
from wakeful.models.calibration import calibration
from wakeful.models.frontend.frames import Frame, FrontEnd
from wakeful.models.scorer import Scorer
from wakeful.models.speech.differences import phonemes_of
from wakeful.models.speech.parakeet.engine import JointDecoding, ParakeetEngine
from wakeful.models.speech.parakeet.networks import ParakeetEncoder
from wakeful.models.speech.parakeet.readings import joint_evidence
from wakeful.train.data.speech.room_trials import RoomConditions, RoomTrials
from wakeful.train.data.speech.trials import Recording
from wakeful.train.recipes.readings import Outcome, listening_for, outcome_of
from wakeful.train.recipes.scorers import Choice, fit_scorer
from wakeful.whole_files import draft_of, write_whole

_UNITS, _NETWORKS, _DECAY = 6, 3, 15.0
_RECORDINGS = 1000
_SMALL_WORD_PHONEMES = 2


class KeptEncoder(ParakeetEncoder):
    """It keeps each encoding in a folder, so that no audio is encoded twice."""

    def __init__(self, encoder: ParakeetEncoder, folder: Path) -> None:
        self._encoder, self._folder = encoder, folder
        folder.mkdir(parents=True, exist_ok=True)

    def encode(self, samples: Floats) -> Floats:
        if not (path := self._folder / f"{hashlib.sha256(samples.tobytes()).hexdigest()[:24]}.npy").exists():
            with draft_of(path) as draft, draft.open("wb") as file:
                np.save(file, self._encoder.encode(samples))
        return np.asarray(np.load(path))


def _outcomes(engine: ParakeetEngine, audio: Frame, recording: Recording) -> Iterator[Outcome]:
    """Only of the trials that would reach Parakeet."""
    heard = engine.decode(audio, recording.language, recording.listened_for[0].grammar)
    assert isinstance(heard, JointDecoding)
    for sentences in recording.listened_for if heard.has_speech else ():
        window = listening_for(heard.window, sentences)
        if not window.certain and (evidence := joint_evidence(window, heard.parakeet, heard.transcripts)):
            yield outcome_of(evidence, "full", recording, sentences)


def gather_outcomes(data: Path, homes: Sequence[Path], work: Path, registry: ModelRegistry) -> list[Outcome]:
    """Each recording's are kept in `work`, so that a run can be resumed."""
    engine = registry.reloaded(Config(speech=SpeechConfig(model="parakeet"))).recognizer
    assert isinstance(engine, ParakeetEngine)
    engine, conditions = replace(engine, encoder=KeptEncoder(engine.encoder, work / "parakeet")), RoomConditions(data)
    recordings, outcomes = itertools.islice(RoomTrials(data, homes, work, registry.minilm).in_turn(), _RECORDINGS), []
    for index, recording in enumerate(tqdm(recordings, "Hearing with Parakeet", _RECORDINGS, unit="clip")):
        if not (path := work / f"parakeet/outcomes-{index}.json").exists():
            samples = conditions.apply(recording.samples, f"{index} {recording.said}")
            audio = Frame.join([*FrontEnd(registry.phoneme_model).feed_all([samples], silent_steps=1)])
            write_whole(path, json.dumps([*map(asdict, _outcomes(engine, audio, recording))]).encode())
        outcomes += [Outcome(**one) for one in json.loads(path.read_bytes())]
    return outcomes


def choice_of(outcome: Outcome) -> Choice:
    """Where no candidate has the speaker's meaning, the right one is the nearest to their words, if it is near."""
    choice = outcome.choice()
    if not choice.none_is_right:
        return choice
    said = phonemes_of(outcome.said, outcome.language)
    distances = [Levenshtein.distance(said, phonemes_of(text, outcome.language)) for text in outcome.texts]
    nearest = min(*distances, _SMALL_WORD_PHONEMES)
    is_right = [is_idle and one == nearest for is_idle, one in zip(choice.is_right, distances, strict=True)]
    return replace(choice, is_right=is_right, none_is_right=not any(is_right))


def fit_outcomes(outcomes: Sequence[Outcome]) -> dict[str, Any]:
    """Whisper's scorer reads most of the same features and was fitted on far more trials, so it is the prior."""
    prior = Scorer.from_json(calibration("speech")["full"])
    return {"full": fit_scorer([*map(choice_of, outcomes)], _UNITS, _DECAY, _NETWORKS, prior).to_json()}

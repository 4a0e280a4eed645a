"""Fits the wake verifier on training speech, and sets its default threshold on half of the benchmark's negatives."""

from collections.abc import Callable, Iterator
from dataclasses import asdict, dataclass
from functools import partial
from pathlib import Path
from typing import Any

import numpy as np

from wakeful.models.arrays import Floats
from wakeful.models.frontend.features import FRAMES_PER_S
from wakeful.models.speech.whisper.decoder import WhisperDecoder
from wakeful.models.speech.whisper.encoder import SpeechEncoder, whisper_source
from wakeful.models.speech.whisper.head import HEAD_MODEL, PhonemeHead
from wakeful.models.store.cache import fetch
from wakeful.train.data.corpus import Corpus
from wakeful.train.data.manifest import list_clips
from wakeful.train.data.wake.verifier_candidates import Candidates, gather_candidates
from wakeful.train.data.wake.verifier_negatives import threshold_trial
from wakeful.train.data.wake.verifier_speech import cut_calls, is_fair_phrase, synthesized_calls
from wakeful.train.data.wake.verifier_trials import Trial, TrialMaker
from wakeful.train.data.workspace import stage
from wakeful.train.recipes.verifier_weights import fit_weights, with_default_threshold

_CUT_CALLS = {"librispeech": 220, "arctic": 110, "speechocean": 170}
_SYNTHESIZED_CALLS, _LONGER_WORDS = 300, 160
_TALK_HOURS = 1.0
_EVERY_FILE = 5  # decoding all of them would take longer than listening to what is used

Readers = tuple[SpeechEncoder, PhonemeHead, WhisperDecoder]


@dataclass(frozen=True)
class _Negatives:
    evidence: Floats
    phrase_hours: Floats


def _read_some(first_file: int, *folders: Path) -> Corpus:
    clips = list_clips(*folders)
    files = sorted({clip.path for clip in clips})[first_file::_EVERY_FILE]
    return Corpus.read([clip for clip in clips if clip.path in files], folders[0].name)


def _candidates(train: Path, work: Path, readers: Readers) -> list[Candidates]:
    encoder, head, decoder = readers
    is_usable = partial(is_fair_phrase, decoder=decoder)
    cut = stage(
        work / "cut-calls",
        Corpus,
        lambda: cut_calls(
            _read_some(0, train / "speech"), _CUT_CALLS, lambda mel: head.read(encoder.encode(mel)), is_usable
        ),
    )
    synthesized = stage(
        work / "synthesized-calls", Corpus, lambda: synthesized_calls(_SYNTHESIZED_CALLS, _LONGER_WORDS, is_usable)
    )
    talk = stage(work / "talk", Corpus, lambda: _read_some(2, train / "speech", train / "unlabelled"))
    noise = stage(work / "noise", Corpus, lambda: Corpus.read(list_clips(train / "noise"), "noise"))
    maker, phrases = partial(TrialMaker, talk.mel, noise.mel), [*cut.texts.tolist(), *synthesized.texts.tolist()]

    def heard(name: str, trials: Callable[[], Iterator[Trial]]) -> Candidates:
        return stage(work / name, Candidates, lambda: gather_candidates(trials(), *readers))

    return [
        heard("cut-candidates", lambda: maker(seed=0).around_calls(cut)),
        heard("synthesized-candidates", lambda: maker(seed=1).around_calls(synthesized)),
        heard("talk-candidates", lambda: maker(seed=2).in_talk(talk, phrases, _TALK_HOURS)),
    ]


def _threshold_negatives(eval_folder: Path, readers: Readers) -> _Negatives:
    trial = threshold_trial(eval_folder)
    phrase_hours = len(trial.phrases) * len(trial.mel) / FRAMES_PER_S / 3600
    return _Negatives(gather_candidates([trial], *readers).evidence, np.array(phrase_hours, np.float32))


def fit_verifier(data: Path, work: Path) -> dict[str, Any]:
    """The "wake" part of the calibration file. `data` holds train/ and eval/, and `work` keeps finished stages."""
    stored = fetch(whisper_source(HEAD_MODEL))
    readers = SpeechEncoder(stored), PhonemeHead(), WhisperDecoder(stored)
    candidates = _candidates(data / "train", work, readers)
    negatives = stage(work / "threshold-negatives", _Negatives, lambda: _threshold_negatives(data / "eval", readers))
    fitted = fit_weights(candidates)
    return asdict(with_default_threshold(fitted, candidates, negatives.evidence, float(negatives.phrase_hours)))

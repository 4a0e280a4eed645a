"""Trains the model that ranks wake candidates, on calls and on chance fits in talk.

Its calls are 3,000 runs of words cut from recordings and 1,000 synthesized phrases, in noise, reverberation and under a
television. Its other candidates are chance fits in six hours of talk. It takes about 25 minutes on one core.
"""

import argparse
from collections.abc import Callable, Iterator, Sequence
from functools import partial
from pathlib import Path

import torch
from torch import Tensor
from torch.nn import functional

from wakeful.models import weights
from wakeful.models.speech.whisper.decoder import WhisperDecoder
from wakeful.models.speech.whisper.encoder import SpeechEncoder, whisper_source
from wakeful.models.speech.whisper.head import HEAD_MODEL, PhonemeHead
from wakeful.models.store.cache import fetch
from wakeful.models.wake.verifier import Verifier
from wakeful.train.data.corpus import Corpus
from wakeful.train.data.manifest import list_clips
from wakeful.train.data.wake.ranker_candidates import CandidateFeatures, gather_features
from wakeful.train.data.wake.ranker_trials import BusyRooms
from wakeful.train.data.wake.verifier_speech import cut_calls, is_fair_phrase, synthesized_calls
from wakeful.train.data.wake.verifier_trials import Trial
from wakeful.train.data.workspace import stage, work_folder
from wakeful.train.export.graphs import ranker_graph
from wakeful.train.networks.ranker import RankerNetwork
from wakeful.train.recipes.loop import fit
from wakeful.whole_files import write_whole

_CUT_CALLS, _SYNTHESIZED_CALLS = {"librispeech": 1500, "arctic": 500, "speechocean": 1000}, 1000
_ROOMS_A_CUT, _ROOMS_A_SYNTHESIZED = 4, 6
_TALK_HOURS, _TALK_WEIGHTS = 6.0, {"librispeech": 3.0, "speechocean": 0.5, "dialogue": 3.0, "languages": 1.5}
_STEPS, _RATE, _CALLS_A_BATCH, _CHANCE_FITS_A_BATCH = 4000, 2e-3, 48, 416
_CALL_WEIGHT = 0.3  # it sets the priorities' zero, and so what the rate limiter's bars mean


def _features(train: Path, work: Path) -> list[Tensor]:
    """The features of calls cut from recordings, of synthesized calls, and of chance fits."""
    stored = fetch(whisper_source(HEAD_MODEL))
    encoder, head, decoder = SpeechEncoder(stored), PhonemeHead(), WhisperDecoder(stored)
    is_usable, verifier = partial(is_fair_phrase, decoder=decoder), Verifier(encoder, head, decoder)
    clips = list_clips(train / "speech", train / "unlabelled")
    speech = stage(work / "speech", Corpus, lambda: Corpus.read(clips, "speech"))
    noise = stage(work / "noise", Corpus, lambda: Corpus.read(list_clips(train / "noise"), "noise"))
    cut = stage(
        work / "cut-calls",
        Corpus,
        lambda: cut_calls(speech, _CUT_CALLS, lambda mel: head.read(encoder.encode(mel)), is_usable),
    )
    synthesized = stage(work / "synthesized-calls", Corpus, lambda: synthesized_calls(_SYNTHESIZED_CALLS, 0, is_usable))
    rooms, phrases = partial(BusyRooms, speech, noise.mel), [*cut.texts.tolist(), *synthesized.texts.tolist() * 3]

    def heard(name: str, trials: Callable[[], Iterator[Trial]]) -> Tensor:
        return torch.tensor(stage(work / name, CandidateFeatures, lambda: gather_features(trials(), verifier)).rows)

    return [
        heard("cut-features", lambda: rooms(seed=0).calls(cut, _ROOMS_A_CUT)),
        heard("synthesized-features", lambda: rooms(seed=1).calls(synthesized, _ROOMS_A_SYNTHESIZED)),
        heard("talk-features", lambda: rooms(seed=2).talk(phrases, _TALK_HOURS, _TALK_WEIGHTS)),
    ]


def fit_ranker(calls: Sequence[Tensor], chance_fits: Tensor, steps: int, checkpoint: Path) -> RankerNetwork:
    """Trains the ranker. Each set of calls has the same weight."""
    torch.manual_seed(0)
    network = RankerNetwork()
    network.mean, network.deviation = chance_fits.mean(0), chance_fits.std(0).clamp(min=0.1)

    def drawn(rows: Tensor, count: int) -> Tensor:
        return rows[torch.randint(len(rows), (count,))]

    def next_loss() -> Tensor:
        missed = functional.softplus(-network(torch.cat([drawn(some, _CALLS_A_BATCH) for some in calls])))
        passed = functional.softplus(network(drawn(chance_fits, _CHANCE_FITS_A_BATCH)))
        return _CALL_WEIGHT * missed.mean() + passed.mean()

    return fit(network, next_loss, steps, _RATE, checkpoint, "Ranker")


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("data", type=Path, help="the folder with train/")
    parser.add_argument("--work", type=Path, help="keeps finished stages")
    arguments = parser.parse_args()
    train = arguments.data / "train"
    work = work_folder(arguments.work, ("ranker", _CUT_CALLS, _SYNTHESIZED_CALLS, _TALK_HOURS), [train / "speech"])
    *calls, chance_fits = _features(train, work)
    write_whole(weights.RANKER, ranker_graph(fit_ranker(calls, chance_fits, _STEPS, work / "ranker.pt")))


if __name__ == "__main__":
    main()

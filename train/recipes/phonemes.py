"""Trains the always-on phoneme GRU, as a noisy student of the CTC head on clean speech.

It hears noisy speech, and must give each phoneme within 0.2 s of where the head finds it in the clean speech.
"""

from pathlib import Path

import numpy as np
import torch
from scipy.ndimage import maximum_filter1d
from torch import Tensor
from torch.nn import functional

from wakeful.models.frontend.features import MEL_BINS
from wakeful.models.phonemes import BLANK, SYMBOLS, WORD_END
from wakeful.models.speech.whisper.padding import FRAMES_PER_STATE
from wakeful.train.data.corpus import Corpus
from wakeful.train.data.sound.acoustics import frame_energy, from_db
from wakeful.train.data.sound.scenes import NO_SOURCE, Scene, SceneMaker
from wakeful.train.networks.originals import load_original
from wakeful.train.networks.speech import GRU_FRAMES, PhonemeGru, level_free_features
from wakeful.train.recipes.loop import fast_precision, fit
from wakeful.train.recipes.speech import SpeechData, load_teaching
from wakeful.train.recipes.teacher import Teaching

_BATCH, _SCENE_FRAMES = 64, 320
_LATEST_STEP = 5  # a phoneme must show within this many 40 ms steps of being said
_IMITATION_DELAY_STEPS = 3
_LATE_PENALTY = 10.0


def _speaking(corpus: Corpus, teaching: Teaching) -> np.ndarray:
    """Whether each frame of the corpus is speech: loud enough, and near a phoneme."""
    loud = np.concatenate([(energy := frame_energy(clip)) > energy.max() * from_db(-32) for clip in corpus.clips()])
    near = np.zeros(len(loud), bool)
    near[teaching.frames[teaching.phonemes != WORD_END]] = True
    return np.asarray(maximum_filter1d(loud & maximum_filter1d(near, 33, origin=10), 5))


def _timely_ctc_loss(log_probs: Tensor, scenes: list[Scene]) -> Tensor:
    """CTC over the paths that give each phoneme soon after it is said. Left alone, a causal model gives them late."""
    batch, steps, _ = log_probs.shape
    penalty = np.full((batch, steps + _LATEST_STEP + 1, len(SYMBOLS)), _LATE_PENALTY, np.float32)
    penalty[..., BLANK] = 0
    targets = []
    for row, scene in enumerate(scenes):
        spoken = scene.phonemes != WORD_END
        allowed = scene.phoneme_frames[spoken, None] // GRU_FRAMES + np.arange(_LATEST_STEP + 1)
        penalty[row, allowed, scene.phonemes[spoken, None]] = 0
        targets.append(torch.from_numpy(scene.phonemes[spoken]))
    limited = (log_probs.detach() - torch.from_numpy(penalty[:, :steps])).transpose(0, 1).requires_grad_()
    lengths = torch.full([batch], steps), torch.tensor([*map(len, targets)])
    total = functional.ctc_loss(limited, torch.cat(targets), *lengths, reduction="sum", zero_infinity=True)
    # torch's gradient is the probabilities less each symbol's share of the paths.
    occupancy = (limited.exp() - torch.autograd.grad(total, limited)[0]).detach().transpose(0, 1)
    return -(occupancy * log_probs).sum() / lengths[1].sum().clamp(min=1)


class _Batches:
    """Endless streams of scenes. The state is never reset, so training sees it after hours of audio."""

    def __init__(self, network: PhonemeGru, data: SpeechData, seed: int) -> None:
        corpus, teaching = data.corpus(), load_teaching(data)
        self._network, self._features, self._speaking = (network, teaching.features, _speaking(corpus, teaching))
        self._maker = SceneMaker(corpus, teaching.labels, corpus.shares(data.weights), data.noise_mel(), seed)
        sample = torch.from_numpy(self._features[::97].astype(np.float32))
        self._mean, self._deviation = sample.mean(0), sample.std(0)
        self._state, self._level = torch.zeros(network.LAYERS, _BATCH, network.WIDTH), torch.zeros(_BATCH)

    def _hear(self, scenes: list[Scene]) -> Tensor:
        rng, mels = self._maker.rng, []
        for scene in scenes:
            mel = self._maker.surroundings.apply(scene.mel)
            silent = not scene.mel.any() and rng.random() < 0.2
            mels.append(mel * (0 if silent else from_db(rng.normal(-25, 7)) / (mel.mean() + 1e-30)))
        fresh = torch.rand(_BATCH) < 0.03  # a stream's first moments need learning too
        self._state[:, fresh], self._level[fresh] = 0, 0
        features, self._level = level_free_features(torch.from_numpy(np.stack(mels)).float(), self._level)
        for row in features:
            low = rng.integers(MEL_BINS)
            band = row[:, low : low + rng.integers(10)]
            band.copy_(row.mean(1, keepdim=True).expand_as(band))
        return features

    def next_loss(self) -> Tensor:
        tail_frames = (_LATEST_STEP + 1) * GRU_FRAMES
        scenes = [self._maker.speech(_SCENE_FRAMES, 4, 0.4, tail_frames) for _ in range(_BATCH)]
        features = self._hear(scenes)
        with fast_precision():
            hidden, state = self._network(features, self._state)
            logits, imitated = self._network.output(hidden).float(), self._network.imitation(hidden).float()
        self._state = state.detach()
        sources = np.stack([scene.sources[::GRU_FRAMES] for scene in scenes])
        speaking = torch.from_numpy(self._speaking[sources] & (sources != NO_SOURCE))
        speech_loss = functional.binary_cross_entropy_with_logits(logits[:, 1:, -1], speaking[:, :-1].float())
        taught = speaking[:, :-_IMITATION_DELAY_STEPS]
        rows = sources[:, :-_IMITATION_DELAY_STEPS][taught.numpy()] // FRAMES_PER_STATE
        wanted = (torch.from_numpy(self._features[rows]).float() - self._mean) / self._deviation
        imitation_loss = functional.mse_loss(imitated[:, _IMITATION_DELAY_STEPS:][taught], wanted)
        return _timely_ctc_loss(logits[..., :-1].log_softmax(-1), scenes) + 2 * imitation_loss + 0.5 * speech_loss


def train_gru(data: SpeechData, steps: int, start: Path | None) -> PhonemeGru:
    network = load_original(PhonemeGru(), start) if start else PhonemeGru()
    batches = _Batches(network, data, seed=steps)
    return fit(network, batches.next_loss, steps, 2e-3, data.work / "gru.pt", "Phoneme GRU", with_muon=True)

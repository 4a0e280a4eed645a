"""Trains the phoneme GRU further for rooms and high voices.

Beside CTC, it learns to imitate what it gave before on the dry recording. So its scores keep their timing and their
scale, on which the wake search and the endpointer rely.
"""

import copy
from collections.abc import Iterator
from pathlib import Path

import numpy as np
import torch
from torch import Tensor
from torch.nn import functional

from wakeful.models.arrays import Floats
from wakeful.models.frontend.features import STEP_FRAMES
from wakeful.models.phonemes import WORD_END
from wakeful.train.data.sound.acoustics import from_db, peak_loudness
from wakeful.train.data.speech.room_scenes import RoomScene, RoomSceneMaker
from wakeful.train.networks.originals import load_original
from wakeful.train.networks.speech import PhonemeGru, level_free_features
from wakeful.train.recipes.loop import blended, fit
from wakeful.train.recipes.rooms import room_scenes
from wakeful.train.recipes.speech import SpeechData

_STREAMS, _SORTED_BATCHES, _RATE = 24, 8, 4e-4
_HIGH_VOICE_SHARE = 0.2
_FRESH_STREAM_SHARE = 0.03  # a stream's first moments need learning too
_SPEECH_REACH_STEPS = 3  # a phoneme may show this far from where the teacher hears speech
_IMITATION_WEIGHT = 0.5
_KEPT_SHARE = 0.4  # of the first weights, which hear a near voice in noise better


def _batches(maker: RoomSceneMaker) -> Iterator[list[RoomScene]]:
    """Scenes of like length, so that little of a batch is padding."""
    while True:
        scenes = sorted((maker.scene() for _ in range(_STREAMS * _SORTED_BATCHES)), key=lambda one: len(one.heard))
        yield from (scenes[at * _STREAMS : (at + 1) * _STREAMS] for at in maker.rng.permutation(_SORTED_BATCHES))


def _at_a_level(scene: RoomScene, frames: int, rng: np.random.Generator) -> Floats:
    """[heard and dry, frames, bins], filled up with its own quietest frame."""
    dry = scene.dry * (peak_loudness(scene.heard) / peak_loudness(scene.dry)) if scene.dry.any() else scene.dry
    rows = np.r_[: len(dry), np.full(frames - len(dry), scene.heard.sum(axis=1).argmin())]
    gain = from_db(rng.normal(-25, 7)) / (scene.heard.mean() + 1e-30)
    return np.asarray(np.stack([scene.heard[rows], dry[rows]]) * gain, np.float32)


def _ctc_loss(log_probs: Tensor, scenes: list[RoomScene]) -> Tensor:
    """The CTC loss over the scenes whose words are known, for each step of the whole batch."""
    targets = [torch.from_numpy(one.phonemes[one.phonemes != WORD_END]) for one in scenes]
    lengths = torch.tensor([*map(len, targets)])
    steps = torch.full_like(lengths, log_probs.shape[1])
    losses = functional.ctc_loss(
        log_probs.transpose(0, 1), torch.cat(targets), steps, lengths, reduction="none", zero_infinity=True
    )
    return (losses * (lengths > 0)).sum() / steps.sum()


class _Streams:
    """A network's state in each of some endless streams."""

    def __init__(self, network: PhonemeGru) -> None:
        self._network = network
        self._state, self._level = torch.zeros(network.LAYERS, _STREAMS, network.WIDTH), torch.zeros(_STREAMS)

    def hear(self, mel: Tensor, is_fresh: Tensor) -> tuple[Tensor, Tensor]:
        """The hidden stream and the logits."""
        features, self._level = level_free_features(mel, self._level * ~is_fresh)
        hidden, state = self._network(features, self._state * ~is_fresh[:, None])
        self._state = state.detach()
        return hidden, self._network.output(hidden)


def train_gru_for_rooms(data: SpeechData, steps: int, start: Path) -> PhonemeGru:
    network = load_original(PhonemeGru(), start)
    network.imitation.requires_grad_(False)
    teacher, maker = copy.deepcopy(network), room_scenes(data, False, _HIGH_VOICE_SHARE, seed=steps)
    batches = _batches(maker)
    student, on_dry, on_heard = _Streams(network), _Streams(teacher), _Streams(teacher)

    def next_loss() -> Tensor:
        scenes = next(batches)
        frames = (len(scenes[-1].heard) // STEP_FRAMES + 2) * STEP_FRAMES
        heard, dry = torch.from_numpy(np.stack([_at_a_level(one, frames, maker.rng) for one in scenes], axis=1))
        is_fresh = torch.rand(_STREAMS) < _FRESH_STREAM_SHARE
        with torch.no_grad():
            from_dry, from_heard = on_dry.hear(dry, is_fresh), on_heard.hear(heard, is_fresh)
            reach = functional.max_pool1d(from_dry[1][..., -1], 2 * _SPEECH_REACH_STEPS + 1, 1, _SPEECH_REACH_STEPS)
            # Where the near talker is silent it hears as before, since anyone in the room may say the wake phrase.
            wanted_hidden, wanted = (
                torch.where(reach[..., None] > 0, *pair) for pair in zip(from_dry, from_heard, strict=True)
            )
        hidden, logits = student.hear(heard, is_fresh)
        log_probs = logits[..., :-1].log_softmax(-1)
        imitation = functional.kl_div(log_probs, wanted[..., :-1].softmax(-1), reduction="none").sum(-1).mean()
        imitation = imitation + functional.mse_loss(hidden, wanted_hidden)
        speech = functional.binary_cross_entropy_with_logits(logits[..., -1], wanted[..., -1].sigmoid())
        return _ctc_loss(log_probs, scenes) + _IMITATION_WEIGHT * imitation + 0.5 * speech

    trained = fit(network, next_loss, steps, _RATE, data.work / "gru-rooms.pt", "Phoneme GRU", with_muon=True)
    return blended(trained, teacher, _KEPT_SHARE)

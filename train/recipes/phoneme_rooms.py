"""Trains the phoneme GRU further for rooms and high voices. Its teacher is itself, as it hears the dry recording.

The scores keep their timing and their scale, on which the wake search and the endpointer rely.
"""

import copy
from collections.abc import Iterator
from pathlib import Path

import numpy as np
import torch
from torch import Tensor
from torch.nn import functional

from wakeful.models.arrays import Floats
from wakeful.models.frontend.features import MEL_BINS
from wakeful.train.data.acoustics import from_db, peak_loudness
from wakeful.train.data.room_scenes import RoomSceneMaker
from wakeful.train.networks.originals import load_original
from wakeful.train.networks.speech import PhonemeGru, level_free_features
from wakeful.train.recipes.loop import fit
from wakeful.train.recipes.rooms import room_scenes
from wakeful.train.recipes.speech import SpeechData

_STREAMS, _STEP_FRAMES, _RATE = 48, 160, 4e-4
_HIGH_VOICE_SHARE = 0.25
_FRESH_STREAM_SHARE = 0.015  # a stream's first moments need learning too
_SPEECH_REACH_STEPS = 3  # a phoneme may show this far from where the teacher hears speech


def _stream(maker: RoomSceneMaker) -> Iterator[Floats]:
    """Scenes one after another at drawn levels, in pieces of [heard and dry, frames, bins]."""
    waiting = np.zeros((2, 0, MEL_BINS), np.float32)
    while True:
        while waiting.shape[1] < _STEP_FRAMES:
            scene = maker.scene()
            gain = from_db(maker.rng.normal(-25, 7)) / (scene.heard.mean() + 1e-30)
            dry = scene.dry * (peak_loudness(scene.heard) / peak_loudness(scene.dry)) if scene.dry.any() else scene.dry
            waiting = np.concatenate([waiting, np.stack([scene.heard, dry]) * gain], axis=1, dtype=np.float32)
        yield waiting[:, :_STEP_FRAMES]
        waiting = waiting[:, _STEP_FRAMES:]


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
    streams = [_stream(maker) for _ in range(_STREAMS)]
    student, on_dry, on_heard = _Streams(network), _Streams(teacher), _Streams(teacher)

    def next_loss() -> Tensor:
        heard, dry = torch.from_numpy(np.stack([*map(next, streams)], axis=1))
        is_fresh = torch.rand(_STREAMS) < _FRESH_STREAM_SHARE
        with torch.no_grad():
            from_dry, from_heard = on_dry.hear(dry, is_fresh), on_heard.hear(heard, is_fresh)
            reach = functional.max_pool1d(from_dry[1][..., -1], 2 * _SPEECH_REACH_STEPS + 1, 1, _SPEECH_REACH_STEPS)
            # Where the near talker is silent it hears as before, since anyone in the room may say the wake phrase.
            wanted_hidden, wanted = (
                torch.where(reach[..., None] > 0, *pair) for pair in zip(from_dry, from_heard, strict=True)
            )
        hidden, logits = student.hear(heard, is_fresh)
        phonemes = functional.kl_div(logits[..., :-1].log_softmax(-1), wanted[..., :-1].softmax(-1), reduction="none")
        speech = functional.binary_cross_entropy_with_logits(logits[..., -1], wanted[..., -1].sigmoid())
        return phonemes.sum(-1).mean() + 0.5 * speech + 0.5 * functional.mse_loss(hidden, wanted_hidden)

    return fit(network, next_loss, steps, _RATE, data.work / "gru-rooms.pt", "Phoneme GRU", with_muon=True)

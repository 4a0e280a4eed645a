"""Trains the talker mask, which takes reverberation and farther voices out of a window before Whisper hears it."""

import numpy as np
import torch
from torch import Tensor

from wakeful.models.frontend.features import band_edges_hz
from wakeful.train.data.room_scenes import RoomSceneMaker

_SCENE_FRAMES = (160, 200, 280, 400, 400, 600)
_COMPRESSION = 0.2  # of power, near to how loudness grows
_LOST_SPEECH_WEIGHT = 1.5  # taking away too much harms recognition more than leaving too much


def draw_batch(maker: RoomSceneMaker, batch_frames: int) -> tuple[Tensor, Tensor]:
    """What is heard and what is wanted, each as [scenes, frames, bins]."""
    frames = int(maker.rng.choice(_SCENE_FRAMES))
    scenes = [maker.scene(frames) for _ in range(max(batch_frames // frames, 1))]
    heard, wanted = np.stack([one.heard for one in scenes]), np.stack([one.wanted for one in scenes])
    return torch.from_numpy(heard).float(), torch.from_numpy(wanted).float()


def spectral_loss(masked: Tensor, wanted: Tensor) -> Tensor:
    # Speech has far less power in its high bands, which matter as much.
    tilt = torch.from_numpy(1 + (band_edges_hz()[1:-1] / 500) ** 2)
    scale = tilt / (wanted * tilt).amax((1, 2), keepdim=True).clamp(min=1e-20)
    error = (masked * scale + 1e-6) ** _COMPRESSION - (wanted * scale + 1e-6) ** _COMPRESSION
    return 100 * (error.square() * torch.where(error < 0, _LOST_SPEECH_WEIGHT, 1)).mean()

"""Many clips as one array of samples, for scenes that are made by convolution."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass

import numpy as np
from numpy.typing import NDArray
from tqdm import tqdm

from wakeful.models.arrays import Floats, Ints
from wakeful.train.data.manifest import Clip, load_clips

_FULL_SCALE = 32_767


@dataclass(frozen=True)
class Recordings:
    samples: NDArray[np.int16]  # each clip is scaled to full range
    bounds: Ints  # clip i is samples[bounds[i]:bounds[i + 1]]
    groups: NDArray[np.str_]  # the part of each file's name before its first dash
    texts: NDArray[np.str_]  # empty where the words are unknown

    @classmethod
    def read(cls, clips: Sequence[Clip], label: str) -> "Recordings":
        scaled = [
            (samples * (_FULL_SCALE / max(float(np.abs(samples).max(initial=0)), 1e-6))).astype(np.int16)
            for _, samples in tqdm(load_clips(clips), f"Reading {label}", len(clips), unit="clip", mininterval=1)
        ]
        groups, texts = [clip.path.name.split("-")[0] for clip in clips], [clip.text or "" for clip in clips]
        return cls(np.concatenate(scaled), np.cumsum([0, *map(len, scaled)]), np.array(groups), np.array(texts))

    def clip(self, index: int) -> Floats:
        return np.asarray(
            self.samples[self.bounds[index] : self.bounds[index + 1]] / np.float32(_FULL_SCALE), np.float32
        )

    def shares(self, weights: Mapping[str, float]) -> NDArray[np.float64]:
        """How often to draw each clip. A group's weight multiplies the share that its length gives it."""
        shares = np.diff(self.bounds) * np.array([weights.get(group, 1.0) for group in self.groups])
        return np.asarray(shares / shares.sum())

"""Many clips as one array of mel power, and where in it each phoneme is spoken."""

import re
from collections.abc import Iterable, Mapping, Sequence
from dataclasses import dataclass
from itertools import pairwise

import numpy as np
from numpy.typing import NDArray
from tqdm import tqdm

from wakeful.models.arrays import Floats, Ints
from wakeful.models.frontend.features import FRAMES_PER_S, mel_power
from wakeful.models.phonemes import Phonemes, text_phonemes
from wakeful.train.data.manifest import Clip, load_clips

# Both networks take four frames at a time.
FRAME_MULTIPLE = 4
MAX_CLIP_FRAMES = 29 * FRAMES_PER_S
_SPELLED_A = re.compile(r"\b(?<=\b[a-z] )a\b|\ba(?= [a-z]\b)", re.IGNORECASE)


def transcript_phonemes(text: str) -> Phonemes:
    """An "a" among other single letters is spelled out."""
    return text_phonemes(_SPELLED_A.sub("A", text))


@dataclass(frozen=True)
class Corpus:
    mel: Floats
    bounds: Ints  # clip i is mel[bounds[i]:bounds[i + 1]]
    groups: NDArray[np.str_]  # the part of each file's name before its first dash
    texts: NDArray[np.str_]  # empty where the words are unknown

    @classmethod
    def of(cls, mels: Sequence[Floats], groups: Sequence[str], texts: Sequence[str]) -> "Corpus":
        mels = [mel[: len(mel) // FRAME_MULTIPLE * FRAME_MULTIPLE] for mel in mels]
        return cls(np.concatenate(mels), np.cumsum([0, *map(len, mels)]), np.array(groups), np.array(texts))

    @classmethod
    def read(cls, clips: Sequence[Clip], label: str) -> "Corpus":
        mels, groups, texts = [], [], []
        for clip, samples in tqdm(load_clips(clips), f"Reading {label}", len(clips), unit="clip"):
            mel = mel_power(samples)
            for start in range(0, len(mel) - FRAME_MULTIPLE, MAX_CLIP_FRAMES):
                mels.append(mel[start : start + MAX_CLIP_FRAMES])
                groups.append(clip.path.name.split("-")[0])
                texts.append(clip.text or "" if len(mel) <= MAX_CLIP_FRAMES else "")
        return cls.of(mels, groups, texts)

    def __len__(self) -> int:
        return len(self.texts)

    def clips(self) -> Iterable[Floats]:
        return (self.mel[start:stop] for start, stop in pairwise(self.bounds))

    def phonemes(self, index: int) -> Phonemes:
        return transcript_phonemes(str(self.texts[index]))

    def shares(self, weights: Mapping[str, float], transcribed_only: bool = False) -> NDArray[np.float64]:
        """How often to draw each clip. A group's weight multiplies the share that its length gives it."""
        shares = np.diff(self.bounds) * np.array([weights.get(group, 1.0) for group in self.groups])
        if transcribed_only:
            shares *= self.texts != ""
        return np.asarray(shares / shares.sum())


@dataclass(frozen=True)
class Labels:
    """Every phoneme of a corpus in order, with its frame in `Corpus.mel`."""

    phonemes: Ints
    frames: Ints

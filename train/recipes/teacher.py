"""What the CTC head knows about clean speech: when each phoneme is said, and its features there."""

from collections.abc import Sequence
from dataclasses import dataclass

import numpy as np
import torch
from numpy.typing import NDArray
from torch import Tensor
from tqdm import tqdm

from wakeful.models.arrays import Floats, Ints
from wakeful.models.phonemes import WORD_END
from wakeful.models.search.ctc import force_align, greedy
from wakeful.models.speech.whisper.encoder import SpeechEncoder
from wakeful.models.speech.whisper.padding import FRAMES_PER_STATE
from wakeful.train.data.corpus import Corpus, Labels
from wakeful.train.networks.speech import FEATURE_LIMIT, CtcHead
from wakeful.train.recipes.loop import fast_precision

_WORD_END_LAG_FRAMES = 12
_BYTE_SCALE = 127 / FEATURE_LIMIT


@dataclass(frozen=True)
class Teaching:
    phonemes: Ints
    frames: Ints
    features: NDArray[np.float16]  # a row for every two frames of the corpus

    @property
    def labels(self) -> Labels:
        return Labels(self.phonemes, self.frames)


def encoder_features(encoder: SpeechEncoder, mel: Floats) -> Tensor:
    encoding = encoder.encode(mel)
    return torch.from_numpy(np.concatenate([encoding.middle, encoding.states, encoding.loudness], axis=1))


def packed_features(encoder: SpeechEncoder, head: CtcHead, mel: Floats) -> Tensor:
    """The head's input at a byte a value: an hour takes 184 MB."""
    return (head.standardize(encoder_features(encoder, mel)) * _BYTE_SCALE).round().to(torch.int8)


def unpack(packed: Tensor, dtype: torch.dtype = torch.float32) -> Tensor:
    return packed.to(dtype).div_(_BYTE_SCALE)


@torch.no_grad()
def teach(head: CtcHead, corpus: Corpus, packed: Sequence[Tensor]) -> Teaching:
    """Labels a corpus with the head. Transcribed clips are aligned. The others get the phonemes that the head hears."""
    phonemes, frames, features = [], [], []
    for index, clip in enumerate(tqdm(packed, "Aligning", unit="clip")):
        start, stop = corpus.bounds[index : index + 2]
        states = (stop - start) // FRAMES_PER_STATE
        with fast_precision():
            log_probs = head(unpack(clip)[None])[0].numpy()
            features.append(head.stem(unpack(clip[:states])).half().numpy())
        known = corpus.phonemes(index)
        alignment = (force_align(log_probs, known) if known else None) or greedy(log_probs)
        phonemes.append(alignment.phonemes)
        frames.append(start + np.minimum(alignment.frames, states - 1) * FRAMES_PER_STATE)
    all_phonemes, all_frames = np.concatenate(phonemes), np.concatenate(frames)
    # Before a pause, the head marks a word's end anywhere in the silence, where a cut would lose it.
    ends = np.flatnonzero(all_phonemes[1:] == WORD_END) + 1
    all_frames[ends] = np.minimum(all_frames[ends], all_frames[ends - 1] + _WORD_END_LAG_FRAMES)
    return Teaching(all_phonemes, all_frames, np.concatenate(features))

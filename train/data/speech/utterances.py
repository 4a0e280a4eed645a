"""Recordings without the silence at their ends, each with its phonemes."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass

import numpy as np
from numpy.typing import NDArray

from wakeful.models.arrays import Floats, Ints
from wakeful.models.frontend.features import SAMPLE_RATE_HZ
from wakeful.models.phonemes import Phonemes
from wakeful.train.data.recordings import Recordings
from wakeful.train.data.sound.mixing import levelled

_LONGEST_SAMPLES = 8 * SAMPLE_RATE_HZ
_LOUD = 0.05  # of a clip's peak
_MARGIN_SAMPLES = SAMPLE_RATE_HZ // 6
_FADE = np.linspace(0, 1, 320, dtype=np.float32)


def _loud_span(samples: Floats) -> tuple[int, int]:
    loud = np.flatnonzero(np.abs(samples) > _LOUD)
    if not len(loud):
        return 0, 0
    return max(int(loud[0]) - _MARGIN_SAMPLES, 0), min(int(loud[-1]) + _MARGIN_SAMPLES, len(samples))


@dataclass(frozen=True)
class Utterances:
    spans: Ints  # [utterances, 2], in `Recordings.samples`
    phonemes: Ints
    bounds: Ints  # utterance i has phonemes[bounds[i]:bounds[i + 1]], which is empty where its words are unknown
    groups: NDArray[np.str_]

    @classmethod
    def whole(cls, recordings: Recordings, labels: Sequence[Phonemes]) -> "Utterances":
        """Takes each clip as one utterance. Those that are too long are left out."""
        clips = map(recordings.clip, range(len(labels)))
        spans = np.array([_loud_span(samples) for samples in clips]) + recordings.bounds[:-1, None]
        kept = np.flatnonzero((np.diff(spans)[:, 0] > _MARGIN_SAMPLES) & (np.diff(spans)[:, 0] <= _LONGEST_SAMPLES))
        phonemes = [np.array(labels[at], np.int64) for at in kept.tolist()]
        return cls(spans[kept], np.concatenate(phonemes), np.cumsum([0, *map(len, phonemes)]), recordings.groups[kept])


class UtteranceSource:
    """Draws utterances. A group's weight multiplies the share of each of its utterances."""

    def __init__(
        self,
        recordings: Recordings,
        utterances: Utterances,
        weights: Mapping[str, float],
        rng: np.random.Generator,
    ) -> None:
        self._recordings, self._utterances, self._rng = recordings, utterances, rng
        # By the root of the length, so that the few words of a short utterance are not learned by heart.
        shares = np.sqrt(np.diff(utterances.spans)[:, 0]) * [weights.get(group, 1.0) for group in utterances.groups]
        self._cumulative_shares = np.cumsum(shares * (np.diff(utterances.bounds) > 0))

    def draw(self) -> tuple[Floats, Ints]:
        index = np.searchsorted(self._cumulative_shares, self._rng.random() * self._cumulative_shares[-1])
        samples = self._recordings.samples[slice(*self._utterances.spans[index])].astype(np.float32)
        samples[: len(_FADE)] *= _FADE
        samples[-len(_FADE) :] *= _FADE[::-1]
        return levelled(samples), self._utterances.phonemes[slice(*self._utterances.bounds[index : index + 2])]

"""Recordings cut at their pauses into utterances as short as requests, each with its phonemes where they are known."""

from collections.abc import Iterator, Mapping, Sequence
from dataclasses import dataclass
from itertools import pairwise

import numpy as np
from numpy.typing import NDArray
from tqdm import trange

from wakeful.models.arrays import Floats, Ints
from wakeful.models.frontend.features import HOP_SAMPLES, SAMPLE_RATE_HZ
from wakeful.models.frontend.frames import MEL_FRAMES_PER_SCORE, Frame, FrontEnd, PhonemeModel
from wakeful.models.phonemes import WORD_END, Phonemes
from wakeful.models.search.ctc import force_align
from wakeful.train.data.corpus import transcript_phonemes
from wakeful.train.data.recordings import Recordings
from wakeful.train.data.sound.mixing import levelled

_UNCUT_SAMPLES, _LONGEST_SAMPLES = 5 * SAMPLE_RATE_HZ, 8 * SAMPLE_RATE_HZ
_SCORE_SAMPLES = MEL_FRAMES_PER_SCORE * HOP_SAMPLES
_PAUSE_SCORES = 8  # between two phonemes; the GRU's timing is too coarse to cut anywhere else
_GRU_LAG_SCORES = 2
_LOUD = 0.05  # of a clip's peak
_MARGIN_SAMPLES = SAMPLE_RATE_HZ // 6
_FADE = np.linspace(0, 1, 320, dtype=np.float32)

Cut = tuple[int, int, Phonemes]  # from and to which sample of a clip


def _loud_span(samples: Floats, start: int, stop: int) -> tuple[int, int]:
    loud = start + np.flatnonzero(np.abs(samples[start:stop]) > _LOUD)
    if not len(loud):
        return start, start
    return max(int(loud[0]) - _MARGIN_SAMPLES, start), min(int(loud[-1]) + _MARGIN_SAMPLES, stop)


def _at_pauses(samples: Floats, phonemes: Phonemes, gru: PhonemeModel) -> Iterator[Cut]:
    scores = Frame.join(list(FrontEnd(gru).feed_all([samples], 3))).phonemes
    places = [at for at, phoneme in enumerate(phonemes) if phoneme != WORD_END]  # the GRU marks no word's end
    if not (aligned := force_align(np.log(scores + 1e-6), [phonemes[at] for at in places])):
        return
    edges = [(0, 0)]
    for (_, last), (place, first) in pairwise(zip(places, aligned.frames - _GRU_LAG_SCORES, strict=True)):
        if (
            first - last >= _PAUSE_SCORES
            and phonemes[place - 1] == WORD_END
            and last > 0
            and first * _SCORE_SAMPLES < len(samples)
        ):
            loudness = samples[(last + 2) * _SCORE_SAMPLES : first * _SCORE_SAMPLES].reshape(-1, _SCORE_SAMPLES).std(1)
            edges.append((int(last + 2 + loudness.argmin()) * _SCORE_SAMPLES + _SCORE_SAMPLES // 2, place))
    for (start, first), (stop, end) in pairwise([*edges, (len(samples), len(phonemes))]):
        yield start, stop, phonemes[first:end]


def _cuts(samples: Floats, phonemes: Phonemes, gru: PhonemeModel) -> Iterator[Cut]:
    start, stop = _loud_span(samples, 0, len(samples))
    if not phonemes:
        return
    if stop - start > _UNCUT_SAMPLES:
        yield from _at_pauses(samples, phonemes, gru)
    else:
        yield start, stop, phonemes


@dataclass(frozen=True)
class Utterances:
    spans: Ints  # [utterances, 2], in `Recordings.samples`
    phonemes: Ints
    bounds: Ints  # utterance i has phonemes[bounds[i]:bounds[i + 1]], which is empty where its words are unknown
    groups: NDArray[np.str_]

    @classmethod
    def cut(cls, recordings: Recordings) -> "Utterances":
        gru, spans, labels, groups = PhonemeModel(), [], [], []
        for index in trange(len(recordings.texts), desc="Cutting at pauses", unit="clip", mininterval=1):
            samples = recordings.clip(index)
            for *span, phonemes in _cuts(samples, transcript_phonemes(str(recordings.texts[index])), gru):
                start, stop = _loud_span(samples, *span)
                if _MARGIN_SAMPLES < stop - start <= _LONGEST_SAMPLES:
                    spans.append(recordings.bounds[index] + np.array([start, stop]))
                    labels.append(np.array(phonemes, np.int64))
                    groups.append(recordings.groups[index])
        return cls(np.array(spans), np.concatenate(labels), np.cumsum([0, *map(len, labels)]), np.array(groups))

    @classmethod
    def whole(cls, recordings: Recordings, labels: Sequence[Phonemes]) -> "Utterances":
        """Takes each clip as one utterance. Those that are too long are left out."""
        clips = map(recordings.clip, range(len(labels)))
        spans = np.array([_loud_span(samples, 0, len(samples)) for samples in clips]) + recordings.bounds[:-1, None]
        kept = np.flatnonzero((np.diff(spans)[:, 0] > _MARGIN_SAMPLES) & (np.diff(spans)[:, 0] <= _LONGEST_SAMPLES))
        phonemes = [np.array(labels[at], np.int64) for at in kept.tolist()]
        return cls(spans[kept], np.concatenate(phonemes), np.cumsum([0, *map(len, phonemes)]), recordings.groups[kept])


class UtteranceSource:
    """Draws the utterances whose words are known. A group's weight multiplies the share of each of its utterances."""

    def __init__(
        self, recordings: Recordings, utterances: Utterances, weights: Mapping[str, float], rng: np.random.Generator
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

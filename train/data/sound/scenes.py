"""Training scenes: pieces of speech spliced together and laid over noise, in a room."""

from dataclasses import dataclass

import numpy as np
from numpy.typing import NDArray

from wakeful.models.arrays import Floats, Ints
from wakeful.models.frontend.features import FRAMES_PER_S, MEL_BINS
from wakeful.models.phonemes import WORD_END
from wakeful.train.data.corpus import Corpus, Labels
from wakeful.train.data.sound.acoustics import Acoustics, from_db, peak_loudness

NO_SOURCE = -1
_BABBLE_PIECES, _BABBLE_PIECE_FRAMES = 150, 10 * FRAMES_PER_S


@dataclass(frozen=True)
class Scene:
    mel: Floats
    sources: Ints  # each frame's place in the corpus, or NO_SOURCE
    phonemes: Ints
    phoneme_frames: Ints


class Surroundings:
    """Puts clean speech into a drawn room, with drawn noise, before a drawn microphone."""

    def __init__(self, speech: Floats, noise: Floats | None, rng: np.random.Generator) -> None:
        self.acoustics, self._rng, self._speech, self._noise = Acoustics(rng), rng, speech, noise
        pieces = [self.acoustics.babble(speech, _BABBLE_PIECE_FRAMES) for _ in range(_BABBLE_PIECES)]
        self._babble = np.concatenate(pieces)

    def noise(self, frames: int) -> Floats:
        acoustics, kind = self.acoustics, self._rng.random()
        if kind < 0.4:
            return acoustics.equalize(acoustics.warp(acoustics.excerpt(self._babble, frames)), 2)
        if kind < 0.78 and self._noise is not None:
            return acoustics.equalize(acoustics.warp(acoustics.excerpt(self._noise, frames)), 4)
        return acoustics.steady_noise(frames) if self._rng.random() < 0.5 else acoustics.clatter(frames)

    def apply(self, mel: Floats, second_talker_share: float = 0.0) -> Floats:
        acoustics, rng, frames = self.acoustics, self._rng, len(mel)
        if not mel.any():
            return self.noise(frames)
        if rng.random() < second_talker_share:
            mel = acoustics.add_noise(mel, acoustics.excerpt(self._speech, frames), rng.uniform(12, 25))
        if rng.random() < 0.5:
            mel = acoustics.reverberate(mel)
        if rng.random() < 0.8:
            mel = acoustics.add_noise(mel, self.noise(frames), rng.triangular(0, 8, 28))
        if rng.random() < 0.8:
            mel = acoustics.add_noise(mel, acoustics.steady_noise(frames), rng.uniform(22, 60))
        if rng.random() < 0.25:
            mel = acoustics.band_limit(mel)
        return acoustics.equalize(mel, 2.5)


class SceneMaker:
    def __init__(
        self, corpus: Corpus, labels: Labels, shares: NDArray[np.float64], noise: Floats | None, seed: int
    ) -> None:
        self.rng = np.random.default_rng(seed)
        self.surroundings = Surroundings(corpus.mel, noise, self.rng)
        self._corpus, self._labels, self._cumulative_shares = corpus, labels, np.cumsum(shares)
        self._loudness = [peak_loudness(clip) for clip in corpus.clips()]
        ends = np.flatnonzero(labels.phonemes[1:-1] == WORD_END) + 1
        # A phoneme shows near its own start, so the next word begins just before its first one.
        self._word_starts = np.maximum(labels.frames[ends + 1] - 3, labels.frames[ends] + 1)

    def _piece(self, whole_share: float) -> tuple[Ints, float]:
        """The corpus frames of some words in a row, at a drawn pace, and their clip's loudness."""
        rng = self.rng
        clip = int(np.searchsorted(self._cumulative_shares, rng.random() * self._cumulative_shares[-1]))
        start, stop = self._corpus.bounds[clip : clip + 2]
        first, last = np.searchsorted(self._labels.frames, [start, stop])
        if last > first:
            start = max(start, self._labels.frames[first] - rng.integers(10, 35))
            stop = min(stop, self._labels.frames[last - 1] + rng.integers(15, 40))
        cuts = np.r_[
            start, self._word_starts[slice(*np.searchsorted(self._word_starts, [start + 15, stop - 15]))], stop
        ]
        if stop - start > 5 * FRAMES_PER_S or rng.random() > whole_share:
            at = rng.integers(len(cuts) - 1)
            start, stop = cuts[at], cuts[min(at + rng.integers(2, 14), len(cuts) - 1)]
        pace = np.exp(rng.uniform(-0.25, 0.22)) if rng.random() < 0.8 else 1.0
        return np.arange(start, stop, pace).astype(np.int64), self._loudness[clip]

    def speech(self, frames: int, level_spread_db: float, whole_share: float, quiet_tail_frames: int = 0) -> Scene:
        """Draws a scene of clean speech. Its first and last words may be cut, as a window cuts them."""
        rng, labels = self.rng, self._labels
        mel, sources = np.zeros((frames, MEL_BINS), np.float32), np.full(frames, NO_SOURCE)
        phonemes, phoneme_frames = [np.zeros(0, np.int64)], [np.zeros(0, np.int64)]
        at, end = int(rng.integers(-25, 50)), frames - quiet_tail_frames
        if rng.random() < 0.04:
            at = end
        while at < end - 20:
            piece, loudness = self._piece(whole_share)
            piece, at = piece[max(-at, 0) :][: end - max(at, 0)], max(at, 0)
            if not len(piece):
                continue
            voice = self._corpus.mel[piece] * (from_db(rng.normal(0, level_spread_db)) / loudness)
            mel[at : at + len(piece)] = self.surroundings.acoustics.warp(voice) if rng.random() < 0.8 else voice
            sources[at : at + len(piece)] = piece
            heard = slice(*np.searchsorted(labels.frames, [piece[0], piece[-1] + 1]))
            phonemes.append(labels.phonemes[heard])
            phoneme_frames.append(at + np.searchsorted(piece, labels.frames[heard]))
            at += len(piece) + int(rng.integers(rng.choice([1, 30, 130])))
        return Scene(mel, sources, np.concatenate(phonemes), np.concatenate(phoneme_frames))

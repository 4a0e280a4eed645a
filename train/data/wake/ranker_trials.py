"""Calls and other talk in busy rooms, for the model that ranks wake candidates."""

from collections.abc import Iterator, Sequence

import numpy as np

from wakeful.models.arrays import Floats
from wakeful.models.frontend.features import FRAMES_PER_S
from wakeful.train.data.corpus import Corpus
from wakeful.train.data.sound.acoustics import from_db, peak_loudness
from wakeful.train.data.sound.scenes import Surroundings
from wakeful.train.data.wake.verifier_speech import CALL
from wakeful.train.data.wake.verifier_trials import OTHER_SPEECH, Trial

FRAMES_BEFORE_CALL, _FRAMES_AFTER_CALL = 3 * FRAMES_PER_S // 2, FRAMES_PER_S
_SLOWEST, _FASTEST = 0.65, 1.05  # a call is said more slowly than the same words are read
_TELEVISION_SHARE, _TELEVISION_SNRS_DB = 0.35, (4, 18)
_QUIET_SHARE, _QUIET_SNRS_DB = 0.2, (25, 60)
_HIGH_VOICE_SHARE = 0.15
_CLIPS_IN_TALK, _PHRASES_IN_TALK, _LONGEST_CLIP_FRAMES = 8, 30, 8 * FRAMES_PER_S
_LEVEL_SPREAD_DB = 3


class BusyRooms:
    def __init__(self, speech: Corpus, noise: Floats, seed: int) -> None:
        self._rng, self._speech = np.random.default_rng(seed), speech
        self._surroundings = Surroundings(speech.mel, noise, self._rng)
        self._acoustics = self._surroundings.acoustics

    def _heard(self, mel: Floats, television_share: float) -> Floats:
        acoustics, rng = self._acoustics, self._rng
        for _ in range(3 if rng.random() < _HIGH_VOICE_SHARE else 1):
            mel = acoustics.warp(mel)
        if rng.random() < television_share:
            television = acoustics.reverberate(acoustics.excerpt(self._speech.mel, len(mel)))
            mel = acoustics.add_noise(acoustics.reverberate(mel), television, rng.uniform(*_TELEVISION_SNRS_DB))
        elif rng.random() > _QUIET_SHARE:
            return self._surroundings.apply(mel)
        return acoustics.add_noise(mel, acoustics.steady_noise(len(mel)), rng.uniform(*_QUIET_SNRS_DB))

    def calls(self, said: Corpus, times: int) -> Iterator[Trial]:
        for _ in range(times):
            for clip, text in zip(said.clips(), said.texts.tolist(), strict=True):
                paced = clip[np.arange(0, len(clip) - 1, self._rng.uniform(_SLOWEST, _FASTEST)).astype(int)]
                padded = np.pad(paced, ((FRAMES_BEFORE_CALL, _FRAMES_AFTER_CALL), (0, 0)))
                yield Trial(CALL, [text], self._heard(padded, _TELEVISION_SHARE))

    def talk(self, phrases: Sequence[str], hours: float, weights: dict[str, float]) -> Iterator[Trial]:
        """Whole clips in a row, with their own pauses, and phrases that their transcripts do not have."""
        speech, rng, frames = self._speech, self._rng, 0
        shares = speech.shares(weights) / np.maximum(np.diff(speech.bounds), _LONGEST_CLIP_FRAMES)
        while frames < hours * 3600 * FRAMES_PER_S:
            chosen = rng.choice(len(speech), _CLIPS_IN_TALK, p=shares / shares.sum())
            clips = (speech.mel[speech.bounds[at] : speech.bounds[at + 1]][:_LONGEST_CLIP_FRAMES] for at in chosen)
            heard = (self._heard(clip, _TELEVISION_SHARE / 2) for clip in clips)
            mel = np.concatenate([one * from_db(rng.normal(0, _LEVEL_SPREAD_DB)) / peak_loudness(one) for one in heard])
            transcripts = " ".join(speech.texts[chosen].tolist()).lower()
            drawn = (phrases[at] for at in rng.choice(len(phrases), _PHRASES_IN_TALK, replace=False))
            frames += len(mel)
            yield Trial(OTHER_SPEECH, [one for one in drawn if one.lower() not in transcripts], mel)

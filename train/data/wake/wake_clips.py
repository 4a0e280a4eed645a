"""Recordings with and without a wake phrase, in the noise that a measurement puts them in."""

from collections.abc import Iterator, Sequence

import numpy as np

from wakeful.models.arrays import Floats
from wakeful.models.frontend.features import SAMPLE_RATE_HZ
from wakeful.models.phonemes import split_words
from wakeful.train.data.manifest import Clip, load_clips
from wakeful.train.data.sound.living_room import LivingRooms
from wakeful.train.data.sound.mixing import with_noise

NEGATIVE_SNRS_DB = (10, 20, None)


def says(clip: Clip, phrase: str) -> bool:
    said, wanted = (" ".join(split_words(text.casefold())) for text in (clip.text or "", phrase))
    return f" {wanted} " in f" {said} "


def noisy_positives(
    clips: Sequence[Clip], noises: Sequence[Floats], snr_db: float, rooms: LivingRooms | None = None
) -> Iterator[tuple[Clip, Floats]]:
    """The clips with a second of padding on both sides, mixed with the noises in turn."""
    rng = np.random.default_rng(0)
    for index, (clip, samples) in enumerate(load_clips(clips)):
        padded = np.pad(samples, SAMPLE_RATE_HZ)
        padded = rooms.hear(padded, index) if rooms else padded
        yield clip, with_noise(padded, noises[index % len(noises)], snr_db, rng) if noises else padded


def noisy_negatives(clips: Sequence[Clip], noises: Sequence[Floats]) -> Iterator[tuple[Clip, Floats]]:
    rng = np.random.default_rng(1)
    for index, (clip, samples) in enumerate(load_clips(clips)):
        turn, level = divmod(index, len(NEGATIVE_SNRS_DB))
        snr_db = NEGATIVE_SNRS_DB[level]
        yield (clip, with_noise(samples, noises[turn % len(noises)], snr_db, rng) if noises and snr_db else samples)

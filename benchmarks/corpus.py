"""The recordings that every benchmark reads, and the noises that they are mixed with.

A signal-to-noise ratio compares the loudest 2,048 samples of each. Noise is a kitchen, or eight talkers.
"""

import argparse
from collections.abc import Iterable, Iterator
from functools import cached_property
from pathlib import Path

import numpy as np

from wakeful.models.arrays import Floats
from wakeful.models.frontend.features import SAMPLE_RATE_HZ
from wakeful.models.phonemes import is_vowel, split_words, text_phonemes
from wakeful.train.data.manifest import Clip, list_clips, load_clips
from wakeful.train.data.sound.mixing import babble, with_noise

_NOISY_SNRS_DB = range(6, 25, 3)
_END_FRAME_SAMPLES = 320
_SPEECH_RANGE_DB = 25


class Corpus:
    def __init__(self, shared: Path) -> None:
        self.eval, self.text = shared / "data/eval", shared / "data/text"
        self.kokoro_voices, self.home = shared / "data/kokoro-voices", shared / "examples/home.yaml"
        self.order_intents = self.eval / "orders/intents.yaml"

    def clips(self, *folders: str) -> list[Clip]:
        return list_clips(*(self.eval / folder for folder in folders))

    def load(self, folder: str, every: int = 1) -> list[tuple[Clip, Floats]]:
        return list(load_clips(self.clips(folder)[::every]))

    @cached_property
    def noises(self) -> list[Floats]:
        """A kitchen, and eight talkers."""
        ((_, kitchen),) = load_clips(clip for clip in self.clips("noise") if clip.fields["kind"] == "kitchen")
        return [kitchen, babble([samples for _, samples in self.load("speech-en")], 120, np.random.default_rng(0))]

    def noisy(self, clips: Iterable[tuple[Clip, Floats]], seed: int = 2) -> Iterator[tuple[Clip, Floats]]:
        """An even spread of both noises at 6 to 24 dB."""
        rng = np.random.default_rng(seed)
        for index, (clip, samples) in enumerate(clips):
            snr_db = _NOISY_SNRS_DB[index % len(_NOISY_SNRS_DB)]
            yield clip, with_noise(samples, self.noises[index % 2], snr_db, rng)


def speech_span(clean: Floats) -> slice:
    """The samples from the first to the last 20 ms that lie within 25 dB of the loudest."""
    frames = clean[: len(clean) // _END_FRAME_SAMPLES * _END_FRAME_SAMPLES].reshape(-1, _END_FRAME_SAMPLES)
    energy = frames.var(axis=1)
    loud = np.flatnonzero(energy >= energy.max() / 10 ** (_SPEECH_RANGE_DB / 10))
    return slice(int(loud[0]) * _END_FRAME_SAMPLES, int(loud[-1] + 1) * _END_FRAME_SAMPLES)


def speech_end_s(clean: Floats) -> float:
    return float(speech_span(clean).stop / SAMPLE_RATE_HZ)


def opening_words(text: str, code: str = "en", syllables: int = 4) -> str:
    words = split_words(text)
    starts = (" ".join(words[:count]) for count in range(1, len(words)))
    return next((start for start in starts if sum(map(is_vowel, text_phonemes(start, code))) >= syllables), "")


def argument_parser(description: str | None) -> argparse.ArgumentParser:
    parser = argparse.ArgumentParser(description=description)
    parser.add_argument("corpus", type=lambda path: Corpus(Path(path)), help="the folder with data/ and examples/")
    return parser


def add_speech_model(parser: argparse.ArgumentParser) -> None:
    parser.add_argument("--model", default="base", help="as speech.model")

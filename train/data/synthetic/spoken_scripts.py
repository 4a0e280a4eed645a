"""Scripts read aloud by synthesized voices. Piper takes no seed, so each clip is kept for the next run."""

import hashlib
from collections.abc import Callable
from pathlib import Path

import numpy as np

from wakeful.daemon.audio.files import read_audio
from wakeful.models.arrays import Floats
from wakeful.models.phonemes import espeak_sentences
from wakeful.train.data.synthetic.voices import Speakers, as_opus
from wakeful.whole_files import write_whole

_BITS_PER_S = 32_000


def speak_text(speakers: Speakers, text: str, rng: np.random.Generator) -> Floats:
    return speakers.speak(" ".join(espeak_sentences(text if text[-1] in ".?!" else f"{text}.")), rng)


class KeptSpeech:
    def __init__(self, folder: Path, speakers: Callable[[], Speakers]) -> None:
        """The voices are loaded only if a clip is missing from the folder."""
        self._folder, self._load = folder, speakers
        self._speakers: Speakers | None = None

    def say(self, text: str, take: int = 0) -> Floats:
        """Speaks a text, or reads the kept recording. Each `take` of a text has a voice of its own."""
        digest = hashlib.sha256(f"{take} {text}".encode()).digest()
        path = self._folder / f"{digest.hex()[:20]}.opus"
        if not path.exists():
            self._speakers = self._speakers or self._load()
            self._folder.mkdir(parents=True, exist_ok=True)
            samples = speak_text(self._speakers, text, np.random.default_rng([*digest]))
            write_whole(path, as_opus(samples, _BITS_PER_S))
        return read_audio(path)

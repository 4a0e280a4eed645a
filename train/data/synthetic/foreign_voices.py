"""Synthesized voices for languages other than English."""

import subprocess
import tempfile
from pathlib import Path
from typing import Literal

import numpy as np

from wakeful.daemon.audio.files import read_audio
from wakeful.errors import InputError
from wakeful.models.arrays import Floats
from wakeful.models.lazy import lazy_property
from wakeful.models.phonemes import espeak_sentences
from wakeful.train.data.sound.room_bank import at_speed
from wakeful.train.data.synthetic.voices import KokoroSpeakers, PiperSpeakers

Synthesizer = Literal["kokoro", "piper", "pico", "espeak"]
PICO_VOICES = {"de": "de-DE", "fr": "fr-FR", "es": "es-ES", "it": "it-IT"}
_ESPEAK_VARIANTS = ("m1", "m2", "m3", "m4", "m7", "f1", "f2", "f3", "f4", "klatt", "klatt2", "klatt3", "Andy", "linda")


def _written_by(program: str, arguments: list[str], text: str) -> Floats:
    with tempfile.TemporaryDirectory() as folder:
        path = Path(folder, "speech.wav")
        try:
            subprocess.run([program, *arguments, "-w", str(path), "--", text], check=True, capture_output=True)
        except FileNotFoundError:
            raise InputError(f"{program} is missing. Install espeak-ng and libttspico-utils.") from None
        return read_audio(path)


class ForeignSpeakers:
    def __init__(self, kokoro_voices: Path) -> None:
        self._kokoro_voices = kokoro_voices

    @lazy_property
    def _kokoro(self) -> KokoroSpeakers:
        return KokoroSpeakers(self._kokoro_voices)

    @lazy_property
    def _piper(self) -> PiperSpeakers:
        return PiperSpeakers()

    def speak(self, text: str, language: str, synthesizer: Synthesizer, rng: np.random.Generator) -> Floats:
        """Speaks a text in a newly drawn voice. Kokoro's and Piper's are English ones, so they have an accent."""
        if synthesizer in ("kokoro", "piper"):
            speakers = self._kokoro if synthesizer == "kokoro" else self._piper
            return speakers.speak(" ".join(espeak_sentences(f"{text}.", language)), rng)
        if synthesizer == "pico":
            marked = f"<pitch level='{rng.integers(60, 125)}'><speed level='{rng.integers(85, 130)}'>{text}"
            return at_speed(_written_by("pico2wave", ["-l", PICO_VOICES[language]], marked), rng.uniform(0.84, 1.06))
        voice, pitch, words_a_minute = rng.choice(_ESPEAK_VARIANTS), rng.integers(25, 75), rng.integers(130, 190)
        return _written_by("espeak-ng", [f"-v{language}+{voice}", f"-p{pitch}", f"-s{words_a_minute}"], text)

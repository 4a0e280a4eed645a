"""Text to speech, a sentence at a time, in the voice that fits the language."""

import io
import re
import shutil
import subprocess
import textwrap
import wave
from collections.abc import Iterator

import numpy as np
import soxr

from wakeful.errors import InputError
from wakeful.models.arrays import Floats
from wakeful.models.numbers import spoken_numbers
from wakeful.models.phonemes import espeak_sentences
from wakeful.models.voice.piper import PiperVoice

_LONGEST_PIECE = 220  # IPA symbols; Piper's memory grows with a sentence's length
_PAUSE_S = 0.15
_ESPEAK_TIMEOUT_S = 30
_CLOCK_TIME = re.compile(r"\b([01]?\d|2[0-3]):([0-5]\d)\b(?!:)(?: ?([AP])M\b)?")


def _say_time(time: re.Match[str]) -> str:
    hour, minute = (spoken_numbers(int(part))[0] for part in time.group(1, 2))
    if time[2] == "00":
        minute = "" if time[3] else "o'clock"
    elif time[2].startswith("0"):
        minute = f"oh {minute}"
    return " ".join(filter(None, [hour, minute, time[3] and f"{time[3]}-M"]))


def as_spoken_english(text: str) -> str:
    """espeak would read 3:05 as "three zero five"."""
    return _CLOCK_TIME.sub(_say_time, text)


class Voice:
    def __init__(self, piper: PiperVoice) -> None:
        self._piper = piper
        self.rate_hz = piper.rate_hz

    def speak(self, text: str, language: str = "en") -> Iterator[Floats]:
        """Where the Piper voice has another language: espeak-ng, or failing that, Piper with an accent."""
        text = re.sub(r"\[(?=\[)", "[ ", text)  # espeak reads what follows [[ as phonemes
        is_native = self._piper.espeak_voice.partition("-")[0] == language
        if not is_native and shutil.which("espeak-ng"):
            yield self._espeak(text, language)
            return
        try:
            spoken = as_spoken_english(text) if language == "en" else text
            sentences = espeak_sentences(spoken, self._piper.espeak_voice if is_native else language)
        except RuntimeError as error:
            raise _no_voice(language) from error
        for sentence in sentences:
            for piece in textwrap.wrap(sentence, _LONGEST_PIECE):
                samples = self._piper.speak_ipa(piece)
                yield np.pad(samples * (0.9 / max(np.abs(samples).max(), 0.05)), (0, int(_PAUSE_S * self.rate_hz)))

    def _espeak(self, text: str, language: str) -> Floats:
        command = ["espeak-ng", "-v", language, "-b", "1", "--stdin", "--stdout"]
        spoken = subprocess.run(command, input=text.encode(), capture_output=True, timeout=_ESPEAK_TIMEOUT_S)
        if spoken.returncode or not spoken.stdout:
            raise _no_voice(language)
        with wave.open(io.BytesIO(spoken.stdout)) as sound:
            samples = np.frombuffer(sound.readframes(len(spoken.stdout)), np.int16).astype(np.float32) / 32768
            return np.asarray(soxr.resample(samples, sound.getframerate(), self.rate_hz), np.float32)


def _no_voice(language: str) -> InputError:
    return InputError(f"There is no voice for the language {language!r}. Use a code such as en, de or fr.")

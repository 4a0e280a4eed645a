"""Text to speech, a sentence at a time, in the voice that fits the language."""

import io
import re
import shutil
import subprocess
import wave
from collections.abc import Iterator, Mapping
from functools import lru_cache, partial

import numpy as np
import soxr
from numpy.typing import NDArray

from wakeful.errors import InputError, ModelError
from wakeful.models.arrays import Floats
from wakeful.models.phonemes import espeak_sentences
from wakeful.models.store.fetcher import Fetcher
from wakeful.models.voice.choices import DEFAULT_VOICES, ESPEAK, voice_source
from wakeful.models.voice.markup import without_markup
from wakeful.models.voice.piper import PiperVoice
from wakeful.models.voice.vowel_marks import with_vowel_marks
from wakeful.models.voice.written_out import written_out

_PAUSE_S = 0.15
_KEPT_SENTENCES, _LONGEST_KEPT_SYMBOLS = 24, 50  # about 3 MB
_ESPEAK_TIMEOUT_S = 30
_ESPEAK_WORDS_PER_MINUTE = 175  # its default
# Where espeak's name is not the language's code.
_ESPEAK_LANGUAGES = {"cmn": "zh", "nb": "no"}
# espeak-ng 1.51 turns characters into pinyin, and its plain Mandarin voice reads that as English.
_ESPEAK_VOICES = {"zh": "cmn-latn-pinyin", "no": "nb"}


def language_of(piper: PiperVoice) -> str:
    language = piper.espeak_voice.partition("-")[0]
    return _ESPEAK_LANGUAGES.get(language, language)


def _in_half_precision(
    piper: PiperVoice, speaker: int, symbols: tuple[str, ...], slowness: float
) -> NDArray[np.float16]:
    return piper.speak_ipa(symbols, slowness, speaker=speaker).astype(np.float16)


class Voice:
    def __init__(
        self,
        piper: PiperVoice,
        chosen: Mapping[str, str] | None = None,
        fetcher: Fetcher | None = None,
        speaker: str | None = None,
    ) -> None:
        """`piper` speaks its own language, unless `chosen` has a voice for it. All speech comes at its rate."""
        self._piper, self._chosen, self._fetcher = piper, chosen or {}, fetcher or Fetcher()
        self._guest: tuple[str, PiperVoice] | None = None  # only the last other voice stays in memory
        self.rate_hz, self._speaker = piper.rate_hz, piper.speaker_id(speaker)
        # Most replies are short, and are said again and again.
        self._recent = lru_cache(_KEPT_SENTENCES)(partial(_in_half_precision, piper, self._speaker))

    def warm_up(self) -> None:
        """Reads the voice's weights back into memory, so that a reply that is about to come need not wait for them."""
        self._piper.speak_ipa("", speaker=self._speaker)

    def _piper_for(self, language: str) -> PiperVoice | None:
        if language not in self._chosen and language == language_of(self._piper):
            return self._piper
        if (name := self._chosen.get(language) or DEFAULT_VOICES.get(language, ESPEAK)) == ESPEAK:
            return None
        if not self._guest or self._guest[0] != name:
            try:
                if source := voice_source(name):
                    self._fetcher.get(source)
            except ModelError:
                return None
            self._guest = name, PiperVoice(name)
        return self._guest[1]

    def speak(self, text: str, language: str = "en", slowness: float = 1) -> Iterator[Floats]:
        """By Piper where a voice for the language can be had; else espeak-ng, or failing that, with an accent."""
        text = written_out(without_markup(text), language)
        text = re.sub(r"\[(?=\[)", "[ ", text)  # espeak reads what follows [[ as phonemes
        if not any(map(str.isalnum, text)):
            return
        native = self._piper_for(language)
        if language == "ar" and (not native or native.reads_ipa):
            text = with_vowel_marks(text)
        if not native and shutil.which(ESPEAK):
            yield self._espeak(text, language, slowness)
            return
        piper = native or self._piper
        for symbols in self._pieces(text, language, native):
            if piper is self._piper and len(symbols) <= _LONGEST_KEPT_SYMBOLS:
                samples = self._recent(tuple(symbols), slowness).astype(np.float32)
            else:
                samples = piper.speak_ipa(symbols, slowness, speaker=self._speaker if piper is self._piper else None)
            if piper.rate_hz != self.rate_hz:
                samples = soxr.resample(samples, piper.rate_hz, self.rate_hz)
            yield np.pad(samples * (0.9 / max(np.abs(samples).max(), 0.05)), (0, int(_PAUSE_S * self.rate_hz)))

    def _pieces(self, text: str, language: str, native: PiperVoice | None) -> list[list[str]]:
        if not (native or self._piper.reads_ipa):
            raise _no_voice(language)
        try:
            if native:
                return native.pieces(text, language)
            return self._piper.ipa_pieces(espeak_sentences(text, _ESPEAK_VOICES.get(language, language)))
        except RuntimeError as error:
            raise _no_voice(language) from error

    def _espeak(self, text: str, language: str, slowness: float) -> Floats:
        command = [ESPEAK, "-v", _ESPEAK_VOICES.get(language, language), "-b", "1", "--stdin", "--stdout"]
        command += ["-s", str(round(_ESPEAK_WORDS_PER_MINUTE / slowness))]
        spoken = subprocess.run(command, input=text.encode(), capture_output=True, timeout=_ESPEAK_TIMEOUT_S)
        if spoken.returncode or not spoken.stdout:
            raise _no_voice(language)
        with wave.open(io.BytesIO(spoken.stdout)) as sound:
            samples = np.frombuffer(sound.readframes(len(spoken.stdout)), np.int16).astype(np.float32) / 32768
            return np.asarray(soxr.resample(samples, sound.getframerate(), self.rate_hz), np.float32)


def _no_voice(language: str) -> InputError:
    return InputError(f"There is no voice for the language {language!r}. Use a code such as en, de or fr.")

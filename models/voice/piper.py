"""Piper's neural voices."""

import re
import textwrap
from collections.abc import Sequence
from typing import TYPE_CHECKING

import numpy as np
import soxr

from wakeful.errors import InputError, ModelError
from wakeful.models.arrays import Floats
from wakeful.models.frontend.features import SAMPLE_RATE_HZ
from wakeful.models.lazy import lazy_property
from wakeful.models.phonemes import espeak_sentences
from wakeful.models.store.cache import cache_folder
from wakeful.models.translate.sentences import split_sentences
from wakeful.models.voice.choices import split_speaker
from wakeful.models.voice.number_words import without_digits
from wakeful.models.voice.voice_files import open_voice, read_settings

if TYPE_CHECKING:
    import piper

_LONGEST_PIECE = 220  # symbols; Piper's memory grows with a sentence's length
_LONGEST_UNSPACED_TEXT = 60  # characters, each of several symbols
_EXTRAS = {"pinyin": "zh", "japanese": "ja", "thai": "th"}  # of piper-tts, by phoneme type


class PiperVoice:
    def __init__(self, voice: str = "ljspeech", threads: int | None = None) -> None:
        """`voice` is one of ours or of Piper's by name, or a Piper graph with its .onnx.json beside it."""
        self._name, speaker = split_speaker(voice)
        self._session = open_voice(voice, threads)
        self._has_speakers = any(found.name == "sid" for found in self._session.get_inputs())
        self._settings = settings = read_settings(voice)
        self.rate_hz, self.espeak_voice = settings.sample_rate, settings.espeak_voice
        self.reads_ipa = settings.phoneme_type.value == "espeak"
        clusters = sorted(map("".join, settings.vowel_clusters or ()), key=len, reverse=True)
        self._symbol = re.compile("|".join([*map(re.escape, clusters), "."]))
        self._speaker = settings.default_speaker_id
        self._speaker = self.speaker_id(speaker)
        if not self.reads_ipa:
            self._own_symbols("a")  # a missing library must not wait for the first reply

    def speaker_id(self, speaker: str | None) -> int:
        """The id of a speaker, given by name or number. A voice with one speaker takes any."""
        names, count = self._settings.speaker_id_map, self._settings.num_speakers
        if not (speaker and self._has_speakers):
            return self._speaker
        if speaker in names or (speaker.isdecimal() and len(speaker) < 9 and int(speaker) < count):
            return names[speaker] if speaker in names else int(speaker)
        known = "".join(f"{name}, " for name in [*names][:5])
        raise InputError(f"{self._name} has no speaker {speaker[:80]!r}. Use {known}or a number below {count}.")

    @lazy_property
    def _library_voice(self) -> "piper.PiperVoice":
        import piper

        return piper.PiperVoice(self._session, self._settings, download_dir=cache_folder())

    def _own_symbols(self, text: str) -> list[list[str]]:
        try:
            return self._library_voice.phonemize(text)
        except ImportError as error:
            extra = _EXTRAS.get(self._settings.phoneme_type.value, "")
            fix = f"Run `pip install 'piper-tts[{extra}]'` where Wakeful is installed, or choose another voice."
            raise ModelError(f"The voice {self._name} needs {error.name}. {fix}") from error

    def ipa_pieces(self, sentences: Sequence[str]) -> list[list[str]]:
        """espeak's sentences, as the symbols of pieces that are short enough to speak."""
        return [self._symbol.findall(piece) for one in sentences for piece in textwrap.wrap(one, _LONGEST_PIECE)]

    def pieces(self, text: str, language: str) -> list[list[str]]:
        """The same for a text, in the kind of symbol that this voice was trained on."""
        if self.reads_ipa:
            return self.ipa_pieces(espeak_sentences(text, self.espeak_voice))
        kind, known = self._settings.phoneme_type.value, self._settings.phoneme_id_map
        if kind == "text":
            text = "".join(one if one in known else one.lower() for one in without_digits(text, language))
        longest = _LONGEST_UNSPACED_TEXT if kind in _EXTRAS else _LONGEST_PIECE
        parts = [part for sentence, _ in split_sentences(text, language) for part in textwrap.wrap(sentence, longest)]
        return [symbols for part in parts for symbols in self._own_symbols(part) if symbols]

    def speak_ipa(
        self, ipa: Sequence[str], slowness: float = 1.0, variation: float = 1.0, speaker: int | None = None
    ) -> Floats:
        """Speaks one sentence's symbols, at `rate_hz`.

        `slowness` and `variation` scale the voice's own pace and randomness.
        """
        own = self._settings
        ids = self._library_voice.phonemes_to_ids([symbol for symbol in ipa if symbol in own.phoneme_id_map])
        scales = [own.noise_scale * variation, own.length_scale * slowness, own.noise_w_scale * variation]
        inputs = {
            "input": np.array([ids]),
            "input_lengths": np.array([len(ids)]),
            "scales": np.array(scales, np.float32),
        }
        if self._has_speakers:
            inputs["sid"] = np.array([self._speaker if speaker is None else speaker])
        return np.asarray(self._session.run(None, inputs)[0]).ravel()

    def as_heard(self, text: str) -> Floats:
        """A short text as the pipeline takes it, the same every time."""
        ipa = " ".join(espeak_sentences(text, self.espeak_voice))
        return to_pipeline_rate(self.speak_ipa(ipa, slowness=1.1, variation=0), self.rate_hz)


def to_pipeline_rate(samples: Floats, rate_hz: float) -> Floats:
    return np.asarray(soxr.resample(samples, rate_hz, SAMPLE_RATE_HZ), np.float32)

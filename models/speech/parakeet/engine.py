"""Parakeet and Whisper together.

Whisper's CTC head says whether there is speech and how far a request has come, and Whisper alone settles the requests
of which it is certain. It also tells the language, translates, and hears the languages that Parakeet lacks.
"""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass, replace

import numpy as np

from wakeful.events import Word
from wakeful.models.arrays import Floats
from wakeful.models.frontend.frames import Frame
from wakeful.models.lazy import lazy_property
from wakeful.models.speech.engine import Decoding, Focus, Progress, Recognition, SpeechEngine
from wakeful.models.speech.grammar.network import Grammar
from wakeful.models.speech.parakeet.networks import ParakeetEncoder, Transducer
from wakeful.models.speech.parakeet.readings import joint_readings
from wakeful.models.speech.parakeet.recognizer import ParakeetRecognizer
from wakeful.models.speech.parakeet.vocabulary import LANGUAGES
from wakeful.models.speech.readings.names import with_names
from wakeful.models.speech.respelling import respelled
from wakeful.models.speech.whisper.recognizer import WhisperEngine, Window, heard_audio


@dataclass(frozen=True)
class ParakeetEngine(SpeechEngine):
    whisper: WhisperEngine
    encoder: ParakeetEncoder
    transducer: Transducer
    names: tuple[str, ...] = ()
    name, maker, url = "Parakeet", "NVIDIA", "https://huggingface.co/nvidia/parakeet-tdt-0.6b-v3"

    @property
    def languages(self) -> list[str]:
        return self.whisper.languages

    def quick(self) -> "ParakeetEngine":
        return replace(self, whisper=self.whisper.quick())

    def expecting(self, words: Sequence[str]) -> "ParakeetEngine":
        return replace(self, whisper=self.whisper.expecting(words), names=tuple(words))

    def knowing(self, names: Sequence[str]) -> "ParakeetEngine":
        return replace(self, names=tuple(names))

    def decode(
        self,
        audio: Frame,
        language: str | None,
        grammar: Grammar | None,
        expected: str = "en",
        focus: Focus | None = None,
    ) -> Decoding:
        samples, mel = heard_audio(audio, bool(grammar), focus)
        return self._joined(self.whisper.window(mel, language, grammar, expected), samples)

    def decode_among(self, audio: Frame, grammars: Mapping[str, Grammar], focus: Focus | None = None) -> Decoding:
        samples, mel = heard_audio(audio, True, focus)
        return self._joined(self.whisper.window_among(mel, grammars), samples)

    def _joined(self, window: Window, samples: Floats) -> Decoding:
        return JointDecoding(self, window, samples) if window.language in LANGUAGES else window


@dataclass
class JointDecoding(Decoding):
    """Parakeet's encoder costs several times as much as Whisper's, so it runs only once its words are needed.

    It gives no `phoneme_times_s`. They do not line up with Parakeet's word times, and would have sentences cut in two.
    """

    engine: ParakeetEngine
    window: Window
    samples: Floats

    @lazy_property
    def parakeet(self) -> ParakeetRecognizer:
        return ParakeetRecognizer(self.engine.transducer, self.engine.encoder.encode(self.samples), self.language)

    @property
    def has_speech(self) -> bool:
        return self.window.has_speech

    @property
    def language(self) -> str:
        return self.window.language

    @property
    def language_odds(self) -> Mapping[str, float]:
        return self.window.language_odds

    @property
    def progress(self) -> Progress:
        return self.window.progress

    @property
    def silent_tail_frames(self) -> int:
        return self.window.silent_tail_frames

    def text_so_far(self) -> str:
        return self.window.text_so_far()

    def translated(self) -> Decoding:
        return self.window.translated()

    def _timed(self, text: str) -> tuple[Word, ...]:
        """Parakeet's own times, unless a name has changed the number of words."""
        words, own = text.split(), self.parakeet.words
        if len(words) == len(own):
            return tuple(replace(timed, word=word) for timed, word in zip(own, words, strict=True))
        edges_s = np.interp(
            np.linspace(0, len(own), len(words) + 1),
            range(len(own) + 1),
            [*(one.start_s for one in own), own[-1].end_s],
        )
        return tuple(map(Word, words, edges_s[:-1].tolist(), edges_s[1:].tolist()))

    @lazy_property
    def free(self) -> Recognition:
        """Parakeet sometimes writes nothing for a word or two in noise. Whisper's words then stand in."""
        if not (self.has_speech and (transcripts := self.parakeet.transcribe())):
            return self.window.free
        text = with_names(transcripts[0], self.engine.names, self.parakeet, self.language)
        text = respelled(text, self.engine.whisper.words if self.language == "en" else ())
        return Recognition(text, self.language, self._timed(text))

    @property
    def transcripts(self) -> list[str]:
        """The words that a name has replaced stay in the running."""
        return [self.free.text, *self.parakeet.transcribe()] if self.free.text else []

    @lazy_property
    def _recognition(self) -> Recognition:
        window = self.window
        if not (window.grammar and self.has_speech):
            return self.free
        weighed = window.certain or joint_readings(window, self.parakeet, self.transcripts)
        return window.as_sentence(weighed) or replace(self.free, readings=weighed.readings)

    def recognize(self) -> Recognition:
        return self._recognition

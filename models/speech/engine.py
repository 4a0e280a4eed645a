"""The interface between a speech recognizer and the rest of Wakeful. An engine subclasses both abstract classes."""

from abc import ABC, abstractmethod
from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from typing import Literal

import numpy as np
from numpy.typing import NDArray

from wakeful.errors import InputError
from wakeful.events import Reading, Word
from wakeful.models.frontend.frames import Frame
from wakeful.models.search.beam import BeamOptions
from wakeful.models.speech.grammar.network import Grammar

# How far the speech has come through the grammar. An open sentence is whole but could go on, and a closed one cannot.
# An open quantity is an open sentence that ends on a unit to which people often add a smaller one, such as hours.
Progress = Literal["free speech", "half a sentence", "open quantity", "open sentence", "closed sentence"]


@dataclass(frozen=True)
class Recognition:
    text: str
    language: str
    words: tuple[Word, ...] = ()  # timed from the start of the decoded audio
    readings: tuple[Reading, ...] | None = None  # None: the text is taken as certain
    is_sentence: bool = False  # of the grammar


@dataclass(frozen=True)
class Focus:
    """What is known of a request's talker, the person who said the wake phrase. An engine may ignore it."""

    is_talker: NDArray[np.bool_]  # for each mel frame of the audio: whether it may hold their words


class Decoding(ABC):
    """An engine's result for one stretch of audio. Only `recognize` is required; the rest saves time."""

    @abstractmethod
    def recognize(self) -> Recognition: ...

    def text_so_far(self) -> str:
        return self.recognize().text

    @property
    def has_speech(self) -> bool:
        return bool(self.text_so_far())

    @property
    def language(self) -> str:
        return self.recognize().language

    @property
    def language_odds(self) -> Mapping[str, float]:
        """The log odds of each language, up to a constant. Without them a recording keeps its first language."""
        return {}

    @property
    def progress(self) -> Progress:
        return "free speech"

    @property
    def silent_tail_frames(self) -> int:
        """How many 10 ms frames at the end of the audio are known to hold no speech."""
        return 0

    @property
    def phoneme_times_s(self) -> Sequence[float]:
        """When phonemes were heard, whatever the text says. These times show up speech that the text lacks."""
        return ()

    @property
    def is_overlong(self) -> bool:
        """Whether the text holds much more than was heard, as when a sentence is repeated."""
        return False

    def alternatives(self, options: BeamOptions) -> dict[str, float]:
        """The best texts with no grammar, each with its log score."""
        return {self.recognize().text: 0.0}

    def translated(self) -> "Decoding":
        """The same audio, read as English."""
        raise InputError("This speech engine cannot translate. Set speech.model to tiny, base or small.")


class SpeechEngine(ABC):
    """A speech recognizer. One engine serves all rooms, from several threads at once."""

    name, maker, url = "Speech engine", "", ""  # as shown to Wyoming clients

    @property
    def languages(self) -> Sequence[str]:
        return ["en"]

    def quick(self) -> "SpeechEngine":
        """The engine for text that will be decoded again soon."""
        return self

    def expecting(self, words: Sequence[str]) -> "SpeechEngine":
        """The engine that favours these spellings in free speech."""
        return self

    def knowing(self, names: Sequence[str]) -> "SpeechEngine":
        """The engine for a request that may use one of these names, such as that of a running timer."""
        return self

    @abstractmethod
    def decode(
        self,
        audio: Frame,
        language: str | None,
        grammar: Grammar | None,
        expected: str = "en",
        focus: Focus | None = None,
    ) -> Decoding:
        """Starts to decode one stretch of speech.

        `audio` lasts at most 30 s. Without a `language` it is detected, and `expected` is the likeliest.
        """

    def recognize_together(self, decodings: Sequence[Decoding]) -> None:  # noqa: B027
        """These stretches of one recording are about to be read, which may cost less at once than one by one."""

    def decode_among(self, audio: Frame, grammars: Mapping[str, Grammar], focus: Focus | None = None) -> Decoding:
        """A request in one of the languages by which `grammars` are listed. The first is the likeliest."""
        first, *others = grammars
        detected = self.decode(audio, None, None, first, focus).language if others else first
        language = detected if detected in grammars else first
        return self.decode(audio, language, grammars[language], focus=focus)

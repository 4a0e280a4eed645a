"""Whole recordings to text, with no wake phrase."""

import heapq
import itertools
import math
import time
from collections import Counter
from collections.abc import Iterable, Iterator, Mapping, Sequence
from dataclasses import dataclass

from wakeful.events import Reading, Transcript, Word
from wakeful.models.arrays import Floats
from wakeful.models.frontend.features import FRAMES_PER_S
from wakeful.models.frontend.frames import MEL_FRAMES_PER_SCORE, Frame, PhonemeModel
from wakeful.models.frontend.voice_activity import BY_REQUEST, BY_SENTENCE, Segment, speech_segments
from wakeful.models.search.beam import BeamOptions
from wakeful.models.speech.coverage import place_to_cut
from wakeful.models.speech.engine import Decoding, Recognition, SpeechEngine
from wakeful.models.speech.grammar.network import Grammar
from wakeful.models.translate.sentences import UNSPACED_LANGUAGES
from wakeful.models.translate.translator import Candidate, best_sequels

_MOST_READINGS = 8
_MOST_CUTS = 3
_SEGMENTS_AT_ONCE = 4
# An accent leaves Whisper in doubt. So a new language must be this sure, and this many times as likely as the last one.
_LEAST_PROBABILITY, _LEAST_RATIO = 0.5, 20
FEWEST_TELLING_WORDS = 3  # fewer do not tell a language


def joint_for(*languages: str) -> str:
    """What stands between two words of these languages."""
    return "" if all(language in UNSPACED_LANGUAGES for language in languages) else " "


def _new_language(log_odds: Mapping[str, float], last: str) -> str | None:
    if last not in log_odds:
        return None
    best = max(log_odds, key=log_odds.__getitem__)
    probability = 1 / sum(math.exp(one - log_odds[best]) for one in log_odds.values())
    is_clear = probability > _LEAST_PROBABILITY and log_odds[best] - log_odds[last] > math.log(_LEAST_RATIO)
    return best if is_clear else None


def timed_words(recognition: Recognition, start_s: float) -> tuple[Word, ...]:
    return tuple(
        Word(one.word, round(start_s + one.start_s, 2), round(start_s + one.end_s, 2)) for one in recognition.words
    )


def _in_a_row(earlier: Sequence[Reading], later: Sequence[Reading]) -> tuple[Reading, ...]:
    pairs = itertools.product(earlier, later)
    joined = (
        Reading(f"{one.text} {other.text}", round(one.probability * other.probability, 4)) for one, other in pairs
    )
    return tuple(heapq.nlargest(_MOST_READINGS, joined, key=lambda reading: reading.probability))


def _halves(segment: Segment, row: int) -> tuple[Segment, Segment]:
    audio, cut_s = segment.audio, segment.start_s + row * MEL_FRAMES_PER_SCORE / FRAMES_PER_S
    return Segment(segment.start_s, audio.head(row)), Segment(cut_s, audio.tail(len(audio.scores) - row))


@dataclass(frozen=True)
class RecordingTranscriber:
    engine: SpeechEngine
    phoneme_model: PhonemeModel
    language: str | None = None  # None: it is detected, and with no grammar it may change at each pause
    expected_language: str = "en"
    grammar: Grammar | None = None
    task: str = "transcribe"
    grammars: Mapping[str, Grammar] | None = None  # by language, for a request that may be in any of them

    def windows(self, blocks: Iterable[Floats], is_live: bool = False) -> Iterator[tuple[float, Decoding]]:
        """Decodes a recording. Each stretch of speech, with its start in seconds.

        Where the audio `is_live`, no stretch waits to be decoded together with the next.
        """
        language, at_once = self.language, _SEGMENTS_AT_ONCE if self._is_free and not is_live else 1
        segments = speech_segments(blocks, self.phoneme_model, BY_SENTENCE if self._is_free else BY_REQUEST)
        while some := [*itertools.islice(segments, at_once)]:
            for start_s, window in self.decodings(some, language, self.follows_language):
                language = window.language
                yield start_s, window

    @property
    def _is_free(self) -> bool:
        return self.grammar is None and self.task == "transcribe"

    @property
    def follows_language(self) -> bool:
        return not (self.language or self.grammar or self.grammars)

    def decode(self, audio: Frame, language: str | None, may_change: bool = False) -> Decoding:
        """Decodes one window in `language`, which is detected if it is None.

        If it `may_change`, a much likelier one replaces it.
        """
        if self.grammars:
            return self.engine.decode_among(audio, self.grammars)
        window = self.engine.decode(audio, language, self.grammar, self.expected_language)
        if may_change and language and window.has_speech and (new := _new_language(window.language_odds, language)):
            changed = self.engine.decode(audio, new, None)
            return changed if len(changed.recognize().words) >= FEWEST_TELLING_WORDS else window
        return window

    def decodings(
        self, segments: Sequence[Segment], language: str | None, may_change: bool = False, cuts: int = 0
    ) -> Iterator[tuple[float, Decoding]]:
        """Where the text lacks or repeats some of the speech, a segment is cut in two and decoded again."""
        spoken = []
        for segment in segments:
            window = self.decode(segment.audio, language, may_change)
            window = window.translated() if self.task == "translate" else window
            if window.has_speech:
                spoken.append((segment, window))
                language = window.language
        if spoken[1:]:
            self.engine.recognize_together([window for _, window in spoken])
        for segment, window in spoken:
            if self._is_free and cuts < _MOST_CUTS and (row := place_to_cut(segment.audio, window)):
                yield from self.decodings(_halves(segment, row), window.language, may_change, cuts + 1)
            else:
                yield segment.start_s, window

    def transcribe(self, blocks: Iterable[Floats], enough_characters: float = math.inf) -> Transcript:
        return self.read(self.windows(blocks), enough_characters)

    def read(self, windows: Iterable[tuple[float, Decoding]], enough_characters: float = math.inf) -> Transcript:
        """The transcript's language is the one with the most words."""
        started, language = time.perf_counter(), self.language or self.expected_language
        text, words, spoken = "", list[Word](), Counter[str]()
        has_command = False
        readings: tuple[Reading, ...] | None = None
        for start_s, window in windows:
            recognition = window.recognize()
            if has_command and not recognition.is_sentence:  # talk after a long pause: live, the request would be over
                continue
            has_command = recognition.is_sentence
            if recognition.text:
                joint = joint_for(language, recognition.language) if self.task == "transcribe" else " "
                text += joint * bool(text) + recognition.text
                spoken[recognition.language] += len(recognition.words)
            if recognition.text and recognition.readings is not None:
                readings = recognition.readings if readings is None else _in_a_row(readings, recognition.readings)
            words += timed_words(recognition, start_s)
            language = recognition.language if recognition.text or not text else language
            if (enough_characters := enough_characters - len(recognition.text)) < 0:
                break
        language = max(spoken, key=spoken.__getitem__, default=language)
        compute_s = round(time.perf_counter() - started, 3)
        return Transcript(text, language, tuple(words), compute_s, readings)


def translate_speech(windows: Iterable[tuple[float, Decoding]], options: BeamOptions) -> list[Candidate]:
    """The best translations, with their scores, of windows whose task is to translate."""
    found = [Candidate("")]
    for _, window in windows:
        if not window.recognize().text:
            continue
        readings = [Candidate(text, score) for text, score in window.alternatives(options).items()]
        found = best_sequels(found, " " * bool(found[0].text), readings, options.best)
    return found

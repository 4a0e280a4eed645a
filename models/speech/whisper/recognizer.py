"""One encoder, two readers: the CTC head follows the user's grammar, and the attention decoder hears the rest."""

import re
from collections.abc import Sequence
from dataclasses import dataclass, replace

import numpy as np

from wakeful.models.arrays import Floats
from wakeful.models.frontend.dereverberation import dereverberated
from wakeful.models.frontend.features import mel_power
from wakeful.models.frontend.frames import Frame
from wakeful.models.languages.interface import language as get_language
from wakeful.models.lazy import lazy_property
from wakeful.models.phonemes import BLANK
from wakeful.models.search.beam import BeamOptions, Hypothesis
from wakeful.models.speech.differences import plain_phonemes
from wakeful.models.speech.engine import Decoding, Focus, Progress, Recognition, SpeechEngine
from wakeful.models.speech.grammar.misfit import expected_phonemes, has_speech, sure_phonemes, sure_states
from wakeful.models.speech.grammar.network import WILDCARD, Grammar
from wakeful.models.speech.grammar.prefixes import Parse, grammar_scores, search_grammar
from wakeful.models.speech.grammar.progress import sentence_so_far
from wakeful.models.speech.respelling import respelled
from wakeful.models.speech.talker import without_other_voices
from wakeful.models.speech.whisper.decoder import Prompted, WhisperDecoder
from wakeful.models.speech.whisper.encoder import TAIL_STATES, Encoding, SpeechEncoder
from wakeful.models.speech.whisper.head import PhonemeHead
from wakeful.models.speech.whisper.padding import FRAMES_PER_STATE, STATE_S
from wakeful.models.speech.whisper.readings import Weighed, weigh_readings
from wakeful.models.speech.whisper.timing import words_by_attention, words_by_phonemes

_LAST_PHONEME_STATES = 9  # a phoneme goes on for this long after it shows
_NO_SPEECH = 0.6  # Whisper's own threshold
_OVERLONG_A_HEARD = 1.25
_PHONEMES_OF_A_WORD = 3  # with fewer, it may be a bark or a creak
_MOST_PHONEMES_A_TOKEN = 6
_SPARE_PHONEMES, _MOST_WRITTEN_A_HEARD = 8, 1.6  # a text may have this many phonemes for each that the head heard


@dataclass(frozen=True)
class WhisperEngine(SpeechEngine):
    encoder: SpeechEncoder
    decoder: WhisperDecoder
    head: PhonemeHead | None  # only for the encoder that it was trained on
    options: BeamOptions
    request_head: PhonemeHead | None = None  # takes its place where there is a grammar, and hears the nearest talker
    words: tuple[str, ...] = ()  # the user's own names and terms
    context: tuple[int, ...] = ()  # their tokens, which the decoder takes for what was said just before
    name, maker, url = "Whisper", "OpenAI", "https://github.com/openai/whisper"

    @property
    def languages(self) -> list[str]:
        return self.decoder.languages

    def quick(self) -> "WhisperEngine":
        return replace(self, options=replace(self.options, width=1))

    def expecting(self, words: Sequence[str]) -> "WhisperEngine":
        return replace(self, words=tuple(words), context=self.decoder.context(words))

    def decode(
        self,
        audio: Frame,
        language: str | None,
        grammar: Grammar | None,
        expected: str = "en",
        focus: Focus | None = None,
    ) -> "Window":
        """With a grammar, the audio is a request, which may come from across the room."""
        drier = dereverberated(audio.samples) if grammar else None
        mel = audio.mel if drier is None else mel_power(drier)
        return self.window(without_other_voices(mel, focus.is_talker) if focus else mel, language, grammar, expected)

    def window(
        self, mel: Floats, language: str | None, grammar: Grammar | None = None, expected: str = "en"
    ) -> "Window":
        return Window(self, self.encoder.encode(mel), language, expected, grammar if language == "en" else None)


@dataclass
class Window(Decoding):
    """Up to 30 s of encoded audio. Each result is computed once, and only if it is asked for."""

    recognizer: WhisperEngine
    encoding: Encoding
    given_language: str | None
    expected_language: str
    grammar: Grammar | None
    task: str = "transcribe"

    @lazy_property
    def scores(self) -> Floats | None:
        head = (self.grammar and self.recognizer.request_head) or self.recognizer.head
        return grammar_scores(head.read(self.encoding)) if head else None

    @lazy_property
    def prompted(self) -> Prompted:
        decoder, context = self.recognizer.decoder, self.recognizer.context
        return decoder.prompt(self.encoding, self.given_language, self.expected_language, self.task, context)

    @property
    def language(self) -> str:
        return self.given_language or self.prompted.language

    @lazy_property
    def has_speech(self) -> bool:
        return self.prompted.no_speech < _NO_SPEECH if self.scores is None else has_speech(self.scores)

    @lazy_property
    def parses(self) -> list[Parse]:
        return search_grammar(self.scores, self.grammar) if self.grammar and self.scores is not None else []

    @lazy_property
    def _most_phonemes(self) -> int | None:
        """That the text may have. The head counts only English phonemes well."""
        if self.scores is None or self.prompted.language != "en":
            return None
        return round(_SPARE_PHONEMES + _MOST_WRITTEN_A_HEARD * expected_phonemes(self.scores))

    @lazy_property
    def hypotheses(self) -> list[Hypothesis]:
        decoder, options = self.recognizer.decoder, self.recognizer.options
        if self.scores is None or self._most_phonemes is None:
            return decoder.search(self.prompted, options)
        # In noise the decoder likes to give up after a word or two, or else to run on. The head knows better.
        fewest_tokens = sure_phonemes(self.scores) // _MOST_PHONEMES_A_TOKEN
        return decoder.search(self.prompted, options, fewest_tokens, self._most_phonemes)

    @property
    def hypothesis(self) -> Hypothesis:
        return self.hypotheses[0]

    def text_of(self, hypothesis: Hypothesis) -> str:
        """Cut where it outgrows what was heard: after its last whole sentence, or else after its last word."""
        text = self.recognizer.decoder.text(hypothesis.tokens).strip()
        if self._most_phonemes is None:
            return text
        words = text.split()
        fitting = np.count_nonzero(np.cumsum([len(plain_phonemes(word)) for word in words]) <= self._most_phonemes)
        return text if fitting == len(words) else re.sub(r"(?<=[.!?]) [^.!?]*$", "", " ".join(words[:fitting]))

    @lazy_property
    def free(self) -> Recognition:
        """What the attention decoder hears, with no grammar."""
        if not self.has_speech:
            return Recognition("", self.given_language or self.expected_language)
        decode, language = self.recognizer.decoder.text, self.prompted.language
        text = respelled(self.text_of(self.hypothesis), self.recognizer.words if language == "en" else ())
        is_faint = self.scores is not None and sure_phonemes(self.scores) < _PHONEMES_OF_A_WORD
        if not any(map(str.isalnum, text)) or (is_faint and self.prompted.no_speech > _NO_SPEECH):
            return Recognition("", language)
        words = words_by_phonemes(text, self.scores) if self.scores is not None and language == "en" else None
        return Recognition(
            text, language, tuple(words or words_by_attention(self.hypothesis, self.prompted.states, decode))
        )

    @lazy_property
    def parse(self) -> Parse | None:
        return sentence_so_far(self.scores, self.parses) if self.parses and self.scores is not None else None

    @property
    def progress(self) -> Progress:
        if not (self.parse and self.parse.is_complete):
            return "half a sentence" if self.parse else "free speech"
        if not self.parse.can_go_on:
            return "closed sentence"
        last_word = self.parse.text.rpartition(" ")[2].lower()
        return "open quantity" if get_language("en").has("large_units", last_word) else "open sentence"

    @property
    def silent_tail_frames(self) -> int:
        if self.scores is None or self.given_language != "en":
            return 0
        last = np.flatnonzero(self.scores[:, BLANK] < np.log(0.6)).max(initial=0)
        return max(int(len(self.scores) - TAIL_STATES - last - _LAST_PHONEME_STATES) * FRAMES_PER_STATE, 0)

    @property
    def phoneme_times_s(self) -> list[float]:
        return [] if self.scores is None or self.language != "en" else (sure_states(self.scores) * STATE_S).tolist()

    @property
    def is_overlong(self) -> bool:
        if self.scores is None or self.language != "en":
            return False
        written = sum(len(plain_phonemes(word)) for word in self.free.text.split())
        return written > _SPARE_PHONEMES + _OVERLONG_A_HEARD * expected_phonemes(self.scores)

    def text_so_far(self) -> str:
        return self.parse.text if self.parse and WILDCARD not in self.parse.text else self.free.text

    def alternatives(self, options: BeamOptions) -> dict[str, float]:
        decoder, scores = self.recognizer.decoder, dict[str, float]()
        for one in decoder.search(self.prompted, options) if options.best > 1 else [self.hypothesis]:
            score = options.normalized(one.log_probability, len(one.tokens))
            scores.setdefault(decoder.text(one.tokens).strip(), score)
        return scores

    def translated(self) -> "Window":
        return replace(self, given_language=self.language, task="translate", grammar=None)

    @lazy_property
    def _weighed(self) -> Weighed:
        return weigh_readings(self)

    def recognize(self) -> Recognition:
        """A sentence of the grammar if one was said, and else free speech."""
        if not (self.grammar and self.has_speech):
            return self.free
        sentence, readings = self._weighed.sentence, self._weighed.readings
        if sentence and self.scores is not None:
            return Recognition(sentence, "en", tuple(words_by_phonemes(sentence, self.scores) or ()), readings, True)
        return replace(self.free, readings=readings)

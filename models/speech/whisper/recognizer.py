"""One encoder, two readers: the CTC head follows the user's grammar, and the attention decoder hears the rest."""

import math
import re
from collections.abc import Callable, Mapping, Sequence
from dataclasses import dataclass, replace

import numpy as np

from wakeful.models.arrays import Floats
from wakeful.models.frontend.dereverberation import dereverberated
from wakeful.models.frontend.features import mel_power
from wakeful.models.frontend.frames import Frame
from wakeful.models.languages.interface import language as get_language
from wakeful.models.lazy import lazy_property
from wakeful.models.phonemes import BLANK
from wakeful.models.search.beam import Beam, BeamOptions, Hypothesis
from wakeful.models.speech.differences import plain_phonemes
from wakeful.models.speech.engine import Decoding, Focus, Progress, Recognition, SpeechEngine
from wakeful.models.speech.grammar.misfit import expected_phonemes, has_speech, misfit, sure_phonemes, sure_states
from wakeful.models.speech.grammar.network import WILDCARD, Grammar
from wakeful.models.speech.grammar.prefixes import Parse, grammar_scores, search_grammar
from wakeful.models.speech.grammar.progress import sentence_so_far
from wakeful.models.speech.readings.weighing import Weighed
from wakeful.models.speech.respelling import respelled
from wakeful.models.speech.talker import without_other_voices
from wakeful.models.speech.whisper.decoder import Prompted, WhisperDecoder
from wakeful.models.speech.whisper.encoder import TAIL_STATES, Encoding, SpeechEncoder
from wakeful.models.speech.whisper.head import PhonemeHead, multilingual_head
from wakeful.models.speech.whisper.padding import FRAMES_PER_STATE, STATE_S
from wakeful.models.speech.whisper.readings import certain_readings, full_readings
from wakeful.models.speech.whisper.spelling import as_whisper_writes, in_the_style_of
from wakeful.models.speech.whisper.timing import words_by_attention, words_by_phonemes

_LAST_PHONEME_STATES = 9  # a phoneme goes on for this long after it shows
_NO_SPEECH = 0.6  # Whisper's own threshold
_OVERLONG_A_HEARD = 1.25
_PHONEMES_OF_A_WORD = 3  # with fewer, it may be a bark or a creak
_MOST_PHONEMES_A_TOKEN = 6
_SPARE_PHONEMES, _MOST_WRITTEN_A_HEARD = 8, 1.6  # a text may have this many phonemes for each that the head heard
_QUICK_MARGIN = 1.5
_MOST_TRANSCRIPTS = 2
_SENTENCE_BONUS = 8.0  # in log odds of its language
_HOPELESS_MISFIT_A_PHONEME = 2.5


def heard_audio(audio: Frame, is_request: bool, focus: Focus | None) -> tuple[Floats, Floats]:
    """The samples, dereverberated if they are a request, and their mel power with other voices turned down."""
    drier = dereverberated(audio.samples) if is_request else None
    mel = audio.mel if drier is None else mel_power(drier)
    return audio.samples if drier is None else drier, without_other_voices(mel, focus.is_talker) if focus else mel


@dataclass(frozen=True)
class WhisperEngine(SpeechEngine):
    encoder: SpeechEncoder
    decoder: WhisperDecoder
    head: PhonemeHead
    options: BeamOptions
    request_head: PhonemeHead | None = None  # takes its place where there is a grammar, and hears the nearest talker
    # Gives the heads' own encoder, where `encoder` is another. Only a grammar needs it.
    head_encoder: Callable[[], SpeechEncoder] | None = None
    words: tuple[str, ...] = ()  # the user's own names and terms
    context: tuple[int, ...] = ()  # their tokens, which the decoder takes for what was said just before
    name, maker, url = "Whisper", "OpenAI", "https://github.com/openai/whisper"

    @property
    def languages(self) -> list[str]:
        return self.decoder.languages

    def quick(self) -> "WhisperEngine":
        return replace(self, options=replace(self.options, width=min(self.options.width, 3), margin=_QUICK_MARGIN))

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
        """Encodes the audio as a window.

        With a grammar, the audio is a request, which may come from across the room.
        """
        return self.window(heard_audio(audio, bool(grammar), focus)[1], language, grammar, expected)

    def recognize_together(self, decodings: Sequence[Decoding]) -> None:
        """Searches them in pairs of like length. More at once would take more memory, and no less time."""
        windows = [one for one in decodings if isinstance(one, Window)]
        windows.sort(key=lambda one: one._most_phonemes or len(one.encoding.states))
        for pair in (windows[at : at + 2] for at in range(0, len(windows), 2)):
            found = self.decoder.finish([one.prompted for one in pair], [one.beam() for one in pair])
            for window, hypotheses in zip(pair, found, strict=True):
                vars(window)["hypotheses"] = hypotheses

    def decode_among(self, audio: Frame, grammars: Mapping[str, Grammar], focus: Focus | None = None) -> "Window":
        return self.window_among(heard_audio(audio, True, focus)[1], grammars)

    def window_among(self, mel: Floats, grammars: Mapping[str, Grammar]) -> "Window":
        """Encodes the audio as a window in the likeliest of the grammars' languages.

        Where the decoder is in doubt about the language, a whole sentence in one of them settles it.
        """
        encoding = self.encoder.encode(mel)
        odds = self.decoder.language_odds(encoding)
        windows = [Window(self, encoding, code, code, grammar) for code, grammar in grammars.items()]
        best = max(odds.get(code, -math.inf) for code in grammars)
        rivals = [one for one in windows if odds.get(one.language, -math.inf) >= best - _SENTENCE_BONUS]
        if len(rivals) == 1:
            return rivals[0]
        return max(rivals, key=lambda one: odds[one.language] + _SENTENCE_BONUS * one.sentence_fit)

    def window(
        self, mel: Floats, language: str | None, grammar: Grammar | None = None, expected: str = "en"
    ) -> "Window":
        followed = grammar if grammar and grammar.language.code == language else None
        return Window(self, self.encoder.encode(mel), language, expected, followed)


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
        """The CTC head's scores. Free speech does without them where they would cost another pass of an encoder."""
        engine = self.recognizer
        if not self.grammar:
            return None if engine.head_encoder else grammar_scores(engine.head.read(self.encoding))
        head = engine.request_head or engine.head if self.language == "en" else multilingual_head()
        encoding = engine.head_encoder().encode(self.encoding.mel_power) if engine.head_encoder else self.encoding
        return grammar_scores(head.read(encoding))

    @property
    def request_scores(self) -> Floats:
        """`scores`, which a window with a grammar always has."""
        assert self.scores is not None
        return self.scores

    @property
    def _knows_phonemes(self) -> bool:
        """Whether the head that gave `scores` was trained for the language."""
        return self.language == "en" or self.grammar is not None

    @lazy_property
    def prompted(self) -> Prompted:
        decoder, context = self.recognizer.decoder, self.recognizer.context
        return decoder.prompt(self.encoding, self.given_language, self.expected_language, self.task, context)

    @property
    def language(self) -> str:
        return self.given_language or self.prompted.language

    @lazy_property
    def language_odds(self) -> dict[str, float]:
        return self.recognizer.decoder.language_odds(self.prompted)

    @lazy_property
    def has_speech(self) -> bool:
        return self.prompted.no_speech < _NO_SPEECH if self.scores is None else has_speech(self.scores)

    @lazy_property
    def parses(self) -> list[Parse]:
        return search_grammar(self.scores, self.grammar) if self.grammar and self.scores is not None else []

    @lazy_property
    def _most_phonemes(self) -> int | None:
        """The most phonemes that the text may have, by what the head has heard."""
        if self.scores is None or not self._knows_phonemes:
            return None
        return round(_SPARE_PHONEMES + _MOST_WRITTEN_A_HEARD * expected_phonemes(self.scores))

    def beam(self) -> Beam:
        """A new search for `hypotheses`."""
        decoder, options = self.recognizer.decoder, self.recognizer.options
        # No runner-up is read here, and in English one far behind seldom wins. A widened beam keeps its full margin.
        if not self.grammar and self.language == "en" and options.width <= BeamOptions.width:
            options = replace(options, margin=min(options.margin, _QUICK_MARGIN))
        if self.scores is None or self._most_phonemes is None:
            return decoder.beam(self.prompted, options)
        # In noise the decoder likes to give up after a word or two, or else to run on. The head knows better.
        fewest_tokens = sure_phonemes(self.scores) // _MOST_PHONEMES_A_TOKEN
        return decoder.beam(self.prompted, options, fewest_tokens, self._most_phonemes)

    @lazy_property
    def hypotheses(self) -> list[Hypothesis]:
        return self.recognizer.decoder.finish([self.prompted], [self.beam()])[0]

    @property
    def hypothesis(self) -> Hypothesis:
        return self.hypotheses[0]

    def text_of(self, hypothesis: Hypothesis) -> str:
        """Cut where it outgrows what was heard: after its last whole sentence, or else after its last word."""
        text = self.recognizer.decoder.text(hypothesis.tokens).strip()
        if self._most_phonemes is None:
            return text
        words = text.split()
        lengths = [len(plain_phonemes(word, self.language)) for word in words]
        fitting = np.count_nonzero(np.cumsum(lengths) <= self._most_phonemes)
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
    def is_fixed_sentence(self) -> bool:
        """Whether the speech is a whole sentence of the grammar, with no wildcard that would fit any language."""
        return bool(self.parse and self.parse.is_complete and WILDCARD not in self.parse.text)

    @property
    def sentence_fit(self) -> float:
        """From 0 to 1: how well the phonemes fit the best whole sentence that has no wildcard."""
        whole = next((one for one in self.parses if one.is_complete and WILDCARD not in one.text), None)
        if not whole or self.scores is None:
            return 0.0
        return max(1 - misfit(self.scores, whole.phonemes).total / len(whole.phonemes) / _HOPELESS_MISFIT_A_PHONEME, 0)

    @property
    def progress(self) -> Progress:
        if not (self.parse and self.parse.is_complete):
            return "half a sentence" if self.parse else "free speech"
        if not self.parse.can_go_on:
            return "closed sentence"
        said_in = get_language(self.language)
        return "open quantity" if said_in.has("large_units", *said_in.words(self.parse.text)[-1:]) else "open sentence"

    @property
    def silent_tail_frames(self) -> int:
        if self.scores is None or not (self.given_language and self._knows_phonemes):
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

    def transcribe(self) -> list[str]:
        return [self.free.text, *map(self.text_of, self.hypotheses[1:_MOST_TRANSCRIPTS])] if self.free.text else []

    def search(self, grammar: Grammar) -> list[Parse]:
        """The grammar's sentences that best fit the CTC head's scores."""
        return self.parses if grammar is self.grammar else search_grammar(self.request_scores, grammar)

    def score(self, texts: Sequence[str], transcript: str = "") -> list[Floats]:
        decoder, code = self.recognizer.decoder, self.language
        if transcript:
            own = self.transcribe()
            written = [text if text in own else in_the_style_of(transcript, text, code) for text in texts]
        else:
            written = [as_whisper_writes(text, code) for text in texts]
        return decoder.score_tokens(self.prompted, [*map(decoder.tokens, written)])

    @lazy_property
    def certain(self) -> Weighed | None:
        return certain_readings(self)

    @lazy_property
    def _weighed(self) -> Weighed:
        return self.certain or full_readings(self)

    def as_sentence(self, weighed: Weighed) -> Recognition | None:
        if not weighed.sentence:
            return None
        words = words_by_phonemes(weighed.sentence, self.request_scores, self.language)
        return Recognition(weighed.sentence, self.language, tuple(words or ()), weighed.readings, True)

    def recognize(self) -> Recognition:
        """A sentence of the grammar if one was said, and else free speech."""
        if not (self.grammar and self.has_speech):
            return self.free
        return self.as_sentence(self._weighed) or replace(self.free, readings=self._weighed.readings)

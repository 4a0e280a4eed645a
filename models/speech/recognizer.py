"""One encoder, two readers: the CTC head follows the user's grammar, and the attention decoder hears the rest."""

from dataclasses import dataclass, replace
from functools import cached_property

import numpy as np

from wakeful.events import Word
from wakeful.models.arrays import Floats
from wakeful.models.phonemes import BLANK
from wakeful.models.search.beam import BeamOptions, Hypothesis
from wakeful.models.search.prefixes import Parse, grammar_scores, search_grammar
from wakeful.models.speech.commands import (
    Misfit,
    as_whisper_writes,
    changes_the_meaning,
    fill_wildcards,
    has_other_number,
    has_speech,
    misfit,
    sure_sounds,
    with_vote,
)
from wakeful.models.speech.decoder import Prompted, WhisperDecoder
from wakeful.models.speech.encoder import TAIL_STATES, Encoding, SpeechEncoder
from wakeful.models.speech.grammar import WILDCARD, Grammar
from wakeful.models.speech.head import PhonemeHead
from wakeful.models.speech.timing import plain_sounds, words_by_attention, words_by_sounds
from wakeful.models.speech.window import FRAMES_PER_STATE

# All in log probability. docs/architecture.md tells how they were set.
_SURE_STRETCH, _SURE_SURPLUS = 14.0, 4.0  # a sentence that fits this well all along needs no free transcript
_POSSIBLE_STRETCH, _POSSIBLE_STRETCH_A_SOUND, _HOPELESS_STRETCH = 12.0, 0.8, 40.0
_SHORT_SOUNDS, _SHORT_SURPLUS = 18, 9.0  # a stray syllable beside a short command may be "de-" or "who"
# Over free speech. A long sentence gets more, since it can hardly fit by chance.
_HEAD_START, _HEAD_START_A_SOUND = 8.0, 0.57
_MOST_DECODER_DOUBT = 12.0  # it doubts every name that it cannot spell
_OTHER_NUMBER_MARGIN = 2.0
_RIVAL_MARGIN = 7.0
_RIVALS = 4
_ON_TRACK_STRETCH = 16.0
_SAME_PROGRESS_MARGIN = 3.0
_LAST_SOUND_STATES = 9  # a sound goes on for this long after it shows
_ATTENTION_WEIGHT = 0.5
_NO_SPEECH = 0.6
_SOUNDS_OF_A_WORD = 3  # with fewer, it may be a bark or a creak
_MOST_SOUNDS_A_TOKEN = 6


@dataclass(frozen=True)
class Recognition:
    text: str
    language: str
    words: tuple[Word, ...] = ()  # timed from the window's start


@dataclass(frozen=True)
class Candidate:
    text: str
    ctc: float
    misfit: Misfit
    sounds: int
    has_wildcard: bool
    attention: float = 0.0

    @property
    def is_sure(self) -> bool:
        # A number out of range has no rival in the grammar, and is one sound away from one that is in it.
        allowed = _SURE_SURPLUS if any(map(str.isdigit, self.text)) else min(self.sounds, _SURE_STRETCH)
        return self.misfit.worst_stretch < allowed and self.misfit.worst_surplus < _SURE_SURPLUS

    @property
    def is_possible(self) -> bool:
        allowed = min(_POSSIBLE_STRETCH + _POSSIBLE_STRETCH_A_SOUND * self.sounds, _HOPELESS_STRETCH)
        has_stray_syllable = self.sounds < _SHORT_SOUNDS and self.misfit.worst_surplus >= _SHORT_SURPLUS
        return self.misfit.worst_stretch < allowed and not has_stray_syllable


@dataclass(frozen=True)
class Recognizer:
    encoder: SpeechEncoder
    decoder: WhisperDecoder
    head: PhonemeHead | None  # only for the encoder that it was trained on
    options: BeamOptions

    def window(
        self,
        mel: Floats,
        language: str | None,
        grammar: Grammar | None = None,
        expected: str = "en",
        task: str = "transcribe",
    ) -> "Window":
        """Without a `language` it is detected."""
        return Window(self, self.encoder.encode(mel), language, expected, task, grammar if language == "en" else None)


@dataclass
class Window:
    """Up to 30 s of encoded audio. Each reading of it is made once, and only if it is asked for."""

    recognizer: Recognizer
    encoding: Encoding
    language: str | None
    expected_language: str
    task: str
    grammar: Grammar | None

    @cached_property
    def scores(self) -> Floats | None:
        head = self.recognizer.head
        return grammar_scores(head.read(self.encoding)) if head else None

    @cached_property
    def prompted(self) -> Prompted:
        return self.recognizer.decoder.prompt(self.encoding, self.language, self.expected_language, self.task)

    @cached_property
    def has_speech(self) -> bool:
        return self.prompted.no_speech < _NO_SPEECH if self.scores is None else has_speech(self.scores)

    @cached_property
    def parses(self) -> list[Parse]:
        return search_grammar(self.scores, self.grammar) if self.grammar and self.scores is not None else []

    @cached_property
    def hypothesis(self) -> Hypothesis:
        # In noise the decoder likes to give up after a word or two. The head knows that more was said.
        sounds = sure_sounds(self.scores) if self.scores is not None and self.prompted.language == "en" else 0
        return self.recognizer.decoder.search(self.prompted, self.recognizer.options, sounds // _MOST_SOUNDS_A_TOKEN)[0]

    @cached_property
    def free(self) -> Recognition:
        """What the attention decoder hears, with no grammar."""
        if not self.has_speech:
            return Recognition("", self.language or self.expected_language)
        decode, language = self.recognizer.decoder.text, self.prompted.language
        text = decode(self.hypothesis.tokens).strip()
        is_faint = self.scores is not None and sure_sounds(self.scores) < _SOUNDS_OF_A_WORD
        if not any(map(str.isalnum, text)) or (is_faint and self.prompted.no_speech > _NO_SPEECH):
            return Recognition("", language)
        words = words_by_sounds(text, self.scores) if self.scores is not None and language == "en" else None
        return Recognition(
            text, language, tuple(words or words_by_attention(self.hypothesis, self.prompted.states, decode))
        )

    @cached_property
    def progress(self) -> Parse | None:
        """The sentence, or start of one, that is being said. None if the speech has left the grammar."""
        if not self.parses or self.scores is None:
            return None
        best = self.parses[0]
        if misfit(self.scores, best.sounds).worst_stretch > min(_ON_TRACK_STRETCH, 3 + 1.5 * len(best.sounds)):
            return None
        rivals = [
            parse for parse in self.parses if parse.log_probability > best.log_probability - _SAME_PROGRESS_MARGIN
        ]
        best = next((parse for parse in rivals if parse.is_complete), best)
        is_open = any(parse.can_go_on and parse.is_complete for parse in rivals) or best.text.endswith(WILDCARD)
        return replace(best, can_go_on=is_open)

    @property
    def silent_tail_frames(self) -> int:
        """How long before the audio's end the last sound was over. Zero where there is no head to tell."""
        if self.scores is None or self.language != "en":
            return 0
        last = np.flatnonzero(self.scores[:, BLANK] < np.log(0.6)).max(initial=0)
        return max(int(len(self.scores) - TAIL_STATES - last - _LAST_SOUND_STATES) * FRAMES_PER_STATE, 0)

    def text_so_far(self) -> str:
        return self.progress.text if self.progress and WILDCARD not in self.progress.text else self.free.text

    def _candidates(self, parses: list[Parse]) -> list[Candidate]:
        assert self.scores is not None
        complete = [parse for parse in parses if parse.is_complete]
        candidates: dict[str, Candidate] = {}
        for parse in complete:
            if parse.log_probability < complete[0].log_probability - _RIVAL_MARGIN or len(candidates) == _RIVALS:
                break
            has_wildcard = WILDCARD in parse.text
            text = fill_wildcards(parse, self.scores, self.free.words) if has_wildcard else parse.text
            if text and text not in candidates:
                candidates[text] = Candidate(
                    text, parse.log_probability, misfit(self.scores, parse.sounds), len(parse.sounds), has_wildcard
                )
        return list(candidates.values())

    def _rescored(self, candidates: list[Candidate]) -> Candidate:
        decoder = self.recognizer.decoder
        scores = decoder.score(self.prompted, [decoder.tokens(as_whisper_writes(one.text)) for one in candidates])
        rescored = [replace(one, attention=score) for one, score in zip(candidates, scores, strict=True)]
        return max(rescored, key=lambda one: one.ctc + _ATTENTION_WEIGHT * one.attention)

    def _beats_free_speech(self, command: Candidate) -> bool:
        assert self.scores is not None
        by_head = command.misfit.total - misfit(self.scores, plain_sounds(self.free.text)).total
        by_decoder = min(self.hypothesis.log_probability - command.attention, _MOST_DECODER_DOUBT)
        is_near = by_head + _ATTENTION_WEIGHT * by_decoder < _HEAD_START + _HEAD_START_A_SOUND * command.sounds
        if by_head > _OTHER_NUMBER_MARGIN and has_other_number(self.free.text, command.text):
            return False
        return is_near and command.is_possible and not changes_the_meaning(self.free.text, command.text)

    @cached_property
    def command(self) -> str | None:
        """The sentence of the grammar that was said, if any."""
        if not (self.has_speech and self.grammar and self.scores is not None):
            return None
        candidates = self._candidates(self.parses)
        if candidates and candidates[0].is_sure:
            best = self._rescored(candidates) if len(candidates) > 1 else candidates[0]
            # A wildcard fits anything, so "don't add milk" can pass for "add" and an item.
            if not (best.has_wildcard and changes_the_meaning(self.free.text, best.text)):
                return best.text
        candidates = self._candidates(
            search_grammar(with_vote(self.scores, plain_sounds(self.free.text)), self.grammar)
        )
        if not any(candidate.is_possible for candidate in candidates):
            return None
        best = self._rescored(candidates)
        return best.text if self._beats_free_speech(best) else None

    def translated(self) -> "Window":
        """The same encoding, read as English."""
        return replace(self, language=self.prompted.language, task="translate", grammar=None)

    def recognize(self) -> Recognition:
        """A sentence of the grammar if one was said, and else free speech."""
        if self.command and self.scores is not None:
            return Recognition(self.command, "en", tuple(words_by_sounds(self.command, self.scores) or ()))
        return self.free

"""Weighs a candidate. The CTC head hears whether the sounds are there, and the decoder whether the words are.

Margins are in log probability, and zero is the default threshold. docs/architecture.md tells how they were set.
"""

import math
from dataclasses import dataclass

import numpy as np

from wakeful.models.arrays import Floats
from wakeful.models.features import MEL_BINS
from wakeful.models.phonemes import WORD_END
from wakeful.models.search.ctc import greedy
from wakeful.models.speech.decoder import Opening, WhisperDecoder
from wakeful.models.speech.encoder import TAIL_STATES, Encoding, SpeechEncoder
from wakeful.models.speech.head import PhonemeHead
from wakeful.models.speech.window import FRAMES_PER_STATE
from wakeful.models.wake.chance import head_level
from wakeful.models.wake.fit import Fit, best_fit, weakest_pair
from wakeful.models.wake.phrases import Phrase

_RECENT_STATES = 50  # the phrase must end in the last 0.84 s of audio
_LAST_SOUND_FRAMES = 16  # how long the last sound may go on after it shows
_NEXT_SOUND_LEAD_FRAMES = 6
_FRAMES_AFTER, FRAMES_AFTER_RUN_ON = 20, 62
_MASK_LEAD_STATES = 6

_HOPELESS = -7.0  # below this the decoder is not asked
_RUN_ON_EDGE = -0.7
_SURPLUS_WEIGHT = 0.25  # of a fit above chance: similar words fit well too
_EDGE_WEIGHT, _WORDS_WEIGHT = 0.7, 0.7
_PRIOR_SHARE = 0.4  # of a rare phrase's low odds with the decoder, that is forgiven
_MID_SENTENCE_COST = 2.0
_ABSENT_PAIR, _ABSENT_WEIGHT = -8.0, 2.0
_RUN_ON_WEIGHT, _LONGER_WORD_WEIGHT = 0.3, 4.0
_OFFSET, _OFFSET_BY_SOUNDS = 6.5, -1.0
_SCORE_SCALE = 4.0


@dataclass(frozen=True)
class Look:
    """What the CTC head, and a trained phrase's own GRU, make of one window."""

    phrase: Phrase
    encoding: Encoding
    fit: Fit
    above_chance: float
    weakest_pair: float
    trained: float  # zero for a typed phrase
    rest_frame: int  # where whatever follows the phrase begins

    @property
    def is_hopeless(self) -> bool:
        return self.above_chance + self.trained < _HOPELESS

    @property
    def runs_on(self) -> bool:
        return self.fit.right_edge < _RUN_ON_EDGE

    @property
    def missing_frames(self) -> int:
        """How much more it must hear of what follows. Speech that runs on may be the rest of a longer word."""
        heard = (len(self.encoding.states) - TAIL_STATES - self.fit.last_state) * FRAMES_PER_STATE
        return 0 if self.is_hopeless else max((FRAMES_AFTER_RUN_ON if self.runs_on else _FRAMES_AFTER) - heard, 0)


def as_score(margin: float) -> float:
    return round(0.5 + 0.5 * math.tanh(margin / _SCORE_SCALE / 2), 4)


def _spellings(text: str) -> list[str]:
    return list(dict.fromkeys([text.lower(), text.title(), text.capitalize(), text.title().replace(" ", ", ", 1)]))


class Judge:
    def __init__(self, encoder: SpeechEncoder, head: PhonemeHead, decoder: WhisperDecoder) -> None:
        self.encoder, self._head, self.decoder = encoder, head, decoder
        self._priors: dict[str, float] = {}

    def look(self, mel: Floats, phrase: Phrase) -> Look:
        encoding = self.encoder.encode(mel)
        log_probs = self._head.read(encoding)
        sounds, fit = best_fit(log_probs, phrase.pronunciations, _RECENT_STATES, head_level)
        heard = greedy(log_probs)
        later = heard.frames[(heard.frames > fit.last_state + 1) & (heard.sounds != WORD_END)] * FRAMES_PER_STATE
        end_frame = fit.last_state * FRAMES_PER_STATE
        rest_frame = min(end_frame + _LAST_SOUND_FRAMES, later.min(initial=len(mel)) - _NEXT_SOUND_LEAD_FRAMES)
        trained = phrase.trained.margin(encoding) if phrase.trained else 0.0
        above_chance = fit.sounds - head_level(sounds)
        return Look(phrase, encoding, fit, above_chance, weakest_pair(log_probs, sounds, fit), trained, int(rest_frame))

    def _prior(self, text: str) -> float:
        """What the decoder gives the words when it hears nothing."""
        if text not in self._priors:
            silence = self.decoder.prompt(self.encoder.encode(np.zeros((20, MEL_BINS), np.float32)), "en")
            self._priors[text] = self.decoder.opening(silence, _spellings(text)).as_whole_words
        return self._priors[text]

    def _words(self, look: Look) -> Opening:
        """The phrase opens the window, or else what is left of it with earlier talk masked."""
        prompted, spellings = self.decoder.prompt(look.encoding, "en"), _spellings(look.phrase.text)
        plain = self.decoder.opening(prompted, spellings)
        if plain.as_any_start > -_MID_SENTENCE_COST:
            return plain
        masked = self.decoder.opening(prompted, spellings, max(look.fit.first_state - _MASK_LEAD_STATES, 1))
        return Opening(*np.logaddexp(plain, np.array(masked) - _MID_SENTENCE_COST).tolist())

    def margin(self, look: Look) -> float:
        prior = self._prior(look.phrase.text)
        words = Opening(prior, prior) if look.is_hopeless else self._words(look)
        margin = (
            min(look.above_chance, _SURPLUS_WEIGHT * look.above_chance)
            + _WORDS_WEIGHT * (max(words.as_whole_words, prior) - _PRIOR_SHARE * prior)
            + _OFFSET
        )
        if not look.phrase.is_said_as_written:
            margin = max(margin, look.above_chance + _OFFSET_BY_SOUNDS)
        margin += _EDGE_WEIGHT * (look.fit.left_edge + look.fit.right_edge) + look.trained
        margin += _ABSENT_WEIGHT * min(look.weakest_pair - _ABSENT_PAIR, 0)  # half a phrase
        if look.runs_on and words.as_any_start > prior:
            word_ends = words.log_odds_of_ending + _RUN_ON_WEIGHT * look.fit.right_edge
            return margin if word_ends > 0 else min(margin, _LONGER_WORD_WEIGHT * word_ends)
        return margin

"""Weighs a candidate. The CTC head hears whether the phonemes are there, and the decoder whether the words are."""

import math
from dataclasses import dataclass

import numpy as np

from wakeful.models.arrays import Floats
from wakeful.models.calibration import calibration
from wakeful.models.frontend.features import MEL_BINS
from wakeful.models.phonemes import WORD_END
from wakeful.models.search.ctc import greedy
from wakeful.models.speech.whisper.decoder import Opening, WhisperDecoder
from wakeful.models.speech.whisper.encoder import TAIL_STATES, Encoding, SpeechEncoder
from wakeful.models.speech.whisper.head import PhonemeHead, multilingual_head
from wakeful.models.speech.whisper.padding import FRAMES_PER_STATE
from wakeful.models.wake.chance import head_level
from wakeful.models.wake.fit import Fit, best_fit, weakest_pair
from wakeful.models.wake.margin import Evidence, VerifierWeights, runs_on
from wakeful.models.wake.phrases import Phrase

_RECENT_STATES = 50  # the phrase must end in the last 0.84 s of audio
_LAST_PHONEME_FRAMES = 16  # how long the last phoneme may go on after it shows
_NEXT_PHONEME_LEAD_FRAMES = 6
_FRAMES_AFTER, FRAMES_AFTER_RUN_ON = 20, 62
_MASK_LEAD_STATES = 6
_SCORE_SCALE = 4.0  # the margin for each unit of a score's log odds: it defines `sensitivity`, and is not fitted


@dataclass(frozen=True)
class Candidate:
    """What the CTC head, and a trained phrase's own GRU, make of one window."""

    phrase: Phrase
    encoding: Encoding
    fit: Fit
    above_chance: float
    weakest_pair: float
    trained: float  # zero for a typed phrase
    rest_frame: int  # where whatever follows the phrase begins
    is_hopeless: bool  # then the decoder is not asked

    @property
    def runs_on(self) -> bool:
        return runs_on(self.fit.right_edge)

    @property
    def missing_frames(self) -> int:
        """How much more it must hear of what follows. Speech that runs on may be the rest of a longer word."""
        heard = (len(self.encoding.states) - TAIL_STATES - self.fit.last_state) * FRAMES_PER_STATE
        return 0 if self.is_hopeless else max((FRAMES_AFTER_RUN_ON if self.runs_on else _FRAMES_AFTER) - heard, 0)


def as_score(margin: float) -> float:
    return round(0.5 + 0.5 * math.tanh(margin / _SCORE_SCALE / 2), 4)


def spellings(text: str) -> list[str]:
    text = text.replace("’", "'")  # as Whisper writes it
    return list(dict.fromkeys([text.lower(), text.title(), text.capitalize(), text.title().replace(" ", ", ", 1)]))


class Verifier:
    def __init__(
        self, encoder: SpeechEncoder, head: PhonemeHead, decoder: WhisperDecoder, weights: VerifierWeights | None = None
    ) -> None:
        self.encoder, self._head, self.decoder = encoder, head, decoder
        self._weights = weights or VerifierWeights(**calibration("wake"))
        self._priors: dict[tuple[str, str], float] = {}

    def candidate(self, mel: Floats, phrase: Phrase, is_thorough: bool = False) -> Candidate:
        """A thorough verification asks the decoder even where the head has hardly heard the phrase."""
        encoding, ways = self.encoder.encode(mel), filter(None, (phrase, phrase.in_english))
        return max(
            (self._heard(encoding, len(mel), one, is_thorough) for one in ways), key=lambda one: one.above_chance
        )

    def _heard(self, encoding: Encoding, frames: int, phrase: Phrase, is_thorough: bool) -> Candidate:
        log_probs = (self._head if phrase.language == "en" else multilingual_head()).read(encoding)
        phonemes, fit = best_fit(log_probs, phrase.pronunciations, _RECENT_STATES, head_level)
        heard = greedy(log_probs)
        later = heard.frames[(heard.frames > fit.last_state + 1) & (heard.phonemes != WORD_END)] * FRAMES_PER_STATE
        end_frame = fit.last_state * FRAMES_PER_STATE
        rest_frame = min(end_frame + _LAST_PHONEME_FRAMES, later.min(initial=frames) - _NEXT_PHONEME_LEAD_FRAMES)
        trained = phrase.trained.margin(encoding) if phrase.trained else 0.0
        above_chance = fit.phonemes - head_level(phonemes)
        is_hopeless = not is_thorough and above_chance + trained < self._weights.hopeless_log_prob
        weakest = weakest_pair(log_probs, phonemes, fit)
        return Candidate(phrase, encoding, fit, above_chance, weakest, trained, int(rest_frame), is_hopeless)

    def _prior(self, phrase: Phrase) -> float:
        """What the decoder gives the words when it hears nothing."""
        if (key := (phrase.text, phrase.language)) not in self._priors:
            silence = self.decoder.prompt(self.encoder.encode(np.zeros((20, MEL_BINS), np.float32)), phrase.language)
            self._priors[key] = self.decoder.opening(silence, spellings(phrase.text)).as_whole_words
        return self._priors[key]

    def evidence(self, candidate: Candidate) -> Evidence:
        prior = self._prior(candidate.phrase)
        plain, masked = Opening(prior, prior), Opening(-math.inf, -math.inf)
        if not candidate.is_hopeless:
            prompted = self.decoder.prompt(candidate.encoding, candidate.phrase.language)
            written = spellings(candidate.phrase.text)
            plain = self.decoder.opening(prompted, written)
            if self._weights.needs_masking(plain.as_any_start):
                masked = self.decoder.opening(prompted, written, max(candidate.fit.first_state - _MASK_LEAD_STATES, 1))
        edges = candidate.fit.left_edge, candidate.fit.right_edge
        return Evidence(candidate.above_chance, candidate.weakest_pair, *edges, prior, *plain, *masked)

    def margin(self, candidate: Candidate) -> float:
        return self._weights.margin(self.evidence(candidate), candidate.phrase.is_said_as_written, candidate.trained)

"""Weighs a candidate. The CTC head hears whether the sounds are there, and the decoder whether the words are.

Margins are in log probability, and zero is the default threshold. docs/architecture.md tells how they were set.
"""

import math
from dataclasses import dataclass

import numpy as np

from wakeful.models.arrays import Floats
from wakeful.models.phonemes import WORD_END
from wakeful.models.search.ctc import greedy
from wakeful.models.speech.decoder import WhisperDecoder
from wakeful.models.speech.encoder import TAIL_STATES, Encoding, SpeechEncoder
from wakeful.models.speech.head import PhonemeHead
from wakeful.models.speech.window import FRAMES_PER_STATE
from wakeful.models.wake.chance import head_level
from wakeful.models.wake.fit import Fit, fit_phrase
from wakeful.models.wake.phrases import Phrase

_RECENT_STATES = 45  # the phrase must end in the window's last 0.75 s
_LAST_SOUND_FRAMES = 16  # how long the last sound may go on after it shows
_NEXT_SOUND_LEAD_FRAMES = 6
HOPELESS_MARGIN = -12.0
_SCORE_SCALE = 4.0


@dataclass(frozen=True)
class Look:
    """The CTC head's view of one window."""

    phrase: Phrase
    encoding: Encoding
    fit: Fit
    margin: float  # over what other speech reaches by chance
    rest_frame: int  # where whatever follows the phrase begins

    @property
    def frames_after(self) -> int:
        return (len(self.encoding.states) - TAIL_STATES - self.fit.last_state) * FRAMES_PER_STATE


def as_score(margin: float) -> float:
    return round(0.5 + 0.5 * math.tanh(margin / _SCORE_SCALE / 2), 4)


class Judge:
    def __init__(self, encoder: SpeechEncoder, head: PhonemeHead, decoder: WhisperDecoder) -> None:
        self.encoder, self._head, self.decoder = encoder, head, decoder

    def look(self, mel: Floats, phrase: Phrase) -> Look:
        encoding = self.encoder.encode(mel)
        log_probs = self._head.read(encoding)
        fits = [
            fit_phrase(log_probs, sounds, max(len(log_probs) - _RECENT_STATES, 1)) for sounds in phrase.pronunciations
        ]
        margins = [fit.sounds - head_level(sounds) for fit, sounds in zip(fits, phrase.pronunciations, strict=True)]
        fit, heard = fits[int(np.argmax(margins))], greedy(log_probs)
        later = heard.frames[(heard.frames > fit.last_state + 1) & (heard.sounds != WORD_END)] * FRAMES_PER_STATE
        end_frame = fit.last_state * FRAMES_PER_STATE
        rest_frame = min(end_frame + _LAST_SOUND_FRAMES, later.min(initial=len(mel)) - _NEXT_SOUND_LEAD_FRAMES)
        return Look(phrase, encoding, fit, max(margins), int(rest_frame))

    def words(self, look: Look) -> tuple[float, float]:
        text = look.phrase.text
        spellings = list(
            dict.fromkeys([text.lower(), text.title(), text.capitalize(), text.title().replace(" ", ", ", 1)])
        )
        prompted = self.decoder.prompt(look.encoding, "en")
        return self.decoder.opening_score(prompted, spellings), self.decoder.opening_score(
            prompted, spellings, max(look.fit.first_state - 6, 1)
        )

    def margin(self, look: Look) -> float:
        return look.margin - 2

"""Tells a wake phrase that came from the loudspeaker from a person's. An echo canceller alone lets some through."""

from collections.abc import Sequence
from dataclasses import replace

from wakeful.daemon.transports.local.monitor_history import LONGEST_DELAY_S, MonitorHistory
from wakeful.daemon.transports.local.playback import LONGEST_ECHO_DELAY_S, Playback
from wakeful.models.arrays import Floats
from wakeful.models.phonemes import split_words
from wakeful.models.wake.detector import PhraseSpotter
from wakeful.models.wake.phrases import Phrase

_SOUNDS_ALIKE = 0.15  # a wake score: a room can make a near miss sound better than it was
_MARGIN_S = 0.3


def _letters(text: str) -> str:
    return "".join(split_words(text.casefold()))


def _sounds_like(detector: PhraseSpotter, phrase: Phrase, played: Floats) -> bool:
    sensitive = replace(phrase, sensitivity=1 - _SOUNDS_ALIKE)
    return any(PhraseSpotter([sensitive], detector.phoneme_model, detector.verifier).scan([played]))


def is_own_voice(
    detector: PhraseSpotter, phrase: Phrase, start_s: float, end_s: float, playbacks: Sequence[Playback]
) -> bool:
    """Whether a reply that could be heard then has the phrase, by its spelling or by its sound."""
    for playback in (playback for playback in playbacks if start_s < playback.heard_until_s):
        start = playback.position(start_s - LONGEST_ECHO_DELAY_S - _MARGIN_S)
        end = playback.position(min(end_s + _MARGIN_S, playback.heard_until_s))
        if not (texts := [piece.text for piece in playback.pieces(start, end) if piece.text]):
            continue
        is_spelled = _letters(phrase.text) in _letters(" ".join(texts))
        if is_spelled or _sounds_like(detector, phrase, playback.samples(start, end)):
            return True
    return False


def is_other_programs_voice(
    detector: PhraseSpotter, phrase: Phrase, start_s: float, end_s: float, history: MonitorHistory
) -> bool:
    """Whether the loudspeaker played the phrase then, as a film or a podcast may."""
    start, end = history.position(start_s - LONGEST_DELAY_S - _MARGIN_S), history.position(end_s + _MARGIN_S)
    return history.sound_until > max(start, 0) and _sounds_like(detector, phrase, history.samples(start, end).mean(0))

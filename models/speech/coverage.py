"""Checks that a text accounts for the speech that was heard, and finds where to cut the audio if it does not."""

import itertools

import numpy as np

from wakeful.events import Word
from wakeful.models.arrays import Floats
from wakeful.models.frontend.features import FRAMES_PER_S
from wakeful.models.frontend.frames import MEL_FRAMES_PER_SCORE, Frame
from wakeful.models.frontend.voice_activity import SPEECH_THRESHOLD
from wakeful.models.speech.engine import Decoding

_ROWS_PER_S = FRAMES_PER_S / MEL_FRAMES_PER_SCORE
_LOST_SPEECH_S, _LOST_PHONEMES = 0.7, 6  # between two words, either is more than a hesitation
_SHORTEST_PART_ROWS = 12
_SLACK_ROWS = 4
_SPARE_PHONEMES = 1  # beyond one for each letter


def _is_stretched(word: Word, phonemes_s: Floats) -> bool:
    heard = np.count_nonzero((phonemes_s >= word.start_s) & (phonemes_s < word.end_s))
    is_spelled_out = word.word.isupper() or any(map(str.isdigit, word.word))
    return not is_spelled_out and int(heard) > len(word.word) + _SPARE_PHONEMES


def place_to_cut(audio: Frame, decoding: Decoding) -> int | None:
    """The row of scores at which to part the audio and decode each side alone. None if the text fits."""
    if not (words := decoding.recognize().words):
        return None
    is_speech = audio.speech > SPEECH_THRESHOLD
    phonemes_s = np.array(decoding.phoneme_times_s)
    phoneme_rows = phonemes_s * _ROWS_PER_S
    # A word's timing may have been stretched over speech that the text lacks.
    words = tuple(word for word in words if not _is_stretched(word, phonemes_s))
    edges = [0, *(round(at_s * _ROWS_PER_S) for word in words for at_s in (word.start_s, word.end_s)), len(is_speech)]

    def lost(gap: tuple[int, int]) -> float:
        phonemes = np.count_nonzero((phoneme_rows >= gap[0]) & (phoneme_rows < gap[1]))
        return float(max(is_speech[gap[0] : gap[1]].sum() / _ROWS_PER_S / _LOST_SPEECH_S, phonemes / _LOST_PHONEMES))

    start, stop = gap = max(itertools.islice(itertools.pairwise(edges), 0, None, 2), key=lost)
    if lost(gap) >= 1:
        # At the edge that the lost speech shares with a word.
        middle = (start + stop) // 2
        start, stop = (start - _SLACK_ROWS, middle) if start else (middle, stop + _SLACK_ROWS)
    elif decoding.is_overlong:
        start, stop = len(is_speech) // 4, 3 * len(is_speech) // 4
    else:
        return None
    start, stop = max(start, _SHORTEST_PART_ROWS), min(stop, len(is_speech) - _SHORTEST_PART_ROWS)
    if start >= stop:
        return None
    loudness = audio.mel.reshape(len(is_speech), -1).sum(axis=1)
    return start + int(np.convolve(loudness, np.ones(3), "same")[start:stop].argmin())

"""When each word was said: from the CTC head where it fits, else from the decoder's attention."""

import re
from collections.abc import Callable, Sequence

import numpy as np

from wakeful.events import Word
from wakeful.models.arrays import Floats
from wakeful.models.search.beam import Hypothesis
from wakeful.models.search.ctc import force_align
from wakeful.models.speech.differences import plain_phonemes
from wakeful.models.speech.whisper.padding import STATE_S

# A phoneme shows a little after it starts, and the last of a word goes on after it shows.
_LEAD_STATES, _TRAIL_STATES = 2, 5
_LONGEST_TOKEN_STATES = 30
_UNSPACED_SCRIPT = re.compile("[\u0e00-\u0eff\u3040-\u30ff\u3400-\u9fff]")


def words_by_phonemes(text: str, scores: Floats, language: str = "en") -> list[Word] | None:
    """Times each word by its phonemes.

    `scores` are as `grammar_scores` gives them. None if the text cannot be laid over them.
    """
    words = text.split()
    phonemes = [plain_phonemes(word, language) for word in words]
    alignment = force_align(scores, [phoneme for word in phonemes for phoneme in word])
    if alignment is None or not len(alignment.frames):
        return None
    frames = np.r_[alignment.frames, len(scores) + _LEAD_STATES]
    timed, at = [], 0
    for word, own in zip(words, phonemes, strict=True):
        start = max(frames[at] - _LEAD_STATES, 0)
        at += len(own)
        stop = max(min(frames[at - 1] + _TRAIL_STATES, frames[at] - _LEAD_STATES), start)
        timed.append(Word(word, float(start * STATE_S), float(stop * STATE_S)))
    return timed


def attention_map(hypothesis: Hypothesis, states: int) -> Floats:
    """[tokens, states], averaged over the heads that follow time."""
    weights = np.stack(hypothesis.attention)[..., :states]
    weights /= weights.sum(axis=-1, keepdims=True) + 1e-9
    return np.asarray((weights / (np.linalg.norm(weights, axis=0) + 1e-6)).mean(axis=1))


def _token_starts(attention: Floats) -> list[int]:
    """The path through the map that never goes back, and gathers most."""
    gathered = np.cumsum(attention, axis=1)
    best, switches = gathered[0], []
    for row in gathered[1:]:
        lead = best - row
        peak = np.maximum.accumulate(lead)
        switches.append(np.maximum.accumulate(np.where(lead == peak, np.arange(len(lead)), 0)))
        best = peak + row
    starts = [attention.shape[1] - 1]
    for switch in reversed(switches):
        starts.append(int(switch[starts[-1]]))
    return [0, *starts[:0:-1]]


def words_by_attention(hypothesis: Hypothesis, states: int, decode: Callable[[Sequence[int]], str]) -> list[Word]:
    starts, tokens = _token_starts(attention_map(hypothesis, states)), hypothesis.tokens[:-1]
    spans: list[tuple[str, int, int]] = []
    first = 0
    for stop in range(1, len(tokens) + 1):
        piece = decode(tokens[first:stop])
        if piece.endswith("\ufffd") and stop < len(tokens):  # a character that takes several tokens
            continue
        if not spans or piece.startswith(" ") or _UNSPACED_SCRIPT.match(piece):
            start = max(starts[first], starts[stop] - _LONGEST_TOKEN_STATES * (stop - first))
            spans.append((piece, start, starts[stop]))
        else:
            word, start, end = spans.pop()
            spans.append((word + piece, start, starts[stop] if any(map(str.isalnum, piece)) else end))
        first = stop
    return [Word(word.strip(), start * STATE_S, end * STATE_S) for word, start, end in spans if word.strip()]

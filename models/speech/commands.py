"""Lays the grammar's sentences over a window, and weighs each against free speech."""

import re
from bisect import bisect
from collections.abc import Sequence
from dataclasses import dataclass

import numpy as np

from wakeful.events import Word
from wakeful.models.arrays import Floats
from wakeful.models.intents.english import english
from wakeful.models.intents.tokens import tokenize
from wakeful.models.phonemes import BLANK
from wakeful.models.search.ctc import force_align, greedy
from wakeful.models.search.prefixes import Parse
from wakeful.models.speech.grammar import ANY_SOUNDS, WILDCARD
from wakeful.models.speech.window import STATE_S

_STRETCH_STATES = 25  # half a second: about one wrong word
_VOTE_SHARE = 0.3
_MARKS = '.,!?;:"'
_WEIGHTY_WORDS = ("negations", "conditions", "times", "subjects", "auxiliaries", "question_words")
_WHISPER_NUMBERS = {"ten": 10, "eleven": 11, "twelve": 12, "thirteen": 13, "fourteen": 14, "fifteen": 15, "sixteen": 16,
    "seventeen": 17, "eighteen": 18, "nineteen": 19, "twenty": 20, "thirty": 30, "forty": 40, "fifty": 50}  # fmt: skip


@dataclass(frozen=True)
class Misfit:
    """How much less likely some sounds are than the likeliest, in log probability."""

    total: float
    worst_stretch: float
    worst_surplus: float  # the same, counting only sounds that were heard and have no place


def misfit(scores: Floats, sounds: Sequence[int]) -> Misfit:
    alignment = force_align(scores, sounds)
    if alignment is None:
        return Misfit(np.inf, np.inf, np.inf)
    losses = scores[:, :ANY_SOUNDS].max(axis=1) - scores[np.arange(len(scores)), alignment.path]
    # What a wildcard takes is free speech on both sides of the comparison.
    losses[alignment.path == ANY_SOUNDS] = 0
    stretches = (np.convolve(some, np.ones(_STRETCH_STATES)) for some in (losses, losses * (alignment.path == BLANK)))
    return Misfit(float(losses.sum()), *(float(sums.max()) for sums in stretches))


def with_vote(scores: Floats, sounds: Sequence[int]) -> Floats:
    """The head's scores with the decoder's sounds mixed in, so that the search finds what either of them heard."""
    probs = np.exp(scores)
    if alignment := force_align(scores, sounds):
        probs[np.arange(len(probs)), alignment.path] += _VOTE_SHARE
    return np.asarray(np.log(probs / (1 + _VOTE_SHARE)))


def changes_the_meaning(free_text: str, command: str) -> bool:
    """Whether the decoder heard a small word that the command lacks: "don't", "I", "did". They cost few sounds."""
    heard, kept = ({token.word for token in tokenize(text)} for text in (free_text, command))
    return any(english().has(kind, word) for word in heard - kept for kind in _WEIGHTY_WORDS)


def has_other_number(free_text: str, command: str) -> bool:
    """Whether the decoder heard another number in the stead of the command's."""
    heard, kept = ({token.number for token in tokenize(text)} - {None} for text in (free_text, command))
    return bool(heard - kept and kept - heard)


def fill_wildcards(parse: Parse, scores: Floats, free_words: Sequence[Word]) -> str | None:
    """The sentence with the decoder's words in each wildcard's stretch. None if one stays empty."""
    alignment = force_align(scores, parse.sounds)
    if alignment is None:
        return None
    text, times_s = parse.text, np.r_[-1, alignment.frames, len(scores) + 1] * STATE_S
    middles_s = [(word.start_s + word.end_s) / 2 for word in free_words]
    heard = [word.word.strip(_MARKS).casefold() for word in free_words]
    for at in np.flatnonzero(alignment.sounds == ANY_SOUNDS):
        start, stop = bisect(middles_s, times_s[at] + STATE_S), bisect(middles_s, times_s[at + 2])
        # In "don't add milk", the head may lay "add" over "don't". The decoder knows where that word was.
        for leading in text.partition(WILDCARD)[0].casefold().split()[-1:]:
            if leading in heard[start:stop] and leading not in heard[:start]:
                start = heard.index(leading) + 1
        if not (filling := " ".join(word.word for word in free_words[start:stop]).strip(_MARKS)):
            return None
        text = text.replace(WILDCARD, filling, 1)
    return text


def as_whisper_writes(sentence: str) -> str:
    """With the capital, digits and closing mark that the decoder expects, so that it scores only the words."""
    words = sentence.split()
    for at, word in enumerate(words):
        if word in _WHISPER_NUMBERS:
            words[at] = str(_WHISPER_NUMBERS[word])
        elif at and word.istitle() and word.isascii() and not re.fullmatch(r"I('\w+)?", word):
            words[at] = word.lower()
    text = " ".join(words)
    asks = re.match(r"(?i)(what|how|when|where|who|which|is|are|can|could|may|do|does|will)\b", text)
    return text[:1].upper() + text[1:] + ("?" if asks else ".")


def sure_sounds(scores: Floats) -> int:
    heard = greedy(scores[:, :ANY_SOUNDS])
    return int(np.count_nonzero(scores[heard.frames, heard.sounds] > np.log(0.5)))


def has_speech(scores: Floats) -> bool:
    """Whether the head heard sounds enough for a word. A cough or a clink gives one at most, and a weak one."""
    spoken = 1 - np.exp(scores[:, BLANK])
    return bool(
        np.count_nonzero(np.diff(np.r_[0, scores[:, :ANY_SOUNDS].argmax(axis=1) * (spoken > 0.7)]).clip(0)) >= 1
        and spoken[spoken > 0.3].sum() > 1.6
    )

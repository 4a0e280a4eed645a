"""Favours names that are known to be in use, such as those of running timers, in a free transcript."""

from collections.abc import Iterator, Sequence

from rapidfuzz.distance import Levenshtein

from wakeful.models.languages.interface import language
from wakeful.models.phonemes import WORD
from wakeful.models.speech.differences import phonemes_of
from wakeful.models.speech.grammar.letters import stretches
from wakeful.models.speech.recognizer import Recognizer

_LEAST_SIMILARITY, _MOST_TRIED = 0.6, 4  # these bound the work
_PRIOR = 4.0  # in log odds: a known name is taken to be fifty times as likely as words that sound like it


def _is_command_word(written: str, code: str) -> bool:
    """Thyme on a list must not spoil "what time is it", nor a pen "ten minutes"."""
    is_number = any(len(ways) > 1 for ways in stretches(written, code))
    return is_number or language(code).known_words(written) == len(written.split())


def _swaps(text: str, names: Sequence[str], code: str) -> Iterator[tuple[float, str]]:
    """The text with a name in the place of some words, and how alike the two sound."""
    words = list(WORD.finditer(text))
    known = {name: phonemes_of(name, code) for name in names if name.casefold() not in text.casefold()}
    longest = max((len(name.split()) for name in known), default=-1) + 1
    for at, first in enumerate(words):
        for last in words[at : at + longest]:
            if _is_command_word(written := text[first.start() : last.end()], code):
                continue
            heard = phonemes_of(written, code)
            for name, phonemes in known.items():
                if (similarity := Levenshtein.normalized_similarity(heard, phonemes)) >= _LEAST_SIMILARITY:
                    yield similarity, text[: first.start()] + name + text[last.end() :]


def with_names(text: str, names: Sequence[str], recognizer: Recognizer, code: str) -> str:
    """A name replaces words that sound the same, or that the recognizer finds only a little likelier."""
    for _ in names:
        if not (swaps := sorted(_swaps(text, names, code), reverse=True)[:_MOST_TRIED]):
            break
        if swaps[0][0] == 1:
            text = swaps[0][1]
            continue
        texts = [swapped for _, swapped in swaps]
        own, *scores = (float(tokens.sum()) for tokens in recognizer.score([text, *texts], text))
        if max(scores) + _PRIOR < own:
            break
        text = texts[scores.index(max(scores))]
    return text

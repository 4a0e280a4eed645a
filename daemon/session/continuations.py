"""The words that a talker adds after a request has ended, and whether they belong to it or are other talk."""

from rapidfuzz.distance import Levenshtein

from wakeful.models.languages.interface import language
from wakeful.models.phonemes import WORD
from wakeful.models.speech.differences import phonemes_of

_PHRASE_OPENINGS = ("negations", "additions", "destinations", "purposes", "time_prepositions", "times")


def added_words(earlier: str, text: str, code: str) -> str:
    """What follows the earlier request in `text`, where that request may be spelled in another way."""
    start, cuts = phonemes_of(earlier, code), [*(word.start() for word in WORD.finditer(text)), len(text)]
    return text[min(cuts, key=lambda cut: Levenshtein.distance(start, phonemes_of(text[:cut], code))) :]


def belong_to_request(added: str, code: str) -> bool:
    """Whether they are a condition, a withdrawal, or a phrase with no subject, such as "and eggs" or "on Monday"."""
    own = language(code)
    words = [word for word in own.words(own.without_hesitations(added)) if word not in ",?"]
    if own.phrase_at(words, 0, "conditions"):
        return True
    if corrects := own.phrase_at(words, 0, "corrections", "withdrawals"):
        # A lone "no" or "stop" may be for somebody else, or be the start of a correction.
        return len(words) > 1 and len(words) in (corrects, corrects + own.phrase_at(words, corrects, "withdrawals"))
    return bool(own.phrase_at(words, 0, *_PHRASE_OPENINGS)) and not any(own.is_any(one, "subjects") for one in words)

"""The readings of a request: each text that may have been said, with its probability.

A quick pass weighs the grammar's sentences and their opposites. Unless that leaves one sentence all but certain, the
speech is transcribed freely, and a full pass weighs those words too.
"""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from functools import cache

from wakeful.events import Reading
from wakeful.models.arrays import Floats
from wakeful.models.calibration import calibration
from wakeful.models.scorer import Scorer
from wakeful.models.speech.differences import phonemes_of
from wakeful.models.speech.grammar.misfit import with_vote
from wakeful.models.speech.grammar.network import Grammar
from wakeful.models.speech.grammar.prefixes import search_grammar
from wakeful.models.speech.readings.candidates import Pool
from wakeful.models.speech.readings.evidence import Evidence, gather
from wakeful.models.speech.recognizer import Recognizer

_VOTE_SHARE = 3.0  # the last search leans towards the transcript, as the first heeds only the head
_NEGLIGIBLE = 0.001


@dataclass(frozen=True)
class Weighed:
    readings: tuple[Reading, ...]  # the likeliest first
    sentence: str | None  # the likeliest of the grammar's, where those together are likelier than not


@cache
def scorer(part: str, name: str) -> Scorer:
    return Scorer.from_json(calibration(part)[name])


def scored(pool: Pool, recognizer: Recognizer, transcript: str = "") -> Evidence | None:
    if not (candidates := pool.candidates):
        return None
    by_token = recognizer.score([one.text for one in candidates], transcript)
    return gather(candidates, by_token, pool.scores, transcript, pool.language)


def quick_pool(recognizer: Recognizer, grammar: Grammar, scores: Floats) -> Pool:
    """The grammar's best sentences, and the neighbours of the first. `scores` are the CTC head's."""
    pool = Pool(scores, grammar.language.code)
    pool.add_sentences([recognizer.search(grammar)])
    for leader in pool.candidates[:1]:
        pool.add_neighbours(leader)
    return pool


def full_pool(recognizers: Sequence[Recognizer], grammar: Grammar, scores: Floats, transcripts: Sequence[str]) -> Pool:
    pool, transcript = Pool(scores, grammar.language.code), transcripts[0]
    voted = with_vote(scores, phonemes_of(transcript, pool.language), _VOTE_SHARE)
    pool.add_sentences([*(one.search(grammar) for one in recognizers), search_grammar(voted, grammar)], transcript)
    leader = min(pool.candidates, key=lambda one: one.misfit.total, default=None)
    pool.add_free(transcripts)
    if leader:
        pool.add_splices(leader, transcript)
    for one in dict.fromkeys(filter(None, (leader, pool.find(transcript)))):
        pool.add_neighbours(one)
    return pool


def likeliest_sentence(evidence: Evidence, shares: Mapping[str, float]) -> str | None:
    sentences = {one.text: shares[one.text] for one in evidence.candidates if one.is_sentence}
    return max(sentences, key=sentences.__getitem__) if sum(sentences.values()) > 0.5 else None


def as_readings(shares: Mapping[str, float]) -> tuple[Reading, ...]:
    ranked = sorted(shares.items(), key=lambda one: -one[1])
    return tuple(Reading(text, round(share, 4)) for text, share in ranked if share >= _NEGLIGIBLE)

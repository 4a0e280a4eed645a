"""The readings of a request: each text that may have been said, with its probability.

A quick pass weighs the grammar's sentences and their opposites. Unless that leaves one sentence all but certain, the
decoder transcribes freely, and a full pass weighs its words too.
"""

import math
from dataclasses import dataclass
from functools import cache
from typing import TYPE_CHECKING

from wakeful.events import Reading
from wakeful.models.arrays import Floats
from wakeful.models.calibration import calibration
from wakeful.models.scorer import Scorer
from wakeful.models.speech.differences import phonemes_of
from wakeful.models.speech.grammar.misfit import with_vote
from wakeful.models.speech.grammar.prefixes import search_grammar
from wakeful.models.speech.whisper.candidates import Pool
from wakeful.models.speech.whisper.contests import after_contests, names_an_action, with_prefix_contest
from wakeful.models.speech.whisper.evidence import Evidence, gather
from wakeful.models.speech.whisper.spelling import as_whisper_writes, in_the_style_of

if TYPE_CHECKING:
    from wakeful.models.speech.whisper.recognizer import Window

_MOST_TRANSCRIPTS = 2
_VOTE_SHARE = 3.0  # the second search leans towards the decoder, as the first heeds only the head
_AGREEING_TOKEN_LOSS = math.log(3)
_NEGLIGIBLE = 0.001


@dataclass(frozen=True)
class Weighed:
    readings: tuple[Reading, ...]  # the likeliest first
    sentence: str | None  # the likeliest of the grammar's, where those together are likelier than not


def _scored(window: "Window", pool: Pool, transcript: str = "") -> Evidence | None:
    if not (candidates := pool.candidates):
        return None
    code, decoder = window.language, window.recognizer.decoder
    written = [
        one.text
        if one.source == "free"
        else in_the_style_of(transcript, one.text, code)
        if transcript
        else as_whisper_writes(one.text, code)
        for one in candidates
    ]
    by_token = decoder.score_tokens(window.prompted, [*map(decoder.tokens, written)])
    return gather(candidates, by_token, window.request_scores, transcript, code)


def quick_evidence(window: "Window") -> Evidence | None:
    """None unless the speech has followed the grammar to the end of a sentence that has no wildcard."""
    if not window.is_fixed_sentence:
        return None
    pool = Pool(window.request_scores, window.language)
    pool.add_sentences([window.parses])
    for leader in pool.candidates[:1]:
        pool.add_neighbours(leader)
    return _scored(window, pool)


def full_evidence(window: "Window") -> Evidence | None:
    if not (transcript := window.free.text):
        return None
    pool = Pool(window.request_scores, window.language)
    if window.grammar:
        voted = with_vote(window.request_scores, phonemes_of(transcript, window.language), _VOTE_SHARE)
        pool.add_sentences([window.parses, search_grammar(voted, window.grammar)], transcript)
    leader = min(pool.candidates, key=lambda one: one.misfit.total, default=None)
    pool.add_free([*map(window.text_of, window.hypotheses[:_MOST_TRANSCRIPTS])])
    if leader:
        pool.add_splices(leader, transcript)
    for one in dict.fromkeys(filter(None, (leader, pool.find(transcript)))):
        pool.add_neighbours(one)
    return _scored(window, pool, transcript)


@cache
def _scorer(name: str, code: str) -> Scorer:
    return Scorer.from_json(calibration("speech" if code == "en" else "other_languages")[name])


def weigh(evidence: Evidence, scorer: Scorer, scores: Floats, code: str = "en") -> Weighed:
    texts = [one.text for one in evidence.candidates]
    contested = after_contests(texts, evidence.features, scorer.probabilities(evidence.features), code)
    shares = dict(zip(texts, contested, strict=True))
    # The head hears phonemes and knows no words, so the decoder's own transcripts keep the decoder's order.
    free = [at for at, one in enumerate(evidence.candidates) if one.source == "free"]
    free.sort(key=lambda at: -evidence.features[at]["is_transcript"])
    shares |= zip((texts[at] for at in free), sorted((contested[at] for at in free), reverse=True), strict=True)
    sentences = {one.text: shares[one.text] for one in evidence.candidates if one.is_sentence}
    sentence = max(sentences, key=sentences.__getitem__) if sum(sentences.values()) > 0.5 else None
    shares = with_prefix_contest(shares, scores) if code == "en" else shares
    ranked = sorted(shares.items(), key=lambda one: -one[1])
    return Weighed(tuple(Reading(text, round(share, 4)) for text, share in ranked if share >= _NEGLIGIBLE), sentence)


def _settles_it(quick: Evidence, weighed: Weighed, code: str) -> bool:
    if not weighed.sentence or weighed.readings[0].probability < calibration("speech")["certain"]:
        return False
    features = quick.features[[one.text for one in quick.candidates].index(weighed.sentence)]
    # Where the decoder would write another word, that word must first have its contest with the action.
    return features["decoder_worst_token"] < _AGREEING_TOKEN_LOSS or not names_an_action(weighed.sentence, code)


def weigh_readings(window: "Window") -> Weighed:
    code = window.language
    if quick := quick_evidence(window):
        weighed = weigh(quick, _scorer("quick", code), window.request_scores, code)
        if _settles_it(quick, weighed, code):
            return weighed
    if not (full := full_evidence(window)):
        return Weighed((), None)
    return weigh(full, _scorer("full", code), window.request_scores, code)

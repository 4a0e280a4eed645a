"""The readings of a request by Whisper alone."""

import math
from typing import TYPE_CHECKING

from wakeful.models.calibration import calibration
from wakeful.models.speech.readings.contests import add_contests
from wakeful.models.speech.readings.decisive import names_an_action
from wakeful.models.speech.readings.evidence import Evidence
from wakeful.models.speech.readings.weighing import (
    Weighed,
    as_readings,
    full_pool,
    likeliest_sentence,
    quick_pool,
    scored,
    scorer,
)
from wakeful.models.speech.whisper.contests import after_contests, with_prefix_contest

if TYPE_CHECKING:
    from wakeful.models.speech.whisper.recognizer import Window

_AGREEING_TOKEN_LOSS = math.log(3)


def quick_evidence(window: "Window") -> Evidence | None:
    """None unless the speech has followed the grammar to the end of a sentence that has no wildcard."""
    if not (window.grammar and window.is_fixed_sentence):
        return None
    return scored(quick_pool(window, window.grammar, window.request_scores), window)


def full_evidence(window: "Window") -> Evidence | None:
    if not (window.grammar and (transcripts := window.transcribe())):
        return None
    pool = full_pool([window], window.grammar, window.request_scores, transcripts)
    if evidence := scored(pool, window, transcripts[0]):
        add_contests(evidence, transcripts[0], window.language)
    return evidence


def _weigh(window: "Window", evidence: Evidence, name: str) -> Weighed:
    texts, code = [one.text for one in evidence.candidates], window.language
    probabilities = scorer("speech" if code == "en" else "other_languages", name).probabilities(evidence.features)
    contested = after_contests(evidence.features, probabilities)
    shares = dict(zip(texts, contested, strict=True))
    # The head hears phonemes and knows no words, so the decoder's own transcripts keep the decoder's order.
    free = [at for at, one in enumerate(evidence.candidates) if one.source == "free"]
    free.sort(key=lambda at: -evidence.features[at]["is_transcript"])
    shares |= zip((texts[at] for at in free), sorted((contested[at] for at in free), reverse=True), strict=True)
    readings = as_readings(with_prefix_contest(shares, window.request_scores) if code == "en" else shares)
    return Weighed(readings, likeliest_sentence(evidence, shares))


def certain_readings(window: "Window") -> Weighed | None:
    """The quick pass's, if it leaves one sentence all but certain."""
    if not (quick := quick_evidence(window)):
        return None
    weighed = _weigh(window, quick, "quick")
    if not weighed.sentence or weighed.readings[0].probability < calibration("speech")["certain"]:
        return None
    features = quick.features[[one.text for one in quick.candidates].index(weighed.sentence)]
    # Where the decoder would write another word, that word must first have its contest with the action.
    agrees = features["decoder_worst_token"] < _AGREEING_TOKEN_LOSS
    return weighed if agrees or not names_an_action(weighed.sentence, window.language) else None


def full_readings(window: "Window") -> Weighed:
    return _weigh(window, full, "full") if (full := full_evidence(window)) else Weighed((), None)

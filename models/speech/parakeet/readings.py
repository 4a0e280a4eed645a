"""The readings of a request by both models. Each proposes sentences, and each scores every candidate."""

from collections.abc import Sequence

import numpy as np

from wakeful.models.speech.parakeet.recognizer import ParakeetRecognizer
from wakeful.models.speech.readings.contests import add_contests
from wakeful.models.speech.readings.decisive import differs_in_endings
from wakeful.models.speech.readings.evidence import Evidence
from wakeful.models.speech.readings.weighing import Weighed, as_readings, full_pool, likeliest_sentence, scored, scorer
from wakeful.models.speech.whisper.recognizer import Window

CALIBRATION_PART = "parakeet"


def joint_evidence(window: Window, parakeet: ParakeetRecognizer, transcripts: Sequence[str]) -> Evidence | None:
    """Parakeet is the decoder of the features' names, and Whisper's decoder gives a second opinion."""
    if not (window.grammar and transcripts):
        return None
    pool = full_pool([window, parakeet], window.grammar, window.request_scores, transcripts)
    pool.add_prefix_rivals()
    if not (evidence := scored(pool, parakeet, transcripts[0])):
        return None
    by_token = window.score([one.text.rstrip(".?! ") for one in evidence.candidates])
    losses = -np.array([tokens.sum() for tokens in by_token])
    add_contests(evidence, transcripts[0], window.language)
    for one, features, tokens, loss in zip(evidence.candidates, evidence.features, by_token, losses, strict=True):
        features |= {
            "differs_in_endings": float(
                one.is_sentence and differs_in_endings(one.text, transcripts[0], window.language)
            ),
            "wrote_nothing": float(not parakeet.transcribe()),
            "whisper_loss_a_token": float(loss / len(tokens)),
            "whisper_behind_best": float(loss - losses.min()),
            "whisper_worst_token": float(-tokens.min()),
        }
    return evidence


def joint_readings(window: Window, parakeet: ParakeetRecognizer, transcripts: Sequence[str]) -> Weighed:
    if not (evidence := joint_evidence(window, parakeet, transcripts)):
        return Weighed((), None)
    probabilities = scorer(CALIBRATION_PART, "full").probabilities(evidence.features)
    shares = dict(zip((one.text for one in evidence.candidates), probabilities, strict=True))
    return Weighed(as_readings(shares), likeliest_sentence(evidence, shares))

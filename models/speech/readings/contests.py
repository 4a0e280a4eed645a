"""Contests: a sentence of the grammar against a transcript that differs from it in one word that decides the deed.

The scorers give the grammar's sentences a head start, which rescues names that a decoder cannot spell. That head start
must not turn "block" into "lock", or "turn down" into "turn on".
"""

from wakeful.models.speech.readings.decisive import is_decisive, names_an_action
from wakeful.models.speech.readings.evidence import Evidence


def add_contests(evidence: Evidence, transcript: str, code: str) -> None:
    """Adds features: whether a candidate has a contest, and how far the head and the decoder then put it behind."""
    heard = next((one for one in evidence.features if one["is_transcript"]), evidence.features[0])
    for candidate, own in zip(evidence.candidates, evidence.features, strict=True):
        text = candidate.text
        is_contested = candidate.is_sentence and names_an_action(text, code) and is_decisive(text, transcript, code)
        behind = {f"contest_{name}": is_contested * (own[name] - heard[name]) for name in ("head_loss", "decoder_loss")}
        own |= {"is_contested": float(is_contested), **behind}

"""What the head and the decoder say for and against each candidate, as the numbers that the calibration weighs."""

import math
from collections.abc import Sequence
from dataclasses import dataclass
from functools import partial

import numpy as np
from rapidfuzz.distance import Levenshtein

from wakeful.models.arrays import Floats
from wakeful.models.languages.interface import language
from wakeful.models.speech.differences import differences, phonemes_of
from wakeful.models.speech.grammar.misfit import expected_phonemes
from wakeful.models.speech.grammar.network import ANY_PHONEMES
from wakeful.models.speech.readings.candidates import Candidate
from wakeful.models.speech.readings.decisive import WEIGHTY_WORDS

_NEAR_SHARE = 0.35
_LENGTH_POWER = 0.7  # else the decoder favours a short sentence wherever it hears badly
_WORST = 200.0  # in log probability, for a text that cannot be laid over the audio at all


@dataclass(frozen=True)
class Evidence:
    candidates: Sequence[Candidate]
    features: Sequence[dict[str, float]]  # for each candidate


def against_transcript(text: str, transcript: str, code: str = "en") -> dict[str, float]:
    """How a candidate departs from what the decoder heard by itself."""
    lexicon, places, sounds = language(code), differences(text, transcript, code), partial(phonemes_of, language=code)
    heard, kept = (set(lexicon.words(one)) for one in (transcript, text))
    gaps = [(sounds(text[one.first]), sounds(transcript[one.second])) for one in places]
    distances, lost = [Levenshtein.distance(*gap) for gap in gaps], heard - kept
    surplus = [max(len(theirs) - len(ours), 0) for ours, theirs in gaps]
    is_near = sum(distances) <= _NEAR_SHARE * len(sounds(transcript))

    def loses(*kinds: str) -> bool:
        return any(lexicon.has(kind, word) for word in lost for kind in kinds)

    flags = {
        "leaves_out_negation": loses("negations", "withdrawals"),
        "leaves_out_weighty_word": loses(*WEIGHTY_WORDS),
        "opposes_transcript": any(lexicon.opposite_words.get(word, set()) & (kept - heard) for word in lost),
        "has_other_number": any(word[0].isdigit() for word in lost),
    }
    return {
        "is_transcript": not gaps,
        "places_unlike_transcript": len(gaps),
        "sounds_unlike_transcript": sum(distances),
        "widest_gap_to_transcript": max(distances, default=0),
        "sounds_left_out": sum(len(theirs) for ours, theirs in gaps if not ours),
        "sounds_left_out_before": surplus[0] if places and places[0].first.start == 0 else 0,
        "sounds_left_out_after": surplus[-1] if places and not sounds(text[places[-1].first.stop :]) else 0,
        **flags,
        # A transcript that is wrong all over says little by any one word.
        "differs_in_one_weighty_place": len(gaps) == 1 and is_near and any(flags.values()),
    }


def gather(
    candidates: Sequence[Candidate], by_token: Sequence[Floats], scores: Floats, transcript: str, code: str
) -> Evidence:
    """The features of each candidate.

    `by_token` has the decoder's log probabilities for each candidate, and `scores` are the head's.
    """
    sounds = partial(phonemes_of, language=code)
    by_head = np.minimum([one.misfit.total for one in candidates], _WORST)
    by_decoder = -np.array([tokens.sum() for tokens in by_token])
    sentences = [at for at, one in enumerate(candidates) if one.is_sentence]
    leader = min(sentences or range(len(candidates)), key=lambda at: by_head[at] + by_decoder[at])
    window = {
        "has_sentence": bool(sentences),
        "decoder_doubt_a_token": min(-float(tokens.mean()) for tokens in by_token),
    }
    if transcript:
        window["transcript_is_sentence"] = any(
            one.source == "sentence" and sounds(one.text) == sounds(transcript) for one in candidates
        )
    phonemes = max(expected_phonemes(scores), 1)
    window["head_doubt_a_sound"] = -float(scores[:, :ANY_PHONEMES].max(axis=1).sum()) / phonemes
    features = []
    for at, (one, tokens) in enumerate(zip(candidates, by_token, strict=True)):
        own = sounds(one.text)
        opening = one.text.split()[0].lower().strip(",")
        found = {
            **window,
            **{f"is_{source}": one.source == source for source in ("sentence", "wildcard", "splice", "neighbour")},
            "opens_with_lead_in": opening in language(code).lead_ins,
            "sounds": len(own),
            "sounds_unlike_leader": Levenshtein.distance(own, sounds(candidates[leader].text)),
            "decoder_loss": by_decoder[at],
            "decoder_loss_normalized": by_decoder[at] / len(tokens) ** _LENGTH_POWER,
            "decoder_behind_best": by_decoder[at] - by_decoder.min(),
            "decoder_behind_leader": by_decoder[at] - by_decoder[leader],
            "decoder_worst_token": -tokens.min(),
            "decoder_first_token": -tokens[0],
            "decoder_last_tokens": -tokens[-2:].sum(),
        }
        found |= {
            "head_loss": by_head[at],
            "head_loss_a_sound": by_head[at] / len(own),
            "head_behind_best": by_head[at] - by_head.min(),
            "head_behind_leader": by_head[at] - by_head[leader],
            "head_worst_stretch": min(one.misfit.worst_stretch, _WORST),
            "head_worst_surplus": min(one.misfit.worst_surplus, _WORST),
            "head_worst_absence": min(one.misfit.worst_absence, _WORST),
            "sounds_over_heard": 4 * math.log(len(own) / phonemes),
        }
        features.append(found | (against_transcript(one.text, transcript, code) if transcript else {}))
    return Evidence(candidates, [{name: float(value) for name, value in one.items()} for one in features])

"""Misses against false wakes an hour."""

import bisect
from collections.abc import Iterable, Iterator, Sequence
from dataclasses import dataclass, field, replace

import numpy as np
from tqdm import tqdm

from wakeful.errors import InputError
from wakeful.models.arrays import Floats
from wakeful.models.frontend.features import FRAMES_PER_S, SAMPLE_RATE_HZ
from wakeful.models.wake.detector import PhraseSpotter
from wakeful.train.data.manifest import Clip
from wakeful.train.data.sound.living_room import LivingRooms
from wakeful.train.data.wake.wake_clips import noisy_negatives, noisy_positives, says

NO_CANDIDATE = -1.0


@dataclass(frozen=True)
class Scored:
    phrase: str
    place: str
    score: float  # NO_CANDIDATE where the GRU proposed nothing


@dataclass
class WakeResults:
    phrases: list[str]
    positives: list[Scored] = field(default_factory=list)
    negatives: list[Scored] = field(default_factory=list)
    negative_hours: float = 0.0

    def of(self, phrase: str) -> "WakeResults":
        positives, negatives = (
            [one for one in side if one.phrase == phrase] for side in (self.positives, self.negatives)
        )
        return WakeResults([phrase], positives, negatives, self.negative_hours)

    def missed(self, threshold: float) -> float:
        return float(np.mean([one.score < threshold for one in self.positives]))

    def false_wakes_an_hour(self, threshold: float) -> float:
        """The false wakes in an hour of talk, for each phrase."""
        return sum(one.score >= threshold for one in self.negatives) / self.negative_hours / len(self.phrases)

    def threshold_for(self, false_wakes_an_hour: float) -> float:
        """The lowest that keeps to this rate."""
        allowed = int(false_wakes_an_hour * self.negative_hours * len(self.phrases))
        scores = sorted((one.score for one in self.negatives), reverse=True)
        return scores[allowed] + 1e-6 if allowed < len(scores) else 0.0


def showing_every_candidate(detector: PhraseSpotter) -> PhraseSpotter:
    return PhraseSpotter(
        [replace(phrase, sensitivity=1.0) for phrase in detector.phrases], detector.phoneme_model, detector.verifier
    )


def score_positives(detector: PhraseSpotter, clips: Iterable[tuple[Clip, Floats]]) -> list[Scored]:
    """A clip with no text counts for every phrase."""
    scored = []
    for clip, samples in clips:
        phrases = [phrase for phrase in detector.phrases if not clip.text or says(clip, phrase.text)]
        wakes = (
            list(PhraseSpotter(phrases, detector.phoneme_model, detector.verifier).scan([samples])) if phrases else []
        )
        for phrase in phrases:
            scored.append(
                Scored(
                    phrase.text,
                    clip.name,
                    max((wake.score for wake in wakes if wake.phrase == phrase.text), default=NO_CANDIDATE),
                )
            )
    return scored


def score_negatives(detector: PhraseSpotter, clips: Iterable[tuple[Clip, Floats]]) -> tuple[list[Scored], float]:
    """The clips as one unbroken stream: its candidates, and its length in hours."""
    names, starts_s = list[str](), [0.0]

    def blocks() -> Iterator[Floats]:
        for clip, samples in clips:
            names.append(clip.name)
            starts_s.append(starts_s[-1] + len(samples) / SAMPLE_RATE_HZ)
            yield samples

    scored = []
    for _, _, wakes in detector.steps(blocks()):
        for wake in wakes:
            at_s = max(wake.start_frame + wake.end_frame, 0) / 2 / FRAMES_PER_S
            index = min(bisect.bisect(starts_s, at_s), len(names)) - 1
            scored.append(Scored(wake.phrase.text, f"{names[index]}, {at_s - starts_s[index]:.1f} s in", wake.score))
    return scored, starts_s[-1] / 3600


def evaluate_wake(
    detector: PhraseSpotter,
    positives: Sequence[Clip],
    negatives: Sequence[Clip],
    noises: Sequence[Floats],
    snr_db: float,
    rooms: LivingRooms | None = None,
) -> WakeResults:
    """Scores calls and other talk.

    Only the positives are put in `rooms`, so that the rate of false wakes can be compared between runs.
    """
    texts = [phrase.text for phrase in detector.phrases]
    if len(set(texts)) < len(texts):
        raise InputError("Two of the phrases have the same words. Measure them one after the other.")
    for text in texts:
        if not any(not clip.text or says(clip, text) for clip in positives):
            raise InputError(
                f"No recording says {text!r}. Give some that do, or choose the phrase with --phrase or --model."
            )
    positives = [clip for clip in positives if not clip.text or any(says(clip, text) for text in texts)]
    negatives = [clip for clip in negatives if not any(says(clip, text) for text in texts)]
    if not negatives:
        raise InputError("There is no speech without the phrase. Give some with --negatives.")
    detector = showing_every_candidate(detector)
    heard = score_positives(
        detector,
        tqdm(noisy_positives(positives, noises, snr_db, rooms), "Phrases", len(positives), unit="clip", disable=None),
    )
    false, hours = score_negatives(
        detector, tqdm(noisy_negatives(negatives, noises), "Other speech", len(negatives), unit="clip", disable=None)
    )
    return WakeResults(texts, heard, false, hours)

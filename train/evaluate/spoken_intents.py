"""What Wakeful does with spoken commands and near misses, and whether its confidence can be trusted."""

from collections.abc import Iterable, Iterator, Sequence
from dataclasses import dataclass, replace
from typing import Literal

import numpy as np
from rapidfuzz import process
from rapidfuzz.distance import Levenshtein

from wakeful.daemon.session.registry import ModelRegistry
from wakeful.models.arrays import Floats
from wakeful.models.frontend.features import SAMPLE_RATE_HZ
from wakeful.models.intents.interpretation import Policy, are_opposites, interpret
from wakeful.models.intents.matcher import IntentMatcher
from wakeful.models.intents.understanding import Meaning, Understanding, meaning_of
from wakeful.models.speech.differences import phonemes_of
from wakeful.train.data.sound.living_room import LivingRooms
from wakeful.train.data.sound.mixing import babble, with_noise
from wakeful.train.data.synthetic.spoken_scripts import speak_text
from wakeful.train.data.synthetic.voices import Speakers
from wakeful.train.data.text.minimal_pairs import MinimalPairs

NOISY_SNR_DB = 10
_BABBLE_S = 20
_PADDING_SAMPLES = SAMPLE_RATE_HZ // 3
_MOST_PHONEMES_APART = 1
_SENTENCES_COMPARED, _MOST_VALUES = 1500, 5000

Outcome = Literal["right", "wrong", "asked", "refused"]


@dataclass(frozen=True)
class Result:
    said: str
    meant: Meaning  # empty where nothing should be done
    commands: Sequence[Understanding]  # after the policy
    outcome: Outcome
    is_opposite: bool

    @property
    def confidence(self) -> float:
        """The confidence in the best guess, whether that was acted on or asked about."""
        first = self.commands[0]
        return first.confidence if first.intent or first.is_withheld else 0.0

    @property
    def is_guess_right(self) -> bool:
        guesses = [replace(one, intent=one.intent or one.suggestion) for one in self.commands]
        return bool(self.meant) and meaning_of(guesses) == self.meant


def hear(registry: ModelRegistry, samples: Floats) -> list[Understanding]:
    code = registry.config.language.first_heard
    transcript = registry.transcriber(code, registry.grammar).transcribe([samples])
    return interpret(transcript.text, transcript.readings, lambda text: registry.matcher.understand_in(text, code))


def judge(said: str, meant: Sequence[Understanding], found: Sequence[Understanding], policy: Policy) -> Result:
    commands = [*map(policy.decide, found)]
    done, wanted = meaning_of(commands), meaning_of(meant)
    outcome: Outcome = "asked" if any(one.suggestion for one in commands) else "refused"
    if done and not set(done) < set(wanted):
        outcome = "right" if done == wanted else "wrong"
    acted = [one for one in commands if one.intent]
    is_opposite = outcome == "wrong" and any(are_opposites(one, Understanding(said)) for one in acted)
    return Result(said, wanted, commands, outcome, is_opposite)


def synthesized(speakers: Speakers, texts: Sequence[str]) -> Iterator[Floats]:
    """Speaks each text in a newly drawn voice."""
    rng = np.random.default_rng(0)
    return (np.pad(speak_text(speakers, text, rng), _PADDING_SAMPLES) for text in texts)


def heard_twice(
    registry: ModelRegistry,
    recordings: Iterable[Floats],
    texts: Sequence[str],
    labels: Sequence[Sequence[Understanding]],
    rooms: LivingRooms | None,
) -> Iterator[Result]:
    """First each recording as it is. Then each in one of the rooms, or without rooms, in the babble of them all."""
    rng, clips = np.random.default_rng(0), []
    for text, meant, clip in zip(texts, labels, recordings, strict=True):
        clips.append(clip)
        yield judge(text, meant, hear(registry, clip), registry.policy)
    noise = babble([clip[::-1] for clip in clips], _BABBLE_S, rng)  # backwards, so that it holds no command
    for number, (text, meant, clip) in enumerate(zip(texts, labels, clips, strict=True)):
        harder = rooms.hear(clip, number) if rooms else with_noise(clip, noise, NOISY_SNR_DB, rng)
        yield judge(text, meant, hear(registry, harder), registry.policy)


def _close(texts: Iterable[str]) -> Iterator[tuple[int, str, str]]:
    phonemes = {text: phonemes_of(text) for text in texts}
    for text, own in phonemes.items():
        near = process.extract(
            own, phonemes, scorer=Levenshtein.distance, score_cutoff=_MOST_PHONEMES_APART, limit=None
        )
        yield from ((int(distance), text, other) for _, distance, other in near if text < other)


def sound_alikes(matcher: IntentMatcher) -> list[tuple[int, str, str]]:
    """Names in one list, and sentences of different intents, that are at most one sound apart. Closest first."""
    pairs = MinimalPairs(matcher.own_libraries[:1], 0)
    found = [
        pair
        for values in pairs.name_lists()
        for pair in _close(list(values)[:_MOST_VALUES])
        if values[pair[1]] != values[pair[2]]
    ]
    by_intents: dict[frozenset[str | None], tuple[int, str, str]] = {}
    for distance, *texts in _close(sentence.text for sentence in pairs.sentences(_SENTENCES_COMPARED)):
        intents = frozenset(one.intent for one in map(matcher.exact, texts) if one)
        if len(intents) == 2:
            by_intents.setdefault(intents, (distance, texts[0], texts[1]))
    return sorted({*found, *by_intents.values()})

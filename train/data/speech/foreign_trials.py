"""Trials for the speech calibration in other languages. `trials.py` says what a trial is."""

import itertools
import random
from collections.abc import Callable, Iterator
from functools import partial
from pathlib import Path

import numpy as np
from hassil import Intents

from wakeful.models.intents.sentences.files import load_intents
from wakeful.models.languages.interface import language
from wakeful.models.phonemes import split_words
from wakeful.models.speech.readings.neighbours import opposites, other_numbers
from wakeful.train.data.manifest import load_clips
from wakeful.train.data.speech.foreign_speech import LANGUAGES, drawn_commands, official_home, read_sentences
from wakeful.train.data.speech.trials import Recording, Sentences, plain_sentences
from wakeful.train.data.synthetic.foreign_voices import PICO_VOICES, ForeignSpeakers, Synthesizer

_COMMANDS, _ANSWERS, _SENTENCES_OF_A_FILE = 130, 16, 120  # in each language
# The head has never heard Piper, so that voice stands for the many that it does not know.
_VOICES: dict[Synthesizer, float] = {"piper": 4, "pico": 3, "kokoro": 1.5, "espeak": 1.5}
_WELL_KNOWN = ("cs", "fi", "id", "it", "nl", "pl", "pt", "ro", "ru", "sv", "tr", "vi")  # to whisper-base
_LONGEST_READ_S, _SEED = 8, 77
_NEGATED_SHARE = 0.12


def _rival(text: str, code: str, others: list[str], rng: random.Random) -> str:
    """A text that differs in one place: by an opposite, by another number, or by a word of other sentences."""
    if (near := [*opposites(text, code), *other_numbers(text, code)]) and rng.random() < 0.5:
        return rng.choice(near)
    words = text.split()
    at = rng.choices(range(len(words)), [len(word) ** 2 for word in words])[0]
    other = max(rng.choice(others).split(), key=lambda word: len(word) * rng.random())
    return " ".join([*words[:at], other, *words[at + 1 :]])


def _with_wildcard(text: str, code: str, others: list[str], rng: random.Random) -> Sentences:
    """The sentence, with a wildcard for some of its words, among others."""
    words = text.split()
    start = rng.randint(1, max(len(words) // 2, 1))
    stop = rng.choice([len(words), min(start + 2, len(words))])
    sentences = [" ".join([*words[:start], "{text}", *words[stop:]]), *others]
    intents = {one: {"data": [{"sentences": [one]}]} for one in sentences}
    return Sentences([Intents.from_dict({"language": code, "intents": intents, "lists": {"text": {"wildcard": True}}})])


def _negated(text: str, code: str, rng: random.Random) -> str:
    words, negation = text.split(), language(code).all_of("negations")[0]
    at = rng.choice([len(words) - 1, len(words)]) if code in ("de", "nl") else 0
    return " ".join([*words[:at], negation, *words[at:]])


class ForeignTrials:
    def __init__(self, data: Path) -> None:
        self._data, self._speakers = data, ForeignSpeakers(data / "kokoro-voices")

    def _spoken(self, text: str, code: str, kind: str, trials: list[Sentences], rng: random.Random) -> Recording:
        voices = {name: share for name, share in _VOICES.items() if name != "pico" or code in PICO_VOICES}
        (voice,) = rng.choices([*voices], [*voices.values()])
        samples = self._speakers.speak(text, code, voice, np.random.default_rng(rng.getrandbits(32)))
        return Recording(samples, text, kind, trials, code)

    def _commands(self, code: str, rng: random.Random) -> Iterator[Recording]:
        home = official_home(code)
        commands, official = drawn_commands(home, _SEED), Sentences([home])
        others = list(itertools.islice(commands, _SENTENCES_OF_A_FILE))
        for take, text in enumerate(itertools.islice(commands, _COMMANDS)):
            rest = [_rival(text, code, others, rng), *(one for one in others if one != text)]
            if rng.random() < _NEGATED_SHARE:
                yield self._spoken(
                    _negated(text, code, rng), code, "negation", [plain_sentences(text, *rest, code=code)], rng
                )
                continue
            trials = [
                official if take % 3 == 0 else plain_sentences(text, *rest, code=code),
                plain_sentences(*rest, code=code),
            ]
            trials = trials[: 1 + take % 2]
            if take % 2 == 0:  # a wildcard in its own sentence, or in one that it must not be taken for
                trials.append(_with_wildcard(rng.choice([text, text, *rest[:2]]), code, rest[2:], rng))
            yield self._spoken(text, code, "command", trials, rng)
        answers = load_intents([language(code).answers_file])
        for text in itertools.islice(drawn_commands(answers, _SEED), _ANSWERS):
            yield self._spoken(text, code, "answer", [Sentences([answers]), plain_sentences(*others, code=code)], rng)

    def _read_speech(self, rng: random.Random) -> Iterator[Recording]:
        """Trials of real voices, in which each read sentence stands for a command."""
        clips = [
            clip
            for clip in read_sentences(self._data, held_out=True)
            if clip.fields["language"] in _WELL_KNOWN and (clip.duration_s or 0) < _LONGEST_READ_S
        ]
        for clip, samples in load_clips(clips):
            code, said = clip.fields["language"], " ".join(split_words(clip.text or "")).lower()
            others = [" ".join(split_words(one.text or "")).lower() for one in clips if one.fields["language"] == code]
            rival = _rival(said, code, others, rng)
            trials = [plain_sentences(said, rival, code=code), plain_sentences(rival, code=code)]
            open_ended = _with_wildcard(rng.choice([said, said, rival, rng.choice(others)]), code, [], rng)
            for some in (trials, [trials[0], open_ended]):  # each in other noise
                yield Recording(samples, said, "read", some, code)

    def groups(self) -> dict[str, Callable[[random.Random], Iterator[Recording]]]:
        return {
            "read-in-other-languages": self._read_speech,
            **{code: partial(self._commands, code) for code in LANGUAGES},
        }

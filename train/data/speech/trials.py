"""Trials for the speech calibration: a recording, what was said in it, and the sentences that are listened for.

One recording serves several trials. Against the full sentences it is a command, and against sentences that lack one of
its words it is a near miss.
"""

import random
from collections.abc import Callable, Iterator, Sequence
from dataclasses import dataclass, replace
from functools import cached_property, partial
from pathlib import Path

import numpy as np
from hassil import Intents
from hassil.intents import TextSlotList
from scipy.signal import fftconvolve

from wakeful.config import Config
from wakeful.daemon.skills.catalog import enabled_skills, skill_sentences
from wakeful.models.arrays import Floats
from wakeful.models.frontend.features import SAMPLE_RATE_HZ
from wakeful.models.intents.encoders.embeddings import Embedder
from wakeful.models.intents.matcher import IntentMatcher
from wakeful.models.intents.sentences.files import code_of, load_intents
from wakeful.models.intents.sentences.templates import TemplateMatcher
from wakeful.models.intents.understanding import Understanding, meaning_of
from wakeful.models.languages.interface import language
from wakeful.models.phonemes import split_words
from wakeful.models.speech.grammar.network import Grammar
from wakeful.train.data.manifest import Clip, list_clips, load_clips
from wakeful.train.data.sound.mixing import babble, with_noise
from wakeful.train.data.synthetic.spoken_scripts import KeptSpeech
from wakeful.train.data.synthetic.voices import KokoroSpeakers, PiperSpeakers
from wakeful.train.data.text.minimal_pairs import MinimalPairs, Script, near_words, with_near_word

# For each home: commands and near misses. Kokoro takes ten times as long as Piper.
_PIPER_SCRIPTS, _KOKORO_SCRIPTS = (110, 130), (10, 18)
_MOST_KOKORO_WORDS = 9
_THINNED_HOMES, _THINNED_SHARE = 8, 0.2
_READ_SENTENCES = {"speechocean": 220, "arctic": 220, "librispeech": 110, "an4": 50}
_LONGEST_READ_S = 7
_SINGLE_WORDS = 500
_ANSWERS = (
    "yes",
    "yeah",
    "yes please",
    "sure",
    "okay",
    "go ahead",
    "do it",
    "no",
    "no thanks",
    "nope",
    "don't",
    "what",
)


@dataclass(frozen=True)
class Sentences:
    libraries: Sequence[Intents]
    embedder: Embedder | None = None  # without one, only exact matches are understood

    @cached_property
    def grammar(self) -> Grammar:
        return Grammar(self.libraries, code_of(self.libraries[0]))

    @cached_property
    def understand(self) -> Callable[[str], list[Understanding]]:
        if self.embedder:
            return IntentMatcher(self.libraries, self.embedder).understand
        return TemplateMatcher(self.libraries).understand


@dataclass(frozen=True)
class Recording:
    samples: Floats
    said: str
    kind: str
    listened_for: Sequence[Sentences]  # a trial each
    language: str = "en"


class Conditions:
    """Drawn silence around the speech, a drawn room and a drawn noise."""

    def __init__(self, data: Path) -> None:
        noises = [samples for _, samples in load_clips(list_clips(data / "train/noise"))]
        talkers = [samples for _, samples in load_clips(list_clips(data / "train/speech")[:200])]
        self._noises = np.concatenate(noises), babble(talkers, 120, np.random.default_rng(0))

    @staticmethod
    def _in_room(samples: Floats, rng: np.random.Generator) -> Floats:
        length = int(rng.uniform(0.2, 0.7) * SAMPLE_RATE_HZ)
        response = rng.standard_normal(length) * 10 ** (-3 * np.arange(length) / length)
        response[0] = np.linalg.norm(response) * 10 ** (rng.uniform(-3, 12) / 20)
        return np.asarray(fftconvolve(samples, response / np.linalg.norm(response))[: len(samples)], np.float32)

    def apply(self, samples: Floats, seed: str) -> Floats:
        rng = np.random.default_rng([*seed.encode()])
        samples = np.pad(samples, (rng.uniform(0.2, 1.2, 2) * SAMPLE_RATE_HZ).astype(int).tolist())
        samples = self._in_room(samples, rng) if rng.random() < 0.35 else samples
        snr_db = rng.uniform(25, 50) if rng.random() < 0.3 else rng.uniform(3, 22)
        return with_noise(samples, self._noises[rng.integers(2)], snr_db, rng)


def _thinned(intents: Intents, rng: random.Random) -> Intents:
    """The intents file without a share of its intents and of each list's values."""

    def some(count: int) -> list[int]:
        return sorted(rng.sample(range(count), count - round(count * _THINNED_SHARE)))

    names = list(intents.intents)
    lists = {
        name: TextSlotList(name, [one.values[at] for at in some(len(one.values))])
        for name, one in intents.slot_lists.items()
        if isinstance(one, TextSlotList)
    }
    kept = {names[at]: intents.intents[names[at]] for at in some(len(names))}
    return replace(intents, intents=kept, slot_lists=intents.slot_lists | lists)


def plain_sentences(*texts: str, code: str = "en") -> Sentences:
    intents = {text: {"data": [{"sentences": [text]}]} for text in texts}
    return Sentences([Intents.from_dict({"language": code, "intents": intents})])


def _edited(text: str, rng: random.Random) -> str:
    """The text with one word left out, or changed for a near word or for any other."""
    words = text.split()
    at, draw = rng.randrange(len(words)), rng.random()
    if draw < 0.4 and (near := with_near_word(text, rng)):
        return near
    other = [] if draw < 0.6 and len(words) > 2 else near_words(text[::-1][: 3 + at])[:1]
    return " ".join([*words[:at], *other, *words[at + 1 :]])


class Trials:
    scripts, thinned_homes = (_PIPER_SCRIPTS, _KOKORO_SCRIPTS), _THINNED_HOMES
    read_sentences, single_words = _READ_SENTENCES, _SINGLE_WORDS

    def __init__(self, data: Path, homes: Sequence[Path], work: Path, embedder: Embedder) -> None:
        """`data` holds `train/` and `kokoro-voices/`. Synthesized speech is kept in `work`."""
        self._data, self._homes, self._embedder = data, homes, embedder
        self._piper = KeptSpeech(work / "piper", PiperSpeakers)
        self._kokoro = KeptSpeech(work / "kokoro", partial(KokoroSpeakers, data / "kokoro-voices"))

    def _takes(self, scripts: Sequence[Script]) -> list[tuple[int, Script]]:
        return [*enumerate(scripts)]

    def _home(self, path: Path, rng: random.Random) -> Iterator[Recording]:
        own, built_in = load_intents([path]), skill_sentences(enabled_skills(Config()))[0]
        full, *thinned = (
            Sentences([one, built_in], self._embedder)
            for one in (own, *(_thinned(own, rng) for _ in range(self.thinned_homes)))
        )
        for seed, (voices, counts) in enumerate(zip((self._piper, self._kokoro), self.scripts, strict=True)):
            for take, script in self._takes(MinimalPairs([own], seed).scripts(*counts)):
                if voices is self._kokoro and len(script.text.split()) > _MOST_KOKORO_WORDS:
                    continue
                meant = meaning_of(full.understand(script.text))
                lacking = (
                    one for one in rng.sample(thinned, len(thinned)) if meaning_of(one.understand(script.text)) != meant
                )
                other = next(lacking, None) if meant and take % 2 else None
                yield Recording(voices.say(script.text, take), script.text, script.kind, [full, *filter(None, [other])])

    def _read_speech(self, rng: random.Random) -> Iterator[Recording]:
        """Trials of real voices.

        Each read sentence stands for a command, with a rival that differs from it in one word.
        """
        short = [clip for clip in list_clips(self._data / "train/speech") if (clip.duration_s or 0) < _LONGEST_READ_S]
        chosen: list[Clip] = []
        for corpus, count in self.read_sentences.items():
            clips = [
                clip for clip in short if clip.path.name.startswith(corpus) and "model_labelled" not in clip.fields
            ]
            chosen += clips[:: len(clips) // count or 1][:count]
        for index, (clip, samples) in enumerate(load_clips(chosen)):
            said = " ".join(split_words(clip.text or "")).lower()
            rival = _edited(said, rng) or "stop"
            listened_for = [plain_sentences(said, rival), plain_sentences(rival)]
            yield Recording(samples, said, "read", listened_for[: 1 + index % 2])

    def _single_words(self, rng: random.Random) -> Iterator[Recording]:
        """Answers to a question, and words that are none."""
        answers, clips = (
            Sentences([load_intents([language("en").answers_file])]),
            list_clips(self._data / "train/words"),
        )
        for clip, samples in load_clips(clips[: self.single_words]):
            others = [one for one in dict.fromkeys(str(clip.text) for clip in clips) if rng.random() < 0.6] or ["stop"]
            yield Recording(samples, str(clip.text), "word", [answers, plain_sentences(*others)])
        for take, answer in enumerate(_ANSWERS * 6):
            yield Recording(self._piper.say(answer, take), answer, "answer", [answers])

    def groups(self) -> dict[str, Callable[[random.Random], Iterator[Recording]]]:
        """Clean recordings, by their source."""
        homes = {path.stem: partial(self._home, path) for path in self._homes}
        return {"read": self._read_speech, "words": self._single_words, **homes}

"""Trials for Parakeet's calibration. It gets the requests that Whisper doubts, so many are heard across a room."""

import itertools
import json
import random
from collections.abc import Iterator, Sequence
from pathlib import Path

import numpy as np

from wakeful.config import Config
from wakeful.daemon.skills.catalog import enabled_skills, skill_sentences
from wakeful.models.arrays import Floats
from wakeful.models.frontend.features import SAMPLE_RATE_HZ
from wakeful.models.intents.sentences.files import load_intents
from wakeful.train.data.manifest import list_clips, load_clips
from wakeful.train.data.sound.living_room import LivingRooms
from wakeful.train.data.sound.mixing import levelled
from wakeful.train.data.sound.singing import sing
from wakeful.train.data.speech.trials import Conditions, Recording, Sentences, Trials
from wakeful.train.data.text.minimal_pairs import MinimalPairs, Script, with_other_ending

_TELEVISION_CLIPS, _SUNG_CLIPS, _REQUESTS, _MOST_REQUEST_WORDS = 120, 20, 150, 10
_SLIPS_A_HOME = 25
_ROOM_SHARE = 0.55
_BACKGROUND_BELOW_DB = (7, 16)


class RoomConditions(Conditions):
    """Puts recordings into rooms.

    Over half of the recordings are heard across a room, most of those with a television or a song.
    """

    def __init__(self, data: Path) -> None:
        super().__init__(data)
        rng = np.random.default_rng(0)
        talkers = [clip for clip in list_clips(data / "train/speech") if clip.path.name.startswith("librispeech")]
        talk = [levelled(samples) for _, samples in load_clips(talkers[-_TELEVISION_CLIPS:])]
        tunes = (clip for clip in list_clips(data / "train/noise") if clip.fields["kind"] == "music")
        music = np.concatenate([levelled(samples) for _, samples in load_clips(tunes)])
        voice = np.concatenate([levelled(sing(one[: 5 * SAMPLE_RATE_HZ], rng)) for one in talk[:_SUNG_CLIPS]])
        television, song = np.concatenate(talk), music + np.resize(voice, len(music))
        self._backgrounds = [[], [song], [song], [television], [television]]

    def apply(self, samples: Floats, seed: str) -> Floats:
        rng = np.random.default_rng([1, *seed.encode()])
        if rng.random() > _ROOM_SHARE:
            return super().apply(samples, seed)
        rooms = LivingRooms(self._backgrounds[rng.integers(len(self._backgrounds))], rng.uniform(*_BACKGROUND_BELOW_DB))
        return rooms.hear(np.pad(samples, (SAMPLE_RATE_HZ // 4, 0)), int(rng.integers(1 << 30)))


class RoomTrials(Trials):
    scripts, thinned_homes = ((90, 60), (0, 0)), 1
    read_sentences, single_words = {"arctic": 130, "speechocean": 110, "librispeech": 60}, 100

    def _takes(self, scripts: Sequence[Script]) -> list[tuple[int, Script]]:
        return random.Random(0).sample([*enumerate(scripts)], len(scripts))

    def _requests(self, rng: random.Random) -> Iterator[Recording]:
        """What people ask an assistant, which is mostly no sentence of the grammar."""
        lines = (self._data / "text/massive-en-train.jsonl").read_text().splitlines()
        texts = [text for line in lines if len((text := json.loads(line)["text"]).split()) <= _MOST_REQUEST_WORDS]
        sentences = Sentences([load_intents(self._homes[:1]), *skill_sentences(enabled_skills(Config()))])
        for take, text in enumerate(rng.sample(texts, _REQUESTS)):
            yield Recording(self._piper.say(text, take), text, "request", [sentences])

    def _slips(self, rng: random.Random) -> Iterator[Recording]:
        """Commands in which one word has the wrong ending. They count as the command itself."""
        homes = [Sentences([load_intents([path])]) for path in self._homes]
        drawn = [(one.text, home) for home in homes for one in MinimalPairs(home.libraries, 1).sentences(_SLIPS_A_HOME)]
        for take, (text, home) in enumerate(rng.sample(drawn, len(drawn))):
            if slip := with_other_ending(text, rng):
                yield Recording(self._piper.say(slip, take), text, "slip", [home])

    def in_turn(self) -> Iterator[Recording]:
        """One recording from each source in turn, and two of the real read sentences."""
        read, *others = (group(random.Random(0)) for group in (*self.groups().values(), self._requests, self._slips))
        return filter(None, itertools.chain.from_iterable(itertools.zip_longest(read, read, *others)))

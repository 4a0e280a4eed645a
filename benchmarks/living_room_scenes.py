"""Seeded living-room scenes: a real "jarvis", then a request, across a room and over a television or a song."""

from collections.abc import Iterator
from dataclasses import dataclass
from functools import cached_property
from typing import Any

import hassil
import numpy as np
from corpus import Corpus, speech_span

from wakeful.daemon.audio.files import read_audio
from wakeful.models.arrays import Floats
from wakeful.models.frontend.features import SAMPLE_RATE_HZ
from wakeful.models.store.cache import cache_folder
from wakeful.train.data.manifest import Clip, load_clips
from wakeful.train.data.sound.living_room import in_room
from wakeful.train.data.sound.mixing import levelled
from wakeful.train.data.sound.rooms import Room, from_direct_sound, simulate_room
from wakeful.train.data.sound.singing import sing

ROOMS = ("near", "far", "song", "television")
PARTS = ("tuning", "reporting")
_BEFORE_S, _AFTER_S = 4, 6
_MARGIN_SAMPLES = SAMPLE_RATE_HZ // 10  # kept around the words, for their soft starts and ends
_CUT_OUT_MARGIN_SAMPLES = 3 * SAMPLE_RATE_HZ // 10
_BACKGROUND_CLIPS, _SUNG_CLIPS = 60, 30
_MEASURED_ROOM_EVERY = 5
_MEASURED_ROOMS = ("Basement", "DomesticLivingRoom")  # the third, an empty bedroom, rings for longer than 0.8 s

Command = tuple[str, dict[str, Any]]


@dataclass(frozen=True)
class Scene:
    name: str
    room: str  # one of ROOMS
    is_short: bool  # a short home command, and not a long coffee order
    meant: Command
    samples: Floats
    request: slice  # of the samples, from its first word to its last

    @property
    def cut_out(self) -> Floats:
        """The request alone, as a perfect endpointer would give it."""
        return self.samples[self.request.start - _MARGIN_SAMPLES : self.request.stop + _CUT_OUT_MARGIN_SAMPLES]


def _words(samples: Floats) -> Floats:
    span = speech_span(samples)
    return levelled(np.pad(samples, _MARGIN_SAMPLES)[span.start : span.stop + 2 * _MARGIN_SAMPLES])


class Scenes:
    """The two parts share no call, order, simulated room or background. Both use all the short commands."""

    def __init__(self, corpus: Corpus, part: str) -> None:
        self._corpus, self._part = corpus, PARTS.index(part)
        self._calls = self._half([clip for clip in corpus.clips("wake") if clip.text == "jarvis"])
        self._orders = self._half(corpus.clips("orders"))

    def _half(self, clips: list[Clip]) -> list[Clip]:
        return clips[self._part :: 2]

    @cached_property
    def _commands(self) -> list[tuple[Floats, Command]]:
        """The English commands that are sentences of the example home."""
        home = hassil.Intents.from_files([self._corpus.home])
        english = load_clips(clip for clip in self._corpus.clips("commands") if clip.fields["language"] == "en")
        return [
            (samples, (found.intent.name, {one.name: one.value for one in found.entities_list}))
            for clip, samples in english
            if (found := hassil.recognize(str(clip.text), home))
        ]

    @cached_property
    def _read_speech(self) -> list[Floats]:
        clips = self._half(self._corpus.clips("speech-en"))[:_BACKGROUND_CLIPS]
        return [_words(samples) for _, samples in load_clips(clips)]

    @cached_property
    def _acted_speech(self) -> Floats:
        acted = [clip for clip in self._corpus.clips("negatives") if clip.path.name.startswith("dialogue")]
        return np.concatenate([levelled(one) for _, one in load_clips(self._half(acted)[: 2 * _BACKGROUND_CLIPS])])

    @cached_property
    def _song(self) -> Floats:
        """The corpus has only instrumental music, so a vocoder sings read sentences over it, at the same level."""
        clips = [clip for clip in self._corpus.clips("noise") if clip.fields["kind"] == "music"]
        music = np.array_split(np.concatenate([samples for _, samples in load_clips(clips)]), 2)[self._part]
        rng = np.random.default_rng(self._part)
        voice = np.concatenate([levelled(sing(one, rng)) for one in self._read_speech[:_SUNG_CLIPS]])
        return levelled(music) + np.resize(voice, len(music))

    def _background(self, room: str, index: int) -> Floats | None:
        if room == "television":
            return self._acted_speech if index // 2 % 2 else np.concatenate(self._read_speech)
        return self._song if room == "song" else None

    def _room(self, index: int) -> Room:
        if index % _MEASURED_ROOM_EVERY == _MEASURED_ROOM_EVERY - 1:
            names = _MEASURED_ROOMS[:: 1 if index // (2 * _MEASURED_ROOM_EVERY) % 2 else -1]
            return Room(*(from_direct_sound(read_audio(self._corpus.eval / f"rooms/{name}.flac")) for name in names))
        path = cache_folder() / f"benchmarks/living-room-{self._part}-{index}.npz"
        if not path.exists():
            path.parent.mkdir(parents=True, exist_ok=True)
            np.savez(path, **vars(simulate_room(np.random.default_rng([self._part, index]))))
        return Room(**np.load(path))

    def _request(self, index: int) -> tuple[Floats, Command]:
        if index % 2:
            return self._commands[index // 2 % len(self._commands)]
        ((clip, samples),) = load_clips([self._orders[index // 2 % len(self._orders)]])
        return samples, (clip.fields["intent"], clip.fields["slots"])

    def heard_in(self, room: str, index: int, speech: Floats) -> Floats:
        rng = np.random.default_rng([self._part, index, 1])
        return in_room(speech, None if room == "near" else self._room(index), self._background(room, index), rng)

    def scene(self, room: str, index: int) -> Scene:
        """Builds one scene.

        Even scenes are orders. The same index has the same voices and responses in every kind of room.
        """
        ((_, call),) = load_clips([self._calls[index % len(self._calls)]])
        request, meant = self._request(index)
        before, after = np.pad(_words(call), (_BEFORE_S * SAMPLE_RATE_HZ, 0)), _words(request)
        speech = np.r_[before, np.pad(after, (0, _AFTER_S * SAMPLE_RATE_HZ))]
        samples = self.heard_in(room, index, speech)
        span = slice(len(before) + _MARGIN_SAMPLES, len(before) + len(after) - _MARGIN_SAMPLES)
        return Scene(f"{room}-{index:03}", room, bool(index % 2), meant, samples, span)

    def first(self, count: int, room: str) -> Iterator[Scene]:
        return (self.scene(room, index) for index in range(count))

"""Scenes for the talker model: a stand-in for a wake phrase, then a request with pauses, amid other voices."""

from collections import defaultdict
from collections.abc import Sequence
from dataclasses import dataclass
from pathlib import Path

import numpy as np
import soxr
from numpy.typing import NDArray
from scipy.ndimage import binary_closing, uniform_filter1d
from tqdm import tqdm

from wakeful.models.arrays import Floats
from wakeful.models.frontend.features import FRAMES_PER_S, HOP_SAMPLES, SAMPLE_RATE_HZ, mel_power
from wakeful.models.frontend.frames import MEL_FRAMES_PER_SCORE
from wakeful.models.speech.talker import CONTEXT_FRAMES, PHRASE_FRAMES, level_of, talker_features
from wakeful.train.data.manifest import list_clips, load_clips
from wakeful.train.data.sound.acoustics import Acoustics, from_db
from wakeful.train.data.sound.mixing import levelled
from wakeful.train.data.sound.rooms import Room, RoomKind, heard_through, simulate_room
from wakeful.train.data.sound.singing import sing

SCENE_FRAMES = 960
UNLABELLED = -1
# Of each corpus, every Nth file is read. That evens out their sizes.
_EVERY_FILE = {"librispeech": 2, "arctic": 2, "speechocean": 10, "an4": 5, "languages": 2, "dialogue": 1}
_ROOM_KINDS = RoomKind(), RoomKind(talker_distance_m=(0.4, 2.5), background_distance_m=(1.0, 4.5))
_SPEECH_RANGE_DB = 27
_PAUSE_FRAMES = 11  # a shorter silence may be the closure of a "p" or a "t"
_LABELLED_PAUSE_FRAMES = slice(8, 52)  # no added pause is shorter, so the silence's length gives nothing away
_BACKGROUND_S = 40
_FADE = np.linspace(0, 1, 240, dtype=np.float32)


@dataclass(frozen=True)
class Utterance:
    samples: Floats  # from its first word to its last
    pauses: list[tuple[int, int]]  # in frames
    dips: list[int]  # quiet frames, at which it can be cut
    speaker: str


def _is_loud(samples: Floats) -> tuple[Floats, Floats]:
    """For each frame, whether it holds speech, and its level in decibels below the loudest."""
    emphasized = samples[1:] - 0.7 * samples[:-1]  # or rumble would count for more than an "s"
    power = uniform_filter1d(np.square(np.resize(emphasized, (len(samples) // HOP_SAMPLES, HOP_SAMPLES))).mean(1), 3)
    level_db = 10 * np.log10(power.clip(1e-12) / max(power.max(), 1e-12))
    floor_db = min(max(-_SPEECH_RANGE_DB, np.percentile(level_db, 5) + 6), -18)
    return binary_closing(np.pad(level_db > floor_db, 20), np.ones(_PAUSE_FRAMES))[20:-20], level_db


def _utterance(samples: Floats, speaker: str) -> Utterance | None:
    is_loud, level_db = _is_loud(samples)
    runs = np.flatnonzero(np.diff(np.r_[0, is_loud, 0])).reshape(-1, 2)
    runs = runs[runs[:, 1] - runs[:, 0] >= 12]  # a click of the mouse is no last word
    if not len(runs) or runs[-1, 1] - runs[0, 0] < 70:
        return None
    first, last = max(runs[0, 0] - 3, 0), runs[-1, 1] + 4
    level_db = level_db[first:last]
    dips = [at for at in range(30, len(level_db) - 30) if level_db[at] == level_db[at - 8 : at + 8].min() < -17]
    pauses = [(int(start - first), int(stop - first)) for start, stop in zip(runs[:-1, 1], runs[1:, 0], strict=True)]
    return Utterance(levelled(samples[first * HOP_SAMPLES : last * HOP_SAMPLES]), pauses, dips, speaker)


def read_utterances(data: Path) -> list[Utterance]:
    clips = [
        clip
        for clip in list_clips(data / "train/speech", data / "train/unlabelled")
        if int(clip.path.stem.split("-")[-1]) % _EVERY_FILE[clip.path.stem.split("-")[0]] == 0
    ]
    loaded = tqdm(load_clips(clips), "Reading speech", len(clips), mininterval=10)
    return [one for clip, samples in loaded if (one := _utterance(samples, clip.fields.get("speaker", clip.name)))]


def _piece(utterance: Utterance, start: int, stop: int) -> Floats:
    piece = utterance.samples[start * HOP_SAMPLES : stop * HOP_SAMPLES].copy()
    piece[: len(_FADE)] *= _FADE
    piece[-len(_FADE) :] *= _FADE[::-1]
    return piece


@dataclass(frozen=True)
class Track:
    """The talker's side of a scene. The spectra are amplitudes in float16, to save memory."""

    amplitudes: NDArray[np.float16]
    labels: Floats  # for each 40 ms: whether the talker speaks, and whether they will go on
    context_frames: int
    room: int
    level: float  # of the request or the phrase, whichever is softer
    is_much_softer: bool  # than the phrase, which only a quiet room allows


class TrackMaker:
    def __init__(self, utterances: Sequence[Utterance], rooms: Sequence[Room | None], rng: np.random.Generator) -> None:
        self._utterances, self._rooms, self._rng = utterances, rooms, rng
        self._by_speaker = defaultdict[str, list[Utterance]](list)
        for one in utterances:
            self._by_speaker[one.speaker].append(one)

    def _draw(self, speaker: str | None = None) -> Utterance:
        some = self._by_speaker[speaker] if speaker else self._utterances
        return some[int(self._rng.integers(len(some)))]

    def _request(self, utterance: Utterance) -> list[Floats]:
        """The end of an utterance, cut where it is to pause. Its own pauses come first, as they have the intonation."""
        rng, end = self._rng, len(utterance.samples) // HOP_SAMPLES
        wanted = end - rng.uniform(70, 550)
        start = min([0, *utterance.dips, *(stop for _, stop in utterance.pauses)], key=lambda at: abs(at - wanted))
        cuts = [(stop + 4, resume - 3) for stop, resume in utterance.pauses if start + 35 < stop < end - 20]
        if not cuts and (dips := [at for at in utterance.dips if at > start + 45]) and rng.random() < 0.45:
            cuts = [(int(rng.choice(dips)),) * 2]
        edges = [start, *(edge for cut in cuts if rng.random() < 0.7 for edge in cut), end]
        return [_piece(utterance, *span) for span in zip(edges[::2], edges[1::2], strict=True) if span[1] > span[0] + 5]

    def track(self) -> Track:
        rng, utterance = self._rng, self._draw()
        dry, labels = np.zeros((SCENE_FRAMES + 1500) * HOP_SAMPLES, np.float32), np.zeros((SCENE_FRAMES + 1600, 2))
        labels[:, 1], speed = UNLABELLED, rng.uniform(0.88, 1.15)

        def say(samples: Floats, at: int, gain_db: float) -> int:
            samples = soxr.resample(samples, round(SAMPLE_RATE_HZ * speed), SAMPLE_RATE_HZ, "LQ")[: 1400 * HOP_SAMPLES]
            at, frames = min(at, SCENE_FRAMES), len(samples) // HOP_SAMPLES
            dry[at * HOP_SAMPLES :][: len(samples)] += samples * from_db(gain_db / 2)
            labels[at : at + frames, 0] = _is_loud(np.pad(samples, (0, 20 * HOP_SAMPLES)))[0][:frames]
            return at + frames

        # The phrase is often another person's, so that the model does not depend on hearing the same voice twice.
        caller = self._draw(utterance.speaker if rng.random() < 0.5 else None)
        phrase = max((_piece(caller, at, at + int(rng.integers(45, 90))) for at in (0, *caller.dips[:2])), key=np.std)
        context_frames = CONTEXT_FRAMES if rng.random() < 0.6 else 4 * int(rng.integers(28, CONTEXT_FRAMES // 4))
        start = max(context_frames - int(len(phrase) / speed) // HOP_SAMPLES - int(rng.integers(-4, 10)), 0)
        at = say(levelled(phrase), start, 0)
        if rng.random() < 0.15 and start > 100:  # they were already talking to someone
            say(self._draw(utterance.speaker).samples[: (start - 30) * 140], 0, rng.normal(-2, 3))
        is_much_softer = rng.random() < 0.1
        gain_db = rng.uniform(-20, -5) if is_much_softer else float(np.clip(rng.normal(0, 3), -7, 9))
        at += int(rng.uniform(0, 60) if rng.random() < 0.7 else rng.uniform(40, 450))
        while at < SCENE_FRAMES and rng.random() < 0.94:
            pieces = self._request(utterance)
            scale = 1 / np.sqrt(max(level_of(mel_power(one)) for one in pieces) / level_of(mel_power(levelled(phrase))))
            for piece in pieces:
                at = say(piece * np.float32(scale), at, gain_db)
                labels[at:][_LABELLED_PAUSE_FRAMES, 1] = piece is not pieces[-1]
                at += int(rng.uniform(_LABELLED_PAUSE_FRAMES.stop, 120))
            if rng.random() < 0.6:
                break
            utterance, at = self._draw(utterance.speaker), at + int(rng.uniform(0, 200))
        index, dry = int(rng.integers(len(self._rooms))), dry[: SCENE_FRAMES * HOP_SAMPLES]
        mel = mel_power(heard_through(room.talker, dry) if (room := self._rooms[index]) else dry)
        mel /= level_of(mel[:context_frames][-PHRASE_FRAMES:])
        rows = labels[:SCENE_FRAMES].reshape(-1, MEL_FRAMES_PER_SCORE, 2).max(axis=1)
        rows[:, 0] = np.roll(rows[:, 0], 1)  # a score tells of the 40 ms before its own, as the GRU's does
        rows[: context_frames // MEL_FRAMES_PER_SCORE] = UNLABELLED
        amplitudes = np.sqrt(mel).astype(np.float16)
        return Track(
            amplitudes, rows.astype(np.float32), context_frames, index, from_db(min(gain_db, 0)), is_much_softer
        )


@dataclass(frozen=True)
class Backgrounds:
    """Background sounds from elsewhere in one room, in mel power."""

    television: Floats
    song: Floats
    noise: Floats


def make_rooms(count: int, rng: np.random.Generator) -> list[Room | None]:
    """Draws rooms. None stands for a talker at the microphone."""
    return [simulate_room(rng, _ROOM_KINDS[index % 3 == 0]) if index % 5 else None for index in range(count)]


def make_backgrounds(
    data: Path, utterances: Sequence[Utterance], rooms: Sequence[Room | None], rng: np.random.Generator
) -> list[Backgrounds]:
    noises = list(load_clips(list_clips(data / "train/noise")))
    music, things = (
        np.concatenate([levelled(one) for clip, one in noises if (clip.fields["kind"] == "music") == is_music])
        for is_music in (True, False)
    )

    def talk(seconds: int) -> Floats:
        pieces: list[Floats] = []
        while sum(map(len, pieces)) < seconds * SAMPLE_RATE_HZ:
            gap = int(rng.exponential(0.3) * SAMPLE_RATE_HZ)
            pieces.append(np.pad(utterances[int(rng.integers(len(utterances)))].samples, (0, gap)))
            pieces[-1] *= from_db(rng.normal(0, 1.5) / 2)
        return np.concatenate(pieces)[: seconds * SAMPLE_RATE_HZ]

    def excerpt(samples: Floats) -> Floats:
        return levelled(
            samples[rng.integers(len(samples) - _BACKGROUND_S * SAMPLE_RATE_HZ) :][: _BACKGROUND_S * SAMPLE_RATE_HZ]
        )

    found = []
    for room in rooms:
        song = excerpt(music)
        song = song + np.resize(levelled(sing(talk(8), rng)), len(song)) * from_db(rng.normal(0, 4) / 2)
        sources = talk(3 * _BACKGROUND_S), song, excerpt(things)
        found.append(Backgrounds(*(mel_power(heard_through(room.background, one) if room else one) for one in sources)))
    return found


class TalkerScenes:
    """Mixes each track anew with a background of its room, through a drawn microphone."""

    def __init__(self, backgrounds: Sequence[Backgrounds], rng: np.random.Generator) -> None:
        self._backgrounds, self._rng, self._acoustics = backgrounds, rng, Acoustics(rng)

    def _background(self, track: Track) -> Floats | None:
        rng, acoustics, room = self._rng, self._acoustics, self._backgrounds[track.room]
        kind = rng.uniform(0.7 if track.is_much_softer else 0, 1)
        if kind > 0.82:
            return None
        mel = acoustics.excerpt(
            room.television if kind < 0.55 else room.song if kind < 0.7 else room.noise, SCENE_FRAMES
        )
        if kind < 0.12:  # a film has music under its voices
            mel = mel / level_of(mel) + acoustics.excerpt(room.song, SCENE_FRAMES) / level_of(room.song) * 0.2
        mel = acoustics.equalize(acoustics.band_limit(mel) if rng.random() < 0.25 else mel, 3)
        mel *= np.float32(track.level / level_of(mel) * from_db(-rng.triangular(4, 10, 26)))
        if (change := rng.random()) < 0.08:  # it is turned down at the wake
            mel[track.context_frames + rng.integers(60) :] *= from_db(-rng.uniform(5, 25))
        elif change < 0.16 and kind < 0.7:  # it starts late
            mel[: track.context_frames + rng.integers(-FRAMES_PER_S, 4 * FRAMES_PER_S)] = 0
        return mel

    def features(self, track: Track) -> Floats:
        rng, acoustics = self._rng, self._acoustics
        mel = acoustics.equalize(np.square(track.amplitudes.astype(np.float32)), 2.5)
        mel /= np.float32(level_of(mel[: track.context_frames][-PHRASE_FRAMES:]))
        if (background := self._background(track)) is not None:
            mel = acoustics.mix(mel, background)
        if rng.random() < 0.9:
            hiss = acoustics.steady_noise(SCENE_FRAMES)
            mel += hiss * np.float32(track.level / level_of(hiss) * from_db(-rng.triangular(8, 40, 60)))
        mel = acoustics.band_limit(mel) if rng.random() < 0.1 else mel
        return talker_features(mel, level_of(mel[: track.context_frames][-PHRASE_FRAMES:]), track.context_frames)

"""What training scenes are made from: many rooms' responses, and televisions and songs already played in them."""

from collections.abc import Callable, Mapping
from dataclasses import dataclass

import numpy as np
import soxr
from scipy.signal import lfilter
from tqdm import trange

from wakeful.models.arrays import Floats
from wakeful.models.frontend.features import SAMPLE_RATE_HZ, mel_power
from wakeful.train.data.recordings import Recordings
from wakeful.train.data.sound.mixing import levelled
from wakeful.train.data.sound.rooms import RoomKind, heard_through, simulate_room
from wakeful.train.data.sound.singing import sing

RESPONSE_SAMPLES = 12_000
MUSIC_GROUP = "music"
_ANY_ROOM = RoomKind(side_m=(3, 9), height_m=(2.3, 3.4), reverberation_s=(0.2, 0.9), talker_distance_m=(0.7, 4.5))
_TIMES_S = np.arange(RESPONSE_SAMPLES, dtype=np.float32) / SAMPLE_RATE_HZ
_DIRECT_SAMPLES, _SCATTER_BLOCK_SAMPLES = 48, 120
_PIECE_SAMPLES = 12 * SAMPLE_RATE_HZ


@dataclass(frozen=True)
class Responses:
    talker: Floats  # [rooms, RESPONSE_SAMPLES]
    background: Floats

    @classmethod
    def simulate(cls, rooms: int) -> "Responses":
        rng = np.random.default_rng(1)
        drawn = [simulate_room(rng, _ANY_ROOM) for _ in trange(rooms, desc="Simulating rooms", unit="room")]
        talker, background = (
            np.stack([np.pad(response, (0, RESPONSE_SAMPLES))[:RESPONSE_SAMPLES] for response in side])
            for side in zip(*((room.talker, room.background) for room in drawn), strict=True)
        )
        return cls(talker, background)


def varied(responses: Floats, rng: np.random.Generator) -> Floats:
    """One of the responses, given what real rooms have and bare boxes lack. No two draws are alike."""
    response = responses[rng.integers(len(responses))].copy()
    if rng.random() < 0.7:  # furniture scatters the later reflections
        blocks = response.reshape(-1, _SCATTER_BLOCK_SAMPLES)[rng.integers(1, 6) :]
        blocks *= rng.choice(np.array([-1, 1], np.float32), (len(blocks), 1))
    if rng.random() < 0.6:  # soft surfaces swallow high frequencies sooner
        pole = rng.uniform(0.3, 0.9)
        low = lfilter([1 - pole], [1, -pole], response).astype(np.float32)
        response = low + (response - low) * np.exp(-rng.uniform(0, 10) * _TIMES_S)
    if rng.random() < 0.5:  # a mouth or a loudspeaker sends more sound forwards
        response[:_DIRECT_SAMPLES] *= 10 ** (rng.uniform(-3, 12) / 20)
    return np.asarray(response / np.linalg.norm(response), np.float32)


def at_speed(samples: Floats, factor: float) -> Floats:
    """The samples played at another speed, which changes their pitch too."""
    return np.asarray(soxr.resample(samples, SAMPLE_RATE_HZ * factor, SAMPLE_RATE_HZ, "LQ"), np.float32)


class _ClipSource:
    """Draws clips by their groups' weights, without the silence around their words."""

    def __init__(self, recordings: Recordings, weights: Mapping[str, float], rng: np.random.Generator) -> None:
        self._recordings, self._rng = recordings, rng
        self._cumulative_shares = np.cumsum(recordings.shares(weights))

    def draw(self) -> Floats:
        index = np.searchsorted(self._cumulative_shares, self._rng.random() * self._cumulative_shares[-1])
        samples = self._recordings.clip(int(index))
        loud = np.flatnonzero(np.abs(samples) > 0.08)
        margin = SAMPLE_RATE_HZ // 6
        return levelled(samples[max(loud[0] - margin, 0) : loud[-1] + margin] if len(loud) else samples)


def _in_a_row(draw: Callable[[], Floats], longest_gap_s: float, rng: np.random.Generator) -> Floats:
    pieces: list[Floats] = []
    while sum(map(len, pieces)) < _PIECE_SAMPLES:
        gap = int(rng.uniform(0, longest_gap_s) * SAMPLE_RATE_HZ)
        pieces.append(np.pad(draw(), (0, gap)) * np.float32(10 ** rng.normal(0, 0.08)))
    return np.concatenate(pieces)[:_PIECE_SAMPLES]


@dataclass(frozen=True)
class Backgrounds:
    """Background sounds in mel power, as the microphone hears them."""

    television: Floats
    songs: Floats
    noise: Floats

    @classmethod
    def play(
        cls,
        talk: Recordings,
        weights: Mapping[str, float],
        noise: Recordings,
        responses: Responses,
        hours: float,
        rng: np.random.Generator,
    ) -> "Backgrounds":
        is_music = np.repeat(noise.groups == MUSIC_GROUP, np.diff(noise.bounds))
        music = noise.samples[is_music] if is_music.any() else noise.samples
        speech, noises = _ClipSource(talk, weights, rng), _ClipSource(noise, {}, rng)

        def accompaniment() -> Floats:
            start = rng.integers(len(music))
            excerpt = music.take(np.arange(start, start + 2 * _PIECE_SAMPLES), mode="wrap").astype(np.float32)
            return levelled(at_speed(excerpt, rng.uniform(0.7, 1.5))[:_PIECE_SAMPLES])

        def television() -> Floats:
            voices = _in_a_row(lambda: at_speed(speech.draw(), rng.uniform(0.88, 1.12)), 0.5, rng)
            return voices + accompaniment() * 10 ** -rng.uniform(0.4, 1.2) if rng.random() < 0.2 else voices

        def song() -> Floats:
            voice = _in_a_row(lambda: levelled(sing(speech.draw()[: 3 * SAMPLE_RATE_HZ], rng)), 1.0, rng)
            return np.asarray(voice * 10 ** rng.uniform(-0.5, 0.6) + accompaniment(), np.float32)

        def played(make: Callable[[], Floats], some_hours: float, label: str) -> Floats:
            mels = []
            for _ in trange(max(round(some_hours * 3600 * SAMPLE_RATE_HZ / _PIECE_SAMPLES), 1), desc=label):
                sound = heard_through(varied(responses.background, rng), make()) if rng.random() < 0.85 else make()
                mels.append(mel_power(levelled(sound)))
            return np.concatenate(mels)

        return cls(
            played(television, hours, "Televisions"),
            played(song, hours / 3, "Songs"),
            played(lambda: _in_a_row(noises.draw, 0, rng), hours / 3, "Noises"),
        )

"""A hub and `serve --nearest-room` on real calls in simulated rooms: who is told, and who is wrongly not."""

from collections import Counter
from collections.abc import Iterator, Sequence
from dataclasses import dataclass

import numpy as np
import pyroomacoustics
from corpus import Corpus, argument_parser, speech_span

from wakeful.config import Config
from wakeful.daemon.service.calls import Calls
from wakeful.daemon.session.registry import ModelRegistry
from wakeful.daemon.transports.nearest import NearestRoom, Woken
from wakeful.daemon.transports.wyoming.waking import Waking
from wakeful.models.arrays import Floats
from wakeful.models.frontend.features import SAMPLE_RATE_HZ, STEP_S, STEP_SAMPLES
from wakeful.models.store.cache import cache_folder
from wakeful.models.wake.detector import PhraseSpotter
from wakeful.train.data.manifest import load_clips
from wakeful.train.data.sound.mixing import levelled
from wakeful.train.data.sound.rooms import LIVING_ROOM, heard_through

PARTS = ("tuning", "reporting")
_ROOMS = 16
_NEAR_M, _LEAST_FURTHER_M = (0.7, 2.5), 1.0
_SCENE_SAMPLES, _BEFORE_SAMPLES = 4 * SAMPLE_RATE_HZ, SAMPLE_RATE_HZ
_GAP_SAMPLES, _REQUEST_SAMPLES = 2 * SAMPLE_RATE_HZ // 5, 6 * SAMPLE_RATE_HZ // 5
_GAIN_DB, _NETWORK_S = 10, 0.05  # each microphone's gain and delay are drawn within these
_HISS_BELOW_DB, _NOISE_BELOW_DB, _WALL_DB = 40, 15, 20


def _simulate(rng: np.random.Generator) -> Floats:
    """Responses by [near or far microphone, talker or noise]. They keep their delays and levels."""
    while True:
        size_m = np.r_[rng.uniform(*LIVING_ROOM.side_m, 2), rng.uniform(*LIVING_ROOM.height_m)]
        talker, noise, *microphones = rng.uniform([0.3, 0.3, 0.7], [*(size_m[:2] - 0.3), 1.8], (4, 3))
        near_m, far_m = np.linalg.norm(np.array(microphones) - talker, axis=1)
        is_noise_apart = np.linalg.norm(np.array(microphones) - noise, axis=1).min() > 1
        if _NEAR_M[0] <= near_m <= _NEAR_M[1] and far_m >= near_m + _LEAST_FURTHER_M and is_noise_apart:
            break
    absorption, order = pyroomacoustics.inverse_sabine(rng.uniform(*LIVING_ROOM.reverberation_s), size_m)
    material = pyroomacoustics.Material(absorption)
    box = pyroomacoustics.ShoeBox(size_m, SAMPLE_RATE_HZ, materials=material, max_order=min(order, 50))
    box.add_source(talker).add_source(noise).add_microphone_array(np.transpose(microphones)).compute_rir()
    length = SAMPLE_RATE_HZ * 3 // 4
    return np.array([[np.pad(one, (0, length))[:length] for one in row] for row in box.rir], np.float32)


def _responses(part: int, index: int) -> Floats:
    path = cache_folder() / f"benchmarks/two-microphones-{part}-{index % _ROOMS}.npy"
    if not path.exists():
        path.parent.mkdir(parents=True, exist_ok=True)
        pyroomacoustics.constants.set("num_threads", 1)
        np.save(path, _simulate(np.random.default_rng([part, index % _ROOMS])))
    return np.load(path)


def _below(samples: Floats, db: float) -> Floats:
    return samples * 10 ** (-db / 20)


class Scenes:
    """The two parts share no recording of the phrase, and no room."""

    def __init__(self, corpus: Corpus, part: int, count: int) -> None:
        clips = [clip for clip in corpus.clips("wake") if clip.text == "jarvis"][part::2][: count + 1]
        self._part, self._calls = part, [samples[speech_span(samples)] for _, samples in load_clips(clips)]
        orders = load_clips(corpus.clips("orders")[part::2][: count + 1])
        self._requests = [samples[speech_span(samples)][:_REQUEST_SAMPLES] for _, samples in orders]
        ((_, self._kitchen),) = load_clips(one for one in corpus.clips("noise") if one.fields["kind"] == "kitchen")

    def _call(self, index: int) -> Floats:
        """The phrase, and then the start of a coffee order."""
        phrase, request = (levelled(some[index % len(some)]) for some in (self._calls, self._requests))
        call = np.r_[phrase, np.zeros(_GAP_SAMPLES, np.float32), request]
        return np.pad(call, (_BEFORE_SAMPLES, _SCENE_SAMPLES))[:_SCENE_SAMPLES]

    def _recorded(self, heard: Sequence[Floats], rng: np.random.Generator) -> list[Floats]:
        """The sounds as microphones record them, each with its own hiss and gain."""
        hiss = (_below(levelled(rng.standard_normal(_SCENE_SAMPLES)), _HISS_BELOW_DB) for _ in heard)
        recordings = [_below(one + own, rng.uniform(-_GAIN_DB, _GAIN_DB)) for one, own in zip(heard, hiss, strict=True)]
        peak = max(np.abs(one).max() for one in recordings)
        return [np.asarray(0.5 * one / peak, np.float32) for one in recordings]

    def one_talker(self, index: int) -> list[Floats]:
        """One call, as the near and the far microphone hear it.

        Every second scene has a kitchen's noise in the room.
        """
        rng, responses = np.random.default_rng([self._part, index, 1]), _responses(self._part, index // 2)
        speech = np.array([heard_through(row[0], self._call(index)) for row in responses])
        speech *= np.abs(levelled(speech[0])).max() / np.abs(speech[0]).max()
        if index % 2:
            start = rng.integers(len(self._kitchen) - _SCENE_SAMPLES)
            noise = np.array([heard_through(row[1], self._kitchen[start:][:_SCENE_SAMPLES]) for row in responses])
            speech += _below(noise * np.abs(levelled(noise[0])).max() / np.abs(noise[0]).max(), _NOISE_BELOW_DB)
        return self._recorded(speech, rng)

    def two_talkers(self, index: int) -> list[Floats]:
        """Two people call at once in two rooms. In every second scene, each is faintly heard in the other's."""
        rooms = [_responses(self._part, index // 2 + at) for at in range(2)]
        calls = [self._call(index + at) for at in range(2)]
        heard = [levelled(heard_through(room[0, 0], call)) for room, call in zip(rooms, calls, strict=True)]
        for at in range(2) if index % 2 else ():
            through_door = heard_through(rooms[at][0, 1], heard_through(rooms[1 - at][1, 0], calls[1 - at]))
            heard[at] = heard[at] + _below(levelled(through_door), _WALL_DB)
        return self._recorded(heard, np.random.default_rng([self._part, index, 2]))


@dataclass(frozen=True)
class _Arrival:
    at_s: float
    microphone: int
    woken: Woken
    heard: tuple[Floats, int] | None  # as a hub gets a wake: the audio so far, and the samples since the phrase
    later: Floats  # the rest of the recording


def _wakes(detector: PhraseSpotter, recordings: Sequence[Floats], index: int) -> Iterator[_Arrival]:
    """When each microphone's candidates and first wake would reach the server."""
    rng = np.random.default_rng(index)
    for microphone, samples in enumerate(recordings):
        waking, skipped = Waking(detector, None), int(rng.integers(STEP_SAMPLES))
        offset_s = skipped / SAMPLE_RATE_HZ + rng.uniform(0, _NETWORK_S)
        for step, start in enumerate(range(skipped, len(samples), STEP_SAMPLES)):
            found = waking.hear(samples[start : start + STEP_SAMPLES], None)
            heard = (waking.recent_samples, found[0].after_samples) if found else None
            for woken in found or waking.candidates(None):
                yield _Arrival(
                    offset_s + (step + 1) * STEP_S, microphone, woken, heard, samples[start + STEP_SAMPLES :]
                )
            if found:
                break


def _told_by_serve(arrivals: Sequence[_Arrival]) -> list[int]:
    nearest = NearestRoom()
    entered = [(one, nearest.enter(one.microphone, one.woken, one.at_s)) for one in arrivals]
    return sorted(one.microphone for one, contest in entered if contest and contest.leader is one.woken)


def _told_by_hub(arrivals: Sequence[_Arrival]) -> list[int]:
    calls, woken = Calls(), [one for one in arrivals if one.heard]
    begun = [calls.begin(str(one.microphone), one.woken.phrase, one.heard, one.at_s) for one in woken]
    for one, call in zip(woken, begun, strict=True):
        call.hear(one.later, one.at_s + len(one.later) / SAMPLE_RATE_HZ)
    return sorted(one.microphone for one, call in zip(woken, begun, strict=True) if calls.may_answer(call))


if __name__ == "__main__":
    parser = argument_parser(__doc__)
    parser.add_argument("--part", choices=PARTS, default="reporting")
    parser.add_argument(
        "--count", type=int, default=60, metavar="N", help="scenes with one talker; half as many have two"
    )
    arguments = parser.parse_args()
    scenes = Scenes(arguments.corpus, PARTS.index(arguments.part), arguments.count)
    shared_detector = ModelRegistry(Config()).detector
    for title, make, count, names in (
        ("one talker", scenes.one_talker, arguments.count, {(0,): "the nearer", (1,): "the farther", (0, 1): "both"}),
        ("two talkers", scenes.two_talkers, arguments.count // 2, {(0,): "one", (1,): "one", (0, 1): "both"}),
    ):
        every = [
            sorted(_wakes(shared_detector, make(index), index), key=lambda one: one.at_s) for index in range(count)
        ]
        both = [arrivals for arrivals in every if sum(one.woken.is_verified for one in arrivals) == 2]
        print(f"{title}: both microphones woke in {len(both)} of {count} scenes.")
        for server, tell in (("serve", _told_by_serve), ("hub", _told_by_hub)):
            told = Counter(names[tuple(tell(arrivals))] for arrivals in both)
            shares = ", ".join(f"{name} {times} ({times / len(both):.1%})" for name, times in told.most_common())
            print(f"  {server} told: {shares}", flush=True)

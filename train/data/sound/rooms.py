"""Simulated rooms. A room's response is what the microphone records when a click sounds at one place in it."""

from dataclasses import dataclass

import numpy as np

from wakeful.models.arrays import Floats
from wakeful.models.frontend.features import SAMPLE_RATE_HZ

Range = tuple[float, float]
_WALL_GAP_M = 0.3
_LEAD_SAMPLES = 16  # kept before the direct sound, which is spread over several samples


@dataclass(frozen=True)
class RoomKind:
    """The ranges that a room is drawn from."""

    side_m: Range = (3.5, 7.5)
    height_m: Range = (2.4, 3.0)
    reverberation_s: Range = (0.25, 0.8)  # for a sound to fall by 60 dB
    talker_distance_m: Range = (2.0, 4.0)
    background_distance_m: Range = (2.0, 4.5)


LIVING_ROOM = RoomKind()


@dataclass(frozen=True)
class Room:
    """The responses from the talker's place, and from that of a television or another talker."""

    talker: Floats
    background: Floats


def from_direct_sound(response: Floats) -> Floats:
    """The response without its delay, at unit energy."""
    direct = int(np.argmax(np.abs(response) >= 0.3 * np.abs(response).max()))
    kept = response[max(direct - _LEAD_SAMPLES, 0) :]
    return np.asarray(kept / np.linalg.norm(kept), np.float32)


def simulate_room(rng: np.random.Generator, kind: RoomKind = LIVING_ROOM) -> Room:
    """A drawn box, by the image source method. It takes about half a second."""
    import pyroomacoustics

    pyroomacoustics.constants.set("num_threads", 1)
    while True:
        size_m = np.r_[rng.uniform(*kind.side_m, 2), rng.uniform(*kind.height_m)]
        microphone, *sources = rng.uniform([_WALL_GAP_M, _WALL_GAP_M, 0.7], [*(size_m[:2] - _WALL_GAP_M), 1.8], (3, 3))
        distances_m = np.linalg.norm(np.array(sources) - microphone, axis=1)
        low_m, high_m = np.transpose([kind.talker_distance_m, kind.background_distance_m])
        if np.all((low_m <= distances_m) & (distances_m <= high_m)):
            break
    absorption, order = pyroomacoustics.inverse_sabine(rng.uniform(*kind.reverberation_s), size_m)
    box = pyroomacoustics.ShoeBox(
        size_m, SAMPLE_RATE_HZ, materials=pyroomacoustics.Material(absorption), max_order=order
    )
    for source in sources:
        box.add_source(source)
    box.add_microphone(microphone)
    box.compute_rir()
    return Room(*map(from_direct_sound, box.rir[0]))


def heard_through(response: Floats, samples: Floats) -> Floats:
    """The samples after a room's response.

    The result is no longer, so pad them to keep the reverberation of their end.
    """
    from scipy.signal import fftconvolve  # slow to import, and most evaluations use no room

    return np.asarray(fftconvolve(samples, response)[: len(samples)], np.float32)

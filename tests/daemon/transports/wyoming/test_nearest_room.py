import asyncio

import numpy as np
import pytest
from helpers import scene
from scipy.signal import fftconvolve

from wakeful.daemon.transports.nearest import HOLD_S, NearestRoom, Woken
from wakeful.daemon.transports.wyoming import nearest


def heard(voice, reverberation, gain=1.0, late_samples=0):
    """`reverberation` is its amplitude beside that of the direct sound."""
    rng = np.random.default_rng(late_samples)
    tail = rng.standard_normal(6000) * np.exp(-np.arange(6000) / 1200)
    samples = fftconvolve(
        scene(0.25, "Jarvis.", 0.25, voice=voice), np.r_[1, reverberation * tail / np.linalg.norm(tail)]
    )
    samples = gain * (samples + rng.normal(0, 1e-3, len(samples)))
    return Woken("jarvis", samples[late_samples:-6000].astype(np.float32))


@pytest.fixture(scope="module")
def calls():
    return {
        "near": heard("john", 0.3, gain=0.1),
        "far": heard("john", 2, late_samples=900),
        "other": heard("ljspeech", 1),
    }


@pytest.mark.parametrize(
    ("arrivals_s", "told"),
    [
        ({"far": 0, "near": HOLD_S / 2}, ["near"]),  # although the far microphone is the louder
        ({"near": 0, "far": HOLD_S / 2}, ["near"]),
        ({"far": 0, "near": 2 * HOLD_S}, ["far"]),  # the first has been told by then
        ({"near": 0, "far": 5}, ["near", "far"]),
        ({"far": 0, "other": 0, "near": 0}, ["other", "near"]),
    ],
)
def test_who_is_told(calls, arrivals_s, told):
    room = NearestRoom()
    contests = {name: room.enter(name, calls[name], at_s) for name, at_s in arrivals_s.items()}
    assert [name for name, contest in contests.items() if contest.leader is calls[name]] == told


def test_a_stream_that_is_about_to_wake_may_win_and_is_told_once(calls):
    room, near = NearestRoom(), calls["near"]
    candidate, of_another_phrase = (Woken(name, near.excerpt, is_verified=False) for name in ("jarvis", "alexa"))
    assert room.enter("near", candidate, 0) is None
    contest = room.enter("far", calls["far"], 0.1)
    assert room.enter("hall", of_another_phrase, 0.1) is None
    assert room.enter("near", candidate, 0.2) is room.enter("near", near, 0.6) is contest
    assert contest.leader is candidate


@pytest.mark.parametrize(("streams", "waits"), [({"near"}, 0), ({"near", "far"}, 1)])
def test_a_detection_waits_only_if_another_stream_listens(calls, monkeypatch, streams, waits):
    waits_s = []

    async def sleep(wait_s):
        waits_s.append(wait_s)

    monkeypatch.setattr(nearest.asyncio, "sleep", sleep)
    room = nearest.NearestStream()
    room.streams |= streams
    assert asyncio.run(room.wins("near", calls["near"]))
    assert len(waits_s) == waits and all(wait_s <= HOLD_S < 0.25 for wait_s in waits_s)

import numpy as np
import pytest
import soxr
from helpers import RATE, scene
from scipy.signal import fftconvolve

from wakeful.daemon.transports.local.monitor_echo import MonitorEchoCanceller
from wakeful.daemon.transports.local.monitor_history import MonitorHistory

BLOCK = 1277  # a resampler's blocks are not whole steps


def music(seconds, seed=0):
    """Two channels of plucked notes and drums."""
    rng, times_s = np.random.default_rng(seed), np.arange(RATE // 4) / RATE

    def beat():
        pitches_hz = 110 * 2 ** (rng.integers(36, size=(3, 1, 1)) / 12) * np.arange(1, 9)[:, None]
        notes = (np.sin(2 * np.pi * pitches_hz * times_s) / np.arange(1, 9)[:, None]).sum(axis=(0, 1))
        return notes * np.exp(-6 * times_s) + rng.normal(size=len(times_s)) * np.exp(-25 * times_s)

    mid, side = (np.concatenate([beat() for _ in range(4 * seconds)]) for _ in range(2))
    both = np.stack([mid + 0.3 * side, mid - 0.3 * side])
    return (0.8 * both / np.abs(both).max()).astype(np.float32)


def echo_of(played, delay_s=0.15, drift=8e-5, room=0):
    """Through overdriven loudspeakers, in a room that rings for 0.4 s."""
    responses = np.random.default_rng(room).normal(0, 0.03, (2, RATE // 2)) * 10 ** (-7.5 * np.arange(RATE // 2) / RATE)
    responses[:, 0] = 0.7
    sound = soxr.resample(np.tanh(4 * soxr.resample(played.T, RATE, 3 * RATE)) / 4, 3 * RATE, RATE * (1 + drift)).T
    echo = fftconvolve(sound, responses, axes=1).sum(axis=0)
    return np.pad(echo, (round(delay_s * RATE), 0))[: played.shape[1]].astype(np.float32)


def cancelled(heard, played, canceller=None, monitor_lag=0):
    canceller, history, blocks = canceller or MonitorEchoCanceller(), MonitorHistory(), []
    for end in range(BLOCK, len(heard) + BLOCK, BLOCK):
        history.add(played[:, history.end : max(end - monitor_lag, 0)], end / RATE)
        blocks.append(canceller.feed(heard[end - BLOCK : end], end / RATE, history))
    clean = np.concatenate([*blocks, canceller.feed(heard[:0], 0, None)])
    assert len(clean) == len(heard)
    return clean


def removed_db(heard, clean, start_s, end_s):
    span = slice(int(start_s * RATE), int(end_s * RATE))
    return 20 * np.log10(heard[span].std() / clean[span].std())


@pytest.mark.parametrize(("delay_s", "monitor_lag"), [(1.2, 0), (0.03, RATE // 4)])
def test_the_wake_phrase_is_heard_under_music_that_is_far_louder(registry, delay_s, monitor_lag):
    played, call = music(7), scene(5.0, "Jarvis.", 2.0)[: 7 * RATE]
    echo = echo_of(played, delay_s)
    heard = echo + call * (0.25 * echo.std() / call[5 * RATE : 6 * RATE].std())
    clean = cancelled(heard, played, monitor_lag=monitor_lag)
    assert removed_db(heard, clean, 4, 5) > 22
    assert [wake.phrase for wake in registry.detector.scan([clean])] == ["jarvis"]


@pytest.mark.parametrize(
    ("changed", "within_s"),
    [
        (lambda played: echo_of(played, delay_s=0.2), 1),
        (lambda played: 3 * echo_of(played), 1),
        (lambda played: echo_of(played, delay_s=0.16, room=1), 3.5),
    ],
    ids=["a buffer runs dry", "the amplifier is turned up", "the loudspeakers are moved"],
)
def test_it_recovers_from_a_change(changed, within_s):
    played = music(int(5.5 + within_s))
    heard = np.concatenate([echo_of(played)[: 4 * RATE], changed(played)[4 * RATE :]])
    assert removed_db(heard, cancelled(heard, played), 4 + within_s, 4.8 + within_s) > 15


def test_the_room_is_still_known_when_the_music_starts_again():
    canceller, first, second = MonitorEchoCanceller(), music(5), music(2, seed=1)
    cancelled(echo_of(first), first, canceller)
    heard = echo_of(second, delay_s=0.09)
    anew, again = (removed_db(heard, cancelled(heard, second, one), 0.7, 1.4) for one in (None, canceller))
    assert again > max(anew + 6, 18)


@pytest.mark.parametrize("level", [1, 0], ids=["headphones", "a stream of silence"])
def test_without_an_echo_the_audio_is_untouched(level):
    heard = scene(0.5, "Jarvis, what time is it?", 2.0)
    assert np.array_equal(cancelled(heard, level * music(6)), heard)


def test_while_nothing_plays_a_block_is_passed_straight_on():
    block = np.ones(BLOCK, np.float32)
    assert MonitorEchoCanceller().feed(block, 0, None) is block


def test_values_that_are_not_finite_do_not_stay_in_the_filter():
    played = music(5)
    heard = echo_of(played)
    played[:, 2 * RATE : 2 * RATE + 2] = heard[RATE : RATE + 2] = [np.nan, np.inf]
    assert removed_db(heard, cancelled(heard, played), 4, 4.8) > 15

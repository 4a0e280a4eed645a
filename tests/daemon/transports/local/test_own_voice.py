import numpy as np
import pytest
import soxr
from helpers import RATE, scene, speak

from wakeful.daemon.transports.local.echo import EchoCanceller
from wakeful.daemon.transports.local.own_voice import is_own_voice
from wakeful.daemon.transports.local.playback import Playback
from wakeful.models.frontend.frames import FrontEnd

REPLY = "The forecast for the weekend is mostly dry, with a light wind from the west, and on Monday the rain returns."


def played(text, spelled=None):
    playback = Playback(0.0)
    playback.add(speak(text, "ljspeech"), spelled or text, 0.0)
    return playback


def cancelled(heard, playback):
    canceller, size = EchoCanceller(), 1277  # a resampler's blocks are not whole hops
    blocks = [canceller.feed(heard[at : at + size], (at + size) / RATE, playback) for at in range(0, len(heard), size)]
    return np.concatenate([*blocks, canceller.feed(heard[:0], 0, None)])


@pytest.mark.parametrize(("delay_s", "drift"), [(0.05, 0), (0.7, 3e-4)])
def test_the_echo_goes_and_a_voice_of_equal_loudness_is_heard(registry, delay_s, drift):
    echo = np.pad(soxr.resample(speak(REPLY, "ljspeech"), RATE, RATE * (1 + drift)), (int(delay_s * RATE), 0))
    heard = echo + scene(3.0, "Jarvis.", 6.0)[: len(echo)]
    clean = cancelled(heard, played(REPLY))
    assert len(clean) == len(heard)
    assert clean[2 * RATE : 3 * RATE].std() < heard[2 * RATE : 3 * RATE].std() / 10
    assert [wake.phrase for wake in registry.detector.scan([clean])] == ["jarvis"]


def test_with_headphones_the_audio_is_untouched():
    heard = scene(0.5, "Jarvis, what time is it?", 1.0)
    assert np.array_equal(cancelled(heard, played(REPLY)), heard)


@pytest.mark.parametrize(
    ("spoken", "spelled", "start_s", "is_own"),
    [
        (REPLY, "Jarvis's forecast", 0.2, True),
        ("Jarvis.", "Dscharwis.", 0.2, True),
        (REPLY, REPLY, 0.2, False),
        ("Jarvis.", "Jarvis.", 3.0, False),
    ],
)
def test_its_own_phrase_is_known_by_spelling_or_by_sound(registry, spoken, spelled, start_s, is_own):
    playback = played(spoken, spelled)
    assert is_own_voice(registry.detector, registry.phrases[0], start_s, start_s + 0.7, [playback]) == is_own


def test_the_gru_rests_in_a_still_room_and_hears_a_faint_call_after_a_bang(registry):
    front_end, still = FrontEnd(registry.phoneme_model, rests=True), scene(10.0)
    frames_heard = list(front_end.feed(still))
    assert front_end.is_resting
    assert len({id(frame) for frame in frames_heard}) < len(frames_heard) / 2
    assert len(frames_heard) + len(list(front_end.flush())) == len(still) // 1280
    faint = scene(np.random.default_rng(0).normal(0, 0.5, RATE), 14.0, 0.012 * speak("Jarvis."), 1.0)
    (wake,) = registry.detector.scan([faint])
    assert 15.3 < wake.at_s < 16.5

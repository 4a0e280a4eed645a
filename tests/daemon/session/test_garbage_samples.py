"""A sample that no recording holds is silence, by whichever route the audio comes."""

import av
import numpy as np
import pytest
from fakes import FakeRoom
from helpers import RATE, hear, only, scene

from wakeful import Wake
from wakeful.daemon.audio.files import read_audio
from wakeful.daemon.audio.samples import SampleConverter
from wakeful.models.frontend.frames import Frame, FrontEnd


def converted(rate_hz):
    return lambda samples, _: SampleConverter(rate_hz).convert(samples)


def from_file(samples, folder):
    with av.open(folder / "floats.wav", "w") as container:
        frame = av.AudioFrame.from_ndarray(np.repeat(samples, 2)[None], "flt", "stereo")
        frame.sample_rate = 44_100
        container.mux(container.add_stream("pcm_f32le", 44_100, layout="stereo").encode(frame))
    return read_audio(folder / "floats.wav")


def with_sample(samples, value):
    changed = samples.copy()
    changed[RATE // 2] = value
    return changed


@pytest.mark.parametrize("garbage", [np.nan, np.inf, -np.inf, 5e34])
def test_it_is_heard_as_a_zero(registry, tmp_path, garbage):
    def scores(samples, _):
        return Frame.join([*FrontEnd(registry.phoneme_model).feed(samples)]).scores

    sound = np.sin(np.arange(RATE, dtype=np.float32) / 9) / 10
    for route in (converted(RATE), converted(48_000), from_file, scores):
        assert np.array_equal(route(with_sample(sound, garbage), tmp_path), route(with_sample(sound, 0), tmp_path))


def test_floats_that_are_scaled_like_integers_are_no_garbage():
    loud = np.array([-32_768, 20_000, 2e9], np.float32)
    assert SampleConverter(RATE).convert(loud).tolist() == [-32_768, 20_000, 32_768]


def test_a_wake_phrase_a_second_later_is_found(assistant, tmp_path):
    samples = with_sample(scene(1.5, "Jarvis", 1.0), np.nan)
    assert only(Wake, hear(assistant, samples))
    assert only(Wake, FakeRoom(assistant, tmp_path).play(samples))

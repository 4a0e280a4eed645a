import numpy as np
import pytest
from helpers import scene

from wakeful.models.frontend.dereverberation import dereverberated
from wakeful.train.data.sound.rooms import heard_through


@pytest.fixture(scope="module")
def speech():
    return scene(0.3, "Turn on the light in the kitchen, and then lock the front door.", 0.3)


def error_db(samples, wanted):
    return 10 * np.log10(np.square(samples - wanted).sum() / np.square(wanted).sum())


def test_late_reverberation_is_taken_out_at_any_level(speech):
    response = np.random.default_rng(0).normal(0, 0.075, 8000) * np.exp(-np.arange(8000) / 1600)
    response[:800] = np.arange(800) == 0
    heard = heard_through(response, speech)
    assert error_db(dereverberated(heard), speech) < error_db(heard, speech) - 1.5
    assert error_db(dereverberated(heard * 1e-4) * 1e4, dereverberated(heard)) < -50


def test_a_near_voice_is_left_alone(speech):
    assert dereverberated(speech) is None


@pytest.mark.parametrize("length", [0, 1, 2559, 2560, 20_001])
@pytest.mark.parametrize("level", [0, 0.5, 32_768])
def test_silence_and_steady_values_of_any_length_stay_finite(length, level):
    result = dereverberated(np.full(length, level, np.float32))
    assert result is None or (result.shape, result.dtype, np.isfinite(result).all()) == ((length,), np.float32, True)

import numpy as np
import pytest
from helpers import scene

from wakeful.models.frontend.dereverberation import dereverberated
from wakeful.train.data.rooms import heard_through


@pytest.fixture(scope="module")
def speech():
    return scene(0.3, "Turn on the light in the kitchen, and then lock the front door.", 0.3)


def error_db(samples, wanted):
    return 10 * np.log10(np.square(samples - wanted).sum() / np.square(wanted).sum())


def test_late_echoes_are_taken_out(speech):
    response = np.zeros(3000, np.float32)
    response[[0, 1100, 1900, 2900]] = 1, 0.4, -0.3, 0.25
    heard = heard_through(response, speech)
    assert error_db(dereverberated(heard), speech) < error_db(heard, speech) - 3


def test_a_near_voice_keeps_its_samples_at_any_level(speech):
    assert error_db(dereverberated(speech), speech) < -15
    assert error_db(dereverberated(speech * 1e-4) * 1e4, dereverberated(speech)) < -50


@pytest.mark.parametrize("length", [0, 1, 2559, 2560, 20_001])
@pytest.mark.parametrize("level", [0, 0.5, 32_768])
def test_silence_and_steady_values_of_any_length_stay_finite(length, level):
    result = dereverberated(np.full(length, level, np.float32))
    assert (result.shape, result.dtype, np.isfinite(result).all()) == ((length,), np.float32, True)

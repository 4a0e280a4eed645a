import numpy as np
import pytest
from scipy.special import expit

from wakeful.models.calibration import calibration
from wakeful.models.wake.margin import Evidence, VerifierWeights
from wakeful.train.recipes.verifier_weights import logistic_regression, threshold_for


def test_the_fit_recovers_a_known_separation():
    rng = np.random.default_rng(0)
    values = rng.normal(0, 1, (6000, 3))
    is_call = rng.random(len(values)) < expit(values @ [2.0, 1.0, 0.0])
    rows = np.array([{"offset": 1.0, "strong": one, "weak": two, "idle": three} for one, two, three in values])
    weights, _ = logistic_regression(list(rows[is_call]), list(rows[~is_call]))
    assert weights == pytest.approx({"offset": 0, "strong": 2, "weak": 1, "idle": 0}, abs=0.25)


def test_the_threshold_lets_through_the_false_wakes_asked_for():
    draws = np.random.default_rng(0).exponential(3, (200, 300))
    passed = [np.sum(margins > threshold_for(margins.tolist(), 4)) for margins in draws]
    assert np.mean(passed) == pytest.approx(4, abs=0.5)


def test_a_trained_logit_adds_to_the_margin_but_cannot_outweigh_a_longer_word():
    weights, call = VerifierWeights(**calibration("wake")), Evidence(12, -1, 0, 0, -15, -0.5, -0.5, -np.inf, -np.inf)
    assert weights.margin(call, trained=3) - 3 == pytest.approx(weights.margin(call))
    assert weights.margin(call) > 0 > weights.margin(call._replace(right_edge=-8, whole_words=-7), trained=30)

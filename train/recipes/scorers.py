"""Fits a `Scorer` so that, among each set of rivals, the right ones get the most probability."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass

import numpy as np
from scipy.optimize import minimize
from scipy.special import logsumexp

from wakeful.models.arrays import Floats
from wakeful.models.scorer import Scorer, compressed


@dataclass(frozen=True)
class Choice:
    """Rivals, and which of them are right. `none_is_right` is for the unnamed rival whose log odds are zero."""

    features: Sequence[Mapping[str, float]]
    is_right: Sequence[bool]
    none_is_right: bool
    weight: float = 1.0


def _unpack(weights: Floats, size: int, units: int) -> tuple[Floats, Floats, Floats, Floats, float]:
    direct, hidden, hidden_bias, output, bias = np.split(weights, np.cumsum([size, size * units, units, units]))
    return direct, hidden.reshape(size, units), hidden_bias, output, bias[0]


def _summed(scorer: Scorer, other: Scorer) -> Scorer:
    """The other's features must be among the first's."""
    places = np.equal.outer(list(scorer.names), list(other.names))
    return Scorer(
        scorer.names,
        scorer.direct + places @ other.direct,
        np.hstack([scorer.hidden, places @ other.hidden]),
        np.r_[scorer.hidden_bias, other.hidden_bias],
        np.r_[scorer.output, other.output],
        scorer.bias + other.bias,
    )


def fit_scorer(
    choices: Sequence[Choice], units: int, decay: float, networks: int = 1, prior: Scorer | None = None
) -> Scorer:
    """Fits a scorer to the choices.

    `decay` weighs the squared weights against the summed log loss. Several networks are averaged into one.

    With a `prior`, which may read fewer features, only a correction to its log odds is fitted, and added to it.
    """
    names = list(choices[0].features[0])
    raw = np.concatenate([compressed(one.features, names) for one in choices]).astype(np.float64)
    mean, spread = raw.mean(axis=0), raw.std(axis=0) + 0.02
    inputs, size = (raw - mean) / spread, len(names)
    is_rival = np.arange(max(len(one.features) for one in choices)) < np.c_[[len(one.features) for one in choices]]
    is_right = np.zeros((len(choices), is_rival.shape[1] + 1), bool)
    is_right[:, :-1][is_rival] = np.concatenate([one.is_right for one in choices])
    is_right[:, -1] = [one.none_is_right for one in choices]
    shares = np.array([one.weight for one in choices])
    offsets = np.concatenate([prior.log_odds(one.features) for one in choices]) if prior else 0

    def loss_and_gradient(weights: Floats) -> tuple[float, Floats]:
        direct, hidden, hidden_bias, output, bias = _unpack(weights, size, units)
        activity = np.tanh(inputs @ hidden + hidden_bias)
        log_odds = np.full(is_right.shape, -np.inf)
        log_odds[:, -1], log_odds[:, :-1][is_rival] = 0, inputs @ direct + activity @ output + bias + offsets
        of_right = np.where(is_right, log_odds, -np.inf)
        total, right = (logsumexp(some, axis=1, keepdims=True) for some in (log_odds, of_right))
        slope = (shares[:, None] * (np.exp(log_odds - total) - np.exp(of_right - right)))[:, :-1][is_rival]
        inner = slope[:, None] * output * (1 - activity**2)
        gradient = np.r_[
            inputs.T @ slope, (inputs.T @ inner).ravel(), inner.sum(axis=0), activity.T @ slope, slope.sum()
        ]
        decayed = np.r_[weights[:-1], 0]
        return float(shares @ (total - right)[:, 0] + decay * decayed @ decayed), gradient + 2 * decay * decayed

    starts = np.random.default_rng(0).normal(0, 0.2, (networks, size + (size + 2) * units + 1))
    fits = [
        _unpack(
            minimize(loss_and_gradient, start, jac=True, method="L-BFGS-B", options={"maxiter": 300}).x, size, units
        )
        for start in starts
    ]
    directs, hiddens, hidden_biases, outputs, biases = zip(*fits, strict=True)
    direct, hidden = np.mean(directs, axis=0) / spread, np.hstack(hiddens) / spread[:, None]
    fitted = Scorer(
        names,
        direct,
        hidden,
        np.concatenate(hidden_biases) - mean @ hidden,
        np.concatenate(outputs) / networks,
        float(np.mean(biases) - mean @ direct),
    )
    return _summed(fitted, prior) if prior else fitted

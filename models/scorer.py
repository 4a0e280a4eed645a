"""A very small network from named features to log odds. The calibration file holds its weights."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from typing import Any

import numpy as np

from wakeful.models.arrays import Floats

_STRAIGHT_RANGE = 3.0


def compressed(features: Sequence[Mapping[str, float]], names: Sequence[str]) -> Floats:
    """Large values count by their logarithm, so that one wild feature cannot outweigh all the others."""
    values = np.array([[one[name] for name in names] for one in features], np.float32).reshape(-1, len(names))
    return np.asarray(np.arcsinh(values / _STRAIGHT_RANGE))


@dataclass(frozen=True)
class Scorer:
    """A weighted sum of the features, and of one layer of tanh units over them."""

    names: Sequence[str]
    direct: Floats  # [features]
    hidden: Floats  # [features, units]
    hidden_bias: Floats
    output: Floats  # [units]
    bias: float

    @classmethod
    def from_json(cls, stored: Mapping[str, Any]) -> "Scorer":
        rows = np.array(list(stored["features"].values()), np.float32)
        hidden_bias, output = (np.array(stored[key], np.float32) for key in ("hidden_bias", "output"))
        return cls(list(stored["features"]), rows[:, 0], rows[:, 1:], hidden_bias, output, stored["bias"])

    def to_json(self) -> dict[str, Any]:
        def rounded(values: Floats | float) -> Any:
            return np.round(np.asarray(values, np.float64), 4).tolist()

        rows = dict(zip(self.names, rounded(np.column_stack([self.direct, self.hidden])), strict=True))
        layer = {"hidden_bias": rounded(self.hidden_bias), "output": rounded(self.output)}
        return {"features": rows, **layer, "bias": rounded(self.bias)}

    def log_odds(self, features: Sequence[Mapping[str, float]]) -> Floats:
        inputs = compressed(features, self.names)
        units = np.tanh(inputs @ self.hidden + self.hidden_bias)
        return np.asarray(inputs @ self.direct + units @ self.output + self.bias)

    def probabilities(self, features: Sequence[Mapping[str, float]]) -> list[float]:
        """The probabilities of rivals, of which at most one is right.

        What they lack of 1 is the chance that none is.
        """
        log_odds = self.log_odds(features).astype(np.float64)
        return [float(one) for one in np.exp(log_odds - np.logaddexp.reduce([0, *log_odds]))]

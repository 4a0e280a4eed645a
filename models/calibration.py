"""The fitted numbers that turn the models' scores into probabilities and decisions.

`python -m wakeful.train.recipes.calibration` writes the file. It has one part for each thing that is decided.
"""

import json
from functools import cache
from typing import Any

from wakeful.models import weights

CALIBRATION_VERSION = 1


@cache
def calibration(part: str) -> dict[str, Any]:
    fitted: dict[str, Any] = json.loads(weights.CALIBRATION.read_bytes())[part]
    return fitted

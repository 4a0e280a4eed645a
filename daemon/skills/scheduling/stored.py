"""Reads saved timers, alarms and reminders one by one, so that a damaged entry costs only itself."""

import json
from dataclasses import dataclass
from datetime import datetime
from typing import Annotated, Any, TypeVar

from pydantic import BaseModel, Field, NaiveDatetime, ValidationError

Model = TypeVar("Model", bound=BaseModel)

# The bounds keep every sum of these within the years that `datetime` can hold.
Seconds = Annotated[float, Field(gt=-2e10, lt=2e10)]
WallTime = Annotated[NaiveDatetime, Field(gt=datetime(1900, 1, 1), lt=datetime(9000, 1, 1))]


@dataclass(frozen=True)
class Damaged:
    saved: Any  # the entry as it was in the file
    fault: str  # it names the field and quotes no value, since it goes to the journal


def lacking_in(others: list[Any], saved: list[Any]) -> list[Any]:
    """The saved entries that `others` has no equal of. Each of those stands for one entry only."""
    left = list(saved)
    for other in others:
        if other in left:
            left.remove(other)
    return left


def read_entry(model: type[Model], saved: Any, damaged: list[Damaged]) -> Model | None:
    """Reads one saved entry. One that cannot be used gives None, and is added to `damaged`."""
    try:
        return model.model_validate_json(json.dumps(saved))  # as JSON, so that what loads can also be written again
    except ValidationError as error:
        fields = dict.fromkeys(str(one["loc"][0]) for one in error.errors() if one["loc"])
        damaged.append(Damaged(saved, f"has a bad {' and '.join(fields)}" if fields else "cannot be read"))
        return None

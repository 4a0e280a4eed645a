"""Files with one JSON object a line."""

from pathlib import Path
from typing import TypeVar

from pydantic import BaseModel, ValidationError

from wakeful.errors import InputError
from wakeful.train.data.manifest import read_text

Row = TypeVar("Row", bound=BaseModel)


def read_rows(path: Path, kind: type[Row], noun: str, example: str) -> list[Row]:
    """Reads a file of JSON lines. `noun` and `example` are for the message about a line that is no such row."""
    rows = []
    for number, line in enumerate(read_text(path).split("\n"), 1):
        try:
            rows += [kind.model_validate_json(line)] if line.strip() else []
        except ValidationError as error:
            raise InputError(f"{path}, line {number}: not {noun}. Write it like {example}") from error
    return rows

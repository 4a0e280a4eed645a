"""A trained wake phrase as one file: a zip of `phrase.json` and `gru.onnx`."""

import zipfile
import zlib
from dataclasses import dataclass
from pathlib import Path
from typing import Any, Literal

from pydantic import BaseModel, Field, TypeAdapter

from wakeful.errors import ModelError
from wakeful.whole_files import draft_of

FORMAT_VERSION = 1
SUFFIX = ".wake"
_MAX_BYTES = 20_000_000


class Description(BaseModel, frozen=True, allow_inf_nan=False):
    format: Literal["wakeful-wake"] = "wakeful-wake"
    version: int = FORMAT_VERSION
    phrase: str
    sounds: list[str] = Field(min_length=1)  # IPA
    is_said_as_written: bool = True
    window_frames: int = Field(ge=40, le=400, multiple_of=4)
    # The GRU adds `weight * (its logit - threshold)` to the typed phrase's margin.
    threshold: float
    weight: float
    training: dict[str, Any] = {}


@dataclass(frozen=True)
class ModelFile:
    description: Description
    graph: bytes

    @classmethod
    def read(cls, path: Path) -> "ModelFile":
        try:
            with zipfile.ZipFile(path) as archive:
                if sum(member.file_size for member in archive.infolist()) > _MAX_BYTES:
                    raise ValueError("too large")
                fields = TypeAdapter(dict[str, Any]).validate_json(archive.read("phrase.json"))
                if fields["version"] > FORMAT_VERSION:
                    raise ModelError(f"{path} has format version {fields['version']}. Upgrade wakeful to read it.")
                return cls(Description.model_validate(fields), archive.read("gru.onnx"))
        except (
            OSError,
            EOFError,
            KeyError,
            RuntimeError,
            TypeError,
            ValueError,
            zipfile.BadZipFile,
            zlib.error,
        ) as error:
            raise ModelError(f"{path} is damaged, or is no wake model. Make it with `wakeful train wake`.") from error

    def write(self, path: Path) -> None:
        with draft_of(path) as draft, zipfile.ZipFile(draft, "w", zipfile.ZIP_DEFLATED) as archive:
            archive.writestr("phrase.json", self.description.model_dump_json(indent=1))
            archive.writestr("gru.onnx", self.graph)

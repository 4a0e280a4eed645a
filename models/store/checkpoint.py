"""Reads a checkpoint's tensors without torch: safetensors, or either of torch's own formats."""

import pickle
import zipfile
from collections import OrderedDict
from dataclasses import dataclass
from pathlib import Path
from typing import IO, Any

import numpy as np
from safetensors import SafetensorError
from safetensors.numpy import load_file

from wakeful.errors import ModelError
from wakeful.models.arrays import Floats

_STORAGE_TYPES = {"FloatStorage": "<f4", "HalfStorage": "<f2", "LongStorage": "<i8"}
_LEGACY_PREAMBLES = 3  # a magic number, a version and the machine's description


@dataclass
class _View:
    storage: str
    offset: int
    shape: tuple[int, ...]
    strides: tuple[int, ...]

    def of(self, numbers: Floats) -> Floats:
        """numpy refuses a view that reaches outside its buffer."""
        size = numbers.itemsize
        return np.ndarray(self.shape, numbers.dtype, numbers, self.offset * size, [size * one for one in self.strides])


class _TensorUnpickler(pickle.Unpickler):
    """A pickle may call any function. This one knows only those that describe tensors."""

    def __init__(self, file: IO[bytes]) -> None:
        super().__init__(file)
        self.dtypes: dict[str, np.dtype[Any]] = {}

    def find_class(self, module: str, name: str) -> Any:
        if (module, name) == ("collections", "OrderedDict"):
            return OrderedDict
        if (module, name) == ("torch._utils", "_rebuild_tensor_v2"):
            return lambda storage, offset, shape, strides, *_: _View(storage, offset, shape, strides)
        if module == "torch" and name in _STORAGE_TYPES:
            return _STORAGE_TYPES[name]
        raise pickle.UnpicklingError(f"it holds {module}.{name}")

    def persistent_load(self, pid: Any) -> str:
        _, dtype, key, *_ = pid
        self.dtypes[key] = np.dtype(dtype)
        return str(key)


def _read_zip(path: Path) -> dict[str, Floats]:
    with zipfile.ZipFile(path) as archive:
        root = archive.namelist()[0].partition("/")[0]
        unpickler = _TensorUnpickler(archive.open(f"{root}/data.pkl"))
        views = unpickler.load()
        storages = {
            key: np.frombuffer(archive.read(f"{root}/data/{key}"), dtype) for key, dtype in unpickler.dtypes.items()
        }
    return {name: view.of(storages[view.storage]) for name, view in views.items()}


def _read_legacy(path: Path) -> dict[str, Floats]:
    """Reads a checkpoint in the format that torch wrote before 1.6."""
    with path.open("rb") as file:
        for _ in range(_LEGACY_PREAMBLES):
            _TensorUnpickler(file).load()
        unpickler = _TensorUnpickler(file)
        views, storages = unpickler.load(), {}
        for key in _TensorUnpickler(file).load():
            dtype, count = unpickler.dtypes[key], int.from_bytes(file.read(8), "little")
            storages[key] = np.frombuffer(file.read(count * dtype.itemsize), dtype)
    return {name: view.of(storages[view.storage]) for name, view in views.items()}


def read_tensors(files: dict[str, Path]) -> dict[str, Floats]:
    """The tensors in float32, from whichever checkpoint is among a model's files."""
    path = files.get("model.safetensors") or files["pytorch_model.bin"]
    with path.open("rb") as file:
        read_torch = _read_zip if file.read(2) == b"PK" else _read_legacy
    try:
        tensors = load_file(path) if path.suffix == ".safetensors" else read_torch(path)
    except (
        SafetensorError,
        pickle.PickleError,
        zipfile.BadZipFile,
        EOFError,
        KeyError,
        TypeError,
        ValueError,
    ) as error:
        raise ModelError(f"{path} is damaged, or holds more than tensors ({error}). Fetch it again.") from error
    return {name: np.asarray(tensor, np.float32) for name, tensor in tensors.items()}

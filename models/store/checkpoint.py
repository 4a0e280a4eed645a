"""Reads a checkpoint's tensors without torch.

Many Marian models are published only as a `pytorch_model.bin` from before torch 1.6, which no small library reads.
"""

import pickle
import zipfile
from collections import OrderedDict
from pathlib import Path
from typing import Any

import numpy as np
from numpy.typing import NDArray
from safetensors import SafetensorError
from safetensors.numpy import load_file

from wakeful.errors import ModelError
from wakeful.models.arrays import Floats

_DAMAGE = (
    SafetensorError,
    pickle.PickleError,
    zipfile.BadZipFile,
    EOFError,
    FileNotFoundError,
    KeyError,
    MemoryError,
    TypeError,
    ValueError,
)


def _view(storage: NDArray[Any], offset: int, shape: tuple[int, ...], strides: tuple[int, ...], *_: object) -> Floats:
    """numpy refuses a view that reaches outside its storage."""
    size = storage.itemsize
    return np.ndarray(shape, storage.dtype, storage, offset * size, [size * one for one in strides])


_KNOWN = {
    "collections.OrderedDict": OrderedDict,
    "torch._utils._rebuild_tensor_v2": _view,
    "torch.FloatStorage": "<f4",
    "torch.HalfStorage": "<f2",
    "torch.LongStorage": "<i8",
}


def _read_torch(path: Path) -> dict[str, Floats]:
    """A pickle describes the tensors as views of storages, whose bytes follow it or lie beside it in a zip file."""
    storages: dict[str, NDArray[Any]] = {}

    class Unpickler(pickle.Unpickler):
        def find_class(self, module: str, name: str) -> Any:
            """A pickle may call any function, so only those that describe tensors are known."""
            if (known := _KNOWN.get(f"{module}.{name}")) is None:
                raise pickle.UnpicklingError(f"it holds {module}.{name}")
            return known

        def persistent_load(self, pid: Any) -> NDArray[Any]:
            _, dtype, key, _, count, *_ = pid
            return storages.setdefault(key, np.zeros(count, dtype))

    with path.open("rb") as file:
        if file.peek().startswith(b"PK"):
            (root,) = zipfile.Path(file).iterdir()
            tensors = Unpickler((root / "data.pkl").open("rb")).load()
            for key, storage in storages.items():
                storage[:] = np.frombuffer((root / "data" / key).read_bytes(), storage.dtype)
        else:
            _magic, _version, _machine, tensors, keys = (Unpickler(file).load() for _ in range(5))
            for key in keys:
                storage = storages[key]
                storage[:] = np.frombuffer(file.read(8 + storage.nbytes), storage.dtype, storage.size, offset=8)
    return dict(tensors)


def read_tensors(files: dict[str, Path]) -> dict[str, Floats]:
    """The tensors in float32, from whichever checkpoint is among a model's files."""
    path = files.get("model.safetensors") or files["pytorch_model.bin"]
    try:
        tensors = load_file(path) if path.suffix == ".safetensors" else _read_torch(path)
    except _DAMAGE as error:
        raise ModelError(f"{path} is damaged, or holds more than tensors ({error}). Fetch it again.") from error
    return {name: np.asarray(tensor, np.float32) for name, tensor in tensors.items()}

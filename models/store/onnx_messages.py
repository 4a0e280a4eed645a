"""The protobuf messages of an ONNX file.

The `onnx` package has the same classes, but adds 23 MB to an install. `scripts/make_onnx_schema.py` writes the schema.
"""

from collections.abc import Sequence
from pathlib import Path
from typing import Any

import numpy as np
from google.protobuf.descriptor_pb2 import FileDescriptorProto
from google.protobuf.message_factory import GetMessages
from numpy.typing import DTypeLike, NDArray

_CLASSES = GetMessages([FileDescriptorProto.FromString(Path(__file__).with_name("onnx-schema.binpb").read_bytes())])
ModelProto, GraphProto, TensorProto = (_CLASSES[f"onnx.{name}Proto"] for name in ("Model", "Graph", "Tensor"))


def element_type(dtype: DTypeLike) -> int:
    name = np.dtype(dtype).name
    return int(TensorProto.DataType.Value("FLOAT" if name == "float32" else name.upper()))


def array_of(tensor: Any, dtype: DTypeLike) -> NDArray[Any]:
    """A tensor's numbers lie in its raw bytes, or in a list of their type."""
    numbers = np.frombuffer(tensor.raw_data, dtype) if tensor.raw_data else [*tensor.float_data, *tensor.int32_data]
    return np.asarray(numbers, dtype).reshape(tensor.dims)


def port(name: str, dtype: DTypeLike = np.float32, shape: Sequence[int | str] | None = None) -> dict[str, Any]:
    """Describes a graph's input or output. A size that is given as a name may vary."""
    kind: dict[str, Any] = {"elem_type": element_type(dtype)}
    if shape is not None:
        kind["shape"] = {"dim": [{"dim_param" if isinstance(size, str) else "dim_value": size} for size in shape]}
    return {"name": name, "type": {"tensor_type": kind}}


def attribute(name: str, value: Any) -> dict[str, Any]:
    """Describes a setting of a node."""
    match value:
        case GraphProto():
            return {"name": name, "type": "GRAPH", "g": value}
        case str():
            return {"name": name, "type": "STRING", "s": value.encode()}
        case float():
            return {"name": name, "type": "FLOAT", "f": value}
        case list() | tuple():
            return {"name": name, "type": "INTS", "ints": value}
    return {"name": name, "type": "INT", "i": value}

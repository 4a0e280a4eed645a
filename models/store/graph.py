"""Builds ONNX graphs in code, with matrix products in per-channel int8."""

import math
from collections.abc import Callable, Mapping, Sequence
from pathlib import Path
from typing import Any, BinaryIO

import ml_dtypes  # noqa: F401  (it teaches numpy the bfloat16 of many checkpoints)
import numpy as np
from numpy.typing import ArrayLike, DTypeLike, NDArray

from wakeful.models.arrays import Floats
from wakeful.models.store import processor
from wakeful.models.store.cache import TENSORS_SUFFIX
from wakeful.models.store.onnx_messages import GraphProto, ModelProto, TensorProto, attribute, element_type, port

Value = str
Operand = Value | ArrayLike
_RUNTIME_DOMAIN = "com.microsoft"
_SMALLEST_BLOCK, _LARGEST_BLOCK = 16, 128
_SMALLEST_APART_BYTES = 1 << 17
_ALIGNMENT_BYTES = 4096


def quantize_rows(matrix: Floats, bits: int = 8) -> tuple[NDArray[np.int8], Floats]:
    scales = np.maximum(np.abs(matrix).max(axis=1), 1e-12) / (2 ** (bits - 1) - 1)
    return np.round(matrix / scales[:, None]).astype(np.int8), scales.astype(np.float32)


def quantize_pairs(matrix: Floats) -> tuple[NDArray[np.int8], Floats]:
    """As `quantize_rows`, but the sum of each pair of neighbours fits in a byte too, which costs a third of a bit.

    An x86 processor without VNNI adds such a pair's products in 16 bits. Other weights can overflow there, and need a
    slower kernel.
    """
    pair_sums = matrix.reshape(len(matrix), -1, 2).sum(axis=2)
    integers, scales = quantize_rows(np.hstack([matrix, pair_sums]))
    return integers[:, : matrix.shape[1]], scales


def write_with_tensors_apart(graph: bytes, path: Path) -> None:
    """The runtime maps such tensors from their file. Loading then needs no second copy, and unused rows no memory."""
    model = ModelProto.FromString(graph)
    with path.with_name(path.name + TENSORS_SUFFIX).open("wb") as file:
        for tensor in model.graph.initializer:
            if len(data := tensor.raw_data) >= _SMALLEST_APART_BYTES:
                tensor.ClearField("raw_data")
                tensor.MergeFrom(TensorProto(**_written_apart(data, file)))
    path.write_bytes(model.SerializeToString())


def _written_apart(data: bytes, file: BinaryIO) -> dict[str, Any]:
    """Appends a tensor's bytes to the file, and returns the fields that say where they are."""
    offset = file.seek(file.tell() + -file.tell() % _ALIGNMENT_BYTES)
    place = {"location": Path(file.name).name, "offset": offset, "length": file.write(data)}
    entries = [{"key": key, "value": str(value)} for key, value in place.items()]
    return {"data_location": "EXTERNAL", "external_data": entries}


class Graph:
    def __init__(
        self, int8: bool = True, pairs_fit: bool = False, prefix: str = "", tensors: BinaryIO | None = None
    ) -> None:
        """`pairs_fit` chooses `quantize_pairs`. The `prefix` keeps a subgraph's names apart from those around it.

        Large constants are written at once to `tensors`, a file beside the graph's, and are not kept in memory.
        """
        self.int8, self._pairs_fit, self._prefix, self._tensors = int8, pairs_fit, prefix, tensors
        self._graph = GraphProto(name=prefix or "wakeful")

    def input(self, name: str, shape: Sequence[int | str] | None, dtype: DTypeLike = np.float32) -> Value:
        self._graph.input.add(**port(name, dtype, shape))
        return name

    def output(self, name: str, value: Value) -> Value:
        """Later nodes should read the result. If they read `value`, the runtime must copy it."""
        self._graph.node.add(op_type="Identity", input=[value], output=[name])
        self._graph.output.add(**port(name))
        return name

    def constant(self, value: Operand) -> Value:
        if isinstance(value, str):
            return value
        array = np.asarray(value)
        name = f"{self._prefix}c{len(self._graph.initializer)}"
        array = array.astype(np.float32) if array.dtype == np.float64 else array
        content = {"raw_data": array.tobytes()}
        if self._tensors and array.nbytes >= _SMALLEST_APART_BYTES:
            content = _written_apart(content["raw_data"], self._tensors)
        self._graph.initializer.add(name=name, dims=array.shape, data_type=element_type(array.dtype), **content)
        return name

    def node(
        self, kind: str, operands: Sequence[Operand], outputs: int, domain: str | None = None, **attributes: Any
    ) -> list[Value]:
        names = [f"{self._prefix}v{len(self._graph.node)}_{index}" for index in range(outputs)]
        inputs, settings = [*map(self.constant, operands)], [attribute(*one) for one in sorted(attributes.items())]
        self._graph.node.add(op_type=kind, domain=domain, input=inputs, output=names, attribute=settings)
        return names

    def op(self, kind: str, *operands: Operand, **attributes: Any) -> Value:
        return self.node(kind, operands, 1, **attributes)[0]

    def _subgraph(self, name: str, build: Callable[..., Sequence[Value]], inputs: int = 0) -> Any:
        """Builds a graph for use inside a node.

        `build` takes a graph and its inputs, and returns its outputs. It may use this graph's values too.
        """
        prefix = f"{self._prefix}{name}{len(self._graph.node)}_"
        inner, names = Graph(self.int8, self._pairs_fit, prefix), [f"{prefix}in{index}" for index in range(inputs)]
        outputs: list[Value] = []
        for value in build(inner, *names):  # each must have a name of its own
            outputs.append(inner.op("Identity", value) if value in outputs else value)
        inner._graph.MergeFrom(GraphProto(input=map(port, names), output=map(port, outputs)))
        return inner._graph

    def scan(self, step: Callable[..., Sequence[Value]], states: Sequence[Value], *sequences: Value) -> list[Value]:
        """A loop over the rows of some sequences.

        `step` gets a graph, the states and a row of each sequence. It gives the next states, and rows to stack.
        """
        body = self._subgraph("scan", step, len(states) + len(sequences))
        return self.node("Scan", [*states, *sequences], len(body.output), body=body, num_scan_inputs=len(sequences))

    def choose(self, condition: Value, *branches: Callable[["Graph"], Sequence[Value]]) -> list[Value]:
        """The outputs of the first branch if the condition holds, and else those of the second."""
        then, otherwise = map(self._subgraph, ("then", "else"), branches)
        return self.node("If", [condition], len(then.output), then_branch=then, else_branch=otherwise)

    def split(self, value: Value, parts: int, axis: int, size: int | None = None) -> list[Value]:
        """Equal parts, or with `size`, parts of that size and a last part of one."""
        if size:
            return self.node("Split", [value, [size] * (parts - 1) + [1]], parts, axis=axis)
        return self.node("Split", [value], parts, axis=axis, num_outputs=parts)

    def descending(self, value: Value, count: int) -> Value:
        """The indexes of the `count` largest along the last axis, the largest first."""
        return self.node("TopK", [value, [count]], 2)[1]

    def slice(self, value: Value, axis: int, start: int, stop: int = 1 << 30, step: int = 1) -> Value:
        return self.op("Slice", value, [start], [stop], [axis], [step])

    def length(self, value: Value, axis: int) -> Value:
        return self.op("Gather", self.op("Shape", value), axis)

    def linear(
        self, value: Value, weight: Floats, bias: Floats | None = None, exact: bool = False, bits: int = 8
    ) -> Value:
        """A linear layer. `weight` is [outputs, inputs], as in torch. `exact` keeps this one product in float."""
        if exact or not self.int8:
            product = self.op("MatMul", value, weight.T)
            return product if bias is None else self.op("Add", product, bias)
        integers, scales = quantize_pairs(weight) if self._pairs_fit else quantize_rows(weight, bits)
        operands: list[Operand] = [value, integers.T, scales, np.zeros(len(scales), np.int8)]
        return self.op("DynamicQuantizeMatMul", *operands, *([] if bias is None else [bias]), domain=_RUNTIME_DOMAIN)

    def blockwise_linear(self, value: Value, weight: Floats, bias: Floats | None = None) -> Value:
        """As `linear`, with a scale for each block of inputs, so that one huge activation spoils no others."""
        outputs, inputs = weight.shape
        if not self.int8 or (block := math.gcd(inputs, _LARGEST_BLOCK)) < _SMALLEST_BLOCK:
            return self.linear(value, weight, bias)
        if not processor.has_blockwise_int8():
            return self.rowwise_linear(value, weight, bias)
        integers, scales = quantize_rows(weight.reshape(-1, block))
        unsigned = (integers.astype(np.int16) + 128).astype(np.uint8).reshape(outputs, -1, block)
        shape = {"K": inputs, "N": outputs, "bits": 8, "block_size": block}
        product = self.op("MatMulNBits", value, unsigned, scales, accuracy_level=4, domain=_RUNTIME_DOMAIN, **shape)
        return product if bias is None else self.op("Add", product, bias)

    def rowwise_linear(self, value: Value, weight: Floats, bias: Floats | None = None) -> Value:
        """The plain int8 product, with each row brought to one level first. Few rows hold the huge activations."""
        highest, lowest = (self.op(kind, value, [-1]) for kind in ("ReduceMax", "ReduceMin"))
        peaks = self.op("Max", highest, self.op("Neg", lowest), 1e-12)
        product = self.op("Mul", self.linear(self.op("Div", value, peaks), weight), peaks)
        return product if bias is None else self.op("Add", product, bias)

    def embed(self, table: Floats, indexes: Value) -> Value:
        if not self.int8:
            return self.op("Gather", table, indexes)
        integers, scales = quantize_rows(table)
        rows = self.op("Cast", self.op("Gather", integers, indexes), to=TensorProto.FLOAT)
        return self.op("Mul", rows, self.op("Gather", scales[:, None], indexes))

    def gather_halves(self, table: Floats, indexes: Value) -> Value:
        """Rows of a table that is stored in float16."""
        rows = self.op("Gather", table.astype(np.float16), indexes)
        return self.op("Cast", rows, to=TensorProto.FLOAT)

    def gelu(self, value: Value) -> Value:
        return self.op("Gelu", value, domain=_RUNTIME_DOMAIN)

    def silu(self, value: Value) -> Value:
        return self.op("QuickGelu", value, alpha=1.0, domain=_RUNTIME_DOMAIN)

    def split_heads(self, value: Value, heads: int, head_size: int) -> Value:
        """[batch, time, width] to [batch, heads, time, head_size]."""
        return self.op("Transpose", self.op("Reshape", value, [0, 0, heads, head_size]), perm=[0, 2, 1, 3])

    def attend(self, queries: Value, keys: Value, values: Value, bias: Value | None) -> tuple[Value, Value]:
        """The mixed values as [batch, time, width], and the weights. The queries come already scaled."""
        scores = self.op("FusedMatMul", queries, keys, transB=1, domain=_RUNTIME_DOMAIN)
        weights = self.op("Softmax", self.op("Add", scores, bias) if bias else scores)
        mixed = self.op("Transpose", self.op("MatMul", weights, values), perm=[0, 2, 1, 3])
        return self.op("Reshape", mixed, [0, 0, -1]), weights

    def serialize(self, metadata: Mapping[str, str] | None = None) -> bytes:
        model = ModelProto(
            ir_version=9,
            opset_import=[{"domain": "", "version": 18}, {"domain": _RUNTIME_DOMAIN, "version": 1}],
            graph=self._graph,
            metadata_props=[{"key": key, "value": value} for key, value in (metadata or {}).items()],
        )
        return bytes(model.SerializeToString())

"""The inputs and outputs that every attention decoder's graph has, for `search.decoder` to drive."""

from functools import cached_property

import numpy as np

from wakeful.models.store.graph import Graph, Value


class DecoderPorts:
    """Declares a decoder's tokens, key-value cache and memory, and attends over them."""

    def __init__(self, graph: Graph, heads: int, head_size: int) -> None:
        self._graph, self._heads, self._head_size = graph, heads, head_size
        self.tokens = graph.input("tokens", ["batch", "new"], np.int64)
        self.positions = graph.input("positions", ["new"], np.int64)
        last = graph.op("Gather", self.positions, -1)
        seen = graph.op("Range", 0, graph.op("Add", last, 1), 1)
        # [new, past + new]: how far back each key lies from each query; negative in the future.
        self.distances = graph.op("Sub", graph.op("Unsqueeze", self.positions, [1]), seen)
        self.causal_bias = graph.op("Where", graph.op("Less", self.distances, 0), -1e9, 0.0)

    @cached_property
    def _memory_bias(self) -> Value:
        """As [memory], or as [batch, memory] where the rows see different parts of it."""
        return self._graph.input("memory_bias", None)

    def _split(self, value: Value) -> Value:
        return self._graph.split_heads(value, self._heads, self._head_size)

    def with_past(self, layer: int, kind: str, fresh: Value) -> Value:
        """The cached "keys" or "values" and then the fresh ones, as [batch, heads, past + new, head_size]."""
        past = self._graph.input(f"past_{kind}_{layer}", ["batch", self._heads, "past", self._head_size])
        return self._graph.output(f"present_{kind}_{layer}", self._graph.op("Concat", past, fresh, axis=2))

    def attend_to_past(self, layer: int, projected: Value, bias: Value) -> Value:
        """Self-attention over the cached tokens and the new ones.

        `projected` holds the queries, keys and values side by side.
        """
        queries, keys, values = map(self._split, self._graph.split(projected, 3, axis=-1))
        keys, values = self.with_past(layer, "keys", keys), self.with_past(layer, "values", values)
        return self._graph.attend(queries, keys, values, bias)[0]

    def attend_to_memory(self, layer: int, queries: Value) -> tuple[Value, Value]:
        """The weights come as [1, heads, batch * new, memory]."""
        graph, width = self._graph, self._heads * self._head_size
        shape: list[int | str] = [1, self._heads, "memory", self._head_size]
        keys, values = (graph.input(f"memory_{kind}_{layer}", shape) for kind in ("keys", "values"))
        # All hypotheses share one memory, so they go through it as the rows of one product.
        rows = self._split(graph.op("Reshape", queries, [1, -1, width]))
        mixed, weights = graph.attend(rows, keys, values, self._memory_bias)
        return graph.op("Reshape", mixed, graph.op("Shape", queries)), weights


def output_memory(graph: Graph, layer: int, projected: Value, heads: int, head_size: int) -> None:
    """Name one layer's keys and values, side by side in `projected`, as the decoder's graph expects them."""
    for kind, part in zip(("keys", "values"), graph.split(projected, 2, axis=-1), strict=True):
        graph.output(f"memory_{kind}_{layer}", graph.split_heads(part, heads, head_size))

"""Token merging (Bolya et al., 2023) as graph nodes: patches that look alike go through the encoder as one token.

One patch of every two by two is an anchor. The other patches that are most like some anchor are averaged into it.
Afterwards each patch gets its own state back, plus all that the later layers added to its token.
"""

import numpy as np

from wakeful.models.store.graph import Graph, Value
from wakeful.models.store.onnx_messages import TensorProto


class MergedPatches:
    def __init__(self, graph: Graph, stream: Value, side: int, kept: Value) -> None:
        """`stream` is [1, side × side, width], and `self.stream` is [1, kept, width]."""
        self._graph, self._unmerged = graph, stream
        self._token_of_patch = self._match(side, kept)
        members = graph.op("Equal", graph.op("Unsqueeze", graph.op("Range", 0, kept, 1), [1]), self._token_of_patch)
        members = graph.op("Cast", members, to=TensorProto.FLOAT)
        sizes = graph.op("ReduceSum", members, [1])
        self.stream = graph.op("Div", graph.op("MatMul", members, stream), sizes)
        # A token draws as much attention as its patches would have drawn together.
        square = graph.op("Expand", kept, [2])
        self.attention_bias = graph.op(
            "Expand", graph.op("Log", graph.op("Transpose", sizes)), graph.op("Concat", [1, 1], square, axis=0)
        )

    def _match(self, side: int, kept: Value) -> Value:
        graph, patches = self._graph, np.arange(side * side)
        is_anchor = (patches // side % 2 == 0) & (patches % 2 == 0)
        anchors, others = patches[is_anchor], patches[~is_anchor]
        states = graph.op("Squeeze", self._unmerged, [0])
        directions = graph.op("LpNormalization", graph.op("Sub", states, graph.op("ReduceMean", states, [0])))
        of_anchors = graph.op("Transpose", graph.op("Gather", directions, anchors))
        cosines = graph.op("MatMul", graph.op("Gather", directions, others), of_anchors)
        order = graph.descending(graph.op("ReduceMax", cosines, [1], keepdims=0), len(others))
        nearest = graph.op("Gather", graph.op("ArgMax", cosines, axis=1, keepdims=0), order)
        joining = graph.op("Gather", nearest, graph.op("Range", 0, graph.op("Sub", len(patches), kept), 1))
        tokens = graph.op("Concat", joining, graph.op("Range", len(anchors), kept, 1), axis=0)
        return graph.op("ScatterElements", np.cumsum(is_anchor) - 1, graph.op("Gather", others, order), tokens)

    def unmerge(self, stream: Value) -> Value:
        added = self._graph.op("Gather", self._graph.op("Sub", stream, self.stream), self._token_of_patch, axis=1)
        return self._graph.op("Add", self._unmerged, added)

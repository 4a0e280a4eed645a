"""torch's layers in an ONNX graph. Recurrence is written as matrix products, so that it is int8 too."""

import numpy as np
from torch import Tensor, nn

from wakeful.models.arrays import Floats
from wakeful.models.store.graph import Graph, Value


def array(tensor: Tensor | None) -> Floats:
    assert tensor is not None
    return np.asarray(tensor.detach().numpy(), np.float32)


def linear(graph: Graph, value: Value, layer: nn.Linear, exact: bool = False) -> Value:
    return graph.linear(value, array(layer.weight), array(layer.bias), exact)


def norm(graph: Graph, value: Value, layer: nn.LayerNorm) -> Value:
    return graph.op("LayerNormalization", value, array(layer.weight), array(layer.bias))


def gru(graph: Graph, inputs: Value, steps: int, state: Value, layer: nn.GRU) -> tuple[Value, Value]:
    """[steps, features] to [steps, width], and the last state."""
    input_weight, weight, input_bias, bias = map(array, layer.parameters())
    states = []
    for driven in graph.split(graph.linear(inputs, input_weight, input_bias), steps, axis=0):
        recurrent = graph.linear(state, weight, bias)
        reset, update, _ = graph.split(graph.op("Sigmoid", graph.op("Add", driven, recurrent)), 3, axis=1)
        driven_new, recurrent_new = (graph.slice(part, 1, 2 * layer.hidden_size) for part in (driven, recurrent))
        new = graph.op("Tanh", graph.op("Add", driven_new, graph.op("Mul", reset, recurrent_new)))
        state = graph.op("Add", new, graph.op("Mul", update, graph.op("Sub", state, new)))
        states.append(state)
    return graph.op("Concat", *states, axis=0), state

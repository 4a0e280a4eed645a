"""The phoneme GRU as an ONNX graph, with one branch for a single step of 80 ms and one for several.

Both give the same values. The scale of an int8 product follows its whole input, so the second branch
also takes each product one step at a time. It is quicker because it goes layer by layer, which keeps the weights in the
processor's cache, and because it does the rest for all steps at once.
"""

from collections.abc import Sequence
from functools import partial

import numpy as np
from torch import nn

from wakeful.models.arrays import Floats
from wakeful.models.frontend.features import MEL_BINS, STEP_FRAMES
from wakeful.models.phonemes import SYMBOLS
from wakeful.models.store.graph import Graph, Value
from wakeful.models.store.onnx_messages import ModelProto
from wakeful.train.export.layers import array, gru, linear
from wakeful.train.networks import speech as networks
from wakeful.train.networks.speech import PhonemeGru

_ROWS_A_STEP = STEP_FRAMES // networks.GRU_FRAMES


def _loudness(graph: Graph, steps: Value) -> Value:
    return graph.op("Pow", graph.op("ReduceMean", graph.slice(steps, -1, networks.LEVEL_FIRST_BIN), [-2, -1]), 0.25)


def _follow_level(graph: Graph, level: Value, loudness: Value) -> list[Value]:
    """The next level, and the power that it stands for."""
    level = graph.op("Max", graph.op("Mul", level, networks.LEVEL_DECAY), loudness, networks.LEVEL_FLOOR)
    return [level, graph.op("Pow", level, 4.0)]


def _features(graph: Graph, mel: Value, peak_power: Value) -> Value:
    relative = graph.op("Add", graph.op("Div", mel, peak_power), networks.RELATIVE_FLOOR)
    return graph.op("Add", graph.op("Mul", graph.op("Log", relative), 0.25), 1.0)


def _normed(graph: Graph, stream: Value) -> Value:
    return graph.op("LayerNormalization", stream, np.ones(PhonemeGru.WIDTH))


def _one_step(graph: Graph, network: PhonemeGru, mel: Value, states: Sequence[Value], level: Value) -> list[Value]:
    """The hidden stream, each layer's next state, and the next level."""
    level, peak_power = _follow_level(graph, level, _loudness(graph, mel))
    features = graph.op("Reshape", _features(graph, mel, peak_power), [_ROWS_A_STEP, -1])
    stream, next_states = graph.gelu(linear(graph, features, network.stem)), list[Value]()
    for layer, state in zip(network.layers, states, strict=True):
        assert isinstance(layer, nn.GRU)
        change, state = gru(graph, _normed(graph, stream), _ROWS_A_STEP, state, layer)
        stream, next_states = graph.op("Add", stream, change), [*next_states, state]
    return [stream, *next_states, level]


def _linear_by_step(graph: Graph, rows: Value, weight: Floats, bias: Floats) -> Value:
    """The result is [rows, 1, outputs]."""
    steps = graph.op("Reshape", rows, [-1, _ROWS_A_STEP, weight.shape[1]])
    (products,) = graph.scan(lambda body, step: [body.linear(step, weight, bias)], [], steps)
    return graph.op("Reshape", products, [-1, 1, len(weight)])


def _scanned_gru(graph: Graph, rows: Value, first_state: Value, layer: nn.GRU) -> list[Value]:
    """The last state, and every state."""
    input_weight, weight, input_bias, bias = map(array, layer.parameters())
    gates_and_new = [2 * layer.hidden_size, layer.hidden_size]

    def step(body: Graph, state: Value, driven_gates: Value, driven_new: Value) -> list[Value]:
        gates, new = body.node("Split", [body.linear(state, weight, bias), gates_and_new], 2, axis=1)
        reset, update = body.split(body.op("Sigmoid", body.op("Add", driven_gates, gates)), 2, axis=1)
        new = body.op("Tanh", body.op("Add", driven_new, body.op("Mul", reset, new)))
        return [body.op("Add", new, body.op("Mul", update, body.op("Sub", state, new)))] * 2

    driven = _linear_by_step(graph, rows, input_weight, input_bias)
    return graph.scan(step, [first_state], *graph.node("Split", [driven, gates_and_new], 2, axis=2))


def _steps(graph: Graph, network: PhonemeGru, mel: Value, states: Sequence[Value], level: Value) -> list[Value]:
    """The same outputs as `_one_step`, for several steps at once."""
    steps = graph.op("Reshape", mel, [-1, STEP_FRAMES, MEL_BINS])
    level, peak_powers = graph.scan(_follow_level, [level], _loudness(graph, steps))
    stem = _linear_by_step(graph, _features(graph, steps, peak_powers), *map(array, network.stem.parameters()))
    stream, next_states = graph.gelu(stem), list[Value]()
    for layer, state in zip(network.layers, states, strict=True):
        assert isinstance(layer, nn.GRU)
        state, change = _scanned_gru(graph, _normed(graph, stream), state, layer)
        stream, next_states = graph.op("Add", stream, change), [*next_states, state]
    return [graph.op("Reshape", stream, [-1, network.WIDTH]), *next_states, level]


def _with_each_matrix_once(graph: bytes) -> bytes:
    """Lets the unrolled rows share their weights. The scans keep copies, since outer weights make them 60% slower.

    Only a graph with `pairs_fit` may do this. The others run with onnxruntime's `x64quantprecision`, which fails to
    load int8 weights that two nodes share.
    """
    model = ModelProto.FromString(graph)
    branch = next(one.g for node in model.graph.node for one in node.attribute if one.name == "then_branch")
    matrices = [one for one in branch.initializer if len(one.dims) == 2]
    kept = {one.raw_data: one.name for one in matrices}
    names = {one.name: kept[one.raw_data] for one in matrices}
    for node in branch.node:
        node.input[:] = [names.get(name, name) for name in node.input]
    for copy in (one for one in matrices if names[one.name] != one.name):
        branch.initializer.remove(copy)
    return bytes(model.SerializeToString())


def phoneme_gru_graph(network: PhonemeGru, int8: bool = True) -> bytes:
    """Exports the phoneme GRU.

    It takes the mel frames of whole steps. The state holds each layer's own, then the level.
    """
    graph, width = Graph(int8, pairs_fit=True), network.WIDTH
    mel = graph.input("mel", ["frames", MEL_BINS])
    *states, level = graph.split(graph.input("state", [1, network.LAYERS * width + 1]), network.LAYERS + 1, 1, width)
    branches = (partial(one, network=network, mel=mel, states=states, level=level) for one in (_one_step, _steps))
    stream, *next_state = graph.choose(graph.op("Equal", graph.op("Size", mel), STEP_FRAMES * MEL_BINS), *branches)
    phonemes, speech = graph.split(linear(graph, _normed(graph, stream), network.output, True), 2, 1, len(SYMBOLS))
    graph.output("scores", graph.op("Concat", graph.op("Softmax", phonemes), graph.op("Sigmoid", speech), axis=1))
    graph.output("next_state", graph.op("Concat", *next_state, axis=1))
    return _with_each_matrix_once(graph.serialize())

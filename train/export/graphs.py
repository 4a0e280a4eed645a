"""The trained networks as ONNX graphs. Recurrence is written as matrix products, so that it is int8 too."""

import json
from collections.abc import Mapping, Sequence

import numpy as np
from torch import Tensor, nn

from wakeful.models.arrays import Floats
from wakeful.models.frontend.features import MEL_BINS, STEP_FRAMES
from wakeful.models.intents import tagger
from wakeful.models.phonemes import SYMBOLS
from wakeful.models.speech.whisper.encoder import TAIL_STATES
from wakeful.models.speech.whisper.loudness import LOUDNESS_FEATURES
from wakeful.models.speech.whisper.padding import FRAMES_PER_STATE
from wakeful.models.store.graph import Graph, Value
from wakeful.models.words import tone
from wakeful.train.networks import speech as networks
from wakeful.train.networks.speech import ConvBlock, CtcHead, PhonemeGru, PhraseGru
from wakeful.train.networks.tagger import TaggerNetwork
from wakeful.train.networks.tone import ToneNetwork


def _array(tensor: Tensor | None) -> Floats:
    assert tensor is not None
    return np.asarray(tensor.detach().numpy(), np.float32)


def _linear(graph: Graph, value: Value, layer: nn.Linear, exact: bool = False) -> Value:
    return graph.linear(value, _array(layer.weight), _array(layer.bias), exact)


def _norm(graph: Graph, value: Value, layer: nn.LayerNorm) -> Value:
    return graph.op("LayerNormalization", value, _array(layer.weight), _array(layer.bias))


def _gru(graph: Graph, inputs: Value, steps: int, state: Value, layer: nn.GRU) -> tuple[Value, Value]:
    """[steps, features] to [steps, width], and the last state."""
    input_weight, weight, input_bias, bias = map(_array, layer.parameters())
    states = []
    for driven in graph.split(graph.linear(inputs, input_weight, input_bias), steps, axis=0):
        recurrent = graph.linear(state, weight, bias)
        reset, update, _ = graph.split(graph.op("Sigmoid", graph.op("Add", driven, recurrent)), 3, axis=1)
        driven_new, recurrent_new = (graph.slice(part, 1, 2 * layer.hidden_size) for part in (driven, recurrent))
        new = graph.op("Tanh", graph.op("Add", driven_new, graph.op("Mul", reset, recurrent_new)))
        state = graph.op("Add", new, graph.op("Mul", update, graph.op("Sub", state, new)))
        states.append(state)
    return graph.op("Concat", *states, axis=0), state


def _stem(graph: Graph, head: CtcHead, states: int | str) -> Value:
    layers = [graph.input(name, [states, networks.ENCODER_FEATURES // 2]) for name in ("middle", "states")]
    layers += [graph.input("loudness", [states, LOUDNESS_FEATURES])] if head.hears_loudness else []
    centred = graph.op("Sub", graph.op("Concat", *layers, axis=1), _array(head.mean))
    scaled = graph.op("Mul", centred, 1 / _array(head.deviation))
    return _linear(graph, graph.op("Clip", scaled, -networks.FEATURE_LIMIT, networks.FEATURE_LIMIT), head.stem)


def phrase_gru_graph(network: PhraseGru, head: CtcHead, window_frames: int) -> bytes:
    """It carries its own copy of the head's first layer, so that it outlives the head that it was trained on."""
    graph, states = Graph(), window_frames // FRAMES_PER_STATE + TAIL_STATES
    pairs = _norm(graph, graph.op("Reshape", _stem(graph, head, states), [states // 2, -1]), network.norm)
    hidden, _ = _gru(graph, pairs, states // 2, graph.constant(np.zeros((1, network.WIDTH))), network.layer)
    graph.output("logits", _linear(graph, hidden, network.output, exact=True))
    return graph.serialize()


def _conv_block(graph: Graph, stream: Value, block: ConvBlock) -> Value:
    kernel, bias = _array(block.mix_time.weight)[:, :, 0], _array(block.mix_time.bias)
    channels_first = graph.op("Transpose", stream, perm=[0, 2, 1])
    mixed = graph.op("Conv", channels_first, kernel, bias, group=len(kernel), pads=[kernel.shape[2] // 2] * 2)
    normed = _norm(graph, graph.op("Transpose", mixed, perm=[0, 2, 1]), block.norm)
    return graph.op("Add", stream, _linear(graph, graph.gelu(_linear(graph, normed, block.widen)), block.narrow))


def ctc_head_graph(head: CtcHead, int8: bool = True) -> bytes:
    graph, width = Graph(int8), 2 * networks.STEM_WIDTH
    stem = _stem(graph, head, "states")
    count = graph.op("Shape", stem, end=1)
    padded = graph.op("Pad", stem, graph.op("Concat", [0, 0], graph.op("Mod", count, 2), [0], axis=0))
    stream = graph.op("Reshape", padded, [1, -1, width])
    for block in head.blocks:
        assert isinstance(block, ConvBlock)
        stream = _conv_block(graph, stream, block)
    hidden = _norm(graph, stream, head.norm)
    logits = graph.op("Reshape", _linear(graph, hidden, head.output, exact=True), [-1, len(SYMBOLS)])
    graph.output("log_probs", graph.op("LogSoftmax", graph.op("Slice", logits, [0], count)))
    return graph.serialize()


def phoneme_gru_graph(network: PhonemeGru, int8: bool = True) -> bytes:
    """One 80 ms step. The state holds each layer's own, then the level."""
    graph, width, steps = Graph(int8), network.WIDTH, STEP_FRAMES // networks.GRU_FRAMES
    mel = graph.input("mel", [STEP_FRAMES, MEL_BINS])
    *states, level = graph.split(graph.input("state", [1, network.LAYERS * width + 1]), network.LAYERS + 1, 1, width)
    power = graph.op("ReduceMean", graph.slice(mel, 1, networks.LEVEL_FIRST_BIN))
    decayed = graph.op("Mul", level, networks.LEVEL_DECAY)
    level = graph.op("Max", decayed, graph.op("Pow", power, 0.25), networks.LEVEL_FLOOR)
    relative = graph.op("Add", graph.op("Div", mel, graph.op("Pow", level, 4.0)), networks.RELATIVE_FLOOR)
    features = graph.op("Add", graph.op("Mul", graph.op("Log", relative), 0.25), 1.0)
    stream = graph.gelu(_linear(graph, graph.op("Reshape", features, [steps, -1]), network.stem))
    for index, layer in enumerate(network.layers):
        assert isinstance(layer, nn.GRU)
        normed = graph.op("LayerNormalization", stream, np.ones(width))
        change, states[index] = _gru(graph, normed, steps, states[index], layer)
        stream = graph.op("Add", stream, change)
    hidden = graph.op("LayerNormalization", stream, np.ones(width))
    phonemes, speech = graph.split(_linear(graph, hidden, network.output, exact=True), 2, 1, len(SYMBOLS))
    graph.output("scores", graph.op("Concat", graph.op("Softmax", phonemes), graph.op("Sigmoid", speech), axis=1))
    graph.output("next_state", graph.op("Concat", *states, level, axis=1))
    return graph.serialize()


def tone_graph(network: ToneNetwork, int8: bool = True) -> bytes:
    """One word a step. The state holds the GRU's own if there is one, the sum so far, and the count of words."""
    graph, gru, width = Graph(int8), network.gru, network.output.in_features
    value, parts = graph.input("vector", [1, gru.input_size if gru else width]), 2 if gru else 1
    *hidden, total, count = graph.split(graph.input("state", [1, parts * width + 1]), parts + 1, 1, width)
    if gru:
        _, value = _gru(graph, value, 1, hidden[0], gru)
        hidden = [value]
    total, count = graph.op("Add", total, value), graph.op("Add", count, 1.0)
    graph.output("logit", _linear(graph, graph.op("Div", total, count), network.output))
    graph.output("next_state", graph.op("Concat", *hidden, total, count, axis=1))
    return graph.serialize({"version": str(tone.FORMAT_VERSION)})


def tagger_graph(
    network: TaggerNetwork, slots: Mapping[str, Sequence[str]], tags: Sequence[str], int8: bool = True
) -> bytes:
    """One request. `slots` has each class, in the network's order, with the slots that it can have."""
    graph = Graph(int8)
    vectors = graph.input("vectors", ["rows", network.stem.in_features])
    words = graph.embed(_array(network.words.weight), graph.input("words", ["rows"], np.int64))
    sentence = graph.slice(vectors, 0, 0, 1)
    stream = graph.op("Sum", _linear(graph, vectors, network.stem), _linear(graph, sentence, network.context), words)
    stream = graph.op("Unsqueeze", stream, [0])
    for block in network.blocks:
        assert isinstance(block, ConvBlock)
        stream = _conv_block(graph, stream, block)
    hidden = graph.op("Squeeze", _norm(graph, stream, network.norm), [0])
    pooled = graph.op("Concat", graph.op("ReduceMax", hidden, [0]), graph.op("ReduceMean", hidden, [0]), axis=1)
    logits = graph.op("Add", _linear(graph, pooled, network.intent), _linear(graph, sentence, network.shortcut))
    graph.output("probabilities", graph.op("Softmax", logits))
    graph.output("tag_logits", _linear(graph, graph.slice(hidden, 0, 1), network.tag))
    metadata = {"version": str(tagger.FORMAT_VERSION), "slots": json.dumps(slots), "tags": json.dumps(tags)}
    return graph.serialize(metadata)

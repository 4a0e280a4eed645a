"""The trained networks as ONNX graphs."""

import json
from collections.abc import Mapping, Sequence

import numpy as np

from wakeful.models.intents.learned import tagger
from wakeful.models.phonemes import SYMBOLS
from wakeful.models.speech.whisper.encoder import TAIL_STATES
from wakeful.models.speech.whisper.loudness import LOUDNESS_FEATURES
from wakeful.models.speech.whisper.padding import FRAMES_PER_STATE
from wakeful.models.store.graph import Graph, Value
from wakeful.models.words import tone
from wakeful.train.export.layers import array, gru, linear, norm
from wakeful.train.networks import speech as networks
from wakeful.train.networks.ranker import RankerNetwork
from wakeful.train.networks.speech import ConvBlock, CtcHead, PhraseGru
from wakeful.train.networks.tagger import TaggerNetwork
from wakeful.train.networks.tone import ToneNetwork


def _stem(graph: Graph, head: CtcHead, states: int | str) -> Value:
    layers = [graph.input(name, [states, networks.ENCODER_FEATURES // 2]) for name in ("middle", "states")]
    layers += [graph.input("loudness", [states, LOUDNESS_FEATURES])] if head.hears_loudness else []
    centred = graph.op("Sub", graph.op("Concat", *layers, axis=1), array(head.mean))
    scaled = graph.op("Mul", centred, 1 / array(head.deviation))
    return linear(graph, graph.op("Clip", scaled, -networks.FEATURE_LIMIT, networks.FEATURE_LIMIT), head.stem)


def phrase_gru_graph(network: PhraseGru, head: CtcHead, window_frames: int) -> bytes:
    """Exports a phrase's GRU.

    It carries its own copy of the head's first layer, so that it outlives the head that it was trained on.
    """
    graph, states = Graph(), window_frames // FRAMES_PER_STATE + TAIL_STATES
    pairs = norm(graph, graph.op("Reshape", _stem(graph, head, states), [states // 2, -1]), network.norm)
    hidden, _ = gru(graph, pairs, states // 2, graph.constant(np.zeros((1, network.WIDTH))), network.layer)
    graph.output("logits", linear(graph, hidden, network.output, exact=True))
    return graph.serialize()


def _conv_block(graph: Graph, stream: Value, block: ConvBlock) -> Value:
    kernel, bias = array(block.mix_time.weight)[:, :, 0], array(block.mix_time.bias)
    channels_first = graph.op("Transpose", stream, perm=[0, 2, 1])
    mixed = graph.op("Conv", channels_first, kernel, bias, group=len(kernel), pads=[kernel.shape[2] // 2] * 2)
    normed = norm(graph, graph.op("Transpose", mixed, perm=[0, 2, 1]), block.norm)
    return graph.op("Add", stream, linear(graph, graph.gelu(linear(graph, normed, block.widen)), block.narrow))


def ctc_head_graph(head: CtcHead, int8: bool = True) -> bytes:
    graph, width = Graph(int8), 2 * networks.STEM_WIDTH
    stem = _stem(graph, head, "states")
    count = graph.op("Shape", stem, end=1)
    padded = graph.op("Pad", stem, graph.op("Concat", [0, 0], graph.op("Mod", count, 2), [0], axis=0))
    stream = graph.op("Reshape", padded, [1, -1, width])
    for block in head.blocks:
        assert isinstance(block, ConvBlock)
        stream = _conv_block(graph, stream, block)
    hidden = norm(graph, stream, head.norm)
    logits = graph.op("Reshape", linear(graph, hidden, head.output, exact=True), [-1, len(SYMBOLS)])
    graph.output("log_probs", graph.op("LogSoftmax", graph.op("Slice", logits, [0], count)))
    return graph.serialize()


def ranker_graph(network: RankerNetwork) -> bytes:
    graph = Graph(int8=False)
    centred = graph.op("Sub", graph.input("features", ["candidates", len(network.mean)]), array(network.mean))
    value = graph.op("Div", centred, array(network.deviation))
    for layer in (network.first, network.second):
        value = graph.op("Relu", linear(graph, value, layer))
    graph.output("priority", linear(graph, value, network.output))
    return graph.serialize()


def tone_graph(network: ToneNetwork, int8: bool = True) -> bytes:
    """Exports the tone model, which takes one word a step.

    The state holds the GRU's own if there is one, the sum so far, and the count of words.
    """
    graph, layer, width = Graph(int8), network.gru, network.output.in_features
    value, parts = graph.input("vector", [1, layer.input_size if layer else width]), 2 if layer else 1
    *hidden, total, count = graph.split(graph.input("state", [1, parts * width + 1]), parts + 1, 1, width)
    if layer:
        _, value = gru(graph, value, 1, hidden[0], layer)
        hidden = [value]
    total, count = graph.op("Add", total, value), graph.op("Add", count, 1.0)
    graph.output("logit", linear(graph, graph.op("Div", total, count), network.output))
    graph.output("next_state", graph.op("Concat", *hidden, total, count, axis=1))
    return graph.serialize({"version": str(tone.FORMAT_VERSION)})


def tagger_graph(
    network: TaggerNetwork, slots: Mapping[str, Sequence[str]], tags: Sequence[str], int8: bool = True
) -> bytes:
    """Exports the tagger, which takes one request.

    `slots` has each class, in the network's order, with the slots that it can have.
    """
    graph = Graph(int8)
    vectors = graph.input("vectors", ["rows", network.stem.in_features])
    words = graph.embed(array(network.words.weight), graph.input("words", ["rows"], np.int64))
    sentence = graph.slice(vectors, 0, 0, 1)
    stream = graph.op("Sum", linear(graph, vectors, network.stem), linear(graph, sentence, network.context), words)
    stream = graph.op("Unsqueeze", stream, [0])
    for block in network.blocks:
        assert isinstance(block, ConvBlock)
        stream = _conv_block(graph, stream, block)
    hidden = graph.op("Squeeze", norm(graph, stream, network.norm), [0])
    pooled = graph.op("Concat", graph.op("ReduceMax", hidden, [0]), graph.op("ReduceMean", hidden, [0]), axis=1)
    logits = graph.op("Add", linear(graph, pooled, network.intent), linear(graph, sentence, network.shortcut))
    graph.output("probabilities", graph.op("Softmax", logits))
    graph.output("tag_logits", linear(graph, graph.slice(hidden, 0, 1), network.tag))
    metadata = {"version": str(tagger.FORMAT_VERSION), "slots": json.dumps(slots), "tags": json.dumps(tags)}
    return graph.serialize(metadata)

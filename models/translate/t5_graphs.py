"""Converts a T5 checkpoint into int8 encoder and decoder graphs."""

import json
import shutil
from pathlib import Path

import numpy as np

from wakeful.errors import ModelError
from wakeful.models.arrays import Floats
from wakeful.models.store.checkpoint import read_tensors
from wakeful.models.store.decoder_graph import DecoderPorts, output_memory
from wakeful.models.store.graph import Graph, Value

_FARTHEST = 128  # all greater distances share one bias


class T5Graphs:
    def __init__(self, files: dict[str, Path], int8: bool) -> None:
        self._config = json.loads(files["config.json"].read_bytes())
        if self._config.get("feed_forward_proj", "relu") != "relu":
            raise ModelError(f"{files['config.json'].parent} is a later kind of T5. Use t5-small, -base or -large.")
        self._tensors = read_tensors(files)
        self._heads, self._head_size, self._int8 = self._config["num_heads"], self._config["d_kv"], int8
        self._decoder_layers = self._config.get("num_decoder_layers") or self._config["num_layers"]

    def _weights(self, *names: str) -> Floats:
        return np.concatenate([self._tensors[f"{name}.weight"] for name in names])

    def _norm(self, graph: Graph, value: Value, gains: Floats) -> Value:
        return graph.op("SimplifiedLayerNormalization", value, gains, epsilon=self._config["layer_norm_epsilon"])

    def _linear(self, graph: Graph, value: Value, name: str) -> Value:
        """The encoder's widest layers have outliers that need a scale for each block, which takes twice as long."""
        has_outliers = name.startswith("encoder") and name.endswith(".wo")
        return (graph.blockwise_linear if has_outliers else graph.linear)(value, self._weights(name))

    def _after_norm(self, graph: Graph, stream: Value, norm: str, weights: Floats) -> Value:
        """A norm and then a linear layer.

        Each input's size moves from its weights into the norm's gain, which evens out both for int8.
        """
        sizes = np.sqrt(np.square(weights).mean(axis=0)) + np.float32(1e-12)
        return graph.linear(self._norm(graph, stream, self._weights(norm) * sizes), weights / sizes)

    def _self_projections(self, graph: Graph, stream: Value, layer: str) -> Value:
        weights = self._weights(*(f"{layer}.SelfAttention.{part}" for part in "qkv"))
        return self._after_norm(graph, stream, f"{layer}.layer_norm", weights)

    def _feed_forward(self, graph: Graph, stream: Value, layer: str) -> Value:
        wide = self._after_norm(graph, stream, f"{layer}.layer_norm", self._weights(f"{layer}.DenseReluDense.wi"))
        return graph.op("Add", stream, self._linear(graph, graph.op("Relu", wide), f"{layer}.DenseReluDense.wo"))

    def _position_bias(self, graph: Graph, distances: Value, stack: str) -> Value:
        """The attention bias, as [heads, queries, keys].

        Near distances have a bucket each, and far ones share buckets by their log.
        """
        table = self._tensors[f"{stack}.block.0.layer.0.SelfAttention.relative_attention_bias.weight"]
        back = np.arange(-_FARTHEST, _FARTHEST + 1)
        count = len(table) // 2 if stack == "encoder" else len(table)
        exact, far = count // 2, np.abs(back)
        shared = exact + np.log(np.maximum(far, 1) / exact) / np.log(_FARTHEST / exact) * (count - exact) + 1e-6
        buckets = np.where(far < exact, far, np.minimum(shared.astype(int), count - 1))
        buckets += count * (back < 0) * (stack == "encoder")
        rows = graph.op("Add", graph.op("Clip", distances, -_FARTHEST, _FARTHEST), _FARTHEST)
        return graph.op("Gather", table[buckets].T, rows, axis=1)

    def encoder(self) -> bytes:
        graph = Graph(self._int8)
        tokens = graph.input("tokens", [1, "length"], np.int64)
        positions = graph.op("Range", 0, graph.length(tokens, 1), 1)
        bias = self._position_bias(graph, graph.op("Sub", graph.op("Unsqueeze", positions, [1]), positions), "encoder")
        stream = graph.embed(self._tensors["shared.weight"], tokens)
        for index in range(self._config["num_layers"]):
            layer = f"encoder.block.{index}.layer"
            parts = graph.split(self._self_projections(graph, stream, f"{layer}.0"), 3, axis=-1)
            queries, keys, values = (graph.split_heads(part, self._heads, self._head_size) for part in parts)
            mixed, _ = graph.attend(queries, keys, values, bias)
            stream = graph.op("Add", stream, self._linear(graph, mixed, f"{layer}.0.SelfAttention.o"))
            stream = self._feed_forward(graph, stream, f"{layer}.1")
        states = self._norm(graph, stream, self._weights("encoder.final_layer_norm"))
        for index in range(self._decoder_layers):
            names = (f"decoder.block.{index}.layer.1.EncDecAttention.{part}" for part in "kv")
            output_memory(graph, index, graph.linear(states, self._weights(*names)), self._heads, self._head_size)
        return graph.serialize()

    def decoder(self) -> bytes:
        graph, embeddings = Graph(self._int8), self._tensors["shared.weight"]
        ports = DecoderPorts(graph, self._heads, self._head_size)
        bias = graph.op("Add", self._position_bias(graph, ports.distances, "decoder"), ports.causal_bias)
        stream, attention = graph.embed(embeddings, ports.tokens), ""
        for index in range(self._decoder_layers):
            layer = f"decoder.block.{index}.layer"
            mixed = ports.attend_to_past(index, self._self_projections(graph, stream, f"{layer}.0"), bias)
            stream = graph.op("Add", stream, self._linear(graph, mixed, f"{layer}.0.SelfAttention.o"))
            weights = self._weights(f"{layer}.1.EncDecAttention.q")
            queries = self._after_norm(graph, stream, f"{layer}.1.layer_norm", weights)
            mixed, attention = ports.attend_to_memory(index, queries)
            stream = graph.op("Add", stream, self._linear(graph, mixed, f"{layer}.1.EncDecAttention.o"))
            stream = self._feed_forward(graph, stream, f"{layer}.2")
        # What all words share changes no probability, and would take up most of int8's range.
        words = (embeddings - embeddings.mean(axis=0)) * self._config["d_model"] ** -0.5
        graph.output("logits", self._after_norm(graph, stream, "decoder.final_layer_norm", words))
        graph.output("attention", attention)
        return graph.serialize()


def convert(files: dict[str, Path], folder: Path, int8: bool = True) -> None:
    graphs = T5Graphs(files, int8)
    (folder / "encoder.onnx").write_bytes(graphs.encoder())
    (folder / "decoder.onnx").write_bytes(graphs.decoder())
    shutil.copyfile(files["tokenizer.json"], folder / "tokenizer.json")

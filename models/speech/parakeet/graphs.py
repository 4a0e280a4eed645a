"""Converts a Parakeet TDT checkpoint into three int8 graphs: encoder, predictor and joint network.

The checkpoint is larger than a small machine's memory, so its tensors are read, converted and written one at a time.
"""

import json
from pathlib import Path

import numpy as np
from safetensors import SafetensorError, safe_open

from wakeful.errors import ModelError
from wakeful.models.arrays import Floats
from wakeful.models.speech.parakeet.features import MEL_BINS, MOST_STATES
from wakeful.models.store.cache import TENSORS_SUFFIX
from wakeful.models.store.graph import Graph, Value

SETTINGS_FILE = "settings.json"
_BATCH_NORM_EPSILON = 1e-5


class ParakeetGraphs:
    def __init__(self, files: dict[str, Path]) -> None:
        self._checkpoint, self.config = files["model.safetensors"], json.loads(files["config.json"].read_bytes())
        self._encoder = self.config["encoder_config"]
        self._width: int = self._encoder["hidden_size"]
        self._heads: int = self._encoder["num_attention_heads"]
        self._head_size = self._width // self._heads

    def _get(self, name: str) -> Floats:
        with safe_open(self._checkpoint, "numpy") as tensors:  # while it is open, all that was read stays in memory
            return np.asarray(tensors.get_tensor(name), np.float32)

    def _layer(self, name: str) -> tuple[Floats, Floats]:
        return self._get(f"{name}.weight"), self._get(f"{name}.bias")

    def _norm(self, graph: Graph, value: Value, name: str) -> Value:
        return graph.op("LayerNormalization", value, *self._layer(name))

    def _subsample(self, graph: Graph, mel: Value) -> Value:
        """Three convolutions that each halve time and frequency. Their outputs are too uneven for int8."""
        name, halving = "encoder.subsampling", {"strides": [2, 2], "pads": [1] * 4}
        image = graph.op("Conv", graph.op("Unsqueeze", mel, [1]), *self._layer(f"{name}.layers.0"), **halving)
        for index in (2, 5):
            kernels, bias = self._layer(f"{name}.layers.{index}")
            image = graph.op("Conv", graph.op("Relu", image), kernels, bias, group=len(kernels), **halving)
            image = graph.op("Conv", image, *self._layer(f"{name}.layers.{index + 1}"))
        rows = graph.op("Reshape", graph.op("Transpose", graph.op("Relu", image), perm=[0, 2, 1, 3]), [0, 0, -1])
        return graph.linear(rows, *self._layer(f"{name}.linear"), exact=True)

    def _feed_forward(self, graph: Graph, stream: Value, layer: str, number: int) -> Value:
        name, normed = f"{layer}.feed_forward{number}", self._norm(graph, stream, f"{layer}.norm_feed_forward{number}")
        wide = graph.silu(graph.rowwise_linear(normed, self._get(f"{name}.linear1.weight")))
        return graph.rowwise_linear(wide, self._get(f"{name}.linear2.weight") / np.float32(2))

    def _distance_keys(self, attention: str) -> Floats:
        """A key for each distance between two states, from the farthest back to the farthest ahead."""
        distances = np.arange(MOST_STATES - 1, -MOST_STATES, -1)[:, None]
        angles = distances / 10_000 ** (np.arange(0, self._width, 2) / self._width)
        waves = np.stack([np.sin(angles), np.cos(angles)], axis=-1, dtype=np.float32).reshape(-1, self._width)
        return waves @ self._get(f"{attention}.relative_k_proj.weight").T

    def _attend(self, graph: Graph, stream: Value, layer: str, distances: Value, by_pair: Value) -> Value:
        name, scale = f"{layer}.self_attn", self._head_size**-0.5
        matrices = [self._get(f"{name}.{part}_proj.weight") * (scale if part == "q" else 1) for part in "qkv"]
        parts = graph.rowwise_linear(self._norm(graph, stream, f"{layer}.norm_self_att"), np.concatenate(matrices))
        distance_keys = graph.gather_halves(self._distance_keys(name), distances)
        queries, keys, values, distance_keys = (
            graph.split_heads(part, self._heads, self._head_size)
            for part in (*graph.split(parts, 3, axis=-1), distance_keys)
        )
        for_content, for_distance = (
            graph.op("Add", queries, self._get(f"{name}.bias_{kind}")[:, None] * scale) for kind in "uv"
        )
        by_distance = graph.op("MatMul", for_distance, graph.op("Transpose", distance_keys, perm=[0, 1, 3, 2]))
        mixed, _ = graph.attend(for_content, keys, values, graph.op("GatherElements", by_distance, by_pair, axis=3))
        return graph.rowwise_linear(mixed, self._get(f"{name}.o_proj.weight"))

    def _convolve(self, graph: Graph, stream: Value, layer: str) -> Value:
        """The depthwise convolution is a sum of shifted copies, with the batch norm folded into its taps."""
        name, normed = f"{layer}.conv", self._norm(graph, stream, f"{layer}.norm_conv")
        doubled = graph.rowwise_linear(normed, self._get(f"{name}.pointwise_conv1.weight")[..., 0])
        values, gates = graph.split(doubled, 2, axis=-1)
        gain, bias = self._layer(f"{name}.norm")
        gain = gain / np.sqrt(self._get(f"{name}.norm.running_var") + _BATCH_NORM_EPSILON)
        taps = self._get(f"{name}.depthwise_conv.weight")[:, 0].T * gain
        reach = len(taps) // 2
        padded = graph.op("Pad", graph.op("Mul", values, graph.op("Sigmoid", gates)), [0, reach, 0, 0, reach, 0])
        shifted = (graph.slice(padded, 1, at, at - 2 * reach or 1 << 30) for at in range(len(taps)))
        terms = [graph.op("Mul", one, tap) for one, tap in zip(shifted, taps, strict=True)]
        summed = graph.op("Sum", *terms, bias - gain * self._get(f"{name}.norm.running_mean"))
        return graph.rowwise_linear(graph.silu(summed), self._get(f"{name}.pointwise_conv2.weight")[..., 0])

    def encoder(self, graph: Graph) -> None:
        stream = self._subsample(graph, graph.input("mel", [1, "frames", MEL_BINS]))
        count = graph.length(stream, 1)
        first, stop = graph.op("Sub", MOST_STATES, count), graph.op("Add", MOST_STATES - 1, count)
        distances, places = (
            graph.op("Unsqueeze", graph.op("Range", first, stop, 1), [0]),
            graph.op("Range", 0, count, 1),
        )
        # For each query and key, the place of their distance in `distances`.
        ahead = graph.op("Sub", places, graph.op("Unsqueeze", places, [1]))
        by_pair = graph.op("Expand", graph.op("Add", ahead, graph.op("Sub", count, 1)), [1, self._heads, 1, 1])
        for index in range(self._encoder["num_hidden_layers"]):
            layer = f"encoder.layers.{index}"
            stream = graph.op("Add", stream, self._feed_forward(graph, stream, layer, 1))
            stream = graph.op("Add", stream, self._attend(graph, stream, layer, distances, by_pair))
            stream = graph.op("Add", stream, self._convolve(graph, stream, layer))
            stream = graph.op("Add", stream, self._feed_forward(graph, stream, layer, 2))
            stream = self._norm(graph, stream, f"{layer}.norm_out")
        graph.output("states", graph.linear(stream, *self._layer("encoder_projector"), exact=True))

    def predictor(self, graph: Graph) -> None:
        """One step of the LSTM that reads the pieces so far. Its memory holds each layer's output and cell."""
        layers, width = self.config["num_decoder_layers"], self.config["decoder_hidden_size"]
        value = graph.gather_halves(self._get("decoder.embedding.weight"), graph.input("pieces", ["batch"], np.int64))
        memory = graph.split(graph.input("memory", ["batch", 2 * layers * width]), 2 * layers, axis=1)
        for index in range(layers):
            terms = [
                graph.rowwise_linear(
                    one, *(self._get(f"decoder.lstm.{kind}_{part}_l{index}") for kind in ("weight", "bias"))
                )
                for one, part in ((value, "ih"), (memory[2 * index], "hh"))
            ]
            admit, keep, fresh, show = graph.split(graph.op("Add", *terms), 4, axis=1)
            kept = graph.op("Mul", graph.op("Sigmoid", keep), memory[2 * index + 1])
            cell = graph.op("Add", kept, graph.op("Mul", graph.op("Sigmoid", admit), graph.op("Tanh", fresh)))
            value = graph.op("Mul", graph.op("Sigmoid", show), graph.op("Tanh", cell))
            memory[2 * index : 2 * index + 2] = value, cell
        graph.output("prediction", graph.rowwise_linear(value, *self._layer("decoder.decoder_projector")))
        graph.output("next_memory", graph.op("Concat", *memory, axis=1))

    def joint(self, graph: Graph) -> None:
        """From the sum of a state and a prediction, the log probabilities of the pieces and of the durations."""
        summed, pieces = graph.input("summed", ["batch", self.config["decoder_hidden_size"]]), self.config["vocab_size"]
        logits = graph.rowwise_linear(graph.op("Relu", summed), *self._layer("joint.head"))
        graph.output("pieces", graph.op("LogSoftmax", graph.slice(logits, 1, 0, pieces)))
        graph.output("durations", graph.op("LogSoftmax", graph.slice(logits, 1, pieces)))


def convert(files: dict[str, Path], folder: Path, int8: bool = True) -> None:
    try:
        graphs = ParakeetGraphs(files)
        for build in (graphs.encoder, graphs.predictor, graphs.joint):
            path = folder / f"{build.__name__}.onnx"
            with path.with_name(path.name + TENSORS_SUFFIX).open("wb") as tensors:
                build(graph := Graph(int8, pairs_fit=True, tensors=tensors))
            path.write_bytes(graph.serialize())
        vocabulary, config = json.loads(files["tokenizer.json"].read_bytes())["model"]["vocab"], graphs.config
        settings = {
            "pieces": sorted(vocabulary, key=vocabulary.__getitem__)[: config["blank_token_id"]],
            "memory_size": 2 * config["num_decoder_layers"] * config["decoder_hidden_size"],
        }
    except (SafetensorError, KeyError, TypeError, ValueError) as error:
        origin = files["config.json"].parent
        raise ModelError(f"The Parakeet model in {origin} is damaged ({error}). Fetch it again.") from error
    (folder / SETTINGS_FILE).write_text(json.dumps(settings))

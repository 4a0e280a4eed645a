"""Converts a Whisper checkpoint into three int8 graphs: encoder, memory and decoder."""

import json
import shutil
from functools import cached_property
from pathlib import Path

import numpy as np
from safetensors import SafetensorError
from safetensors.numpy import load_file

from wakeful.errors import ModelError
from wakeful.models import weights
from wakeful.models.arrays import Floats
from wakeful.models.frontend.features import MEL_BINS
from wakeful.models.speech.whisper.clustering import typical_members
from wakeful.models.speech.whisper.padding import (
    FRAMES_PER_STATE,
    FULL_WINDOW_STATES,
    PADDING_FILE,
    PADDING_START_STATE,
    whisper_input,
)
from wakeful.models.store.decoder_graph import DecoderPorts, output_memory
from wakeful.models.store.graph import Graph, Value, write_with_tensors_apart
from wakeful.models.store.session import open_session

_PADDING_KINDS = 80


class WhisperGraphs:
    def __init__(self, files: dict[str, Path], int8: bool = True) -> None:
        self._int8 = int8
        self._config = json.loads(files["config.json"].read_bytes())
        self._generation = json.loads(files["generation_config.json"].read_bytes())
        if self._config.get("model_type") != "whisper" or self._config["num_mel_bins"] != MEL_BINS:
            folder = files["config.json"].parent
            raise ModelError(f"{folder} is not a Whisper model with {MEL_BINS} mel bins. Use tiny to large-v2.")
        self._tensors = load_file(files["model.safetensors"])
        self._heads: int = self._config["encoder_attention_heads"]
        self._head_size: int = self._config["d_model"] // self._heads
        self._padding = self._encode_padding()

    def _get(self, name: str) -> Floats:
        return np.asarray(self._tensors[f"model.{name}"], np.float32)

    def _norm(self, graph: Graph, value: Value, name: str) -> Value:
        return graph.op("LayerNormalization", value, self._get(f"{name}.weight"), self._get(f"{name}.bias"))

    def _linear(self, graph: Graph, value: Value, name: str) -> Value:
        return graph.linear(value, self._get(f"{name}.weight"), self._get(f"{name}.bias"))

    def _project(self, graph: Graph, value: Value, attention: str, parts: str) -> Value:
        """Projects to any of q, k and v in one product, with the queries scaled."""
        matrices, biases = [], []
        for part in parts:
            scale = self._head_size**-0.5 if part == "q" else 1.0
            matrices.append(self._get(f"{attention}.{part}_proj.weight") * scale)
            no_bias = np.zeros(len(matrices[-1]), np.float32)
            biases.append(no_bias if part == "k" else self._get(f"{attention}.{part}_proj.bias") * scale)
        return graph.linear(value, np.concatenate(matrices), np.concatenate(biases))

    def _feed_forward(self, graph: Graph, stream: Value, layer: str) -> Value:
        wide = self._linear(graph, self._norm(graph, stream, f"{layer}.final_layer_norm"), f"{layer}.fc1")
        # The encoder's outliers are here, in a few states. A scale for each block of inputs is slower, and no better.
        narrow = graph.rowwise_linear if layer.startswith("encoder") else graph.linear
        weight, bias = self._get(f"{layer}.fc2.weight"), self._get(f"{layer}.fc2.bias")
        return graph.op("Add", stream, narrow(graph.gelu(wide), weight, bias))

    def _convolve(self, graph: Graph, value: Value, name: str, stride: int) -> Value:
        """A three-tap convolution as a matrix product, which int8 can speed up."""
        padded = graph.op("Pad", value, [0, 1, 0, 0, 1, 0])
        taps = [graph.slice(padded, 1, tap, tap - 2 or 1 << 30, stride) for tap in range(3)]
        kernel = self._get(f"{name}.weight").transpose(0, 2, 1)
        matrix, bias = kernel.reshape(len(kernel), -1), self._get(f"{name}.bias")
        return graph.gelu(graph.linear(graph.op("Concat", *taps, axis=2), matrix, bias, exact=stride == 1))

    def _attend_by_head(self, graph: Graph, parts: list[Value], bias: Value | None) -> Value:
        """`parts` are the queries, keys and values, as [time, width]. One head's scores fit the processor's cache."""
        mixed = []
        for queries, keys, values in zip(*(graph.split(part, self._heads, axis=1) for part in parts), strict=True):
            scores = graph.op("Gemm", queries, keys, *filter(None, [bias]), transB=1)
            mixed.append(graph.op("MatMul", graph.op("Softmax", scores), values))
        return graph.op("Concat", *mixed, axis=1)

    def _encoder(self, graph: Graph, padding: dict[str, Floats] | None) -> bytes:
        """Builds the encoder's graph.

        Without `padding` it is the plain encoder, and outputs the keys and values to keep as padding.
        """
        mel = graph.input("mel", [1, "frames", MEL_BINS])
        bias = graph.input("bias", ["attended"]) if padding else None
        kept = graph.input("padding", ["kept"], np.int64) if padding else ""
        stream = self._convolve(graph, self._convolve(graph, mel, "encoder.conv1", 1), "encoder.conv2", 2)
        positions = graph.op("Range", 0, graph.length(stream, 1), 1)
        stream = graph.op("Add", stream, graph.op("Gather", self._get("encoder.embed_positions.weight"), positions))
        layers = self._config["encoder_layers"]
        for index in range(layers):
            layer = f"encoder.layers.{index}"
            normed = self._norm(graph, stream, f"{layer}.self_attn_layer_norm")
            projected = graph.op("Squeeze", self._project(graph, normed, f"{layer}.self_attn", "qkv"), [0])
            queries, *attended = graph.split(projected, 3, axis=1)
            for slot, name in enumerate((f"keys_{index}", f"values_{index}")):
                if padding:
                    rest = self._padding_rows(graph, padding[name], kept)
                    attended[slot] = graph.op("Concat", attended[slot], rest, axis=0)
                else:
                    graph.output(name, attended[slot])
            mixed = self._attend_by_head(graph, [queries, *attended], bias)
            stream = graph.op("Add", stream, self._linear(graph, mixed, f"{layer}.self_attn.out_proj"))
            stream = self._feed_forward(graph, stream, layer)
            if index + 1 == layers * 2 // 3:
                graph.output("middle", graph.op("LayerNormalization", stream, np.ones(self._config["d_model"])))
        graph.output("states", self._norm(graph, stream, "encoder.layer_norm"))
        return graph.serialize()

    def _encode_padding(self) -> dict[str, Floats]:
        session = open_session(self._encoder(Graph(int8=False), None))
        mel = whisper_input(np.load(weights.PADDING_UTTERANCE), FULL_WINDOW_STATES * FRAMES_PER_STATE)
        names = [output.name for output in session.get_outputs()]
        return dict(zip(names, session.run(None, {"mel": mel}), strict=True))

    @cached_property
    def stand_ins(self) -> list[int]:
        """For each padding state, the most typical one of its kind."""
        keys = [table for name, table in self._padding.items() if name.startswith("keys")]
        features = np.hstack([2 * self._padding["states"][0], *keys])[PADDING_START_STATE:]
        return [PADDING_START_STATE + state for state in typical_members(features, _PADDING_KINDS)]

    def _padding_rows(self, graph: Graph, table: Floats, kept: Value) -> Value:
        """Looks up the padding's rows.

        Every window uses the stand-ins. They lie together, so that the rest of the table need not be in memory.
        """
        order = list(dict.fromkeys([*self.stand_ins, *range(FULL_WINDOW_STATES)]))
        return graph.gather_halves(table[order], graph.op("Gather", np.argsort(order), kept))

    def encoder(self) -> bytes:
        return self._encoder(Graph(self._int8, pairs_fit=True), self._padding)

    def memory(self) -> bytes:
        graph = Graph(self._int8, pairs_fit=True)
        states = graph.input("states", [1, "states", self._config["d_model"]])
        rest = self._padding_rows(graph, self._padding["states"][0], graph.input("padding", ["kept"], np.int64))
        states = graph.op("Concat", states, graph.op("Unsqueeze", rest, [0]), axis=1)
        for index in range(self._config["decoder_layers"]):
            projected = self._project(graph, states, f"decoder.layers.{index}.encoder_attn", "kv")
            output_memory(graph, index, projected, self._heads, self._head_size)
        return graph.serialize()

    def _aligning_heads(self) -> list[tuple[int, int]]:
        """A distilled model may keep the list of its deeper teacher. Whisper's own default then stands in."""
        layers = self._config["decoder_layers"]
        named = [(layer, head) for layer, head in self._generation.get("alignment_heads") or ()]
        if named and all(0 <= layer < layers and 0 <= head < self._heads for layer, head in named):
            return named
        return [(layer, head) for layer in range(layers // 2, layers) for head in range(self._heads)]

    def decoder(self) -> bytes:
        graph, layers = Graph(self._int8, pairs_fit=True), self._config["decoder_layers"]
        ports = DecoderPorts(graph, self._heads, self._head_size)
        embeddings = self._get("decoder.embed_tokens.weight")
        positions = graph.op("Gather", self._get("decoder.embed_positions.weight"), ports.positions)
        stream = graph.op("Add", graph.embed(embeddings, ports.tokens), positions)
        aligning_heads, aligning = self._aligning_heads(), []
        for index in range(layers):
            layer = f"decoder.layers.{index}"
            normed = self._norm(graph, stream, f"{layer}.self_attn_layer_norm")
            projected = self._project(graph, normed, f"{layer}.self_attn", "qkv")
            mixed = ports.attend_to_past(index, projected, ports.causal_bias)
            stream = graph.op("Add", stream, self._linear(graph, mixed, f"{layer}.self_attn.out_proj"))
            normed = self._norm(graph, stream, f"{layer}.encoder_attn_layer_norm")
            mixed, attention = ports.attend_to_memory(index, self._project(graph, normed, f"{layer}.encoder_attn", "q"))
            if heads := [head for at, head in aligning_heads if at == index]:
                aligning.append(graph.op("Gather", attention, heads, axis=1))
            stream = graph.op("Add", stream, self._linear(graph, mixed, f"{layer}.encoder_attn.out_proj"))
            stream = self._feed_forward(graph, stream, layer)
        graph.output("logits", graph.linear(self._norm(graph, stream, "decoder.layer_norm"), embeddings))
        graph.output("attention", graph.op("Concat", *aligning, axis=1))
        return graph.serialize()


def convert(files: dict[str, Path], folder: Path, int8: bool = True) -> None:
    try:
        graphs = WhisperGraphs(files, int8)
        for name, build in (("encoder", graphs.encoder), ("memory", graphs.memory), ("decoder", graphs.decoder)):
            write_with_tensors_apart(build(), folder / f"{name}.onnx")
        (folder / PADDING_FILE).write_text(json.dumps({"stand_ins": graphs.stand_ins, "pairs_fit": True}))
    except (SafetensorError, KeyError, TypeError, ValueError) as error:
        origin = files["config.json"].parent
        raise ModelError(f"The Whisper model in {origin} is damaged ({error}). Fetch it again.") from error
    for name in ("generation_config.json", "tokenizer.json"):
        shutil.copyfile(files[name], folder / name)

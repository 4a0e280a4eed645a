"""Converts a Marian (OPUS-MT) checkpoint into int8 encoder and decoder graphs."""

import json
import shutil
from pathlib import Path

import numpy as np

from wakeful.errors import ModelError
from wakeful.models.arrays import Floats
from wakeful.models.store.checkpoint import read_tensors
from wakeful.models.store.decoder_graph import DecoderPorts, output_memory
from wakeful.models.store.graph import Graph, Value

_EMBEDDINGS = ("model.shared.weight", "model.encoder.embed_tokens.weight", "lm_head.weight")  # tied: any may be saved


def _sinusoids(positions: int, width: int) -> Floats:
    """Sines in the first half and cosines in the second. Checkpoints leave this table out."""
    angles = np.arange(positions)[:, None] / 10_000 ** (np.arange(0, width, 2) / width)
    return np.hstack([np.sin(angles), np.cos(angles)]).astype(np.float32)


class MarianGraphs:
    def __init__(self, files: dict[str, Path], int8: bool) -> None:
        config = self._config = json.loads(files["config.json"].read_bytes())
        if (
            config["model_type"] != "marian"
            or not config.get("share_encoder_decoder_embeddings", True)
            or config["activation_function"] not in ("swish", "silu", "relu", "gelu")
        ):
            raise ModelError(
                f"{files['config.json'].parent} is no Marian model with one vocabulary. Use an OPUS-MT one."
            )
        self._tensors, self._int8 = read_tensors(files), int8
        self._embeddings = self._tensors[next((name for name in _EMBEDDINGS if name in self._tensors), _EMBEDDINGS[0])]

    def _heads(self, stack: str) -> tuple[int, int]:
        """The number of attention heads, and their size."""
        heads = self._config[f"{stack}_attention_heads"]
        return heads, self._config["d_model"] // heads

    def _embed(self, graph: Graph, tokens: Value, positions: Value) -> Value:
        width = self._config["d_model"]
        embedded = graph.embed(self._embeddings * (width**0.5 if self._config["scale_embedding"] else 1), tokens)
        table = _sinusoids(self._config["max_position_embeddings"], width)
        return graph.op("Add", embedded, graph.op("Gather", table, positions))

    def _linear(self, graph: Graph, value: Value, *names: str) -> Value:
        """Several layers in one product, with any queries scaled."""
        matrices, biases = [], []
        for name in names:
            scale = self._heads(name.partition(".")[0])[1] ** -0.5 if name.endswith("q_proj") else 1
            matrices.append(self._tensors[f"model.{name}.weight"] * scale)
            biases.append(self._tensors[f"model.{name}.bias"] * scale)
        return graph.blockwise_linear(value, np.concatenate(matrices), np.concatenate(biases))

    def _add_and_norm(self, graph: Graph, stream: Value, change: Value, name: str) -> Value:
        weight, bias = (self._tensors[f"model.{name}_layer_norm.{part}"] for part in ("weight", "bias"))
        return graph.op("LayerNormalization", graph.op("Add", stream, change), weight, bias)

    def _after_attention(self, graph: Graph, stream: Value, mixed: Value, attention: str) -> Value:
        return self._add_and_norm(graph, stream, self._linear(graph, mixed, f"{attention}.out_proj"), attention)

    def _self_projections(self, graph: Graph, stream: Value, layer: str) -> Value:
        return self._linear(graph, stream, *(f"{layer}.self_attn.{part}_proj" for part in "qkv"))

    def _feed_forward(self, graph: Graph, stream: Value, layer: str) -> Value:
        wide = self._linear(graph, stream, f"{layer}.fc1")
        match self._config["activation_function"]:
            case "relu":
                wide = graph.op("Relu", wide)
            case "gelu":
                wide = graph.gelu(wide)
            case _:
                wide = graph.op("Mul", wide, graph.op("Sigmoid", wide))
        return self._add_and_norm(graph, stream, self._linear(graph, wide, f"{layer}.fc2"), f"{layer}.final")

    def encoder(self) -> bytes:
        graph = Graph(self._int8)
        tokens = graph.input("tokens", [1, "length"], np.int64)
        stream = self._embed(graph, tokens, graph.op("Range", 0, graph.length(tokens, 1), 1))
        for index in range(self._config["encoder_layers"]):
            layer = f"encoder.layers.{index}"
            parts = graph.split(self._self_projections(graph, stream, layer), 3, axis=-1)
            queries, keys, values = (graph.split_heads(part, *self._heads("encoder")) for part in parts)
            mixed, _ = graph.attend(queries, keys, values, None)
            stream = self._feed_forward(graph, self._after_attention(graph, stream, mixed, f"{layer}.self_attn"), layer)
        for index in range(self._config["decoder_layers"]):
            names = (f"decoder.layers.{index}.encoder_attn.{part}_proj" for part in "kv")
            output_memory(graph, index, self._linear(graph, stream, *names), *self._heads("decoder"))
        return graph.serialize()

    def decoder(self) -> bytes:
        graph, attentions = Graph(self._int8), []
        ports = DecoderPorts(graph, *self._heads("decoder"))
        stream = self._embed(graph, ports.tokens, ports.positions)
        for index in range(self._config["decoder_layers"]):
            layer = f"decoder.layers.{index}"
            mixed = ports.attend_to_past(index, self._self_projections(graph, stream, layer), ports.causal_bias)
            stream = self._after_attention(graph, stream, mixed, f"{layer}.self_attn")
            mixed, attention = ports.attend_to_memory(
                index, self._linear(graph, stream, f"{layer}.encoder_attn.q_proj")
            )
            attentions.append(attention)
            stream = self._after_attention(graph, stream, mixed, f"{layer}.encoder_attn")
            stream = self._feed_forward(graph, stream, layer)
        bias = self._tensors.get("final_logits_bias", np.zeros(len(self._embeddings), np.float32)).ravel()
        graph.output("logits", graph.blockwise_linear(stream, self._embeddings, bias))
        graph.output("attention", graph.op("Concat", *attentions, axis=1))
        return graph.serialize()


def convert(files: dict[str, Path], folder: Path, int8: bool = True) -> None:
    try:
        graphs = MarianGraphs(files, int8)
        (folder / "encoder.onnx").write_bytes(graphs.encoder())
        (folder / "decoder.onnx").write_bytes(graphs.decoder())
    except (KeyError, ValueError) as error:
        raise ModelError(
            f"{files['config.json'].parent} is no whole Marian model ({error}). Fetch it again."
        ) from error
    for name in ("config.json", "source.spm", "target.spm", "vocab.json"):
        shutil.copyfile(files[name], folder / name)

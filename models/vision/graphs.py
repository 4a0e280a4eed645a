"""Converts a SmolVLM checkpoint into int8 graphs: a SigLIP image encoder and a Llama decoder.

The decoder has no cross-attention. The encoder's states stand in its prompt, each in the place of one token.
"""

import json
import math
import shutil
from pathlib import Path

import numpy as np
from safetensors import safe_open

from wakeful.models.arrays import Floats
from wakeful.models.store.decoder_graph import DecoderPorts
from wakeful.models.store.graph import Graph, Value
from wakeful.models.vision.merging import MergedPatches

MAX_POSITIONS = 512  # of the prompt and the answer together
_RUNTIME_DOMAIN = "com.microsoft"
_HADAMARD_BLOCK = 32
# Without VNNI, x86 multiplies 7-bit weights a third faster than 8-bit ones, whose sums could saturate.
_ENCODER_WEIGHT_BITS = 7
_LAYERS_BEFORE_MERGING = 2
_VISION, _TEXT = "model.vision_model", "model.text_model"


def _hadamard(size: int) -> Floats:
    """An orthogonal matrix whose entries all have one magnitude. `size` is a power of two."""
    matrix: Floats = np.ones((1, 1), np.float32)
    while len(matrix) < size:
        matrix = np.block([[matrix, matrix], [matrix, -matrix]])
    return (matrix / math.sqrt(size)).astype(np.float32)


def _rotated(graph: Graph, value: Value, weight: Floats) -> tuple[Value, Floats]:
    """A linear layer's input and weight, both turned by one Hadamard matrix, which leaves their product unchanged.

    A few channels are far larger than the rest. The rotation spreads them out, which halves the error of int8.
    """
    inputs = weight.shape[1]
    rotation = _hadamard(math.gcd(inputs, _HADAMARD_BLOCK))
    blocks = graph.op("MatMul", graph.op("Reshape", value, [0, -1, len(rotation)]), rotation)
    turned_weight = (weight.reshape(-1, len(rotation)) @ rotation).reshape(weight.shape)
    return graph.op("Reshape", blocks, [0, -1, inputs]), turned_weight


class SmolVlmGraphs:
    def __init__(self, files: dict[str, Path], int8: bool) -> None:
        config = json.loads(files["config.json"].read_bytes())
        self._vision, self._text = config["vision_config"], config["text_config"]
        self._tile_side = config["scale_factor"]  # in patches. Each tile becomes one token of the prompt
        self._checkpoint = safe_open(files["model.safetensors"], "numpy")  # read a tensor at a time, to save memory
        self._int8 = int8

    def settings(self) -> dict[str, int]:
        side = self._vision["image_size"]
        return {
            "side_pixels": side,
            "patches": (side // self._vision["patch_size"]) ** 2,
            "vocabulary": self._text["vocab_size"],
        }

    def _tensor(self, name: str) -> Floats:
        return np.asarray(self._checkpoint.get_tensor(name), np.float32)  # type: ignore[no-untyped-call]

    def _layer_norm(self, graph: Graph, value: Value, name: str) -> Value:
        gain, bias = self._tensor(f"{name}.weight"), self._tensor(f"{name}.bias")
        return graph.op("LayerNormalization", value, gain, bias, epsilon=self._vision["layer_norm_eps"])

    def _encoder_linear(self, graph: Graph, value: Value, *names: str) -> Value:
        weight, bias = (
            np.concatenate([self._tensor(f"{name}.{part}") for name in names]) for part in ("weight", "bias")
        )
        return graph.linear(*_rotated(graph, value, weight), bias, bits=_ENCODER_WEIGHT_BITS)

    def _encoder_layer(self, graph: Graph, stream: Value, index: int, bias: Value = "") -> Value:
        layer = f"{_VISION}.encoder.layers.{index}"
        normed = self._layer_norm(graph, stream, f"{layer}.layer_norm1")
        projected = self._encoder_linear(graph, normed, *(f"{layer}.self_attn.{part}_proj" for part in "qkv"))
        heads = self._vision["num_attention_heads"]
        operands = [*graph.split(projected, 3, axis=-1), *(["", "", bias] if bias else [])]  # "" is an unused input
        mixed = graph.op("MultiHeadAttention", *operands, num_heads=heads, domain=_RUNTIME_DOMAIN)
        stream = graph.op("Add", stream, self._encoder_linear(graph, mixed, f"{layer}.self_attn.out_proj"))
        wide = self._encoder_linear(graph, self._layer_norm(graph, stream, f"{layer}.layer_norm2"), f"{layer}.mlp.fc1")
        wide = graph.op("FastGelu", wide, domain=_RUNTIME_DOMAIN)  # the tanh form, as in training
        return graph.op("Add", stream, self._encoder_linear(graph, wide, f"{layer}.mlp.fc2"))

    @staticmethod
    def _tiles(graph: Graph, grid: Value, count: int, side: int) -> Value:
        """A square grid of vectors, cut into count × count tiles of side × side. Each tile becomes one vector."""
        rows = graph.op("Reshape", grid, [count, side, count, -1])
        return graph.op("Reshape", graph.op("Transpose", rows, perm=[0, 2, 1, 3]), [1, count * count, -1])

    def encoder(self) -> bytes:
        """The graph from [side, side, 3] pixels between -1 and 1 to `image`, which is [image tokens, the decoder's
        width].
        """
        graph, side, patch = Graph(self._int8), self._vision["image_size"], self._vision["patch_size"]
        patches = self._tiles(graph, graph.input("pixels", [side, side, 3]), side // patch, patch)
        filters = self._tensor(f"{_VISION}.embeddings.patch_embedding.weight").transpose(0, 2, 3, 1)
        offsets = self._tensor(f"{_VISION}.embeddings.position_embedding.weight")
        offsets = offsets + self._tensor(f"{_VISION}.embeddings.patch_embedding.bias")
        stream = graph.linear(patches, filters.reshape(len(filters), -1), offsets, exact=True)
        for index in range(_LAYERS_BEFORE_MERGING):
            stream = self._encoder_layer(graph, stream, index)
        merged = MergedPatches(graph, stream, side // patch, graph.input("kept_patches", [], np.int64))
        stream = merged.stream
        for index in range(_LAYERS_BEFORE_MERGING, self._vision["num_hidden_layers"]):
            stream = self._encoder_layer(graph, stream, index, merged.attention_bias)
        states = self._layer_norm(graph, merged.unmerge(stream), f"{_VISION}.post_layernorm")
        tiles = self._tiles(graph, states, side // patch // self._tile_side, self._tile_side)
        projected = self._decoder_linear(graph, tiles, "model.connector.modality_projection.proj")
        graph.output("image", graph.op("Squeeze", projected, [0]))
        return graph.serialize()

    def _rms_norm(self, graph: Graph, value: Value, name: str) -> Value:
        gain = self._tensor(f"{name}.weight")
        return graph.op("SimplifiedLayerNormalization", value, gain, epsilon=self._text["rms_norm_eps"])

    def _decoder_linear(self, graph: Graph, value: Value, *names: str) -> Value:
        """A linear layer with a scale for each token, since the first token's activations are thousands of times the
        others'.
        """
        weight = np.concatenate([self._tensor(f"{name}.weight") for name in names])
        return graph.rowwise_linear(*_rotated(graph, value, weight))

    def _embeddings(self, graph: Graph, tokens: Value) -> Value:
        """The tokens past the vocabulary's end stand for the rows of `image`."""
        table = self._tensor(f"{_TEXT}.embed_tokens.weight")
        image, row = graph.input("image", ["image_tokens", table.shape[1]]), graph.op("Sub", tokens, len(table))
        words = graph.embed(table, graph.op("Min", tokens, len(table) - 1))
        is_word = graph.op("Unsqueeze", graph.op("Less", row, 0), [-1])
        return graph.op("Where", is_word, words, graph.op("Gather", image, graph.op("Max", row, 0)))

    def _rotary_tables(self, graph: Graph) -> list[Value]:
        size, theta = self._text["head_dim"], (self._text.get("rope_parameters") or self._text)["rope_theta"]
        angles = np.outer(np.arange(MAX_POSITIONS), float(theta) ** (-np.arange(0, size, 2) / size))
        return [graph.constant(np.cos(angles)), graph.constant(np.sin(angles))]

    def decoder(self) -> bytes:
        """The decoder's graph.

        Its `attention` is the last layer's, over all the tokens so far, the image's among them.
        """
        graph, size = Graph(self._int8), self._text["head_dim"]
        heads, groups = self._text["num_attention_heads"], self._text["num_key_value_heads"]
        ports = DecoderPorts(graph, groups, size)
        rotary = [graph.slice(ports.positions, 0, 0, 1), *self._rotary_tables(graph)]
        # The heads of a group share keys and values, so their queries go through them as the rows of one product.
        bias = graph.op("Tile", ports.causal_bias, [heads // groups, 1])
        stream, weights = self._embeddings(graph, ports.tokens), ""
        for index in range(self._text["num_hidden_layers"]):
            layer = f"{_TEXT}.layers.{index}"
            normed = self._rms_norm(graph, stream, f"{layer}.input_layernorm")
            projected = self._decoder_linear(graph, normed, *(f"{layer}.self_attn.{part}_proj" for part in "qkv"))
            projected = graph.split_heads(projected, heads + 2 * groups, size)
            placed = graph.op("RotaryEmbedding", projected, *rotary, domain=_RUNTIME_DOMAIN)
            queries = graph.op("Reshape", graph.slice(placed, 1, 0, heads), [0, groups, -1, size])
            keys = ports.with_past(index, "keys", graph.slice(placed, 1, heads, heads + groups))
            values = ports.with_past(index, "values", graph.slice(projected, 1, heads + groups))
            scores = graph.op("FusedMatMul", queries, keys, transB=1, alpha=size**-0.5, domain=_RUNTIME_DOMAIN)
            weights = graph.op("Softmax", graph.op("Add", scores, bias))
            mixed = graph.op("Reshape", graph.op("MatMul", weights, values), [0, heads, -1, size])
            mixed = graph.op("Reshape", graph.op("Transpose", mixed, perm=[0, 2, 1, 3]), [0, 0, -1])
            stream = graph.op("Add", stream, self._decoder_linear(graph, mixed, f"{layer}.self_attn.o_proj"))
            stream = graph.op("Add", stream, self._feed_forward(graph, stream, layer))
        graph.output("logits", self._decoder_linear(graph, self._rms_norm(graph, stream, f"{_TEXT}.norm"), "lm_head"))
        by_head = graph.op("Transpose", graph.op("Reshape", weights, [0, heads, -1, 0]), perm=[1, 0, 2, 3])
        graph.output("attention", graph.op("Reshape", by_head, [1, heads, -1, 0]))
        return graph.serialize()

    def _feed_forward(self, graph: Graph, stream: Value, layer: str) -> Value:
        normed = self._rms_norm(graph, stream, f"{layer}.post_attention_layernorm")
        both = self._decoder_linear(graph, normed, f"{layer}.mlp.gate_proj", f"{layer}.mlp.up_proj")
        gate, wide = graph.split(both, 2, axis=-1)
        silu = graph.op("QuickGelu", gate, alpha=1.0, domain=_RUNTIME_DOMAIN)
        return self._decoder_linear(graph, graph.op("Mul", silu, wide), f"{layer}.mlp.down_proj")


def convert(files: dict[str, Path], folder: Path, int8: bool = True) -> None:
    graphs = SmolVlmGraphs(files, int8)
    (folder / "encoder.onnx").write_bytes(graphs.encoder())
    (folder / "decoder.onnx").write_bytes(graphs.decoder())
    (folder / "settings.json").write_text(json.dumps(graphs.settings() | {"positions": MAX_POSITIONS}))
    shutil.copyfile(files["tokenizer.json"], folder / "tokenizer.json")

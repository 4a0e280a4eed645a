"""Converts the multilingual sentence encoder, a BERT, to an int8 graph and a table of its pieces' vectors."""

import json
import shutil
from pathlib import Path

import numpy as np

from wakeful.models.intents.encoders.multilingual import GRAPH_FILE, PIECES_FILE, SCALES_FILE, TABLE_FILE
from wakeful.models.store.checkpoint import read_tensors
from wakeful.models.store.graph import Graph, Value, quantize_rows


def convert(files: dict[str, Path], folder: Path) -> None:
    config, tensors, graph = json.loads(files["config.json"].read_bytes()), read_tensors(files), Graph()
    width, heads = config["hidden_size"], config["num_attention_heads"]

    def linear(value: Value, name: str, scale: float = 1) -> Value:
        return graph.linear(value, tensors[f"{name}.weight"] * scale, tensors[f"{name}.bias"] * scale)

    def added(first: Value, second: Value, name: str) -> Value:
        gain, bias = tensors[f"{name}.LayerNorm.weight"], tensors[f"{name}.LayerNorm.bias"]
        return graph.op(
            "LayerNormalization", graph.op("Add", first, second), gain, bias, epsilon=config["layer_norm_eps"]
        )

    pieces = graph.input("pieces", [1, "length", width])
    places = tensors["embeddings.position_embeddings.weight"] + tensors["embeddings.token_type_embeddings.weight"][0]
    stream = added(pieces, graph.op("Gather", places, graph.op("Range", 0, graph.length(pieces, 1), 1)), "embeddings")
    for layer in (f"encoder.layer.{number}" for number in range(config["num_hidden_layers"])):
        queries, keys, values = (
            graph.split_heads(linear(stream, f"{layer}.attention.self.{name}", scale), heads, width // heads)
            for name, scale in (("query", (width // heads) ** -0.5), ("key", 1), ("value", 1))
        )
        mixed = linear(graph.attend(queries, keys, values, None)[0], f"{layer}.attention.output.dense")
        stream = added(stream, mixed, f"{layer}.attention.output")
        inner = graph.gelu(linear(stream, f"{layer}.intermediate.dense"))
        stream = added(stream, linear(inner, f"{layer}.output.dense"), f"{layer}.output")
    graph.output("vectors", stream)
    (folder / GRAPH_FILE).write_bytes(graph.serialize())
    table, scales = quantize_rows(tensors["embeddings.word_embeddings.weight"])
    np.save(folder / TABLE_FILE, table)
    np.save(folder / SCALES_FILE, scales)
    shutil.copyfile(files[PIECES_FILE], folder / PIECES_FILE)

"""A Piper voice whose "sound" is what it was given, so that a test can read that back."""

import json

import numpy as np

from wakeful.models.store.graph import Graph
from wakeful.models.store.onnx_messages import TensorProto

SYMBOLS = ["_", "^", "$", " ", "aɪ", *map(chr, [*range(0x61, 0x7B), *range(0x250, 0x2E0), *range(0x430, 0x458)])]


def write_toy_voice(path, **settings):
    graph = Graph()
    ids, _ = graph.input("input", [1, "symbols"], np.int64), graph.input("input_lengths", [1], np.int64)
    scales, speaker = graph.input("scales", [3]), graph.input("sid", [1], np.int64)
    numbers = (graph.op("Cast", graph.op("Reshape", one, [-1]), to=TensorProto.FLOAT) for one in (speaker, ids))
    graph.output("output", graph.op("Concat", [1000.0], scales, *numbers, axis=0))
    path.write_bytes(graph.serialize())
    usual = {
        "audio": {"sample_rate": 16_000},
        "espeak": {"voice": "en-us"},
        "phoneme_id_map": {symbol: [at] for at, symbol in enumerate(SYMBOLS)},
        "num_speakers": 3,
        "speaker_id_map": {"ada": 0, "bea": 1, "cy": 2},
    }
    path.with_name(f"{path.name}.json").write_text(json.dumps(usual | settings))
    return str(path)


def read_back(samples):
    """The scales, the speaker and the symbols of one sentence."""
    numbers = np.asarray(samples, float) * 1000 / samples[0]
    symbols = [SYMBOLS[round(number)] for number in numbers[5:] if round(number) > 2]
    return [*numbers[1:4].round(2)], round(numbers[4]), symbols

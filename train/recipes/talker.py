"""Trains the talker model, models/weights/talker.onnx.

The talker model learns from 5,000 scenes of real speech in 45 drawn rooms, a fifth of them with no reverberation. In
each, a cut of speech stands in for the wake phrase, and the end of an utterance for the request. Half of the time two
people say them. Pauses are lengthened or put in, and a television, a song or noise is mixed in anew at every step, 4 to
26 dB lower. The recipe takes about six minutes on one core.
"""

import argparse
import pickle
from collections.abc import Sequence
from pathlib import Path

import numpy as np
import torch
from sklearn.metrics import roc_auc_score
from torch import Tensor, nn
from tqdm import trange

from wakeful.models import weights
from wakeful.models.arrays import Floats
from wakeful.models.speech.talker import FEATURES, TalkerModel
from wakeful.models.store.cache import cache_folder
from wakeful.models.store.graph import Graph, Operand
from wakeful.train.data.speech import talker_scenes
from wakeful.train.data.speech.talker_scenes import UNLABELLED, Backgrounds, TalkerScenes, Track, TrackMaker
from wakeful.train.recipes.loop import fit
from wakeful.whole_files import write_whole

_ROOMS, _TRACKS, _HELD_OUT_TRACKS = 45, 5000, 300
_HELD_OUT_EVERY = 15  # speakers
_BATCH, _RATE = 24, 4e-3
_GOING_ON_WEIGHT = 0.3
_MOST_EXPORT_ERROR = 1e-3


class TalkerNetwork(nn.Module):
    WIDTH = 128

    def __init__(self) -> None:
        super().__init__()
        self.stem = nn.Linear(FEATURES, self.WIDTH)
        self.layer = nn.LSTM(self.WIDTH, self.WIDTH, batch_first=True)
        self.hidden, self.output = nn.Linear(self.WIDTH, self.WIDTH // 2), nn.Linear(self.WIDTH // 2, 2)
        with torch.no_grad():  # half of the cells start with a memory of seconds, which holds the background's level
            memory = torch.empty(self.WIDTH // 2).uniform_(1, 150).log()
            gates = self.layer.get_parameter("bias_ih_l0").view(4, self.WIDTH)
            gates[0, : len(memory)], gates[1, : len(memory)] = -memory, memory

    def forward(self, features: Tensor) -> Tensor:
        logits: Tensor = self.output(self.hidden(self.layer(self.stem(features).relu())[0]).relu())
        return logits


def talker_graph(network: TalkerNetwork) -> bytes:
    """Exports the talker model in float, since it is small and runs only during a request."""
    graph, width = Graph(int8=False), network.WIDTH
    arrays = {name: one.detach().numpy() for name, one in network.named_parameters()}

    def linear(value: str, name: str) -> str:
        return graph.linear(value, arrays[f"{name}.weight"], arrays[f"{name}.bias"])

    def gates(name: str) -> Floats:
        """The LSTM's gates in ONNX's order: input, output, forget, cell."""
        return np.concatenate([np.split(arrays[f"layer.{name}_l0"], 4)[at] for at in (0, 3, 1, 2)])[None]

    stem = graph.op("Relu", linear(graph.input("features", ["rows", FEATURES]), "stem"))
    state, biases = (
        graph.split(graph.input("state", [2, 1, width]), 2, 0),
        np.hstack([gates("bias_ih"), gates("bias_hh")]),
    )
    operands: list[Operand] = [
        graph.op("Unsqueeze", stem, [1]),
        gates("weight_ih"),
        gates("weight_hh"),
        biases,
        "",
        *state,
    ]
    hidden, *state = graph.node("LSTM", operands, 3, hidden_size=width)
    logits = linear(graph.op("Relu", linear(graph.op("Reshape", hidden, [-1, width]), "hidden")), "output")
    graph.output("scores", graph.op("Sigmoid", logits))
    graph.output("next_state", graph.op("Concat", *state, axis=0))
    return graph.serialize()


def _prepared(data: Path, path: Path) -> tuple[list[Track], list[Track], list[Backgrounds]]:
    """Tracks to train on, tracks of other speakers to measure on, and each room's backgrounds."""
    if not path.exists():
        rng, utterances = np.random.default_rng(0), talker_scenes.read_utterances(data)
        rooms, tracks = talker_scenes.make_rooms(_ROOMS, rng), []
        held_out = set(sorted({one.speaker for one in utterances})[::_HELD_OUT_EVERY])
        for is_held_out, count in ((False, _TRACKS), (True, _HELD_OUT_TRACKS)):
            maker = TrackMaker([one for one in utterances if (one.speaker in held_out) == is_held_out], rooms, rng)
            tracks.append([maker.track() for _ in trange(count, desc="Making tracks", mininterval=10)])
        write_whole(path, pickle.dumps((*tracks, talker_scenes.make_backgrounds(data, utterances, rooms, rng))))
    with path.open("rb") as file:
        training, measuring, backgrounds = pickle.load(file)
    return training, measuring, backgrounds


def _batch(scenes: TalkerScenes, tracks: Sequence[Track]) -> tuple[Tensor, Tensor]:
    features, labels = np.stack([*map(scenes.features, tracks)]), np.stack([one.labels for one in tracks])
    return torch.from_numpy(features), torch.from_numpy(labels)


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("data", type=Path, help="the folder with train/")
    parser.add_argument("--steps", type=int, default=900)
    parser.add_argument("--work", type=Path, default=cache_folder() / "talker", help="keeps tracks and the checkpoint")
    arguments = parser.parse_args()
    arguments.work.mkdir(parents=True, exist_ok=True)
    training, measuring, backgrounds = _prepared(arguments.data, arguments.work / "tracks.pickle")
    torch.manual_seed(0)
    torch.set_flush_denormal(True)
    rng, network = np.random.default_rng(1), TalkerNetwork()
    scenes = TalkerScenes(backgrounds, rng)

    def next_loss() -> Tensor:
        features, labels = _batch(scenes, [training[at] for at in rng.integers(len(training), size=_BATCH)])
        is_labelled = labels != UNLABELLED
        losses = nn.functional.binary_cross_entropy_with_logits(network(features), labels.clamp(0), reduction="none")
        speaking, going_on = (losses * is_labelled).sum((0, 1)) / is_labelled.sum((0, 1))
        loss: Tensor = speaking + _GOING_ON_WEIGHT * going_on
        return loss

    trained = fit(network, next_loss, arguments.steps, _RATE, arguments.work / "checkpoint.pt", "Talker", True)
    features, labels = _batch(scenes, measuring)
    with torch.no_grad():
        scores, graph = trained(features).sigmoid().numpy(), talker_graph(trained)
    exported, _ = TalkerModel(graph).step(features[0].numpy(), np.zeros((2, 1, trained.WIDTH), np.float32))
    assert np.abs(exported - scores[0]).max() < _MOST_EXPORT_ERROR
    write_whole(weights.TALKER, graph)
    for column, name in enumerate(("the talker speaks", "they will go on")):
        wanted = labels[..., column].numpy()
        area = roc_auc_score(wanted[wanted != UNLABELLED], scores[..., column][wanted != UNLABELLED])
        print(f"Held-out speakers, area under the ROC curve for '{name}': {area:.3f}")


if __name__ == "__main__":
    main()

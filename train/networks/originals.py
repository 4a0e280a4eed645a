"""The float weights behind a graph, kept beside it for adaptation and for checking the export."""

from pathlib import Path
from typing import TypeVar

from safetensors import SafetensorError
from safetensors.torch import load_file, save
from torch import nn

from wakeful.errors import ModelError
from wakeful.whole_files import write_whole

Network = TypeVar("Network", bound=nn.Module)


def save_original(network: nn.Module, graph: Path) -> None:
    """Saves the weights in float16.

    The network is rounded likewise, so that its graph is made from exactly what is kept.
    """
    halves = {name: tensor.half() for name, tensor in network.state_dict().items()}
    network.load_state_dict(halves)
    write_whole(graph.with_suffix(".safetensors"), save(halves))


def load_original(network: Network, graph: Path) -> Network:
    path = graph.with_suffix(".safetensors")
    try:
        network.load_state_dict(load_file(path))
    except (OSError, RuntimeError, SafetensorError) as error:
        raise ModelError(
            f"{path} is missing, or is another model's. Training writes it beside {graph.name}."
        ) from error
    return network.eval()

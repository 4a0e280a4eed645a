"""Whisper's encoder in torch, frozen, so that a network ahead of it can learn from what it makes of its input."""

import json

import numpy as np
import torch
from safetensors.torch import load_file
from torch import Tensor, nn
from torch.nn import functional

from wakeful.models import weights
from wakeful.models.speech.whisper.encoder import TAIL_STATES, whisper_source
from wakeful.models.speech.whisper.head import HEAD_MODEL
from wakeful.models.speech.whisper.padding import (
    FRAMES_PER_STATE,
    FULL_WINDOW_STATES,
    INPUT_PEAK,
    INPUT_RANGE,
    Padding,
    whisper_input,
)
from wakeful.models.store.cache import fetch
from wakeful.models.store.install import original_files

_PREFIX = "model.encoder."


class FrozenEncoder(nn.Module):
    """It gives what `SpeechEncoder` gives, with the two outputs side by side as the CTC head takes them."""

    def __init__(self) -> None:
        super().__init__()
        source = whisper_source(HEAD_MODEL)
        files = original_files(source)
        config, tensors = json.loads(files["config.json"].read_bytes()), load_file(files["model.safetensors"])
        self._tensors = {name.removeprefix(_PREFIX): one for name, one in tensors.items() if name.startswith(_PREFIX)}
        self._layers, self._heads = config["encoder_layers"], config["encoder_attention_heads"]
        self._padding = Padding(fetch(source))
        self._padding_keys_and_values: list[Tensor] = []
        full_window = whisper_input(np.load(weights.PADDING_UTTERANCE), FULL_WINDOW_STATES * FRAMES_PER_STATE)
        stream = self._embed(torch.from_numpy(full_window))
        for layer in range(self._layers):
            queries, keys_and_values = self._project(stream, layer)
            self._padding_keys_and_values.append(keys_and_values)
            stream = self._finish_layer(stream, layer, queries, keys_and_values, None)

    def _linear(self, value: Tensor, name: str) -> Tensor:
        return functional.linear(value, self._tensors[f"{name}.weight"], self._tensors.get(f"{name}.bias"))

    def _norm(self, value: Tensor, name: str) -> Tensor:
        return functional.layer_norm(
            value, value.shape[-1:], *(self._tensors[f"{name}.{x}"] for x in ("weight", "bias"))
        )

    def _embed(self, log_mel: Tensor) -> Tensor:
        stream = log_mel.mT
        for name, stride in (("conv1", 1), ("conv2", 2)):
            kernel, bias = self._tensors[f"{name}.weight"], self._tensors[f"{name}.bias"]
            stream = functional.gelu(functional.conv1d(stream, kernel, bias, stride, padding=1))
        return stream.mT + self._tensors["embed_positions.weight"][: stream.shape[2]]

    def _project(self, stream: Tensor, layer: int) -> tuple[Tensor, Tensor]:
        normed = self._norm(stream, f"layers.{layer}.self_attn_layer_norm")
        queries, keys, values = (
            self._linear(normed, f"layers.{layer}.self_attn.{part}_proj")
            .unflatten(2, (self._heads, -1))
            .transpose(1, 2)
            for part in "qkv"
        )
        return queries, torch.stack([keys, values])

    def _finish_layer(
        self, stream: Tensor, layer: int, queries: Tensor, keys_and_values: Tensor, bias: Tensor | None
    ) -> Tensor:
        mixed = functional.scaled_dot_product_attention(queries, keys_and_values[0], keys_and_values[1], bias)
        stream = stream + self._linear(mixed.transpose(1, 2).flatten(2), f"layers.{layer}.self_attn.out_proj")
        wide = self._linear(self._norm(stream, f"layers.{layer}.final_layer_norm"), f"layers.{layer}.fc1")
        return stream + self._linear(functional.gelu(wide), f"layers.{layer}.fc2")

    def forward(self, mel: Tensor) -> Tensor:
        """Mel power [batch, an even number of frames, bins] to [batch, states, features]."""
        log_mel = mel.clamp(min=1e-20).log10() / 4
        log_mel = (log_mel - log_mel.amax((1, 2), keepdim=True)).clamp(min=-INPUT_RANGE)
        stream = self._embed(
            functional.pad(log_mel, (0, 0, 0, TAIL_STATES * FRAMES_PER_STATE), value=-INPUT_RANGE) + INPUT_PEAK
        )
        kept, bias = map(torch.from_numpy, self._padding.after(stream.shape[1]))
        streams = []
        for layer, padding in enumerate(self._padding_keys_and_values):
            queries, own = self._project(stream, layer)
            attended = torch.cat([own, padding[:, :, :, kept].expand(-1, len(mel), -1, -1, -1)], 3)
            streams.append(stream := self._finish_layer(stream, layer, queries, attended, bias[None]))
        middle = functional.layer_norm(streams[self._layers * 2 // 3 - 1], stream.shape[-1:])
        return torch.cat([middle, self._norm(stream, "layer_norm")], 2)

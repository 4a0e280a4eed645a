"""The torch originals of the CTC head and the phoneme GRU."""

import torch
from torch import Tensor, nn
from torch.nn import functional

from wakeful.models.frontend.features import MEL_BINS, STEP_FRAMES
from wakeful.models.phonemes import SYMBOLS
from wakeful.models.speech.whisper.loudness import LOUDNESS_FEATURES
from wakeful.train.networks.recurrence import run_gru

ENCODER_FEATURES = 1024  # whisper-base: two layers of 512
STEM_WIDTH = 160
FEATURE_LIMIT = 6.0  # standard deviations; lets cached features fit in a byte

GRU_FRAMES = 4  # mel frames in one step of the GRU
LEVEL_DECAY = 0.95  # each 80 ms, on the fourth root of power: 11 dB a second
LEVEL_FLOOR = 1e-3
LEVEL_FIRST_BIN = 2  # hum and offset stay out of the level
RELATIVE_FLOOR = 1e-6


class ConvBlock(nn.Module):
    def __init__(self, width: int) -> None:
        super().__init__()
        self.mix_time = nn.Conv2d(width, width, (1, 7), padding=(0, 3), groups=width)
        self.norm = nn.LayerNorm(width)
        self.widen = nn.Linear(width, 2 * width)
        self.narrow = nn.Linear(2 * width, width)

    def forward(self, stream: Tensor) -> Tensor:
        # Viewed as channels-last images, which is the fast path on a CPU.
        mixed = self.mix_time(stream[:, None].permute(0, 3, 1, 2)).permute(0, 2, 3, 1)[:, 0]
        change: Tensor = self.narrow(functional.gelu(self.widen(self.norm(mixed))))
        keep = 0.9 if self.training else 1.0
        return stream + change * (torch.rand_like(change[:, :1]) < keep) / keep


class CtcHead(nn.Module):
    """Works on pairs of encoder states, which halves its cost, and scores both of each pair."""

    mean: Tensor
    deviation: Tensor

    def __init__(self, hears_loudness: bool = False) -> None:
        super().__init__()
        self.hears_loudness, features = hears_loudness, ENCODER_FEATURES + hears_loudness * LOUDNESS_FEATURES
        self.register_buffer("mean", torch.zeros(features))
        self.register_buffer("deviation", torch.ones(features))
        self.stem = nn.Linear(features, STEM_WIDTH)
        self.blocks = nn.Sequential(*(ConvBlock(2 * STEM_WIDTH) for _ in range(5)))
        self.norm = nn.LayerNorm(2 * STEM_WIDTH)
        self.output = nn.Linear(2 * STEM_WIDTH, 2 * len(SYMBOLS))

    def standardize(self, features: Tensor) -> Tensor:
        """The encoder's features come first, and the loudness after them is dropped unless it is heard."""
        return ((features[..., : len(self.mean)] - self.mean) / self.deviation).clamp(-FEATURE_LIMIT, FEATURE_LIMIT)

    def forward(self, standardized: Tensor) -> Tensor:
        """[batch, states, features] to log probabilities, [batch, states, symbols]."""
        batch, states, _ = standardized.shape
        stem = functional.pad(self.stem(standardized), (0, 0, 0, states % 2))
        hidden = self.norm(self.blocks(stem.reshape(batch, -1, 2 * STEM_WIDTH)))
        logits: Tensor = self.output(hidden).reshape(batch, -1, len(SYMBOLS))
        return logits[:, :states].float().log_softmax(-1)


def level_free_features(mel: Tensor, level: Tensor) -> tuple[Tensor, Tensor]:
    """Log mel power relative to its recent peak, so that a quiet voice looks like a loud one."""
    steps = mel.reshape(len(mel), -1, STEP_FRAMES, MEL_BINS)
    levels = []
    for loudness in steps[..., LEVEL_FIRST_BIN:].mean((2, 3)).pow(0.25).clamp(min=LEVEL_FLOOR).T:
        level = torch.maximum(level * LEVEL_DECAY, loudness)
        levels.append(level)
    relative = steps / torch.stack(levels, 1).pow(4)[..., None, None]
    return ((relative + RELATIVE_FLOOR).log() / 4 + 1).reshape(mel.shape), level


class PhraseGru(nn.Module):
    """Scores one wake phrase, from the encoder's states as the first layer of the CTC head condenses them."""

    WIDTH = 64

    def __init__(self) -> None:
        super().__init__()
        self.norm = nn.LayerNorm(2 * STEM_WIDTH)
        self.layer = nn.GRU(2 * STEM_WIDTH, self.WIDTH)
        self.output = nn.Linear(self.WIDTH, 1)

    def forward(self, stem: Tensor) -> Tensor:
        """[batch, an even number of states, STEM_WIDTH] to a logit for each pair of states."""
        pairs = self.norm(stem.reshape(len(stem), -1, 2 * STEM_WIDTH)).transpose(0, 1)
        hidden = run_gru(self.layer, pairs, torch.zeros(len(stem), self.WIDTH))
        logits: Tensor = self.output(hidden)[..., 0].T
        return logits


class PhonemeGru(nn.Module):
    """Gives, every 40 ms, a score for each symbol and one for speech of any kind."""

    WIDTH, LAYERS = 256, 3

    def __init__(self) -> None:
        super().__init__()
        self.stem = nn.Linear(GRU_FRAMES * MEL_BINS, self.WIDTH)
        self.layers = nn.ModuleList(nn.GRU(self.WIDTH, self.WIDTH) for _ in range(self.LAYERS))
        self.output = nn.Linear(self.WIDTH, len(SYMBOLS) + 1)
        self.imitation = nn.Linear(self.WIDTH, STEM_WIDTH)  # for training only

    def forward(self, features: Tensor, state: Tensor) -> tuple[Tensor, Tensor]:
        """The hidden stream [batch, frames / 4, WIDTH], and the next state [LAYERS, batch, WIDTH]."""
        stacked = features.reshape(len(features), -1, GRU_FRAMES * MEL_BINS).transpose(0, 1)
        stream, states = functional.gelu(self.stem(stacked)), []
        for layer, previous in zip(self.layers, state, strict=True):
            assert isinstance(layer, nn.GRU)
            change = run_gru(layer, functional.layer_norm(stream, (self.WIDTH,)), previous)
            stream = stream + change
            states.append(change[-1].float())
        return functional.layer_norm(stream, (self.WIDTH,)).transpose(0, 1), torch.stack(states)

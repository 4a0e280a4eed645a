"""The torch original of the model that ranks wake candidates."""

import torch
from torch import Tensor, nn
from torch.nn import functional

from wakeful.models.wake.ranker import FEATURES

_WIDTH, _DROPOUT = 48, 0.1


class RankerNetwork(nn.Module):
    mean: Tensor
    deviation: Tensor

    def __init__(self) -> None:
        super().__init__()
        self.register_buffer("mean", torch.zeros(FEATURES))
        self.register_buffer("deviation", torch.ones(FEATURES))
        self.first, self.second = nn.Linear(FEATURES, _WIDTH), nn.Linear(_WIDTH, _WIDTH)
        self.output = nn.Linear(_WIDTH, 1)

    def forward(self, features: Tensor) -> Tensor:
        """[candidates, FEATURES] to a logit for each."""
        hidden = functional.dropout(self.first((features - self.mean) / self.deviation).relu(), _DROPOUT, self.training)
        logits: Tensor = self.output(self.second(hidden).relu())[:, 0]
        return logits

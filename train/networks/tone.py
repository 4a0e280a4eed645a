"""The network that tells whether a text likes its subject."""

from collections.abc import Sequence

import torch
from torch import Tensor, nn


class ToneNetwork(nn.Module):
    """A logit from the mean of the word vectors, or with `gru_width`, from the mean of a GRU's states over them."""

    def __init__(self, size: int, gru_width: int = 0) -> None:
        super().__init__()
        self.gru = nn.GRU(size, gru_width, batch_first=True) if gru_width else None
        self.output = nn.Linear(gru_width or size, 1)

    def forward(self, texts: Sequence[Tensor]) -> Tensor:
        vectors, lengths = nn.utils.rnn.pad_sequence([*texts], batch_first=True), torch.tensor([*map(len, texts)])
        if self.gru:
            vectors = self.gru(vectors * nn.functional.dropout(torch.ones_like(vectors[:, :1]), 0.3, self.training))[0]
        is_word = torch.arange(vectors.shape[1]) < lengths[:, None]
        logits: Tensor = self.output((vectors * is_word[..., None]).sum(1) / lengths[:, None])
        return logits[:, 0]

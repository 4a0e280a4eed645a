"""The network that gives a request its intent, and each of its words a slot."""

import torch
from torch import Tensor, nn
from torch.nn import functional

from wakeful.models.intents.learned.tagger import WORD_BUCKETS
from wakeful.train.networks.speech import ConvBlock

_WIDTH, _BLOCKS = 128, 2
_VECTOR_DROPOUT, _WORD_DROPOUT = 0.2, 0.25


class TaggerNetwork(nn.Module):
    def __init__(self, vector_size: int, classes: int, tags: int) -> None:
        super().__init__()
        self.stem, self.context = nn.Linear(vector_size, _WIDTH), nn.Linear(vector_size, _WIDTH)
        self.words = nn.Embedding(WORD_BUCKETS, _WIDTH)
        nn.init.zeros_(self.words.weight)  # so that a word that was never seen adds nothing
        self.blocks = nn.Sequential(*(ConvBlock(_WIDTH) for _ in range(_BLOCKS)))
        self.norm = nn.LayerNorm(_WIDTH)
        self.intent, self.shortcut = nn.Linear(2 * _WIDTH, classes), nn.Linear(vector_size, classes)
        self.tag = nn.Linear(_WIDTH, tags)

    def forward(self, vectors: Tensor, words: Tensor) -> tuple[Tensor, Tensor]:
        """Requests of one length, each with its sentence's row first. Gives the logits of the classes and the tags."""
        vectors = functional.dropout(vectors, _VECTOR_DROPOUT, self.training)
        own = self.words(words) * functional.dropout(torch.ones_like(vectors[..., :1]), _WORD_DROPOUT, self.training)
        hidden = self.norm(self.blocks(self.stem(vectors) + self.context(vectors[:, :1]) + own))
        pooled = functional.dropout(torch.cat([hidden.amax(1), hidden.mean(1)], 1), _VECTOR_DROPOUT, self.training)
        return self.intent(pooled) + self.shortcut(vectors[:, 0]), self.tag(hidden[:, 1:])

"""A table of vectors that learns only in the rows that a batch touches."""

import torch
from torch import Tensor

from wakeful.models.arrays import Floats


class WordTable:
    """AdaGrad with one sum a row. torch's own sparse optimizers sort every batch and keep a sum for each number."""

    def __init__(self, initial: Floats, rates: Floats, first_sum: float) -> None:
        """`first_sum` keeps a rare word's few steps from being as long as can be."""
        self.vectors, self._rates = torch.tensor(initial), torch.tensor(rates)
        self._squares = torch.full((len(initial),), first_sum)

    def __getitem__(self, rows: Tensor) -> Tensor:
        return self.vectors.index_select(0, rows)

    def descend(self, rows: Tensor, gradients: Tensor) -> None:
        """A row may come many times. `gradients` is used up."""
        self._squares.index_add_(0, rows, torch.linalg.vector_norm(gradients, dim=1).square_() / gradients.shape[1])
        steps = self._rates.index_select(0, rows) * self._squares.index_select(0, rows).rsqrt_()
        self.vectors.index_add_(0, rows, gradients.mul_(-steps[:, None]))

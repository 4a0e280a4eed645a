"""Muon (Jordan et al.) in float32. torch's own computes in bfloat16, which many processors only emulate."""

from collections.abc import Sequence

import torch
from torch import Tensor, nn

_MOMENTUM = 0.95
_ADAM_STEP_SIZE = 0.2  # the usual root mean square of AdamW's step, so that both take the same rate
_FAINT_SHARE = 2e-3  # of the whole gradient; directions fainter than this are not raised to the others' level


def _evened(matrix: Tensor) -> Tensor:
    """The same singular vectors, with every singular value near 1."""
    if len(matrix) > matrix.shape[1]:
        return _evened(matrix.T).T
    unit = matrix / matrix.norm().clamp(min=1e-12)
    powers, directions = torch.linalg.eigh(unit @ unit.T)
    evened: Tensor = (directions * (powers + _FAINT_SHARE**2).rsqrt()) @ (directions.T @ unit)
    return evened


class Muon(torch.optim.Optimizer):
    def __init__(self, matrices: Sequence[nn.Parameter], rate: float, weight_decay: float) -> None:
        super().__init__(matrices, {"lr": rate, "weight_decay": weight_decay})

    @torch.no_grad()
    def step(self) -> None:  # type: ignore[override]
        (group,) = self.param_groups
        for matrix in group["params"]:
            momentum = self.state[matrix].setdefault("momentum", torch.zeros_like(matrix))
            direction = _evened(matrix.grad.lerp(momentum.lerp_(matrix.grad, 1 - _MOMENTUM), _MOMENTUM))
            matrix -= group["lr"] * (
                _ADAM_STEP_SIZE * max(matrix.shape) ** 0.5 * direction + group["weight_decay"] * matrix
            )

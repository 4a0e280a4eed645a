"""torch's GRU with its backward pass written out, which makes training on a CPU much faster.

Autograd adds to the weights' gradient at every time step. Here that is one product for the whole sequence.
"""

from typing import Any

import torch
from torch import Tensor, nn
from torch.nn import functional


class _Recurrence(torch.autograd.Function):
    @staticmethod
    def forward(ctx: Any, driven: Tensor, first: Tensor, weight: Tensor, bias: Tensor) -> Tensor:
        (steps, batch, _), width = driven.shape, first.shape[1]
        states = driven.new_empty(steps + 1, batch, width)
        recurrent, gates = torch.empty_like(driven), torch.empty_like(driven)
        states[0], transposed = first, weight.T.contiguous()
        for step in range(steps):
            torch.addmm(bias, states[step], transposed, out=recurrent[step])
            reset, update, new = torch.split(gates[step], width, 1)
            torch.add(driven[step], recurrent[step], out=gates[step]).sigmoid_()
            torch.addcmul(driven[step, :, 2 * width :], reset, recurrent[step, :, 2 * width :], out=new).tanh_()
            torch.lerp(new, states[step], update, out=states[step + 1])
        ctx.save_for_backward(states, recurrent, gates, weight)
        return states[1:]

    @staticmethod
    def backward(ctx: Any, from_above: Tensor) -> tuple[Tensor, None, Tensor, Tensor]:
        states, recurrent, gates, weight = ctx.saved_tensors
        steps, batch, width = from_above.shape
        reset, update, new = gates.split(width, 2)
        to_new = (1 - update) * (1 - new * new)
        to_reset = to_new * recurrent[..., 2 * width :] * reset * (1 - reset)
        to_update = (states[:-1] - new) * update * (1 - update)
        slopes = torch.stack([to_reset, to_update, to_new * reset], 2)
        of_states, carried = from_above.contiguous().clone(), torch.zeros_like(states[0])
        for step in reversed(range(steps)):
            of_state = of_states[step].add_(carried)
            of_recurrent = slopes[step].mul_(of_state[:, None]).view(batch, -1)
            carried = torch.addmm(of_state * update[step], of_recurrent, weight)
        rows = slopes.view(steps * batch, -1)
        of_weight, of_bias = rows.T @ states[:-1].reshape(-1, width), rows.sum(0)
        slopes[:, :, 2] = of_states * to_new
        return slopes.view(steps, batch, -1), None, of_weight, of_bias


def run_gru(layer: nn.GRU, inputs: Tensor, state: Tensor) -> Tensor:
    """What a one-layer `layer` gives for [time, batch, features]. No gradient flows into `state`."""
    input_weight, weight, input_bias, bias = layer.parameters()
    outputs: Tensor
    if layer.training:
        driven = functional.linear(inputs, input_weight, input_bias)
        outputs = _Recurrence.apply(driven, state, weight.to(driven.dtype), bias.to(driven.dtype))  # type: ignore[no-untyped-call]
    else:
        outputs = layer(inputs, state[None].to(inputs.dtype))[0]
    return outputs

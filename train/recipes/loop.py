"""The training loop that every recipe shares: schedule, weight averaging, checkpoints and progress."""

import copy
import time
from collections.abc import Callable
from functools import cache
from pathlib import Path
from typing import TypeVar

import torch
from torch import Tensor, nn
from tqdm import tqdm

from wakeful.train.recipes.muon import Muon
from wakeful.whole_files import draft_of

Network = TypeVar("Network", bound=nn.Module)

_CHECKPOINT_EVERY_S = 60
_WARMUP_STEPS = 60
_DECAY_SHARE = 0.5
_LARGE_MATRIX = 128


@cache
def bfloat16_is_faster() -> bool:
    """Times bfloat16, which is four times faster on some processors and many times slower on others."""

    def best_time_s(dtype: torch.dtype) -> float:
        matrix, times_s = torch.ones(384, 384, dtype=dtype), []
        for _ in range(4):
            started = time.perf_counter()
            matrix @ matrix
            times_s.append(time.perf_counter() - started)
        return min(times_s)

    return best_time_s(torch.bfloat16) < 0.7 * best_time_s(torch.float32)


def fast_precision() -> torch.autocast:
    return torch.autocast("cpu", torch.bfloat16, enabled=bfloat16_is_faster())


def _optimizers(network: nn.Module, rate: float, with_muon: bool) -> list[torch.optim.Optimizer]:
    """Muon trains the large matrices in far fewer steps."""
    large, rest = list[nn.Parameter](), list[nn.Parameter]()
    for parameter in (one for one in network.parameters() if one.requires_grad):
        is_large = with_muon and parameter.ndim == 2 and min(parameter.shape) >= _LARGE_MATRIX
        (large if is_large else rest).append(parameter)
    optimizers: list[torch.optim.Optimizer] = [torch.optim.AdamW(rest, rate, (0.9, 0.98), weight_decay=0.01)]
    if large:
        optimizers.append(Muon(large, rate, weight_decay=0.08))
    return optimizers


def blended(trained: Network, first: Network, kept_share: float) -> Network:
    """The trained network, moved back towards the one that it started from, so that it forgets less."""
    with torch.no_grad():
        for new, old in zip(trained.parameters(), first.parameters(), strict=True):
            new.lerp_(old, kept_share)
    return trained


def fit(
    network: Network,
    next_loss: Callable[[], Tensor],
    steps: int,
    rate: float,
    checkpoint: Path,
    label: str,
    with_muon: bool = False,
) -> Network:
    """Train, going on from the checkpoint if there is one. Returns a running average of the weights."""
    optimizers, average, done = _optimizers(network, rate, with_muon), copy.deepcopy(network), 0
    if checkpoint.exists():
        saved = torch.load(checkpoint)
        network.load_state_dict(saved["network"])
        average.load_state_dict(saved["average"])
        for optimizer, state in zip(optimizers, saved["optimizers"], strict=True):
            optimizer.load_state_dict(state)
        done = saved["step"]
    network.train()
    saved_at, mean_loss = time.monotonic(), 0.0
    bar = tqdm(range(done + 1, steps + 1), label, steps, initial=done, unit="step", mininterval=1)
    for step in bar:
        loss = next_loss()
        network.zero_grad()
        torch.autograd.backward(loss)
        nn.utils.clip_grad_norm_(network.parameters(), 2.0)
        for optimizer in optimizers:
            for group in optimizer.param_groups:
                group["lr"] = rate * min(step / _WARMUP_STEPS, 1, (steps - step + 1) / (steps * _DECAY_SHARE))
            optimizer.step()
        with torch.no_grad():
            for averaged, current in zip(average.parameters(), network.parameters(), strict=True):
                averaged.lerp_(current, max(0.005, 10 / (step + 9)))
        mean_loss += (loss.item() - mean_loss) / min(step - done, 100)
        bar.set_postfix_str(f"loss {mean_loss:.3f}", refresh=False)
        if step == steps or time.monotonic() - saved_at > _CHECKPOINT_EVERY_S:
            saved = {"network": network.state_dict(), "average": average.state_dict(), "step": step}
            with draft_of(checkpoint) as draft:
                torch.save(saved | {"optimizers": [optimizer.state_dict() for optimizer in optimizers]}, draft)
            saved_at = time.monotonic()
    return average.eval()

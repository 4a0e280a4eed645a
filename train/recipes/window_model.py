"""A small neural language model: the last few words' vectors pass through one hidden layer to predict the next."""

import numpy as np
import torch
from torch import Tensor, nn

from wakeful.models.arrays import Floats, Ints
from wakeful.train.data.text.word_corpus import BREAK
from wakeful.train.recipes.word_table import WordTable
from wakeful.train.recipes.words import NEGATIVE_POWER, Job

_HIDDEN = 128
_BATCH_WORDS, _FEWEST_BATCHES = 1024, 20
_RIVALS = 128
_TABLE_RATE, _FIRST_SUM, _NETWORK_RATE = 0.1, 1e-4, 2e-3


def windows_in(rows: Ints, window: int, padding: int) -> Ints:
    """Each word after the `window` before it. `padding` stands for what lies before its passage."""
    padded = np.concatenate([np.full(window, BREAK), rows])
    windows = np.lib.stride_tricks.sliding_window_view(padded, window + 1)[rows != BREAK]
    outside = np.logical_or.accumulate(windows[:, ::-1] == BREAK, axis=1)[:, ::-1]
    return np.where(outside, padding, windows)


def _loss(network: nn.Module, vectors: Tensor, offsets: Tensor, is_target: Tensor) -> Tensor:
    """A sampled softmax: the true word against a few drawn rivals, which the batch shares."""
    (batch, _), size = is_target.shape, vectors.shape[1]
    windows, rivals = vectors.tensor_split([-_RIVALS])
    before, target = windows.view(batch, -1).tensor_split([-size], dim=1)
    predicted = network(before)
    true = torch.linalg.vecdot(predicted, target) + offsets[:batch]
    false = (predicted @ rivals.T + offsets[batch:]).masked_fill(is_target, -1e4)
    return -torch.cat([true[:, None], false], 1).log_softmax(1)[:, 0].sum()


def train_window_model(job: Job) -> Floats:
    """Trains the language model and returns its word vectors.

    One table serves for reading words and for predicting them.
    """
    torch.set_num_threads(job.threads)
    torch.manual_seed(int(job.rng.integers(1 << 31)))
    (padding, size), counts, rng = job.initial.shape, job.corpus.counts, job.rng
    table = WordTable(
        np.pad(job.initial, ((0, 1), (0, 0))), _TABLE_RATE * np.append(job.freedom, np.float32(1)), _FIRST_SUM
    )
    network = nn.Sequential(nn.Linear(job.window * size, _HIDDEN), nn.Tanh(), nn.Linear(_HIDDEN, size))
    optimizer = torch.optim.Adam(network.parameters(), _NETWORK_RATE, fused=True)
    drawn = (counts**NEGATIVE_POWER).cumsum()
    # Each word's score starts from how often it is the target, less how often it is drawn as a rival.
    offsets = torch.tensor(np.log(job.kept_share * counts ** (1 - NEGATIVE_POWER)), dtype=torch.float32)
    total, done = int(counts.sum()) * job.epochs, 0
    with job.progress("Language model", total) as bar:
        for _ in range(job.epochs):
            for rows in job.corpus.blocks(rng, together=20):
                windows = windows_in(rows, job.window, padding)
                kept = rng.permutation(np.flatnonzero(rng.random(len(windows)) < job.kept_share[windows[:, -1]]))
                optimizer.param_groups[0]["lr"] = _NETWORK_RATE * (1 - done / total)
                batch_words = int(np.clip(len(kept) // _FEWEST_BATCHES, 32, _BATCH_WORDS))
                for batch in torch.split(torch.from_numpy(windows[kept]), batch_words) if len(kept) else ():
                    rivals = torch.from_numpy(drawn.searchsorted(rng.random(_RIVALS) * drawn[-1]))
                    touched, targets = torch.cat([batch.flatten(), rivals]), batch[:, -1]
                    vectors = table[touched].requires_grad_()
                    optimizer.zero_grad()
                    scored = offsets[torch.cat([targets, rivals])]
                    torch.autograd.backward(_loss(network, vectors, scored, targets[:, None] == rivals))
                    optimizer.step()
                    assert vectors.grad is not None
                    table.descend(touched, vectors.grad)
                done += len(windows)
                bar.update(len(windows))
    return np.asarray(table.vectors[:-1].numpy())

"""Trains the two tone models on MiniLM's word vectors, and chooses between them by cross-validation.

One is an average of the vectors, and the other a GRU over them. Negations of the short opinions are added by rule,
since reviews seldom have the same words with the other meaning.
"""

import tempfile
from collections.abc import Callable, Sequence
from dataclasses import dataclass
from pathlib import Path

import numpy as np
import torch
from torch import Tensor, nn
from tqdm import tqdm

from wakeful.errors import InputError
from wakeful.models.arrays import Floats
from wakeful.train.data.text.opinions import Opinion, negations_of
from wakeful.train.networks.tone import ToneNetwork
from wakeful.train.recipes.loop import fit

FOLDS = 4
_FEWEST_OF_EACH = 2 * FOLDS
_BATCH, _EPOCHS, _FEWEST_STEPS = 32, 6, 60


@dataclass(frozen=True)
class Kind:
    gru_width: int
    rate: float


KINDS = {"average": Kind(0, 3e-2), "GRU": Kind(64, 3e-3)}


@dataclass(frozen=True)
class Example:
    vectors: Tensor
    liked: bool
    fold: int
    is_real: bool  # and not made by negating


def examples_from(opinions: Sequence[Opinion], word_vectors: Callable[[str], Floats]) -> list[Example]:
    """A negation lies in its opinion's fold. The folds are stretches of the file, so that they differ in subject."""
    opinions, examples = list(dict.fromkeys(opinions)), []
    if min(sum(one.liked is liked for one in opinions) for liked in (True, False)) < _FEWEST_OF_EACH:
        raise InputError(f"Training needs {_FEWEST_OF_EACH} liked opinions and as many others. Add more.")
    folds: dict[Opinion, int] = {}
    for liked in (True, False):
        alike = [one for one in opinions if one.liked is liked]
        folds |= {one: at * FOLDS // len(alike) for at, one in enumerate(alike)}
    for opinion in tqdm(opinions, "Embedding", unit="opinion", mininterval=1):
        for one in (opinion, *negations_of(opinion)):
            examples.append(Example(torch.tensor(word_vectors(one.text)), one.liked, folds[opinion], one is opinion))
    return examples


def train_network(name: str, examples: Sequence[Example]) -> ToneNetwork:
    torch.manual_seed(0)
    network, rng = ToneNetwork(examples[0].vectors.shape[1], KINDS[name].gru_width), np.random.default_rng(0)
    lengths, waiting = np.array([len(one.vectors) for one in examples]), list[np.ndarray]()

    def next_loss() -> Tensor:
        if not waiting:  # texts of about one length go together, which saves padding
            order = np.argsort(lengths * rng.uniform(0.7, 1.3, len(lengths)))
            waiting.extend(np.array_split(order, 1 + len(order) // _BATCH))
        batch = [examples[at] for at in waiting.pop(rng.integers(len(waiting)))]
        logits, liked = network([one.vectors for one in batch]), torch.tensor([float(one.liked) for one in batch])
        return nn.functional.binary_cross_entropy_with_logits(logits, 0.02 + 0.96 * liked)

    steps = max(_EPOCHS * len(examples) // _BATCH, _FEWEST_STEPS)
    with tempfile.TemporaryDirectory() as folder:
        return fit(network, next_loss, steps, KINDS[name].rate, Path(folder, "checkpoint"), name)


@torch.no_grad()
def are_right(network: ToneNetwork, examples: Sequence[Example]) -> list[bool]:
    batches = (examples[start : start + _BATCH] for start in range(0, len(examples), _BATCH))
    logits = torch.cat([network([one.vectors for one in batch]) for batch in batches])
    return [(logit > 0) == one.liked for logit, one in zip(logits.tolist(), examples, strict=True)]


@dataclass(frozen=True)
class Validation:
    """The shares that are right, each opinion being judged by a network that never saw it."""

    opinions: float
    negations: float | None
    both: float


def cross_validate(name: str, examples: Sequence[Example]) -> Validation:
    right: dict[bool, list[bool]] = {True: [], False: []}
    for fold in range(FOLDS):
        held_out = [one for one in examples if one.fold == fold]
        network = train_network(name, [one for one in examples if one.fold != fold])
        for one, is_right in zip(held_out, are_right(network, held_out), strict=True):
            right[one.is_real].append(is_right)
    real, negated = right[True], right[False]
    return Validation(
        float(np.mean(real)), float(np.mean(negated)) if negated else None, float(np.mean(real + negated))
    )

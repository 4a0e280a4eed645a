"""GloVe: two words' vectors learn to multiply to the log of how often the words stand together."""

from pathlib import Path

import numpy as np
import torch
from numpy.typing import NDArray

from wakeful.models.arrays import Floats, Ints
from wakeful.train.data.text.word_corpus import BREAK
from wakeful.train.recipes.word_table import WordTable
from wakeful.train.recipes.words import Job

_FULL_WEIGHT_COUNT, _WEIGHT_POWER, _LEAST_WEIGHT = 10, 0.75, 0.3
_RATE, _FIRST_SUM = 0.07, 1e-3
_BIAS_PACE = 0.05  # free biases would take over what a short text has to teach
_BATCH_PAIRS, _FEWEST_BATCHES = 2048, 20
_PAIRS_A_SHARD = 1_000_000  # before they are summed
_PAIR = np.dtype([("key", np.int64), ("count", np.float32)])  # the key holds both rows, the lower first
_SCATTER = np.uint64(0x9E3779B97F4A7C15)

Pairs = NDArray[np.void]


def _summed(keys: Ints, counts: Floats) -> Pairs:
    distinct, places = np.unique(keys, return_inverse=True)
    pairs = np.empty(len(distinct), _PAIR)
    pairs["key"], pairs["count"] = distinct, np.bincount(places, counts)
    return pairs


def pairs_in(rows: Ints, window: int) -> Pairs:
    """Counts the pairs of words within the window. Two words that are n apart count 1/n."""
    passages, keys, counts = np.cumsum(rows == BREAK), [], []
    for distance in range(1, window + 1):
        together = (passages[distance:] == passages[:-distance]) & (rows[:-distance] != BREAK)
        left, right = rows[:-distance][together], rows[distance:][together]
        keys.append(np.minimum(left, right) << 32 | np.maximum(left, right))
        counts.append(np.full(len(left), 1 / distance, np.float32))
    return _summed(np.concatenate(keys), np.concatenate(counts))


def _count_pairs(job: Job) -> list[Path]:
    """The counts outgrow the vocabulary, so they lie on disk. A pair's shard follows from its hash."""
    total, most_pairs = int(job.corpus.counts.sum()), int(job.corpus.counts @ job.kept_share) * job.window
    shards = [job.work / f"pairs-{number}" for number in range(1 + most_pairs // _PAIRS_A_SHARD)]
    with job.progress("Counting pairs", total) as bar:
        for rows in job.corpus.blocks(job.rng, together=max(1, 100 // job.window)):
            kept = (rows == BREAK) | (job.rng.random(len(rows)) < job.kept_share[rows])
            pairs = pairs_in(rows[kept], job.window)
            homes = (pairs["key"].astype(np.uint64) * _SCATTER >> np.uint64(40)).astype(np.int32) % len(shards)
            ends = np.bincount(homes, minlength=len(shards)).cumsum()
            for shard, own in zip(shards, np.split(pairs[homes.argsort()], ends[:-1]), strict=True):
                with shard.open("ab") as file:
                    file.write(own.tobytes())
            bar.update(int((rows != BREAK).sum()))
    for shard in shards:
        parts = np.fromfile(shard, _PAIR)
        _summed(parts["key"], parts["count"]).tofile(shard)
    return shards


def _first_biases(shards: list[Path], word_count: int) -> Floats:
    """Two of these add up to the log of the count that chance would give, which leaves the vectors the rest."""
    sums = np.full(word_count, 0.1)
    for shard in shards:
        pairs = np.fromfile(shard, _PAIR)
        for rows in (pairs["key"] >> 32, pairs["key"] & 0xFFFFFFFF):
            sums += np.bincount(rows, pairs["count"], word_count)
    return np.asarray(np.log(sums / np.sqrt(sums.sum())), np.float32)


def _fit_shard(pairs: Pairs, words: WordTable, contexts: WordTable, rng: np.random.Generator) -> None:
    """Trains on one shard of the word pairs. Each pair is seen one way round, which is drawn anew each epoch."""
    weights = np.minimum(pairs["count"] / _FULL_WEIGHT_COUNT, 1) ** _WEIGHT_POWER
    # Most pairs are light. Drawing them less often and weighing them more gives the same loss in a third of the time.
    drawn = rng.permutation(np.flatnonzero(rng.random(len(pairs)) * _LEAST_WEIGHT < weights))
    keys, counts, weights = pairs["key"][drawn], pairs["count"][drawn], np.maximum(weights[drawn], _LEAST_WEIGHT)
    low, high, swapped = keys >> 32, keys & 0xFFFFFFFF, rng.random(len(keys)) < 0.5
    columns = (np.where(swapped, high, low), np.where(swapped, low, high), np.log(counts), weights)
    batch_pairs = int(np.clip(len(keys) // _FEWEST_BATCHES, 32, _BATCH_PAIRS))
    batches = (torch.split(torch.from_numpy(column), batch_pairs) for column in columns)
    for left, right, target, weight in zip(*batches, strict=True):
        word, context = words[left], contexts[right]
        error = ((torch.linalg.vecdot(word, context) - target) * weight)[:, None]
        word, context = word.mul_(error), context.mul_(error)
        context[:, -1], word[:, -2] = 0, 0  # the ones stay
        context[:, -2] *= _BIAS_PACE
        word[:, -1] *= _BIAS_PACE
        words.descend(left, context)
        contexts.descend(right, word)


def train_glove(job: Job) -> Floats:
    torch.set_num_threads(job.threads)
    shards = _count_pairs(job)
    # The result is the sum of both tables. Each row ends in its bias and a one, which meets the other's bias.
    noise, biases = job.rng.normal(0, 0.005, job.initial.shape), _first_biases(shards, len(job.initial))
    ones = np.ones_like(biases)
    words, contexts = (
        WordTable(np.column_stack(columns).astype(np.float32), _RATE * job.freedom, _FIRST_SUM)
        for columns in ((job.initial / 2 + noise, biases, ones), (job.initial / 2 - noise, ones, biases))
    )
    total = sum(shard.stat().st_size for shard in shards) // _PAIR.itemsize
    with job.progress("GloVe", total * job.epochs, " pairs") as bar:
        for _ in range(job.epochs):
            for number in job.rng.permutation(len(shards)):
                pairs = np.fromfile(shards[number], _PAIR)
                _fit_shard(pairs, words, contexts, job.rng)
                bar.update(len(pairs))
    vectors = (words.vectors + contexts.vectors)[:, :-2]
    # The pairs that never met are not in the loss, so all words drift one way. Known words must stay where they were.
    return np.asarray((vectors - vectors.mean(0) * bool(job.freedom.min() == 1)).numpy())

"""Skip-gram, by gensim: each word learns to predict those around it."""

from collections.abc import Callable, Iterator
from itertools import pairwise

import numpy as np
from gensim.models import Word2Vec

from wakeful.models.arrays import Floats
from wakeful.train.data.text.word_corpus import BREAK
from wakeful.train.recipes.words import NEGATIVE_POWER, Job

NEGATIVES = 5
RATE = 0.05


class _Passages:
    """The corpus's passages, which gensim goes through once an epoch."""

    def __init__(self, job: Job, advance: Callable[[int], object]) -> None:
        self._job, self._advance = job, advance
        self._words = np.array(job.corpus.words, object)

    def __iter__(self) -> Iterator[list[str]]:
        for rows in self._job.corpus.blocks(self._job.rng):
            words, breaks = self._words[rows].tolist(), np.flatnonzero(rows == BREAK).tolist()
            yield from (words[start + 1 : stop] for start, stop in pairwise([-1, *breaks]))
            self._advance(len(rows) - len(breaks))


def _train(job: Job, **output_layer: float) -> Floats:
    corpus, total = job.corpus, int(job.corpus.counts.sum())
    model = Word2Vec(
        sg=1,
        vector_size=job.initial.shape[1],
        window=job.window,
        alpha=RATE,
        sample=job.subsampling,
        min_count=1,
        sorted_vocab=0,
        workers=job.threads,
        seed=int(job.rng.integers(1 << 31)),
        **output_layer,
    )
    model.build_vocab_from_freq(dict(zip(corpus.words, corpus.counts.tolist(), strict=True)))
    model.wv.vectors, model.wv.vectors_lockf = job.initial, job.freedom
    with job.progress("Skip-gram", total * job.epochs) as bar:
        model.train(_Passages(job, bar.update), total_words=total, epochs=job.epochs)
    return np.asarray(model.wv.vectors)


def with_negative_sampling(job: Job) -> Floats:
    return _train(job, hs=0, negative=NEGATIVES, ns_exponent=NEGATIVE_POWER)


def with_hierarchical_softmax(job: Job) -> Floats:
    return _train(job, hs=1, negative=0)

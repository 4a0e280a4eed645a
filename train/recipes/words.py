"""Learns word vectors from text: what the four methods share, and the choice between them.

A corpus is UTF-8 text, perhaps gzipped, a folder of `.txt` and `.md` files, or `-`. It is read once into the cache
folder, at about four bytes a word, and streamed from there, so memory follows the vocabulary and not the length. An
interrupted run starts again.

Words are put in lower case, and in Chinese and Japanese each character is a word. A context ends with its line, unless
the line looks wrapped (55 to 100 characters, and no full stop) or the next is indented.

Every method subsamples frequent words. The two kinds of skip-gram give the best vectors at the sizes measured. With
`--start`, known words learn at a fiftieth of the rate, so that they still fit the words that the text lacks.
"""

import importlib
import tempfile
from collections.abc import Sequence
from dataclasses import dataclass
from functools import cached_property
from pathlib import Path
from typing import Never

import numpy as np
from tqdm import tqdm

from wakeful.errors import InputError
from wakeful.models.arrays import Floats
from wakeful.models.store.cache import cache_folder
from wakeful.models.store.session import default_threads
from wakeful.models.words.vectors import WordVectors
from wakeful.train.data.text.word_corpus import WordCorpus, corpus_files

NEGATIVE_POWER = 0.75
DEFAULT_SIZE = 100
_LARGE_CORPUS_WORDS = 1_000_000
_MOST_EPOCHS = 60
_KNOWN_WORD_FREEDOM = 0.02


@dataclass(frozen=True)
class Method:
    library: str
    module: str
    function: str
    window: int
    epochs: int


METHODS = {
    "skip-gram": Method("gensim", "skip_gram", "with_negative_sampling", window=5, epochs=5),
    "hierarchical-softmax": Method("gensim", "skip_gram", "with_hierarchical_softmax", window=5, epochs=5),
    "glove": Method("torch", "glove", "train_glove", window=10, epochs=25),
    "language-model": Method("torch", "window_model", "train_window_model", window=4, epochs=2),
}


@dataclass(frozen=True)
class WordSettings:
    """What is None follows from the method and the amount of text."""

    method: str = "skip-gram"
    size: int | None = None
    window: int | None = None
    epochs: int | None = None
    min_count: int | None = None
    threads: int | None = None
    seed: int = 0


@dataclass(frozen=True)
class Job:
    """What a method is given. It returns a vector for each of the corpus's words."""

    corpus: WordCorpus
    initial: Floats
    freedom: Floats  # for each word, the share of the learning rate at which it moves
    window: int
    epochs: int
    threads: int
    rng: np.random.Generator
    work: Path

    @property
    def subsampling(self) -> float:
        """Words with more than this share of the text are thinned out. A short text has fewer to spare."""
        return 1e-4 if self.corpus.total_words >= _LARGE_CORPUS_WORDS else 1e-3

    @cached_property
    def kept_share(self) -> Floats:
        """For each word, how often it outlasts the thinning, by word2vec's rule."""
        spare = self.subsampling * self.corpus.counts.sum() / self.corpus.counts
        return np.asarray(np.minimum(np.sqrt(spare) + spare, 1), np.float32)

    def progress(self, label: str, total: int, unit: str = " words") -> "tqdm[Never]":
        return tqdm(desc=label, total=total, unit=unit, unit_scale=True, mininterval=1)


def _first_vectors(
    words: Sequence[str], size: int, start: WordVectors | None, rng: np.random.Generator
) -> tuple[Floats, Floats]:
    """Known words move slowly, so that they still fit the many that the corpus lacks."""
    initial = (2 * rng.random((len(words), size), np.float32) - 1) / np.float32(size)
    freedom = np.ones(len(words), np.float32)
    for row, word in enumerate(words):
        if start and (known := start.find(word)) is not None:
            initial[row], freedom[row] = start.matrix[known], _KNOWN_WORD_FREEDOM
    return initial, freedom


def _merged(start: WordVectors, learned: WordVectors) -> WordVectors:
    new = [word for word in learned.words if start.find(word) is None]
    merged = WordVectors([*start.words, *new], np.pad(start.matrix, ((0, len(new)), (0, 0))))
    merged.matrix[[merged.row(word) for word in learned.words]] = learned.matrix
    return merged


def train_words(paths: Sequence[Path], settings: WordSettings, start: WordVectors | None = None) -> WordVectors:
    """Learns word vectors from text files. With `start`, the result has all of its words and then the new ones."""
    if start and settings.size not in (None, start.size):
        raise InputError(f"The vectors to start from have {start.size} numbers each. Leave out --size.")
    method, files, rng = METHODS[settings.method], corpus_files(paths), np.random.default_rng(settings.seed)
    train = getattr(importlib.import_module(f"wakeful.train.recipes.{method.module}"), method.function)
    cache_folder().mkdir(parents=True, exist_ok=True)
    with tempfile.TemporaryDirectory(prefix="words-", dir=cache_folder()) as folder:  # /tmp may lie in memory
        corpus = WordCorpus(files, Path(folder, "text"))
        scarcity = max(1, _LARGE_CORPUS_WORDS / max(corpus.total_words, 1))
        min_count = settings.min_count or max(1, round(5 / scarcity**0.5))
        corpus.keep_words(min_count, start.rows if start else ())
        if len(corpus.words) < 2:
            raise InputError("The text has too few words to learn from. Give more text, or lower --min-count.")
        size = start.size if start else settings.size or DEFAULT_SIZE
        epochs = settings.epochs or min(round(method.epochs * scarcity), _MOST_EPOCHS)
        window, threads = settings.window or method.window, settings.threads or default_threads()
        job = Job(corpus, *_first_vectors(corpus.words, size, start, rng), window, epochs, threads, rng, Path(folder))
        learned = WordVectors(corpus.words, train(job))
    return _merged(start, learned) if start else learned
